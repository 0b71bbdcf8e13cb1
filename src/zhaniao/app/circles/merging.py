"""The part of making two names one that concerns their games."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from zhaniao.app.circles import index, storage
from zhaniao.app.circles.model import Circle, Person, PersonId
from zhaniao.app.circles.storage import ListedBook
from zhaniao.app.ports import Transaction
from zhaniao.errors import InputError
from zhaniao.people_names import name_key
from zhaniao.scorebook import file


def check_never_met(
    data: Transaction, circle: Circle, one: Person, other: Person, keys: Iterable[str]
) -> None:
    """Refuse if the two were in one hand or one book, among these games or at a table now.

    Being in one match is not enough: someone who changes phones may go on under a second name.
    """
    for people in _companies(data, circle, keys):
        if one is not other and {one.id, other.id} <= _counted(circle, people):
            raise InputError("circle.error.played_together", name=one.name, other=other.name)


def _companies(data: Transaction, circle: Circle, keys: Iterable[str]) -> Iterator[Iterable[PersonId | None]]:
    tables = storage.tables(data, circle.id)
    for room in tables:
        if room.lineup:
            yield [room.member(member).person for member in room.lineup.members]
    for game in [*(storage.game(data, circle.id, key) for key in keys), *(room.match for room in tables)]:
        if isinstance(game, ListedBook):
            yield game.filed.people
        elif game:
            for hand in game.hands:
                yield [one.person for one in game.people if one.id in hand.members]


def _counted(circle: Circle, people: Iterable[PersonId | None]) -> set[PersonId]:
    return {circle.counted_as(one).id for one in people if one is not None}


def claim_guest(data: Transaction, circle: Circle, guest: str, person: Person, keys: Iterable[str]) -> None:
    """Count the guest of this name as `person`, in each of these games."""
    for game in (storage.game(data, circle.id, key) for key in keys):
        if not isinstance(game, ListedBook):
            continue
        people = list(game.filed.people)
        for place, name in enumerate(file.load_stored(game.file).cover.people):
            if people[place] is None and name_key(name) == name_key(guest):
                if person.id in _counted(circle, people):
                    raise InputError("circle.error.played_together", name=name, other=person.name)
                people[place] = person.id
                storage.list_book(data, circle.id, game.id, replace(game.filed, people=tuple(people)))
                index.give_line(data, circle.id, game.id, place, person.id)
