"""The points on which Changsha tables differ, and the presets."""

from typing import Annotated, Final, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from zhaniao.rules.options import Needs
from zhaniao.rules.shared.stakes import Piao, Points

BigHand = Literal[
    "all_pungs",
    "all_258",
    "seven_pairs",
    "one_suit",
    "all_melded",
    "kong_bloom",
    "kong_discard",
    "rob_kong",
    "seabed",
    "seabed_discard",
    "heavenly",
    "earthly",
    "all_concealed",
]
OpeningWin = Literal[
    "four_alike",
    "no_258",
    "missing_suit",
    "two_triplets",
    "three_suit_pairs",
    "stepped_pairs",
    "golden_couple",
    "lone_five",
]
MidWin = Literal["four_alike", "two_triplets"]

BIG_HANDS: Final[tuple[BigHand, ...]] = get_args(BigHand)
OPENING_WINS: Final[tuple[OpeningWin, ...]] = get_args(OpeningWin)


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, cache_hash=True):
    """The defaults are the preset `changsha`."""

    players: Literal[4, 3, 2] = 4
    two_suits: bool = False
    honours: bool = False
    pair_258: bool = True
    big_hands: tuple[BigHand, ...] = BIG_HANDS[:-3]
    stack_big_hands: bool = True
    false_pair: bool = False
    all_melded_needs_258: bool = False
    small_win_on_discard: bool = True
    opening_wins: tuple[OpeningWin, ...] = OPENING_WINS[:4]
    mid_wins: tuple[MidWin, ...] = ()
    opening_dealer_tiles: Literal[14, 13] = 14
    quad_as_triplet: bool = False
    opening_birds: bool = False
    kong_style: Literal["flip", "draw"] = "flip"
    kong_tiles: Literal[2, 4] = 2
    kong_tiles_mode: Literal["add", "double"] = "add"
    claim_kong_tiles: bool = True
    locked_closed_kong: bool = False
    kong_points: bool = False
    seabed_needs_ready: bool = True
    declined_seabed_dealer: Literal["last_drawer", "first_offered"] = "last_drawer"
    passed_win: Literal["any", "same_or_lower", "off"] = "any"
    follow_discard: bool = False
    multiple_winners: bool = True
    dealer_after_multiple: Literal["discarder", "random_winner"] = "discarder"
    small_points: Points = 1
    big_points: Points = 6
    small_self_draw_points: Points | None = None
    big_self_draw_points: Points | None = None
    dealer_bonus: Annotated[int, Meta(ge=0, le=100)] = 1
    dealer_bonus_once: bool = False
    all_pay: bool = False
    base: Points = 1
    birds: Literal[0, 1, 2, 4, 6] = 2
    bird_mode: Literal["add", "double", "flat"] = "add"
    birds_from: Literal["dealer", "winner"] = "dealer"
    payer_birds: bool = True
    birds_never_miss: bool = False
    cap: Points | None = 6
    cap_points: Annotated[int, Meta(ge=1, le=1000)] | None = None
    piao: Piao = "off"
    outside_birds: Annotated[int, Meta(ge=0, le=4)] = 0
    outside_birds_lose: bool = False
    assist: bool = True
    false_win: Literal["forgive", "pay", "pay_and_bar"] = "forgive"


PRESETS: Final = {
    "changsha": Options(),
    "changsha-full": Options(
        big_hands=BIG_HANDS[:-1],
        false_pair=True,
        opening_wins=OPENING_WINS,
        mid_wins=("four_alike", "two_triplets"),
        locked_closed_kong=True,
        piao="free",
        false_win="pay_and_bar",
    ),
    "changsha-basic": Options(
        big_hands=BIG_HANDS[:-1],
        opening_wins=OPENING_WINS[:5],
        kong_style="draw",
        seabed_needs_ready=False,
        passed_win="off",
        dealer_after_multiple="random_winner",
        payer_birds=False,
        cap=None,
    ),
    "changsha-1980s": Options(
        honours=True,
        pair_258=False,
        big_hands=("all_pungs", "seven_pairs", "one_suit", "kong_bloom", "seabed"),
        stack_big_hands=False,
        opening_wins=(),
        kong_style="draw",
        seabed_needs_ready=False,
        passed_win="off",
        multiple_winners=False,
        big_points=3,
        all_pay=True,
        birds=0,
        cap=None,
    ),
}
PRESETS["changsha-1990"] = replace(PRESETS["changsha-1980s"], pair_258=True, all_pay=False, big_points=6)

COMMON: Final = (
    *("players", "two_suits", "birds", "bird_mode", "piao", "cap"),
    *("small_win_on_discard", "false_pair", "kong_tiles", "big_hands", "opening_wins", "mid_wins"),
)

_FLIP: Final = Needs(lambda options: options.kong_style == "flip", ("kong_style",))
_BIRDS: Final = Needs(lambda options: options.birds > 0 or options.opening_birds, ("birds", "opening_birds"))
_ANY_BIRDS: Final = Needs(
    lambda options: options.birds > 0 or options.opening_birds or options.outside_birds > 0,
    ("birds", "opening_birds", "outside_birds"),
)
_DECLARED: Final = ("opening_wins", "mid_wins")

NEEDS: Final[dict[str, Needs]] = {
    "two_suits": Needs(lambda options: options.players < 4, ("players",)),
    "all_melded_needs_258": Needs(lambda options: "all_melded" in options.big_hands, ("big_hands",)),
    "opening_dealer_tiles": Needs(lambda options: bool(options.opening_wins), ("opening_wins",)),
    "quad_as_triplet": Needs(
        lambda options: "two_triplets" in options.opening_wins + options.mid_wins, _DECLARED
    ),
    "opening_birds": Needs(lambda options: bool(options.opening_wins or options.mid_wins), _DECLARED),
    "kong_tiles": _FLIP,
    "kong_tiles_mode": _FLIP,
    "claim_kong_tiles": _FLIP,
    "locked_closed_kong": _FLIP,
    "follow_discard": Needs(lambda options: options.passed_win != "off", ("passed_win",)),
    "dealer_after_multiple": Needs(lambda options: options.multiple_winners, ("multiple_winners",)),
    "dealer_bonus_once": Needs(
        lambda options: options.stack_big_hands and options.dealer_bonus > 0,
        ("stack_big_hands", "dealer_bonus"),
    ),
    "bird_mode": _BIRDS,
    "birds_from": _ANY_BIRDS,
    "payer_birds": _BIRDS,
    "birds_never_miss": Needs(
        lambda options: options.players < 4 and _ANY_BIRDS.holds(options), ("players", "birds")
    ),
    "outside_birds_lose": Needs(lambda options: options.outside_birds > 0, ("outside_birds",)),
}
"""When an option means anything. `false_win` always may: the score book uses it whatever `assist` is."""
