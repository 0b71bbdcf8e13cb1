"""The points on which tables of 转转 and 红中 differ, and the two presets."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from zhaniao.rules.options import Needs
from zhaniao.rules.shared.stakes import Piao, Points


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, cache_hash=True):
    """The defaults are the preset `zhuanzhuan`."""

    players: Literal[4, 3, 2] = 4
    wilds: bool = False
    four_wilds: bool = True
    seven_pairs: bool = True
    discard_wins: Literal["always", "without_wilds", "never"] = "always"
    rob_kong: Literal["as_discard", "pays_all", "off"] = "as_discard"
    multiple_winners: bool = True
    passed_win: bool = True
    discard_points: Points = 1
    self_draw_points: Points = 2
    dealer_bonus: Annotated[int, Meta(ge=0, le=100)] = 0
    base: Points = 1
    birds: Literal[0, 1, 2, 3, 4, 6, 8] = 2
    bird_hits: Literal["one_five_nine", "by_seat", "by_rank"] = "one_five_nine"
    bird_points: Points = 1
    no_wild_birds: Literal[0, 1, 2] = 0
    no_hit_is_all: bool = False
    kong_points: bool = True
    late_kong: Literal["paid", "unpaid", "forbidden"] = "paid"
    kongs_in_draw: Literal["kept", "void"] = "kept"
    dealer_after_draw: Literal["stays", "last_drawer"] = "stays"
    piao: Piao = "off"
    assist: bool = True


PRESETS: Final = {
    "zhuanzhuan": Options(),
    "hongzhong": Options(
        wilds=True,
        discard_wins="never",
        rob_kong="pays_all",
        discard_points=2,
        bird_points=2,
        no_wild_birds=1,
        kongs_in_draw="void",
        dealer_after_draw="last_drawer",
    ),
}

COMMON: Final = ("players", "wilds", "discard_wins", "seven_pairs", "birds", "bird_hits", "piao")

_GIVEN: Final = ("discard_wins", "rob_kong")
_BIRDS: Final = ("birds", "bird_hits")
_ANY_GIVEN: Final = Needs(
    lambda options: options.discard_wins != "never" or options.rob_kong != "off", _GIVEN
)
_COUNTED_BIRDS: Final = Needs(lambda options: options.birds > 0 and options.bird_hits != "by_rank", _BIRDS)

NEEDS: Final[dict[str, Needs]] = {
    "four_wilds": Needs(lambda options: options.wilds, ("wilds",)),
    "multiple_winners": Needs(
        lambda options: options.players > 2 and _ANY_GIVEN.holds(options), ("players", *_GIVEN)
    ),
    "passed_win": _ANY_GIVEN,
    "discard_points": Needs(
        lambda options: options.discard_wins != "never" or options.rob_kong == "as_discard", _GIVEN
    ),
    "bird_hits": Needs(lambda options: options.birds > 0, ("birds",)),
    "bird_points": _COUNTED_BIRDS,
    "no_wild_birds": Needs(
        lambda options: options.wilds and _COUNTED_BIRDS.holds(options), ("wilds", *_BIRDS)
    ),
    "no_hit_is_all": Needs(
        lambda options: options.birds > 0 and options.bird_hits == "one_five_nine", _BIRDS
    ),
    "kongs_in_draw": Needs(lambda options: options.kong_points, ("kong_points",)),
}
"""When an option means anything."""
