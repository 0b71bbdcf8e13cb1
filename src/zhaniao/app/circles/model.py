"""A circle as it is stored. It holds no scores: those are in its matches and books.

A field that is added needs a default. Any other change needs a new `VERSION` and a reader for the old one.
"""

from typing import Final, Literal

from msgspec import Struct, field

from zhaniao.app.matches.house_rules import HouseRules
from zhaniao.app.refusals import Forbidden
from zhaniao.app.tokens import new_id
from zhaniao.errors import InputError
from zhaniao.people_names import name_key

VERSION: Final = 1

PersonId = int
"""A place in `Circle.people`. People are only ever added, so it never comes to mean someone else."""


class Person(Struct, omit_defaults=True):
    id: PersonId
    name: str
    keeper: bool = False
    removed: bool = False
    merged_into: PersonId | None = None
    """Never one who is merged in turn."""
    phone: str | None = None
    """The hash of the key of the one browser that is this person."""
    former_phone: str | None = None
    """Kept to tell it why it is no longer this person."""
    since: float = 0.0
    """When `phone` became this person."""
    replaced: bool = False
    """Another phone had been this person before."""
    let_in_by: PersonId | None = None
    """Who admitted that phone, or had issued the code that it came with."""
    code: str | None = None
    """The hash of the personal code."""
    code_by: PersonId | None = None
    codes: int = 0
    """How many have been issued, by which a phone knows whether its copy still holds."""

    @property
    def active(self) -> bool:
        return not self.removed and self.merged_into is None


class Applicant(Struct, frozen=True):
    id: int
    name: str
    phone: str


class Circle(Struct, kw_only=True):
    version: int = VERSION
    id: str = field(default_factory=new_id)
    token: str = field(default_factory=new_id)
    """The part of the link that a keeper can change."""
    revision: int = 0
    name: str
    zone: str
    rules: HouseRules
    hands: int | None
    people: list[Person] = []
    applicants: list[Applicant] = []
    last_applicant: int = 0
    left_out: dict[str, PersonId] = {}
    """By the key of a game, who left it out."""
    unfinished: Literal["import", "deletion"] | None = None
    """Either takes many transactions, and can be taken up again if it is cut short."""

    @property
    def link(self) -> str:
        return f"{self.id}.{self.token}"

    @property
    def members(self) -> list[Person]:
        return [person for person in self.people if person.active]

    def person(self, person_id: PersonId) -> Person:
        """One who has not been merged into another."""
        if not 0 <= person_id < len(self.people) or self.people[person_id].merged_into is not None:
            raise InputError("circle.error.no_person")
        return self.people[person_id]

    def counted_as(self, person_id: PersonId) -> Person:
        merged_into = self.people[person_id].merged_into
        return self.people[person_id if merged_into is None else merged_into]

    def named(self, name: str) -> Person | None:
        """A name that has been merged away still leads to its person, unless someone has taken it since."""
        key = name_key(name)
        alike = [person for person in self.people if name_key(person.name) == key]
        alike.sort(key=lambda person: person.merged_into is not None)
        return self.counted_as(alike[0].id) if alike else None

    def holder(self, phone: str | None) -> Person | None:
        return next((person for person in self.members if phone and person.phone == phone), None)

    def member(self, phone: str | None) -> Person:
        if person := self.holder(phone):
            return person
        raise Forbidden("circle.error.members_only")

    def keeper(self, phone: str | None) -> Person:
        if (person := self.member(phone)).keeper:
            return person
        raise Forbidden("circle.error.keepers_only")

    def check_whole(self) -> None:
        if self.unfinished:
            raise InputError(f"circle.unfinished.{self.unfinished}")


class FiledBook(Struct, frozen=True):
    """What makes a score book a circle's."""

    code: str
    """Its keeper code, which opens nothing to one who is not a member."""
    by: PersonId
    added: float
    people: tuple[PersonId | None, ...]
    """Who each name of the book is; None for a guest."""
    marks: tuple[str, ...] = ()
    """By which another copy of the book is known."""


def match_key(match_id: str) -> str:
    """A game is a match or a book, and its key says which."""
    return f"m{match_id}"


def book_key(book_id: str) -> str:
    return f"b{book_id}"


def is_book(key: str) -> bool:
    return key.startswith("b")
