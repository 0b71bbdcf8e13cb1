"""What the referee, and everything above it, may ask of a rule family."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Protocol

from msgspec import Struct

from zhaniao.engine.actions import Action
from zhaniao.engine.scoring import Claim, Refusal, Score, Seat, Settlement
from zhaniao.engine.table import Table
from zhaniao.engine.view import View
from zhaniao.hand.forms import Forms
from zhaniao.tiles import Tile

if TYPE_CHECKING:
    from zhaniao.engine.play import Play

Offers = dict[Seat, tuple[Action, ...]]
Replies = Mapping[Seat, Action]


class Phase(Protocol):
    """A small value that says who may do what, and then what comes of their replies."""

    def open(self, table: Table) -> Offers:
        """Record what happens as the phase begins, and make the offers. With none, it resolves at once."""

    def resolve(self, table: Table, replies: Replies) -> "Phase | None":
        """Record what the replies bring about. The next phase, or None once the hand has ended."""


class Rules(Protocol):
    """One family under one table's options."""

    @property
    def family(self) -> str:
        """A name for records and for looking up words; never something to branch on."""

    @property
    def unit(self) -> str:
        """What `Score.value` counts, as answers name it."""

    @property
    def options(self) -> Struct: ...

    @property
    def players(self) -> int: ...

    @property
    def forms(self) -> Forms: ...

    @property
    def assist(self) -> bool:
        """Whether only true wins are offered. If not, players call their own, and may be wrong."""

    @property
    def passing(self) -> bool:
        """Whether letting a win go bars a player from the next ones."""

    @property
    def ways(self) -> Mapping[str, bool | None]:
        """Each `how` of a claim, and whether its tile is another's (None if it may be either)."""

    @property
    def reserve(self) -> int:
        """Tiles at the end of the wall that are never drawn."""

    @property
    def stakes(self) -> tuple[int, ...]:
        """The stakes that a player may hold. With only one there is no choice."""

    @property
    def minimum(self) -> int:
        """The least `Score.value` that may win."""

    @property
    def aside(self) -> Tile | None:
        """The kind that may be set down beside a hand, if any is. Only then do `Claim.aside` and `chain` count."""

    @property
    def turtle(self) -> int | None:
        """The loss that earns a paper turtle, where that is the custom."""

    @property
    def pointer_tiles(self) -> int:
        """Tiles that the table turns after a win."""

    @property
    def declared_dice(self) -> int:
        """Dice that are thrown for a declaration."""

    @property
    def outside_tiles(self) -> int:
        """Tiles that each outsider turns; 0 if outsiders take no part."""

    @property
    def play(self) -> "Play":
        """The judgements that the shared phases ask for."""

    def __hash__(self) -> int: ...

    def start(self) -> Phase: ...

    def most_tiles(self, how: str) -> int:
        """How many tiles a claim of this kind may try at once."""

    def withheld(self, view: View, offers: Sequence[Action]) -> list[tuple[Action, str]]:
        """Actions that a player would look for beside these offers, each with the reason that it is missing."""

    def score(self, claim: Claim) -> Score | Refusal:
        """What the claim is worth, by its tiles and the way they came."""

    def waits(self, claim: Claim) -> list[Tile]:
        """The kinds that would complete the claim's hand as an ordinary draw, whatever it would be worth."""

    def opening(self, hand: Sequence[Tile], seat: Seat) -> Score | Refusal:
        """What a seat could declare in its dealt tiles."""

    def declaration(self, kind: str, view: View) -> Score | Refusal:
        """What `Declare(kind)` is worth to the seat with this view."""

    def settle(
        self,
        scores: Sequence[Score],
        pointers: Sequence[Tile] = (),
        stakes: Sequence[int] | None = None,
        outside: Sequence[Sequence[Tile]] = (),
    ) -> Settlement:
        """The payments for the wins that end a hand, given the tiles turned by the table and by each outsider."""

    def settle_declared(self, kind: str, score: Score, faces: Sequence[int] = ()) -> Settlement:
        """The payments for a declaration, given the faces of any dice thrown for it."""


def turtles(rules: Rules, total: int) -> int:
    """乌龟: the paper turtles that a player with this total has earned."""
    return max(0, -total) // rules.turtle if rules.turtle else 0
