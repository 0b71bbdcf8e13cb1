"""What a server's owner does to circles from the command line."""

from collections.abc import Iterable

from zhaniao.app.circles import membership, storage
from zhaniao.app.circles.model import Circle
from zhaniao.app.ports import Transaction
from zhaniao.app.stored import readable, unless_damaged
from zhaniao.app.tokens import digest, new_personal_code, tidied
from zhaniao.errors import InputError
from zhaniao.people_names import name_key


def all_circles(data: Transaction) -> list[Circle]:
    return readable(data, storage.find, data.groups(storage.CIRCLES))


def keep_out(data: Transaction, todays: Iterable[Circle]) -> int:
    """End again, after a restore, the access that has ended since the backup. `todays` are the replaced circles.

    Returns how many restored circles are not among them, so that their rosters are the backup's.
    """
    unknown = {circle.id for circle in all_circles(data)}
    for today in todays:
        unknown.discard(today.id)
        circle = unless_damaged(data, storage.find, today.id)
        if circle and circle.revision < today.revision:
            membership.catch_up(circle, today)
            storage.save(data, circle)
    return len(unknown)


def circle_named(data: Transaction, typed: str) -> Circle:
    """Find the one circle with this id or, failing that, this name."""
    # Anyone can name their circle after another's id.
    if circle := unless_damaged(data, storage.find, name_key(typed)):
        return circle
    found = [one for one in all_circles(data) if name_key(typed) == name_key(one.name)]
    if len(found) != 1:
        raise InputError("circle.owner.several" if found else "circle.owner.no_circle", name=typed)
    return found[0]


def new_keeper_code(data: Transaction, typed: str, name: str) -> tuple[Circle, str]:
    """Make a member a keeper, and issue their personal code anew. `typed` is a circle's name or id."""
    circle, code = circle_named(data, typed), new_personal_code()
    person = circle.named(name)
    if person is None or not person.active:
        names = ", ".join(member.name for member in circle.members)
        raise InputError("circle.owner.no_person", name=name, names=names)
    circle.end_void_codes()
    person.keeper = True
    membership.give_code(circle, person, person, digest(tidied(code)))
    storage.save(data, circle)
    return circle, code
