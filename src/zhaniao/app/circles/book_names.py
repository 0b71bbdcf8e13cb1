"""Says which person of a circle each name in a book is."""

from collections.abc import Mapping, Sequence

from zhaniao.app.circles.model import Circle, PersonId
from zhaniao.errors import InputError
from zhaniao.scorebook import Conflict

People = tuple[PersonId | None, ...]
"""For each name of a book; None for a guest."""


def matched(circle: Circle, names: Sequence[str], known: Mapping[int, PersonId | None]) -> People:
    """Say who each name is: as is `known` of its place, or else by the roster, or else a guest."""
    people = {place: None if one is None else circle.counted_as(one).id for place, one in known.items()}
    for place, name in enumerate(names):
        person = None if place in people else circle.named(name)
        if person and person.id not in people.values():
            people[place] = person.id
    return tuple(people.get(place) for place in range(len(names)))


def checked(circle: Circle, names: Sequence[str], people: People) -> People:
    """Return `people`, or refuse unless it has one for each name and nobody twice."""
    if len(people) != len(names):
        raise Conflict("circle.error.names_changed")
    for person in (circle.person(one) for one in people if one is not None):
        if people.count(person.id) > 1:
            raise InputError("circle.error.two_names", name=person.name)
    return people
