"""Phases, and the judgements that the shared ones leave to a family."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Protocol

from zhaniao.engine.actions import Action, Kong
from zhaniao.engine.events import CalledFalsely, Ended, Marked, Paid
from zhaniao.engine.kong_points import KongKind, KongPoints
from zhaniao.engine.marks import NO_WINS
from zhaniao.engine.scoring import Claim, Refusal, Score, Seat
from zhaniao.engine.table import Table
from zhaniao.hand.melds import Meld
from zhaniao.tiles import Tile

if TYPE_CHECKING:
    from zhaniao.engine.rules import Rules

Offers = dict[Seat, tuple[Action, ...]]
Replies = Mapping[Seat, Action]


class Phase(Protocol):
    """A small value that says who may do what, and then what comes of their replies."""

    def open(self, table: Table) -> Offers:
        """Record what happens as the phase begins, and make the offers. With none, it resolves at once."""

    def resolve(self, table: Table, replies: Replies) -> "Phase | None":
        """Record what the replies bring about. The next phase, or None once the hand has ended."""


class Play(ABC):
    """How one family plays a hand. It keeps no state: all of that is on the table."""

    rules: "Rules"
    assist: bool = True
    """Whether only true wins are offered. If not, players call their own, and may be wrong."""
    several_winners: bool = False
    kong_points: KongPoints | None = None

    @abstractmethod
    def completes(self, counts: bytes, tile: Tile, melds: tuple[Meld, ...]) -> bool:
        """Whether `tile` makes the concealed tiles look like a win. It is asked at every tile, so must be quick."""

    @abstractmethod
    def judge(self, table: Table, claim: Claim) -> Score | Refusal:
        """Whether a claim that looks complete wins, here and now."""

    @abstractmethod
    def may_pung(self, table: Table, seat: Seat, tile: Tile) -> bool:
        """Whether a seat may now claim `tile` for a pung or, if the rules have them, a chow."""

    @abstractmethod
    def kongs(self, table: Table, seat: Seat, tile: Tile) -> Sequence[Kong]:
        """The ways in which a seat that has all four of `tile` to hand may kong."""

    @abstractmethod
    def turn_actions(self, table: Table, seat: Seat) -> Sequence[Action]:
        """What the seat on turn may do besides winning and making a kong."""

    @abstractmethod
    def act(self, table: Table, seat: Seat, action: Action) -> Phase:
        """Carry out what the seat on turn chose, other than a win."""

    @abstractmethod
    def replacement(self, seat: Seat, style: str) -> Phase:
        """What follows a finished kong."""

    @abstractmethod
    def win(self, table: Table, scores: Sequence[Score]) -> Phase | None: ...

    def false_call(self, table: Table, seat: Seat, refusal: Refusal) -> None:
        """诈胡, which only a table without `assist` can see."""
        table.record(CalledFalsely(seat, tuple(table.hands[seat]), refusal))
        table.record(Marked(seat, NO_WINS, 1, "all"))

    def kong_stands(
        self, table: Table, seat: Seat, tile: Tile, kind: KongKind, giver: Seat | None = None
    ) -> None:
        """Take note of a kong that can no longer be robbed. Nothing has yet been taken for it."""
        if self.kong_points:
            table.record(Paid(self.kong_points.settle(len(table.players), seat, kind, giver)))

    def unwon(self, table: Table, passed: Sequence[Score]) -> None:  # noqa: B027  # most families need nothing
        """Nobody won on the face-up tiles in play; `passed` are the wins that were let go."""


def end_hand(
    table: Table, winners: Sequence[Seat], next_dealer: Seat, carried: Sequence[Marked] = ()
) -> None:
    table.record(Ended(tuple(winners), next_dealer, tuple(map(tuple, table.hands)), tuple(carried)))
