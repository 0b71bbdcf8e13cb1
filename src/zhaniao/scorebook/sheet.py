"""A book as it reads once it has been worked out."""

from msgspec import Struct

from zhaniao.engine.scoring import Settlement
from zhaniao.locales import Language
from zhaniao.rules.options import OptionValue
from zhaniao.rules.scorekeeping import BookForm
from zhaniao.scorebook.entries import BookEntry, Cover, Id, Person
from zhaniao.scorebook.standing import Standing


class Misfit(Struct, frozen=True):
    """Why an entry cannot have happened at the table as it stood."""

    key: str
    words: dict[Language, str]


class Ruling(Struct, frozen=True):
    """What an entry of rules comes to."""

    id: Id
    preset: str
    options: dict[str, OptionValue]
    """Only those that differ from the preset."""
    form: BookForm


class BookRow(Struct, frozen=True, kw_only=True):
    entry: BookEntry
    table: Standing
    """As it stood before the entry."""
    points: tuple[int, ...]
    """By person. A row that is struck or does not fit moves none."""
    totals: tuple[int, ...]
    settlement: Settlement | None = None
    seats: tuple[Person, ...] = ()
    """Who each seat of the settlement is: the players from the dealer on, then the outsiders."""
    barred: int = 0
    """For how many hands a mistake bars the offender."""
    misfit: Misfit | None = None


class BookSheet(Struct, frozen=True, kw_only=True):
    cover: Cover
    rulings: tuple[Ruling, ...]
    rows: tuple[BookRow, ...]
    table: Standing
    """As it stands now."""
    totals: tuple[int, ...]
    turtles: tuple[int, ...]
    under_way: Id | None
    """The first entry of a hand that has begun and not ended."""
