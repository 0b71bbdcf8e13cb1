"""The judgements of 转转 and 红中 in the course of a hand."""

from collections.abc import Sequence

from zhaniao.engine.actions import Kong
from zhaniao.engine.birds import main_seat
from zhaniao.engine.events import Drew, Marked, Paid
from zhaniao.engine.kong_points import KongKind
from zhaniao.engine.marks import PASSED
from zhaniao.engine.play import Phase, end_hand
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import NO_SHAPE, PASSED_WIN, Claim, Refusal, Score, Seat
from zhaniao.engine.table import Table
from zhaniao.hand.melds import Meld
from zhaniao.rules.shared.draws import PlainPlay
from zhaniao.rules.zhuanzhuan import payment, scoring
from zhaniao.rules.zhuanzhuan.options import Options
from zhaniao.tiles import COPIES, Tile, changed_by


class ZhuanzhuanPlay(PlainPlay):
    def __init__(self, rules: Rules, options: Options) -> None:
        super().__init__(rules)
        self.options = options
        self.assist = options.assist
        self.several_winners = options.multiple_winners
        self.kong_points = payment.kong_points(options)

    def completes(self, counts: bytes, tile: Tile, melds: tuple[Meld, ...]) -> bool:
        counts = changed_by(counts, tile, 1)
        return counts[scoring.WILD] == COPIES or scoring.shape(counts, melds) is not None

    def judge(self, table: Table, claim: Claim) -> Score | Refusal:
        verdict = self.rules.score(claim)
        if isinstance(verdict, Refusal):
            # Where no discard ever wins, a ready hand with wilds would be told so at nearly every one.
            return NO_SHAPE if self.assist and verdict is scoring.SELF_DRAW_ONLY else verdict
        return PASSED_WIN if claim.source is not None and PASSED in table.marks[claim.winner] else verdict

    def kongs(self, table: Table, seat: Seat, tile: Tile) -> Sequence[Kong]:
        if seat == table.turn:
            added = table.counts[seat][tile] < COPIES
            if table.drawn is None or (
                added and tile != table.drawn and self.options.late_kong == "forbidden"
            ):
                return ()
        return super().kongs(table, seat, tile)

    def kong_stands(
        self, table: Table, seat: Seat, tile: Tile, kind: KongKind, giver: Seat | None = None
    ) -> None:
        late = kind == "added_kong" and table.last_taken != (seat, tile)
        if not late or self.options.late_kong == "paid":
            super().kong_stands(table, seat, tile, kind, giver)

    def draw(self, table: Table, drew: Drew) -> Phase:
        turn = super().draw(table, drew)
        if PASSED in table.marks[drew.seat]:
            self._mark_passed(table, drew.seat, None)
        return turn

    def unwon(self, table: Table, passed: Sequence[Score]) -> None:
        if self.options.passed_win:
            for score in passed:
                self._mark_passed(table, score.winner, score.value)

    def win(self, table: Table, scores: Sequence[Score]) -> None:
        birds = table.wall[: max(map(self.rules.birds.counted, scores))]
        table.record(Paid(self.rules.settle(scores, birds, [player.stake for player in table.players])))
        end_hand(table, [score.winner for score in scores], main_seat(scores))

    def end(self, table: Table, winners: Sequence[Seat]) -> None:
        """End a drawn hand."""
        paid = [event.settlement for event in table.log if isinstance(event, Paid)]
        if self.kong_points and (back := self.kong_points.after_draw(paid)):
            table.record(Paid(back))
        assert table.last_taken is not None
        end_hand(table, (), 0 if self.options.dealer_after_draw == "stays" else table.last_taken[0])

    def _mark_passed(self, table: Table, seat: Seat, value: int | None) -> None:
        # Without assistance even the seat is not told: the mark would show that its hand is good.
        table.record(Marked(seat, PASSED, value, "seat" if self.assist else "nobody"))
