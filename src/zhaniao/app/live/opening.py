"""Opening a new table: its opener's keys, and the proof that they knew the password."""

from zhaniao.app.live.rooms import Rooms
from zhaniao.app.protocol.http import Opened, OpenTable, TableKey
from zhaniao.app.rooms import people
from zhaniao.app.rooms.state import Keys
from zhaniao.app.tokens import digest, new_recovery_code, new_secret


async def open_table(rooms: Rooms, request: OpenTable) -> Opened:
    secret, recovery = new_secret(), new_recovery_code()
    room = people.open_room(request, Keys.of(secret, recovery))
    room.permit = _permit(rooms, secret)
    await rooms.add(room)
    return Opened(room.link, secret, recovery)


async def opened_with_password(rooms: Rooms, key: TableKey) -> bool:
    """Whether this seat opened its table with the password that the server has now."""
    permit = _permit(rooms, key.secret)
    return permit is not None and any(room.permit == permit for room in await rooms.stored([key]))


def _permit(rooms: Rooms, secret: str) -> str | None:
    """Hash a seat's secret with the password. The secret is not stored, so this betrays nothing of the password."""
    password = rooms.runtime.config.password
    return digest(secret + password) if password else None
