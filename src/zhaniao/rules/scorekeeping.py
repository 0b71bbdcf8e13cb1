"""What a family hands the score book: what can be named at a table with real tiles, and what that is worth."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Refusal, Score, Seat, Settlement
from zhaniao.engine.ways import Way
from zhaniao.errors import InputError
from zhaniao.tiles import Tile


class Chip(Struct, frozen=True):
    """A pattern that a winner can name in place of showing the tiles."""

    id: str
    group: str
    most: int = 1
    """How many times over it can count."""
    worth: int | None = None
    """What it adds each time, where that is worth showing."""
    excludes: tuple[str, ...] = ()
    """Chips that no hand has together with this one. One of the two says so."""
    ways: tuple[str, ...] | None = None
    """The only ways of winning that it goes with."""


class Declarable(Struct, frozen=True):
    """A kind of win that is paid while the hand goes on."""

    kind: str
    chips: tuple[Chip, ...]
    dice: int
    dealt: bool
    """It is judged on the dealt tiles, so these may be given in place of chips."""


class BookForm(Struct, frozen=True, kw_only=True):
    """Everything that a score book has to ask under one table's rules."""

    family: str
    players: int
    ways: tuple[Way, ...]
    chips: tuple[Chip, ...]
    mistakes: tuple[str, ...]
    worths: tuple[int, ...] = ()
    """The usual values, if winners count their hands aloud and are held to what they call."""
    winners: int = 1
    """The most that can win on one tile."""
    birds: int = 0
    extra_birds: int = 0
    """How many more are told if a winner has no wild."""
    birds_repeat: bool = True
    """Whether the last bird stands for those that a short wall lacks."""
    bird_kind: Literal["seats", "hits", "ranks"] = "ranks"
    """As in `Birds.kind`. A bird that is worth its rank cannot be told as a hit."""
    birds_miss: bool = True
    """Whether a bird can point at nobody."""
    payer_birds: bool = True
    """Whether a bird counts on a payer who did not give the tile."""
    all_pay: bool = False
    """Whether everyone pays for a tile that one gave."""
    outside_birds: int = 0
    kinds: tuple[Tile, ...] = ()
    stakes: tuple[int, ...] = (0,)
    declarables: tuple[Declarable, ...] = ()
    kongs: bool = False
    """Whether a kong is paid for itself."""
    asks_after_draw: bool = False
    """Who deals after a drawn hand depends on the play."""
    asks_after_several: bool = False
    """Who deals after several winners is drawn by lot."""


class Call(NamedTuple):
    """Who won, and how."""

    winner: Seat
    source: Seat | None
    how: str


class Penalty(NamedTuple):
    fine: Settlement | None = None
    barred: int = 0
    """For how many hands, this one included, the offender cannot win."""
    deal_again: bool = False


class BookRules(ABC):
    """The referee's own judgements, reached from what players say and not from tiles."""

    rules: Rules
    form: BookForm
    clashes: Sequence[tuple[str, str]] = ()
    """Further pairs of chips, or of a chip and a way, that no win has. Only a new row is refused for one."""

    @abstractmethod
    def by_chips(self, call: Call, chips: Mapping[str, int], winning_tiles: int) -> Score | Refusal:
        """Score a win by the `chips` named, which are among the form's and go with each other and with the call."""

    @abstractmethod
    def next_dealers(self, calls: Sequence[Call]) -> Sequence[Seat]:
        """Who may deal after these wins, or with none after a drawn hand."""

    @abstractmethod
    def penalty(self, mistake: str, offender: Seat, earlier: int, stakes: Sequence[int]) -> Penalty:
        """What comes of a mistake that the offender has made `earlier` times already in this hand."""

    def has_hand_with(self, chips: Mapping[str, int]) -> bool:
        """Say whether some hand has all of these at once. Only a new row is refused if none has."""
        return True

    def by_worth(self, call: Call, worth: int) -> Score | Refusal:
        """Score a hand that was counted aloud. Only a form with `worths` has such hands."""
        raise InputError("scorebook.misfit.not_by_worth")

    def as_declared(self, score: Score, declared: int) -> Score:
        """What is paid to a winner who calls `declared`."""
        raise InputError("scorebook.misfit.not_by_worth")
