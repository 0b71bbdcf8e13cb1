"""Rooms by their codes, whether or not they are in memory, and who may find one."""

import time

from zhaniao.app.limits import Limiter
from zhaniao.app.live import storage
from zhaniao.app.live.loaded import LoadedRooms
from zhaniao.app.live.room import LiveRoom
from zhaniao.app.live.upgrade import read_rooms
from zhaniao.app.protocol.http import TableKey
from zhaniao.app.refusals import NotFound
from zhaniao.app.rooms import access, people
from zhaniao.app.rooms.access import Credentials
from zhaniao.app.rooms.state import Presence, Room
from zhaniao.app.runtime import Runtime
from zhaniao.app.stored import readable
from zhaniao.app.tokens import digest, split_link


class Rooms:
    def __init__(self, runtime: Runtime, guesses: Limiter) -> None:
        self.live = LoadedRooms(runtime)
        self.guesses = guesses
        self.runtime = runtime

    async def find(
        self,
        typed: str,
        address: str,
        secret: str | None = None,
        recovery: str | None = None,
        phone: str | None = None,
    ) -> tuple[LiveRoom, Credentials]:
        """The room that a code or a link names.

        Its link or a seat's secret always finds it. Its code alone does so only while it is in use, and never for
        an address that has guessed too often. With a recovery code, given as its hash, it need not be in use.
        At a circle's table, only `phone` says who one is.
        """
        code, token = split_link(typed)
        shown = Credentials(token, None if secret is None else digest(secret))
        live = await self.live.load(code)
        if live and (circle := live.room.circle):
            await live.follow(await self.runtime.store.read(self.runtime.hooks.table_circle, circle.id))
            shown = shown._replace(secret=phone)
        if live is None or not access.is_known(live.room, shown):
            self.guesses.check(address)
            if live is None or not (live.in_use or (recovery and people.recoverable(live.room, recovery))):
                self.guesses.charge(address)
                raise NotFound("server.no_room")
        if live.room.circle:
            access.reach(live.room, shown)
        live.connections.last_used = time.monotonic()
        return live, shown

    async def stored(self, keys: list[TableKey]) -> list[Room]:
        """Read rooms from the store. A circle's room is left out, since no seat's secret opens it."""
        rooms = await self.read(list({split_link(key.code)[0] for key in keys}))
        return [room for room in rooms if not room.circle]

    async def read(self, codes: list[str]) -> list[Room]:
        """Read rooms from the store, without bringing any into memory."""
        return await read_rooms(
            self.runtime.store, codes, lambda data: readable(data, storage.find_room, codes)
        )

    def presence(self, room: Room) -> Presence:
        live = self.live.get(room.code)
        return live.connections.presence(room) if live else Presence()

    async def delete(self, code: str) -> None:
        if live := await self.live.load(code):
            await live.delete()
            self.live.pop(code, None)
