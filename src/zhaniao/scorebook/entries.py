"""What is written in a score book: what happened at the table, and never what it came to.

Points, dealers and seats are worked out from the entries each time, so that an edit carries through.
"""

import datetime
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from zhaniao.engine.kong_points import KongKind
from zhaniao.rules.options import OptionValue

FORMAT: Final = "zhaniao-book"
VERSION: Final = 2
NO_RULES: Final = "no_rules"
"""In place of a preset, for a table that plays something else and only gives points."""
MOST_PEOPLE: Final = 12
MOST_ENTRIES: Final = 2000
LARGEST_BOOK: Final = 2**20
"""Bytes, as stored. An evening takes about ten thousand."""
MOST_POINTS: Final = 1_000_000

Person = Annotated[int, Meta(ge=0, lt=MOST_PEOPLE)]
"""A place in `Book.people`. People are only ever added, so it never comes to mean someone else."""
People = Annotated[tuple[Person, ...], Meta(max_length=MOST_PEOPLE)]
Id = Annotated[str, Meta(pattern=r"^[\w-]{1,40}$")]
Name = Annotated[str, Meta(max_length=24)]
Title = Annotated[str, Meta(max_length=60)]
Typed = Annotated[str, Meta(max_length=120)]
"""Tiles in any form that the notation reads."""
Bird = Annotated[int, Meta(ge=0, le=9)] | Annotated[str, Meta(pattern="^([1-9][mps]|[1-7]z)$", max_length=2)]
"""A tile, or only its rank, with 0 for an honour."""
Birds = Annotated[tuple[Bird, ...], Meta(max_length=10)]
Chips = Annotated[dict[Id, Annotated[int, Meta(ge=1, le=20)]], Meta(max_length=40)]
"""The patterns named, each with how many times it counts."""
Worth = Annotated[int, Meta(ge=0, le=400)]
Rotation = Literal["none", "winner", "giver", "in_turn"]


