"""Who may come to a table, and how much of its past they see.

Its six digits can be guessed, so they show no finished hand. Its link adds a token, which cannot be.
Once somebody has been sent away there is a new token, and the digits alone let no stranger in.
"""

from enum import IntEnum
from secrets import compare_digest
from typing import NamedTuple

from zhaniao.app.refusals import Forbidden
from zhaniao.app.rooms.state import Room


class Reach(IntEnum):
    TABLE = 1
    """The table as it stands."""
    MATCH = 2
    """And the hands of the match that is being played."""
    HISTORY = 3
    """And all its matches, and its link."""


class Credentials(NamedTuple):
    token: str = ""
    secret: str | None = None
    """The hash of a seat's secret."""


def by_link(room: Room, shown: Credentials) -> bool:
    return compare_digest(shown.token.encode(), room.token.encode())


def is_known(room: Room, shown: Credentials) -> bool:
    """Whether they have shown something that they cannot have guessed."""
    if room.circle and room.circle.admitted(shown.secret):
        return True
    return by_link(room, shown) or shown.secret in room.removed or room.owner(shown.secret) is not None


def reach(room: Room, shown: Credentials) -> Reach:
    """Raises `Forbidden` for one who is kept out."""
    person = room.circle.admitted(shown.secret) if room.circle else None
    if room.circle and not person:
        # A phone that has been replaced may still finish its hand.
        if room.holder(shown.secret):
            return Reach.TABLE
        raise Forbidden("circle.error.members_only")
    if member := room.holder(shown.secret):
        return Reach.HISTORY if member.has_link or by_link(room, shown) else Reach.MATCH
    if shown.secret in room.removed or (person and {person.id, *person.merged} & {*room.removed_people}):
        raise Forbidden("server.removed")
    # The new phone of one who is at the table is no newcomer.
    if room.locked and not (person and any(member.person == person.id for member in room.people)):
        raise Forbidden("server.locked")
    if person or by_link(room, shown):
        return Reach.HISTORY
    if room.removed and not room.owner(shown.secret):
        raise Forbidden("server.new_link")
    return Reach.TABLE
