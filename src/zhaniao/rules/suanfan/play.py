"""Suanfan's judgements in the course of a hand, and the few phases that are its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from zhaniao.engine.actions import DISCARDS, Action, Count, Discard, Kong, SetAside
from zhaniao.engine.events import CalledFalsely, Discarded, Drew, Marked, Paid, SetDown
from zhaniao.engine.phases import Claims, Recording, Step, Turn, own_kong, robbable
from zhaniao.engine.play import NO_WINS, Play, end_hand
from zhaniao.engine.rules import Offers, Phase, Replies
from zhaniao.engine.scoring import DISCARD, KONG_BLOOM, SELF_DRAW, Claim, Refusal, Score, Seat
from zhaniao.engine.table import Table
from zhaniao.hand.melds import Meld
from zhaniao.rules.suanfan import readings, scoring
from zhaniao.rules.suanfan.options import Options
from zhaniao.rules.suanfan.readings import FA, WILD
from zhaniao.tiles import Tile, changed_by

DEAD_WALL: Final = 14
NO_WINS_NEXT: Final = "no_wins_next"
"""The public mark on a seat that may not win the next hand either."""

_COUNTS: Final = tuple(Count(value) for value in range(401))
"""More than any hand is worth: four hard 辣子 stacked and doubled come to 320."""


class SuanfanPlay(Play):
    several_winners = False

    def __init__(self, options: Options) -> None:
        self.options = options
        self.assist = options.assist

    def completes(self, counts: bytes, tile: Tile, melds: tuple[Meld, ...]) -> bool:
        return readings.complete(changed_by(counts, tile, 1), melds)

    def judge(self, table: Table, claim: Claim) -> Score | Refusal:
        return scoring.score(self.options, claim)

    def may_meld(self, table: Table, seat: Seat, tile: Tile) -> bool:
        return tile not in (FA, WILD) and len(table.wall) > DEAD_WALL

    def kongs(self, table: Table, seat: Seat, tile: Tile) -> Sequence[Kong]:
        return [Kong(tile)] if self.may_meld(table, seat, tile) else []

    def turn_actions(self, table: Table, seat: Seat) -> Sequence[Action]:
        discards = [DISCARDS[tile] for tile in dict.fromkeys(table.hands[seat])]
        return (
            [SetAside(FA), *discards] if table.counts[seat][FA] and len(table.wall) > DEAD_WALL else discards
        )

    def act(self, table: Table, seat: Seat, action: Action) -> Phase:
        if isinstance(action, Discard):
            table.record(Discarded(seat, action.tile, DISCARD))
            return Claims(self, table.others(seat), Draw(self, table.after(seat)))
        if isinstance(action, Kong):
            return own_kong(self, table, seat, action)
        return robbable(self, table, seat, FA, Recording(SetDown(seat, FA), Replacement(self, seat)))

    def replacement(self, seat: Seat, style: str) -> Phase:
        return Replacement(self, seat)

    def win(self, table: Table, scores: Sequence[Score]) -> Phase:
        return NamingFan(self.options, scores[0])

    def false_call(self, table: Table, seat: Seat, refusal: Refusal) -> None:
        table.record(CalledFalsely(seat, tuple(table.hands[seat]), refusal))
        table.record(Marked(seat, NO_WINS, 1, "all"))
        table.record(Marked(seat, NO_WINS_NEXT, 1, "all"))


def next_dealer(winners: Sequence[Seat]) -> Seat:
    """The winner deals next; after a drawn hand (臭牌) the dealer stays."""
    return winners[0] if winners else 0


def _end(table: Table, winners: Sequence[Seat]) -> None:
    barred = [
        Marked(seat, NO_WINS, 1, "all") for seat, marks in enumerate(table.marks) if NO_WINS_NEXT in marks
    ]
    end_hand(table, winners, next_dealer(winners), barred)


@dataclass(slots=True)
class Draw(Step):
    play: SuanfanPlay
    seat: Seat

    def resolve(self, table: Table, replies: Replies) -> Phase | None:
        if len(table.wall) <= DEAD_WALL:
            _end(table, ())
            return None
        table.record(Drew(self.seat, table.wall[0], SELF_DRAW))
        return Turn(self.play, self.seat)


@dataclass(slots=True)
class Replacement(Step):
    """A kong or a 发财 draws from the tail, and a win on that tile is 杠上花."""

    play: SuanfanPlay
    seat: Seat

    def resolve(self, table: Table, replies: Replies) -> Phase:
        table.record(Drew(self.seat, table.wall[-1], KONG_BLOOM, len(table.wall) - 1))
        return Turn(self.play, self.seat)


@dataclass(slots=True)
class NamingFan:
    """A true win. Without assistance the winner first says what it is worth."""

    options: Options
    score: Score

    def open(self, table: Table) -> Offers:
        return {} if self.options.assist else {self.score.winner: _COUNTS[self.options.minimum_fan :]}

    def resolve(self, table: Table, replies: Replies) -> None:
        score, reply = self.score, replies.get(self.score.winner)
        if isinstance(reply, Count):
            score = scoring.as_counted(self.options, score, reply.value)
        table.record(Paid(scoring.settle([score])))
        _end(table, [score.winner])
