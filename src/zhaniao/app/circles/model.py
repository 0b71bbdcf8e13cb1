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
    """The hash of the personal code. It stays with a name that is merged, and opens the person merged into."""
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


class FiledBook(Struct, frozen=True):
    """What makes a score book a circle's."""

    by: PersonId
    added: float
    people: tuple[PersonId | None, ...]
    """Who each name of the book is; None for a guest."""
    marks: tuple[str, ...] = ()
    """By which another copy of the book is known."""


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
    """Set only by release 0.2, on a circle that it left half imported or half deleted. Such a one is never found."""

    @property
    def link(self) -> str:
        return f"{self.id}.{self.token}"

    @property
    def members(self) -> list[Person]:
        return [person for person in self.people if person.active]

    def person(self, person_id: PersonId) -> Person:
        """Return the person with this id, unless they have been merged into another."""
        if not 0 <= person_id < len(self.people) or self.people[person_id].merged_into is not None:
            raise InputError("circle.error.no_person")
        return self.people[person_id]

    def counted_as(self, person_id: PersonId) -> Person:
        merged_into = self.people[person_id].merged_into
        return self.people[person_id if merged_into is None else merged_into]

    def named(self, name: str) -> Person | None:
        """Find who has this name.

        One that was merged away still leads to its person, unless it has been taken since.
        """
        key = name_key(name)
        alike = [person for person in self.people if name_key(person.name) == key]
        alike.sort(key=lambda person: person.merged_into is not None)
        return self.counted_as(alike[0].id) if alike else None

    def holder(self, phone: str | None) -> Person | None:
        """Find who this browser is. Every right in a circle follows from this one answer."""
        return next((person for person in self.members if phone and person.phone == phone), None)

    def member(self, phone: str | None) -> Person:
        if person := self.holder(phone):
            return person
        raise Forbidden("circle.error.members_only")

    def keeper(self, phone: str | None) -> Person:
        if (person := self.member(phone)).keeper:
            return person
        raise Forbidden("circle.error.keepers_only")

    def may_correct(self, phone: str | None, filed: FiledBook) -> bool:
        """Say whether this member may write in a book: a keeper may, and whoever added it."""
        person = self.member(phone)
        return person.keeper or self.counted_as(filed.by) is person

    def codes_of(self, person: Person) -> list[str]:
        """List the hashes of the codes that open this person."""
        return [one.code for one in self.people if one.code and self.counted_as(one.id) is person]

    def end_void_codes(self) -> None:
        """End each code whose holder is out, or that was issued by another who is no longer a keeper."""
        for one in self.people:
            holder = self.counted_as(one.id)
            issuer = holder if one.code_by is None else self.counted_as(one.code_by)
            if one.code and (holder.removed or not (issuer is holder or issuer.keeper)):
                one.code, holder.codes = None, holder.codes + 1


def match_key(match_id: str) -> str:
    """Make the key of a match. A game is a match or a book, and its key says which."""
    return f"m{match_id}"


def book_key(book_id: str) -> str:
    return f"b{book_id}"


def is_book(key: str) -> bool:
    return key.startswith("b")
