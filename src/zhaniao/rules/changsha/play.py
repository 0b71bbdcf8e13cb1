"""Changsha's judgements in the course of a hand."""

from collections.abc import Sequence
from typing import Final

from zhaniao.engine.actions import DISCARDS, FLIP, Action, Declare, Discard, Kong
from zhaniao.engine.events import CalledFalsely, Discarded, Marked, Paid
from zhaniao.engine.marks import LOCKED, NO_WINS
from zhaniao.engine.phases import Claims, Turn, own_kong, roll
from zhaniao.engine.play import Phase, end_hand
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import DISCARD, Claim, Refusal, Score, Seat
from zhaniao.engine.table import Table
from zhaniao.engine.ways import EARTHLY, HEAVENLY, KONG_DISCARD, SEABED_DISCARD
from zhaniao.hand.melds import Meld
from zhaniao.rules.changsha import kongs, opening, passing, patterns, payment, phases
from zhaniao.rules.changsha.options import Options
from zhaniao.tiles import Tile, changed_by

FALSE_CALLS: Final = "false_calls"
_DECLARE_MID: Final = Declare(opening.MID)


class ChangshaPlay(phases.PlayWithOptions):
    def __init__(self, rules: Rules, options: Options) -> None:
        self.rules = rules
        self.options = options
        self.assist = options.assist
        self.several_winners = options.multiple_winners
        self.kong_points = payment.kong_points(options)
        self.declarations = opening.ShownWins(options)

    def completes(self, counts: bytes, tile: Tile, melds: tuple[Meld, ...]) -> bool:
        return tile in patterns.candidates(counts) and patterns.looks_complete(
            changed_by(counts, tile, 1), melds
        )

    def judge(self, table: Table, claim: Claim) -> Score | Refusal:
        return passing.judge(self.options, table, claim)

    def may_pung(self, table: Table, seat: Seat, tile: Tile) -> bool:
        return LOCKED not in table.marks[seat] and bool(table.wall)

    def kongs(self, table: Table, seat: Seat, tile: Tile) -> Sequence[Kong]:
        return kongs.kongs(self.options, table, seat, tile)

    def turn_actions(self, table: Table, seat: Seat) -> Sequence[Action]:
        actions: list[Action]
        if LOCKED in table.marks[seat] and table.drawn is not None:
            actions = [DISCARDS[table.drawn]]
        else:
            actions = [DISCARDS[tile] for tile in dict.fromkeys(table.hands[seat])]
        if self._may_declare_mid(table, seat) and (not self.assist or self._pending_mid(table, seat)):
            actions.insert(0, _DECLARE_MID)
        return actions

    def act(self, table: Table, seat: Seat, action: Action) -> Phase:
        if isinstance(action, Discard):
            return self._discard(table, seat, action.tile)
        if isinstance(action, Kong):
            self._settle_mid(table, seat)
            return own_kong(self, table, seat, action)
        phases.declare(self, table, seat, opening.MID)
        return Turn(self, seat)

    def replacement(self, seat: Seat, style: str) -> Phase:
        return phases.Flip(self, seat) if style == FLIP else phases.Replacement(self, seat, style)

    def unwon(self, table: Table, passed: Sequence[Score]) -> None:
        if self.options.passed_win != "off":
            passing.note_unwon(self.options, table, passed)

    def win(self, table: Table, scores: Sequence[Score]) -> None:
        options = self.options
        if scores[0].source is None:
            self._settle_mid(table, scores[0].winner)
        assert table.last_taken is not None
        birds = self.rules.birds.filled(table.wall[: options.birds], table.last_taken[1])
        rest, each = table.wall[options.birds :], options.outside_birds
        outside = [rest[each * place :][:each] for place in range(len(table.points) - options.players)]
        stakes = [player.stake for player in table.players]
        table.record(Paid(payment.settle(options, scores, birds, stakes, outside)))
        dealers = payment.dealer_candidates(options, scores)
        # One die chooses evenly among two or three.
        choice = roll(table, table.turn, "dealer")[0] % len(dealers) if len(dealers) > 1 else 0
        end_hand(table, [score.winner for score in scores], dealers[choice])

    def false_call(self, table: Table, seat: Seat, refusal: Refusal) -> None:
        calls = table.marks[seat].get(FALSE_CALLS, 0) + 1
        fined, barred = payment.false_call_penalty(self.options, calls)
        table.record(CalledFalsely(seat, tuple(table.hands[seat]), refusal))
        table.record(Marked(seat, FALSE_CALLS, calls, "all"))
        if fined:
            table.record(Paid(payment.fine(self.options, seat)))
        if barred:
            table.record(Marked(seat, NO_WINS, 1, "all"))

    def _discard(self, table: Table, seat: Seat, tile: Tile) -> Phase:
        how = DISCARD
        if not table.wall:
            how = SEABED_DISCARD
        elif table.chain and self.options.kong_style == "draw":
            how = KONG_DISCARD
        elif seat == 0 and phases.earthly(self.options, table, seat):
            how = EARTHLY
        table.record(Discarded(seat, tile, how))
        passing.note_thrown(self.options, table, seat, tile)
        return Claims(self, table.others(seat), phases.Draw(self, table.after(seat)))

    def _may_declare_mid(self, table: Table, seat: Seat) -> bool:
        if not self.options.mid_wins or table.drawn is None or table.live is None:
            return False
        return table.live.how != HEAVENLY and NO_WINS not in table.marks[seat]

    def _pending_mid(self, table: Table, seat: Seat) -> bool:
        return isinstance(self.declarations.judge(opening.MID, table.view(seat)), Score)

    def _settle_mid(self, table: Table, seat: Seat) -> None:
        """A mid-hand win comes before a win or kong on its tile, so the referee shows it unless asked not to help."""
        if self.assist and self._may_declare_mid(table, seat) and self._pending_mid(table, seat):
            phases.declare(self, table, seat, opening.MID)
