"""Opening a new table: its code, its opener's keys, and its place in the store."""

import time
from collections.abc import Callable
from contextlib import suppress

from zhaniao.app.live import storage
from zhaniao.app.live.rooms import Rooms
from zhaniao.app.ports import Transaction
from zhaniao.app.protocol.http import Opened, OpenTable, TableKey
from zhaniao.app.refusals import NotSaved, TooMany
from zhaniao.app.rooms import people
from zhaniao.app.rooms.state import Keys, Room
from zhaniao.app.tokens import digest, new_recovery_code, new_room_code, new_secret


async def open_table(rooms: Rooms, request: OpenTable) -> Opened:
    secret, recovery = new_secret(), new_recovery_code()
    room = people.open_room(request, Keys.of(secret, recovery))
    room.permit = _permit(rooms, secret)
    await add_room(rooms, room)
    return Opened(room.link, secret, recovery)


async def add_room(rooms: Rooms, room: Room, also: Callable[[Transaction, Room], None] | None = None) -> None:
    """Give a new room its code, and store it along with whatever `also` writes."""
    room.used = time.time()
    rooms.live.make_way()

    def add(data: Transaction) -> None:
        if data.count(storage.ROOMS) >= rooms.runtime.config.limits.stored_rooms:
            raise TooMany("server.store_full")
        room.code = new_room_code(room.solo)
        while storage.has_room(data, room.code):
            room.code = new_room_code(room.solo)
        storage.save_room(data, room)
        if also:
            also(data, room)

    await rooms.runtime.store.write(add)
    # The table is open now. What cannot be done here is done when its first socket comes.
    with suppress(NotSaved, TooMany):
        await (await rooms.take(room.code)).refresh()


async def opened_with_password(rooms: Rooms, key: TableKey) -> bool:
    """Whether this seat opened its table with the password that the server has now."""
    permit = _permit(rooms, key.secret)
    return permit is not None and any(room.permit == permit for room in await rooms.stored([key]))


def _permit(rooms: Rooms, secret: str) -> str | None:
    """Hash a seat's secret with the password. The secret is not stored, so this betrays nothing of the password."""
    password = rooms.runtime.config.password
    return digest(secret + password) if password else None