class _Part(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class _Entry(_Part, frozen=True, kw_only=True, tag_field="type"):
    id: Id
    note: Annotated[str, Meta(max_length=200)] = ""
    struck: bool = False
    """Undone. It stays in the book, counts for nothing, and can be brought back."""


class RulesEntry(_Entry, frozen=True, kw_only=True, tag="rules"):
    """The house rules from here on. A book begins with one, even if it says `NO_RULES`."""

    preset: Id
    options: dict[str, OptionValue] = {}


class Places(_Part, frozen=True, kw_only=True):
    chairs: People
    """In playing order."""
    waiting: People = ()
    """Who takes the next chair to fall empty, first come first."""
    rotation: Rotation = "none"
    """Who gives up their chair after a hand."""


class SeatsEntry(_Entry, frozen=True, kw_only=True, tag="seats"):
    """People change places, or the deal is given to someone, or both."""

    places: Places | None = None
    dealer: Person | None = None


class Amount(_Part, frozen=True, kw_only=True):
    person: Person
    points: Annotated[int, Meta(ge=-MOST_POINTS, le=MOST_POINTS)]


Amounts = Annotated[tuple[Amount, ...], Meta(max_length=MOST_PEOPLE)]


class StakesEntry(_Entry, frozen=True, kw_only=True, tag="stakes"):
    """飘, kept until it is changed."""

    stakes: Amounts


class WinningTiles(_Part, frozen=True, kw_only=True):
    """A winning hand, with the fields of a calculator's request."""

    hand: Typed
    melds: Annotated[tuple[Typed, ...], Meta(max_length=4)] = ()
    win: Typed
    fa: Annotated[int, Meta(ge=0, le=4)] = 0
    chain: Annotated[int, Meta(ge=1, le=8)] = 1


class Winner(_Part, frozen=True, kw_only=True):
    """One winner's hand, told by its `tiles`, or else by its `worth` as counted aloud, or else by `chips`."""

    person: Person
    tiles: WinningTiles | None = None
    worth: Worth | None = None
    chips: Chips = {}
    winning_tiles: Annotated[int, Meta(ge=1, le=4)] = 1
    """With chips: how many of several turned tiles won."""
    declared: Worth | None = None
    """What the winner called, where calling too little costs the difference."""


class Outsider(_Part, frozen=True, kw_only=True):
    """外围马: the tiles turned by someone who is not playing."""

    person: Person
    birds: Birds


class Hits(_Part, frozen=True, kw_only=True):
    """The birds of a win, told by whom they hit. So they stay put when a correction moves the dealer."""

    count: Annotated[int, Meta(ge=0, le=10)]
    """Those that raise the whole win: on its winner or its only payer, or on the giver of several wins."""
    others: Annotated[tuple[Person, ...], Meta(max_length=10)] = ()
    """Whom each further bird hit, where that raises only what this person pays or takes."""


class WinEntry(_Entry, frozen=True, kw_only=True, tag="win"):
    winners: Annotated[tuple[Winner, ...], Meta(max_length=3)]
    how: Id
    giver: Person | None = None
    birds: Birds = ()
    hits: Hits | None = None
    """Read in place of `birds`."""
    wall_short: bool = False
    """The wall could not supply all the birds."""
    outsiders: Annotated[tuple[Outsider, ...], Meta(max_length=MOST_PEOPLE)] = ()
    next_dealer: Person | None = None
    """Read only where the rules leave a choice."""


class DrawnEntry(_Entry, frozen=True, kw_only=True, tag="drawn"):
    next_dealer: Person | None = None
    """Read only where it depends on the play."""


class DeclaredEntry(_Entry, frozen=True, kw_only=True, tag="declared"):
    """A win that is paid while the hand goes on, told by the dealt `hand` or else by `chips`."""

    kind: Id
    person: Person
    hand: Typed | None = None
    chips: Chips = {}
    dice: Annotated[tuple[Annotated[int, Meta(ge=1, le=6)], ...], Meta(max_length=2)] = ()


class KongEntry(_Entry, frozen=True, kw_only=True, tag="kong"):
    """杠分, where a kong is paid for itself."""

    kind: KongKind
    person: Person
    giver: Person | None = None
    """Read only for a kong on another's tile."""


class MistakeEntry(_Entry, frozen=True, kw_only=True, tag="mistake"):
    mistake: Id
    person: Person


class AdjustEntry(_Entry, frozen=True, kw_only=True, tag="adjust"):
    """Points moved by hand. They sum to zero."""

    amounts: Amounts


class GiveEntry(_Entry, frozen=True, kw_only=True, tag="give"):
    """Each payer gives each payee so many points."""

    payers: People
    payees: People
    points: Annotated[int, Meta(ge=1, le=MOST_POINTS)]


class EndEntry(_Entry, frozen=True, kw_only=True, tag="end"):
    """散场. The book is over for as long as this is the last row that stands."""


BookEntry = (
    RulesEntry
    | SeatsEntry
    | StakesEntry
    | WinEntry
    | DrawnEntry
    | DeclaredEntry
    | KongEntry
    | MistakeEntry
    | AdjustEntry
    | GiveEntry
    | EndEntry
)


class Cover(_Part, frozen=True, kw_only=True):
    title: Title = ""
    date: datetime.date | None = None
    """The day on which the book was begun, where it was kept."""
    people: Annotated[tuple[Name, ...], Meta(max_length=MOST_PEOPLE)]


class Book(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A cover and its entries. Until one says otherwise, people sit in the cover's order and the first deals."""

    format: Literal["zhaniao-book"] = FORMAT
    version: int = VERSION
    cover: Cover
    entries: tuple[BookEntry, ...]


def version_for(entry: BookEntry) -> int:
    """Give the oldest version of the file that can hold an entry."""
    match entry:
        case GiveEntry() | EndEntry() | WinEntry(hits=Hits()):
            return 2
    return 2 if isinstance(entry, RulesEntry) and entry.preset == NO_RULES else 1


def people_in(entry: BookEntry) -> list[Person]:
    """List everyone whom an entry names."""
    named: list[Person | None]
    match entry:
        case SeatsEntry(places=places, dealer=dealer):
            named = [dealer, *(places.chairs + places.waiting if places else ())]
        case StakesEntry(stakes=amounts) | AdjustEntry(amounts=amounts):
            named = [amount.person for amount in amounts]
        case WinEntry():
            named = [entry.giver, entry.next_dealer, *(winner.person for winner in entry.winners)]
            named += [outsider.person for outsider in entry.outsiders]
            named += entry.hits.others if entry.hits else ()
        case DrawnEntry():
            named = [entry.next_dealer]
        case DeclaredEntry() | MistakeEntry():
            named = [entry.person]
        case KongEntry():
            named = [entry.person, entry.giver]
        case GiveEntry():
            named = [*entry.payers, *entry.payees]
        case RulesEntry() | EndEntry():
            named = []
    return [person for person in named if person is not None]
