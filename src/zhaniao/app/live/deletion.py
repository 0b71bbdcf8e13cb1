"""Deleting a room from the store."""

from contextlib import suppress

from msgspec.structs import replace

from zhaniao.app.live import storage, upgrade
from zhaniao.app.matches import storage as matches
from zhaniao.app.ports import Transaction
from zhaniao.app.refusals import Damaged


def delete_table(data: Transaction, code: str) -> None:
    """Delete a room and its hand in play. Its matches stay; one that was under way is finished as it stands."""
    with suppress(Damaged):
        room = upgrade.current_room(data, code)
        if room and room.match and (match := matches.find(data, room.match.id)):
            matches.save(data, replace(match, finished=True))
    upgrade.delete_old_hands(data, code)
    storage.drop_hand(data, code)
    data.delete(storage.ROOMS, code)
