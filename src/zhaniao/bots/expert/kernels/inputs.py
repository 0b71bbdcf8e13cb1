"""The network's inputs, by name. Each lies between 0 and about 1, and most are 0 at any one time."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final

import numpy as np

from zhaniao.bots.expert.kernels.layout import GRADES, MOST_TARGETS, REAL, SEATS, Fate, packed_type, reals
from zhaniao.bots.expert.kernels.outlook import HORIZON
from zhaniao.bots.expert.kernels.packed_rules import SWITCHES, switches
from zhaniao.engine.rules import Rules
from zhaniao.rules import bot_model_of

_RIVAL: Final = packed_type(
    **reals(
        "melds many_melds all_melded one_suit no_chow locked aside deals ready close threat big_threat kongs"
    )
)
_TABLE: Final = packed_type(
    switches=(REAL, SWITCHES),
    prices=(REAL, (len(Fate), 3)),
    rivals=(_RIVAL, SEATS - 1),
    **reals("draws late last_draws no_draw unseen deals live_wilds live_aside threat kong_points"),
)
_TARGET: Final = packed_type(need=(REAL, HORIZON + 1), useful=(REAL, 5), **reals("pungs chows"))
_WAITS: Final = packed_type(
    by_grade=(REAL, (3, GRADES)),
    gain=(REAL, 3),
    **reals("some barred outer leaders robs"),
)
_SHAPE: Final = packed_type(
    wilds=(REAL, 3),
    **reals("triplets pairs pair_fuel head_pairs head_singles outer honours winds voids neighbours"),
    **reals(
        "thrown_pairs fresh_pairs run_fuel open_ends loners outer_loners head_loners loner_fuel loner_risk"
    ),
    **reals("holds_aside standing_fan run_fan likely_run_fan doubling"),
)
_SUIT: Final = packed_type(**reals("tiles pairs leaders to_draw to_pung to_chow"))
_KONGS: Final = packed_type(
    **reals("of_triplet of_pung in_hand when_ready when_close harmful bloom big_bloom nearly_bloom")
)
_MOVE: Final = packed_type(
    **reals("passed draws flips robbable takes_last declines_last until_draw chain locked barred concealed"),
    **reals("thrown_live thrown_outer thrown_honour thrown_into_suit"),
    **reals("risk root_risk big_risk risk_points feeds feeds_close feeds_dealer feeds_kong"),
    **reals("readies readies_dealer"),
    fed=(REAL, SEATS - 1),
    readied=(REAL, SEATS - 1),
    melds=(REAL, 4),
)
FEATURES: Final = packed_type(
    table=_TABLE,
    move=_MOVE,
    nearest=_TARGET,
    concealed=_TARGET,  # the nearest again, where to keep it concealed would pay
    waits=_WAITS,
    shape=_SHAPE,
    kongs=_KONGS,
    suits=(_SUIT, 2),  # the longest and the next
    # The suited kinds held: by rank from the edge, copies, and how near the next held is, outwards and inwards.
    ranks=(REAL, (5, 3, 3, 3)),
    targets=(_TARGET, MOST_TARGETS),
)
INPUTS: Final = FEATURES.itemsize // REAL().itemsize
TABLE_INPUTS: Final = _TABLE.itemsize // REAL().itemsize


def input_names(rules: Rules) -> list[str]:
    """Name the inputs in order, such as `targets.one_suit.need.0`. One that the family does not use is ""."""
    bot_model = bot_model_of(rules)
    labels = {
        "table.switches": list(switches(rules, bot_model)),
        "targets": [target.id for target in bot_model.targets],
    }
    return list(_names(FEATURES, "", labels))


def _names(kind: np.dtype[Any], path: str, labels: Mapping[str, Sequence[str]]) -> Iterator[str]:
    if kind.names:
        for name in kind.names:
            yield from _names(kind[name], f"{path}.{name}".lstrip("."), labels)
    elif kind.shape:
        steps = labels.get(path) or [".".join(map(str, place)) for place in np.ndindex(kind.shape)]
        for step in steps:
            yield from _names(kind.base, f"{path}.{step}", labels)
        yield from [""] * ((kind.itemsize - len(steps) * kind.base.itemsize) // REAL().itemsize)
    else:
        yield path
