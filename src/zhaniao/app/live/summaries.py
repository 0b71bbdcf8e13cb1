"""The list of a browser's own tables."""

from zhaniao.app.live.rooms import Rooms
from zhaniao.app.protocol.http import TableKey, TableSummary
from zhaniao.app.rooms import public
from zhaniao.app.tokens import digest


async def summaries(rooms: Rooms, keys: list[TableKey]) -> list[TableSummary]:
    """Sum up each table at which one of these keys has a seat. The latest played comes first."""
    secrets = {digest(key.secret) for key in keys}
    found = []
    for room in sorted(await rooms.stored(keys), key=lambda room: -room.used):
        if you := next((one for one in room.people if one.keys and one.keys.secret in secrets), None):
            members, settings = public.member_states(room, rooms.presence(room)), public.settings(room)
            found.append(
                TableSummary(
                    room.code,
                    room.code_works,
                    room.solo,
                    room.stage,
                    settings,
                    room.played,
                    you.id,
                    members,
                    room.used,
                )
            )
    return found
