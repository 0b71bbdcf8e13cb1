"""What the referee, and everything above it, may ask of a rule family."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from msgspec import Struct

from zhaniao.engine.actions import Action
from zhaniao.engine.birds import Birds
from zhaniao.engine.play import Phase, Play
from zhaniao.engine.scoring import NO_DECLARATION, Claim, Refusal, Score, Seat, Settlement
from zhaniao.engine.view import View
from zhaniao.engine.ways import Way
from zhaniao.hand.forms import Forms
from zhaniao.hand.melds import MELD_KINDS, MeldKind
from zhaniao.tiles import Tile


class Declarations:
    """What is shown and paid for while the hand goes on. As it stands, nothing is."""

    dice: int = 0
    """Thrown for each declaration."""
    dealer_tiles: int = 14
    """On how many tiles the dealer's opening is judged: with the first draw, or without."""

    def opening(self, hand: Sequence[Tile], seat: Seat) -> Score | Refusal:
        """What a seat could declare in its dealt tiles."""
        return NO_DECLARATION

    def judge(self, kind: str, view: View) -> Score | Refusal:
        """What `Declare(kind)` is worth to the seat with this view."""
        return NO_DECLARATION

    def settle(self, kind: str, score: Score, faces: Sequence[int] = ()) -> Settlement:
        """The payments for a declaration, given the faces of any dice thrown for it."""
        return Settlement(kind, (score,), (), role="declaration")


class Rules(ABC):
    """One family under one table's options. A family gives the core, and of the rest only what it plays."""

    family: str
    """A name for records and for looking up words; never something to branch on."""
    unit: str
    """What `Score.value` counts, as answers name it."""
    options: Struct
    players: int
    forms: Forms
    ways: Mapping[str, Way]
    play: Play

    melds: tuple[MeldKind, ...] = MELD_KINDS
    """The kinds of meld that can be made: all, or all but the chow. Neither the wild nor `aside` goes into any."""
    big: int | None = None
    """The least `Score.value` that is a big hand (大胡); None if there are no big hands."""
    all_wilds_win: bool = False
    """Whether a hand with all four wilds wins on any tile from the wall. `forms` and distance leave that out."""
    birds: Birds = Birds()
    declarations: Declarations = Declarations()
    stakes: tuple[int, ...] = (0,)
    """The stakes that a player may hold. With only one there is no choice."""
    aside: Tile | None = None
    """The kind that may be set down beside a hand."""
    passing: bool = False
    """Whether letting a win go bars a player from the next ones."""
    reserve: int = 0
    """Tiles at the end of the wall that are never drawn."""
    minimum: int = 0
    """The least `Score.value` that may win."""
    turtle: int | None = None
    """The loss that earns a paper turtle, where that is the custom."""

    @abstractmethod
    def start(self) -> Phase: ...

    @abstractmethod
    def score(self, claim: Claim) -> Score | Refusal:
        """What the claim is worth, by its tiles and the way they came."""

    @abstractmethod
    def waits(self, claim: Claim) -> list[Tile]:
        """The kinds that would complete the claim's hand as an ordinary draw, whatever it would be worth."""

    @abstractmethod
    def settle(
        self,
        scores: Sequence[Score],
        pointers: Sequence[Tile] = (),
        stakes: Sequence[int] | None = None,
        outside: Sequence[Sequence[Tile]] = (),
    ) -> Settlement:
        """The payments for the wins that end a hand, given the tiles turned by the table and by each outsider."""

    @property
    def assist(self) -> bool:
        return self.play.assist

    def bare_score(self, claim: Claim) -> Score | Refusal:
        """Give `score`, which may lack its groups. It is for those who score many claims and show none."""
        return self.score(claim)

    def stakes_or_least(self, stakes: Sequence[int] | None) -> Sequence[int]:
        return self.stakes[:1] * self.players if stakes is None else stakes

    def is_big(self, value: int) -> bool:
        return self.big is not None and value >= self.big

    def can_meld(self, tile: Tile) -> bool:
        return tile != self.forms.wild and tile != self.aside

    def tiles_aside(self, copies: int) -> tuple[Tile, ...]:
        return () if self.aside is None else (self.aside,) * copies

    def withheld(self, view: View, offers: Sequence[Action]) -> list[tuple[Action, str]]:
        """Actions that a player would look for beside these offers, each with the reason that it is missing."""
        return []


def turtles(rules: Rules, total: int) -> int:
    """乌龟: the paper turtles that a player with this total has earned."""
    return max(0, -total) // rules.turtle if rules.turtle else 0
