"""Suanfan at a table with real tiles: the fan and 辣子 that can be named, and the mistakes that can be made."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Final

from zhaniao.engine.scoring import (
    DISCARD,
    KONG_BLOOM,
    ROB_KONG,
    SELF_DRAW,
    Pattern,
    Refusal,
    Score,
    Seat,
    total,
)
from zhaniao.rules.scorekeeping import BookForm, BookRules, Call, Chip, Penalty
from zhaniao.rules.shared.draws import next_dealer
from zhaniao.rules.suanfan import scoring
from zhaniao.rules.suanfan.fan import FAN, fan_value
from zhaniao.rules.suanfan.limits import DOUBLERS, HALF_SUIT, HARD, LIMITS, SOFT, Lines, limit, worth
from zhaniao.rules.suanfan.options import Options
from zhaniao.rules.suanfan.possible import has_shape_with
from zhaniao.rules.suanfan.rules import Suanfan
from zhaniao.tiles import TILES

FALSE_COUNT: Final = "false_count"
WRONG_SIZE: Final = "wrong_size"
WILDS: Final = "wilds"
"""A chip for the 红中 in the hand, which make a 辣子 soft."""
COUNTED: Final = "counted"

_GROUP_STARTS: Final = {
    "all_runs": "hand",
    "terminal_gap": "last_tile",
    "twin_runs": "runs",
    "white_pung": "triplets",
}
"""The fan with which each part of `FAN` begins."""

_MOST: Final = {
    WILDS: 4,
    "void": 3,
    "fa": 4,
    "kong_bloom": 8,
    "white_pung": 2,
    **dict.fromkeys(("twin_runs", "meeting", "brother_pungs"), 6),
    **dict.fromkeys(("link", "old_and_young", "sister_pungs", "heaven_earth_pungs"), 4),
    **dict.fromkeys(("terminal_pung", "four_pung", "six_pung", "open_kong", "closed_kong"), 4),
}
_WAYS: Final = {
    "concealed_self_draw": (SELF_DRAW, KONG_BLOOM),
    "concealed": (DISCARD, ROB_KONG),
    "kong_bloom": (KONG_BLOOM,),
}
_ONE_OF: Final = (
    *(
        ("seven_pairs", scattered, *shapes)
        for scattered in ("scattered", *DOUBLERS)
        for shapes in (
            ("all_pungs", "outside_hand"),
            ("all_pungs", "four_meetings"),
            ("one_suit", "all_characters", HALF_SUIT.id, "four_meetings"),
            ("all_melded",),
        )
    ),
    DOUBLERS,
    ("all_terminals", "outside_hand"),
    ("all_terminals", "four_meetings"),
    (WILDS, "no_wilds"),
    ("no_terminals", "one_terminal"),
    ("terminal_gap", "centre_five", "small_gap", "edge", "pair_wait"),
)
"""No reading has two from one of these."""

_TWO_RUNS: Final = ("twin_runs", "meeting", "link", "old_and_young")
_THREE_RUNS: Final = ("dragon", "mixed_dragon")
_TWO_TRIPLETS: Final = ("brother_pungs", "sister_pungs", "heaven_earth_pungs")
_SEVERAL_TERMINALS: Final = (
    "old_and_young",
    *_THREE_RUNS,
    "terminal_pung",
    "white_pung",
    "heaven_earth_pungs",
)
_CLASHES: Final = (
    *product(("concealed", "concealed_self_draw"), ("all_melded", "open_kong")),
    *product(("no_terminals", "one_terminal"), (*_SEVERAL_TERMINALS, "all_terminals", "outside_hand")),
    *product(("no_terminals",), ("terminal_gap", "edge")),
    *product(_TWO_RUNS, ("three_pungs",)),
    *product(_THREE_RUNS, (*_TWO_TRIPLETS, "three_pungs")),
    *product(("mixed_dragon",), ("dragon", "no_characters")),
)


def _chips(options: Options) -> Iterator[Chip]:
    groups = dict.fromkeys((*LIMITS, HALF_SUIT.id, *DOUBLERS, WILDS), "limits")
    group = ""
    for name in FAN:
        groups[name] = group = _GROUP_STARTS.get(name, group)
    del groups[SELF_DRAW]  # The way of winning says it.
    apart = [*_ONE_OF, *(("all_runs", name) for name, group in groups.items() if group == "triplets")]
    if options.fa_is_kong:
        apart += [("fa", "all_runs"), ("fa", "concealed_self_draw")]
    for name, group in groups.items():
        excludes = dict.fromkeys(
            other for names in apart if name in names for other in names if other != name
        )
        value = fan_value(options, name) if name in FAN else None
        yield Chip(name, group, _MOST.get(name, 1), value, tuple(excludes), _WAYS.get(name))


class SuanfanBook(BookRules):
    clashes = _CLASHES

    def __init__(self, rules: Suanfan) -> None:
        self.rules = rules
        self.options = options = rules.options
        usual = range(options.minimum_fan, options.minimum_fan + 10)
        self.form = BookForm(
            family=rules.family,
            players=rules.players,
            ways=tuple(rules.ways.values()),
            chips=tuple(_chips(options)),
            mistakes=(FALSE_COUNT, WRONG_SIZE),
            worths=tuple(sorted({*usual, SOFT, HARD})),
            kinds=TILES,
        )

    def by_chips(self, call: Call, chips: Mapping[str, int], winning_tiles: int) -> Score | Refusal:
        named = dict(chips)
        if call.source is None and "concealed_self_draw" not in named:
            named[SELF_DRAW] = 1
        if call.how == KONG_BLOOM:
            named.setdefault("kong_bloom", 1)
        counted = tuple(
            Pattern(name, fan_value(self.options, name)) for name in FAN for _ in range(named.get(name, 0))
        )
        return self._priced(call, worth(self.options, _limits(named), counted))

    def has_hand_with(self, chips: Mapping[str, int]) -> bool:
        return has_shape_with(self.options, frozenset(chips.items()))

    def by_worth(self, call: Call, worth: int) -> Score | Refusal:
        return self._priced(call, (Pattern(COUNTED, worth),))

    def as_declared(self, score: Score, declared: int) -> Score:
        return scoring.as_counted(self.options, score, declared)

    def next_dealers(self, calls: Sequence[Call]) -> Sequence[Seat]:
        return [next_dealer([call.winner for call in calls])]

    def penalty(self, mistake: str, offender: Seat, earlier: int, stakes: Sequence[int]) -> Penalty:
        return Penalty(barred=2 if mistake == FALSE_COUNT else 1)

    def _priced(self, call: Call, lines: Lines) -> Score | Refusal:
        priced = scoring.price(self.options, lines, call.how)
        return priced if isinstance(priced, Refusal) else Score(*call, total(priced), priced)


def _limits(named: Mapping[str, int]) -> list[Lines]:
    reds = named.get(WILDS, 0)
    found: list[Lines] = [(limit(name, reds),) for name in LIMITS if name in named and name != "scattered"]
    doublers = [limit(name, reds) for name in DOUBLERS if name in named]
    if doublers or "scattered" in named:
        found.append((limit("scattered", reds), *doublers))
    return [*found, (HALF_SUIT,)] if HALF_SUIT.id in named else found
