"""Gives tables what they need of their circle."""

from typing import Final

from zhaniao.app.circles import index, storage
from zhaniao.app.circles.model import Circle
from zhaniao.app.hooks import TableHooks
from zhaniao.app.matches.model import StoredMatch
from zhaniao.app.ports import Transaction
from zhaniao.app.rooms.state import Admitted, CircleOfRoom


def copy_of(circle: Circle) -> CircleOfRoom:
    """Copy the circle's name, and its members who have phones."""
    admitted = tuple(
        Admitted(
            one.id,
            one.name,
            one.phone,
            tuple(other.id for other in circle.people if other.merged_into == one.id),
        )
        for one in circle.members
        if one.phone
    )
    return CircleOfRoom(circle.id, circle.revision, circle.name, admitted)


def _match_changed(data: Transaction, match: StoredMatch) -> None:
    if match.circle:
        index.file_match(data, match.circle, match)


HOOKS: Final = TableHooks(_match_changed, lambda data, circle_id: copy_of(storage.existing(data, circle_id)))
