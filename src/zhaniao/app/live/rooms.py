"""All rooms: those in memory, the way in and out of it, and who may find one."""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from zhaniao.app.circles import storage as circles
from zhaniao.app.limits import Limiter
from zhaniao.app.live import storage
from zhaniao.app.live.recovery import Recovered, recover
from zhaniao.app.live.room import LiveRoom
from zhaniao.app.live.upgrade import read_rooms
from zhaniao.app.ports import Transaction
from zhaniao.app.protocol.http import Opened, OpenTable, TableKey, TableSummary
from zhaniao.app.refusals import NotFound, TooMany
from zhaniao.app.rooms import access, people, public
from zhaniao.app.rooms.access import Credentials
from zhaniao.app.rooms.state import Keys, Presence, Room
from zhaniao.app.runtime import Runtime
from zhaniao.app.stored import readable
from zhaniao.app.tokens import digest, new_recovery_code, new_room_code, new_secret, split_link


class Rooms:
    def __init__(self, runtime: Runtime, guesses: Limiter) -> None:
        self.live: dict[str, LiveRoom] = {}
        self.guesses = guesses
        self.runtime = runtime
        self._loading: dict[str, asyncio.Task[None]] = {}

    async def open(self, request: OpenTable) -> Opened:
        secret, recovery = new_secret(), new_recovery_code()
        room = people.open_room(request, Keys.of(secret, recovery))
        room.permit = self._permit(secret)
        await self.add(room)
        return Opened(room.link, secret, recovery)

    async def add(self, room: Room, also: Callable[[Transaction, Room], None] | None = None) -> None:
        """Give it a code, and store it along with whatever `also` writes."""
        room.used = time.time()
        self._make_way()

        def add(data: Transaction) -> None:
            if data.count(storage.ROOMS) >= self.runtime.config.limits.stored_rooms:
                raise TooMany("server.store_full")
            room.code = new_room_code(room.solo)
            while storage.has_room(data, room.code):
                room.code = new_room_code(room.solo)
            storage.save_room(data, room)
            if also:
                also(data, room)

        await self.runtime.store.write(add)
        live = self.live.get(room.code) or self._admit(Recovered(room, None))
        await live.refresh()

    def _permit(self, secret: str) -> str | None:
        """It tells nothing of the password to one who reads the store, since the secret is not there."""
        password = self.runtime.config.password
        return digest(secret + password) if password else None

    async def opened_with_password(self, key: TableKey) -> bool:
        """Whether this seat opened its table with the password that the server has now."""
        permit = self._permit(key.secret)
        return permit is not None and any(room.permit == permit for room in await self.stored([key]))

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
        live = await self._live(code)
        if live and (circle := live.room.circle):
            await live.follow(await self.runtime.store.read(circles.existing, circle.id))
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
        """Not a circle's, which no seat's secret opens."""
        rooms = await self.read(list({split_link(key.code)[0] for key in keys}))
        return [room for room in rooms if not room.circle]

    async def read(self, codes: list[str]) -> list[Room]:
        """Without bringing any into memory."""
        return await read_rooms(
            self.runtime.store, codes, lambda data: readable(data, storage.find_room, codes)
        )

    async def summaries(self, keys: list[TableKey]) -> list[TableSummary]:
        """The latest played comes first."""
        secrets = {digest(key.secret) for key in keys}
        summaries = []
        for room in sorted(await self.stored(keys), key=lambda room: -room.used):
            if you := next((one for one in room.people if one.keys and one.keys.secret in secrets), None):
                members = public.member_states(room, self.presence(room))
                settings = public.settings(room)
                summaries.append(
                    TableSummary(
                        room.code, room.solo, room.stage, settings, room.played, you.id, members, room.used
                    )
                )
        return summaries

    def presence(self, room: Room) -> Presence:
        live = self.live.get(room.code)
        return live.connections.presence(room) if live else Presence()

    async def delete(self, code: str) -> None:
        if live := await self._live(code):
            await live.delete()
            self.live.pop(code, None)

    async def sweep(self) -> None:
        """For ever, let idle rooms leave memory."""
        idle = self.runtime.config.timing.idle
        while True:
            await asyncio.sleep(idle / 4)
            for code, live in list(self.live.items()):
                if live.empty and time.monotonic() - live.connections.last_used > idle:
                    self.live.pop(code).stop()

    def stop(self) -> None:
        for live in self.live.values():
            live.stop()

    async def _live(self, code: str) -> LiveRoom | None:
        if code not in self.live:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            await asyncio.shield(self._loading[code])
        return self.live.get(code)

    async def _load(self, code: str) -> None:
        try:
            start = await read_rooms(self.runtime.store, [code], partial(recover, code=code))
            if start and code not in self.live:
                self._make_way()
                self._admit(start)
        finally:
            del self._loading[code]

    def _admit(self, start: Recovered) -> LiveRoom:
        live = self.live[start.room.code] = LiveRoom(start, self.runtime)
        return live

    def _make_way(self) -> None:
        if len(self.live) >= self.runtime.config.limits.live_rooms:
            empty = [live for live in self.live.values() if live.empty]
            if not empty:
                raise TooMany("server.full")
            self.live.pop(min(empty, key=lambda live: live.connections.last_used).room.code).stop()
