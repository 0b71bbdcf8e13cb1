"""The one decision of who a browser is at a room, and how much of the room's past it sees.

A room's six digits can be guessed, so they show no finished hand. Its link adds a token, which cannot be.
Once somebody has been sent away there is a new token, and the digits alone let no stranger in.
"""

from enum import IntEnum
from secrets import compare_digest
from typing import NamedTuple

from zhaniao.app.refusals import Forbidden
from zhaniao.app.rooms.state import Admitted, Member, Room


class Reach(IntEnum):
    PRESENT = 1
    """The room as it stands."""
    MATCH = 2
    """And the hands of the match that is being played."""
    HISTORY = 3
    """And all its matches, and its link."""


class Credentials(NamedTuple):
    token: str = ""
    secret: str | None = None
    """The hash of a seat's secret or, in a circle's room, of a phone's key."""


class Identity(NamedTuple):
    """Who a browser is. With neither `member` nor `former` it is a visitor, who would join as somebody new."""

    reach: Reach
    member: Member | None = None
    """Whose tiles it sees, and in whose name it acts."""
    former: Member | None = None
    """Who it becomes by joining: one who has left, or a circle's person whose old phone still has the seat."""
    person: Admitted | None = None
    """Who it is in the room's circle."""


def identify(room: Room, credentials: Credentials) -> Identity:
    """Decide who has shown these credentials. Raises `Forbidden` for one who is kept out."""
    secret = credentials.secret
    person = room.circle.admitted(secret) if room.circle else None
    member, own = room.holder(secret), room.owner(secret)
    if room.circle and not person:
        # A phone that has been replaced may still finish its hand.
        if member:
            return Identity(Reach.PRESENT, member)
        raise Forbidden("circle.error.members_only")
    removed = secret in room.removed or (person and {person.id, *person.merged} & {*room.removed_people})
    if removed and not member:
        raise Forbidden("server.removed")
    linked = person is not None or _has_token(room, credentials)
    if not own and person:
        own = next((one for one in room.members if one.person == person.id and one.keys), None)
    if own:
        reach = Reach.HISTORY if linked or own.has_link else Reach.MATCH
        return Identity(reach, member, None if member else own, person)
    if room.locked or (room.removed and not linked):
        if secret in room.replaced:
            raise Forbidden("server.seat_moved")
        raise Forbidden("server.locked" if room.locked else "server.new_link")
    return Identity(Reach.HISTORY if linked else Reach.PRESENT, person=person)


def is_unguessable(room: Room, credentials: Credentials) -> bool:
    """Say whether the credentials hold something of this room that cannot have been guessed."""
    secret = credentials.secret
    admitted = room.circle and room.circle.admitted(secret)
    return bool(admitted or room.owner(secret) or secret in room.removed or _has_token(room, credentials))


def _has_token(room: Room, credentials: Credentials) -> bool:
    return compare_digest(credentials.token.encode(), room.token.encode())
