"""One hand of play."""

from msgspec import Struct

from zhaniao.engine.actions import Action
from zhaniao.engine.events import Event, Marked
from zhaniao.engine.play import Offers, Phase
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Seat
from zhaniao.engine.table import Table
from zhaniao.engine.view import View
from zhaniao.engine.wall import Wall


class IllegalAction(ValueError):
    def __init__(self, seat: Seat, action: object) -> None:
        super().__init__(seat, action)

    def __str__(self) -> str:
        return f"seat {self.args[0]} is not offered {self.args[1]}"


class Move(Struct, frozen=True, array_like=True, gc=False):
    seat: Seat
    action: Action


class Deal:
    """One hand of play, in which seat 0 deals. It asks and waits; it knows no rule."""

    def __init__(
        self,
        rules: Rules,
        wall: Wall,
        outsiders: int = 0,
        carried: tuple[Marked, ...] = (),
        start: Phase | None = None,
    ) -> None:
        """`start` takes the place of the deal, for a hand that begins in the middle."""
        self.rules = rules
        self.wall = wall
        self.outsiders = outsiders
        self.carried = carried
        self.table = Table.laid(wall, rules.players, outsiders, carried)
        self.moves: list[Move] = []
        self.offers: Offers = {}
        """What each seat that has yet to answer may do. Empty once the hand is over."""
        self._replies: dict[Seat, Action] = {}
        self._phase: Phase | None = None
        self._enter(start or rules.start())

    @property
    def over(self) -> bool:
        return self._phase is None

    @property
    def points(self) -> tuple[int, ...]:
        return self.table.points

    def view(self, seat: Seat | None) -> View:
        return self.table.view(seat)

    def act(self, seat: Seat, action: Action) -> list[Event]:
        """Take one of a seat's offers. The events that follow, which are none while others have yet to answer."""
        if self._phase is None or action not in self.offers.get(seat, ()):
            raise IllegalAction(seat, action)
        start = len(self.table.log)
        self.moves.append(Move(seat, action))
        self._replies[seat] = action
        del self.offers[seat]
        if not self.offers:
            replies, self._replies = self._replies, {}
            self._enter(self._phase.resolve(self.table, replies))
        return self.table.log[start:]

    def _enter(self, phase: Phase | None) -> None:
        table = self.table
        while phase is not None:
            self.offers = phase.open(table)
            if self.offers:
                break
            phase = phase.resolve(table, {})
        self._phase = phase
