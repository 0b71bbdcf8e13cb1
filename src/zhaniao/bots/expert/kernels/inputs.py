"""The network's inputs, by name. Each lies between 0 and about 1, and most are 0 at any one time."""

from typing import Final

from zhaniao.bots.expert.kernels.layout import GRADES, MOST_TARGETS, REAL, SEATS, Fate, packed_type
from zhaniao.bots.expert.kernels.outlook import HORIZON
from zhaniao.bots.expert.kernels.packed_rules import SWITCHES


def _reals(names: str) -> dict[str, type]:
    return dict.fromkeys(names.split(), REAL)


_RIVAL: Final = packed_type(**_reals("melds many_melds all_melded one_suit no_chow locked aside deals"))
_TABLE: Final = packed_type(
    switches=(REAL, SWITCHES),
    prices=(REAL, (len(Fate), 3)),
    rivals=(_RIVAL, SEATS - 1),
    **_reals("draws late last_draws no_draw unseen deals live_wilds live_aside"),
)
_TARGET: Final = packed_type(need=(REAL, HORIZON + 1), useful=(REAL, 5), **_reals("pungs chows"))
_WAITS: Final = packed_type(
    by_grade=(REAL, (3, GRADES)),
    gain=(REAL, 3),
    **_reals("some barred outer leaders"),
)
_SHAPE: Final = packed_type(
    wilds=(REAL, 3),
    **_reals("triplets pairs pair_fuel head_pairs head_singles outer honours winds voids neighbours"),
    **_reals("holds_aside standing_fan run_fan likely_run_fan doubling"),
)
_KONGS: Final = packed_type(**_reals("of_triplet of_pung in_hand when_ready when_close"))
_MOVE: Final = packed_type(
    **_reals("passed draws flips robbable takes_last declines_last until_draw chain locked barred concealed"),
    **_reals("thrown_live thrown_outer thrown_honour thrown_into_suit"),
    melds=(REAL, 4),
)
FEATURES: Final = packed_type(
    table=_TABLE,
    move=_MOVE,
    nearest=_TARGET,
    waits=_WAITS,
    shape=_SHAPE,
    kongs=_KONGS,
    targets=(_TARGET, MOST_TARGETS),
)
INPUTS: Final = FEATURES.itemsize // REAL().itemsize
TABLE_INPUTS: Final = _TABLE.itemsize // REAL().itemsize
