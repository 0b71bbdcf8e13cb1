"""Rooms by their codes, whether or not they are in memory, and who may find one."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Final

from zhaniao.app.limits import Limiter
from zhaniao.app.live import storage
from zhaniao.app.live.loaded import LoadedRooms
from zhaniao.app.live.recovery import recover
from zhaniao.app.live.room import LiveRoom
from zhaniao.app.live.upgrade import read_rooms
from zhaniao.app.ports import Transaction
from zhaniao.app.protocol.http import TableKey
from zhaniao.app.refusals import NotFound, NotSaved, TooMany
from zhaniao.app.rooms import access, in_circle, people
from zhaniao.app.rooms.access import Credentials
from zhaniao.app.rooms.state import Presence, Room
from zhaniao.app.runtime import Runtime
from zhaniao.app.stored import readable
from zhaniao.app.tokens import digest, new_room_code, split_link
from zhaniao.engine.actions import Action
from zhaniao.engine.rules import Rules
from zhaniao.engine.view import View

_MOST_DRAWS: Final = 200


class Rooms:
    def __init__(self, runtime: Runtime, guesses: Limiter) -> None:
        self.live = LoadedRooms(runtime)
        self.guesses = guesses
        self.runtime = runtime

    async def add(self, room: Room, also: Callable[[Transaction, Room], None] | None = None) -> None:
        """Give a new room its code, and store it along with whatever `also` writes."""
        room.used = time.time()
        self.live.make_way()
        # On a public server the oldest tables expire to make room.
        if not self.runtime.config.public:
            # Within the write, counting every room would conflict with the play at other servers.
            stored = await self.runtime.store.read(lambda data: data.count(storage.ROOMS))
            if stored >= self.runtime.config.limits.stored_rooms:
                raise TooMany("server.store_full")

        def add(data: Transaction) -> None:
            drawn = (new_room_code(room.solo) for _ in range(_MOST_DRAWS))
            room.code = next((code for code in drawn if not storage.has_room(data, code)), "")
            if not room.code:
                raise TooMany("server.full")
            storage.save_room(data, room)
            if also:
                also(data, room)

        await self.runtime.store.write(add)
        # The table is open now. What cannot be done here is done when its first socket comes.
        with suppress(NotSaved, TooMany):
            await (await self.take(room.code)).refresh()

    async def find(
        self,
        typed: str,
        address: str,
        secret: str | None = None,
        recovery: str | None = None,
        phone: str | None = None,
    ) -> tuple[Room, Credentials]:
        """Read the room that a code or a link names, without taking it over.

        Its link or a seat's secret always finds it. Its code alone does so only while it is in use, and never for
        an address that has guessed too often. With a recovery code, given as its hash, it need not be in use.
        At a circle's table, only `phone` says who one is.
        """
        code, token = split_link(typed)
        room = await read_rooms(self.runtime.store, [code], partial(self._current, code=code))
        credentials = Credentials(token, None if secret is None else digest(secret))
        if room and room.circle:
            credentials = credentials._replace(secret=phone)
        if room is None or not access.is_unguessable(room, credentials):
            self.guesses.check(address)
            if room is None or not (self.in_use(room) or (recovery and people.recoverable(room, recovery))):
                self.guesses.charge(address)
                raise NotFound("server.no_room")
        # One who is kept out must not make the table move.
        if room.circle or not recovery:
            access.identify(room, credentials)
        return room, credentials

    def _current(self, data: Transaction, code: str) -> Room | None:
        """Read a room as it will be once it has caught up with its circle."""
        room = storage.find_room(data, code)
        if room and room.circle:
            room.circle = self.runtime.hooks.table_circle(data, room.circle.id)
            in_circle.follow_circle(room)
        return room

    async def take(self, code: str) -> LiveRoom:
        """Bring a room that has been found into this server's memory, for somebody to enter."""
        live = await self.live.load(code)
        if live is None:
            raise NotFound("server.no_room")
        live.connections.last_used = time.monotonic()
        await self.live.follow_circle(live)
        return live

    async def position(
        self, code: str, secret: str | None, prompt: str
    ) -> tuple[Rules, View, tuple[Action, ...]]:
        """What a seat knows at its open prompt. Another server's room is rebuilt just for the asking."""
        if live := self.live.get(code):
            return await live.position(secret, prompt)
        start = await self.runtime.store.read(recover, code)
        if start is None:
            raise NotFound("server.no_room")
        copy = LiveRoom(start, self.runtime, self.runtime.store, lambda _: None)
        try:
            return await copy.position(secret, prompt)
        finally:
            copy.stop()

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
        return live.connections.presence(room) if live else self.live.presences.elsewhere(room.code)

    def in_use(self, room: Room) -> bool:
        recent = time.time() - room.used < self.runtime.config.timing.code_life
        return recent or bool(self.presence(room).online)

    async def delete(self, code: str) -> None:
        if live := await self.live.load(code):
            await live.delete()
            self.live.unload(code)
