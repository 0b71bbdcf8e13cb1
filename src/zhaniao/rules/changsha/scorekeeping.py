"""Changsha at a table with real tiles: the big hands that can be named, and the mistakes that can be made."""

from collections.abc import Mapping, Sequence
from typing import Final

from zhaniao.engine.scoring import (
    DISCARD,
    KONG_BLOOM,
    OPENING,
    ROB_KONG,
    SELF_DRAW,
    Pattern,
    Refusal,
    Score,
    Seat,
    total,
)
from zhaniao.engine.ways import EARTHLY, HEAVENLY, WAYS
from zhaniao.rules.changsha import patterns, payment
from zhaniao.rules.changsha.opening import MID
from zhaniao.rules.changsha.rules import Changsha
from zhaniao.rules.scorekeeping import BookForm, BookRules, Call, Chip, Declarable, Penalty

FALSE_WIN: Final = "false_win"
WRONG_MELD: Final = "wrong_meld"
WRONG_DEAL: Final = "wrong_deal"
WRONG_KONG_TILES: Final = "wrong_kong_tiles"


def _ways_but(*left_out: str) -> tuple[str, ...]:
    return tuple(way for way in WAYS if way not in left_out)


_BIG_HANDS: Final = (
    Chip("all_pungs", "big"),
    Chip("one_suit", "big"),
    Chip("seven_pairs", "big", most=4, excludes=("all_pungs", "all_melded"), ways=_ways_but(KONG_BLOOM)),
    Chip("all_258", "big", excludes=("one_suit",)),
    Chip("all_melded", "big", ways=_ways_but(HEAVENLY, EARTHLY)),
    Chip(
        patterns.ALL_CONCEALED,
        "big",
        excludes=("seven_pairs",),
        ways=tuple(way.id for way in WAYS.values() if not way.given),
    ),
)
_OPENING_TIMES: Final = {
    "four_alike": 3,
    "missing_suit": 2,
    "two_triplets": 2,
    "three_suit_pairs": 2,
    "stepped_pairs": 2,
}
"""The opening wins that fourteen tiles can hold more than once."""
_TWO_SUITS: Final = {"missing_suit": 1, "three_suit_pairs": 0, "golden_couple": 0}


class ChangshaBook(BookRules):
    clashes = (
        # Only four closed kongs make both, and such a hand can be told by its tiles.
        (patterns.ALL_CONCEALED, "all_melded"),
        # These win on a tile that the winner already holds.
        *((name, ROB_KONG) for name in ("all_pungs", "seven_pairs", "all_melded")),
        ("no_258", "golden_couple"),
        ("no_258", "lone_five"),
        ("missing_suit", "three_suit_pairs"),
    )

    def __init__(self, rules: Changsha) -> None:
        self.rules = rules
        self.options = options = rules.options
        times = _OPENING_TIMES | (_TWO_SUITS if options.two_suits else {})
        opening = tuple(
            Chip(name, OPENING, most) for name in options.opening_wins if (most := times.get(name, 1))
        )
        mid = tuple(Chip(name, MID) for name in options.mid_wins)
        dice = rules.declarations.dice
        declarables = (
            Declarable(OPENING, opening, dice, dealt=True),
            Declarable(MID, mid, dice, dealt=False),
        )
        self.form = BookForm(
            family=rules.family,
            players=options.players,
            ways=tuple(
                way for way in rules.ways.values() if way.id in (SELF_DRAW, DISCARD, *options.big_hands)
            ),
            chips=tuple(chip for chip in _BIG_HANDS if chip.id in options.big_hands),
            mistakes=(FALSE_WIN, WRONG_MELD, WRONG_KONG_TILES, WRONG_DEAL),
            winners=options.players - 1 if options.multiple_winners else 1,
            birds=options.birds,
            bird_kind=rules.birds.kind,
            birds_miss=None in rules.birds.steps or options.honours,
            payer_birds=options.payer_birds,
            all_pay=options.all_pay,
            outside_birds=options.outside_birds,
            kinds=rules.forms.kinds,
            stakes=rules.stakes,
            declarables=tuple(declarable for declarable in declarables if declarable.chips),
            kongs=options.kong_points,
            asks_after_draw=True,
            asks_after_several=options.dealer_after_multiple == "random_winner",
        )

    def by_chips(self, call: Call, chips: Mapping[str, int], winning_tiles: int) -> Score | Refusal:
        big = tuple(Pattern(name, times) for name, times in chips.items())
        if call.source is not None and patterns.ALL_CONCEALED in chips:
            return Refusal("concealed_on_discard")
        if call.how in (HEAVENLY, EARTHLY) and call.source is None:
            big = patterns.concealed(self.options, big)  # Nobody has melded yet, so it goes without saying.
        if not patterns.big_enough(self.options, big, call.how, call.source):
            return patterns.SMALL_ON_DISCARD
        lines = patterns.tally(self.options, big, call.how, winning_tiles)
        return Score(*call, total(lines), lines)

    def next_dealers(self, calls: Sequence[Call]) -> Sequence[Seat]:
        if not calls:
            return range(self.options.players)  # Whoever last took a tile, which only the table knows.
        return payment.dealer_candidates(self.options, [Score(*call, 0, ()) for call in calls])

    def penalty(self, mistake: str, offender: Seat, earlier: int, stakes: Sequence[int]) -> Penalty:
        if mistake == FALSE_WIN:
            fined, barred = payment.false_call_penalty(self.options, earlier + 1)
            return Penalty(payment.fine(self.options, offender) if fined else None, int(barred))
        if mistake == WRONG_KONG_TILES:
            return Penalty(payment.fine(self.options, offender, stakes), barred=1)
        return Penalty(barred=1) if mistake == WRONG_MELD else Penalty(deal_again=True)
