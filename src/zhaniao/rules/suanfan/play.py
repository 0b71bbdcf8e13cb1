"""Suanfan's judgements in the course of a hand, and the few phases that are its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from zhaniao.engine.actions import Action, Count, SetAside
from zhaniao.engine.events import Marked, Paid, SetDown
from zhaniao.engine.marks import NO_WINS
from zhaniao.engine.phases import Recording, robbable
from zhaniao.engine.play import Offers, Phase, Replies, end_hand
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Refusal, Score, Seat
from zhaniao.engine.table import Table
from zhaniao.hand.melds import Meld
from zhaniao.rules.shared.draws import PlainPlay, Replacement, next_dealer
from zhaniao.rules.suanfan import readings, scoring
from zhaniao.rules.suanfan.options import Options
from zhaniao.rules.suanfan.readings import FA
from zhaniao.tiles import Tile, changed_by

NO_WINS_NEXT: Final = "no_wins_next"
"""The public mark on a seat that may not win the next hand either."""

_COUNTS: Final = tuple(Count(value) for value in range(401))
"""More than any hand is worth: four hard 辣子 stacked and doubled come to 320."""


class SuanfanPlay(PlainPlay):
    def __init__(self, rules: Rules, options: Options) -> None:
        super().__init__(rules)
        self.options = options
        self.assist = options.assist

    def completes(self, counts: bytes, tile: Tile, melds: tuple[Meld, ...]) -> bool:
        return readings.complete(changed_by(counts, tile, 1), melds)

    def turn_actions(self, table: Table, seat: Seat) -> Sequence[Action]:
        discards = super().turn_actions(table, seat)
        if table.counts[seat][FA] and len(table.wall) > self.rules.reserve:
            return [SetAside(FA), *discards]
        return discards

    def act(self, table: Table, seat: Seat, action: Action) -> Phase:
        if isinstance(action, SetAside):
            return robbable(self, table, seat, FA, Recording(SetDown(seat, FA), Replacement(self, seat)))
        return super().act(table, seat, action)

    def win(self, table: Table, scores: Sequence[Score]) -> Phase:
        return NamingFan(self, scores[0])

    def false_call(self, table: Table, seat: Seat, refusal: Refusal) -> None:
        super().false_call(table, seat, refusal)
        table.record(Marked(seat, NO_WINS_NEXT, 1, "all"))

    def end(self, table: Table, winners: Sequence[Seat]) -> None:
        barred = [
            Marked(seat, NO_WINS, 1, "all") for seat, marks in enumerate(table.marks) if NO_WINS_NEXT in marks
        ]
        end_hand(table, winners, next_dealer(winners), barred)


@dataclass(slots=True)
class NamingFan:
    """A true win. Without assistance the winner first says what it is worth."""

    play: SuanfanPlay
    score: Score

    def open(self, table: Table) -> Offers:
        return {} if self.play.assist else {self.score.winner: _COUNTS[self.play.options.minimum_fan :]}

    def resolve(self, table: Table, replies: Replies) -> None:
        score, reply = self.score, replies.get(self.score.winner)
        if isinstance(reply, Count):
            score = scoring.as_counted(self.play.options, score, reply.value)
        table.record(Paid(scoring.settle([score])))
        self.play.end(table, [score.winner])
