"""All rooms: those in memory, and the way in and out of it."""

import asyncio
import time
from functools import partial

from zhaniao.app.limits import Limiter
from zhaniao.app.live import storage
from zhaniao.app.live.recovery import Recovered, recover
from zhaniao.app.live.room import LiveRoom
from zhaniao.app.ports import Transaction
from zhaniao.app.protocol.http import MyTables, Opened, OpenTable, TableSummary
from zhaniao.app.refusals import NotFound, TooMany
from zhaniao.app.rooms import people, public
from zhaniao.app.rooms.state import Keys, Presence, Room
from zhaniao.app.runtime import Runtime
from zhaniao.app.tokens import digest, new_recovery_code, new_room_code, new_secret, tidied
from zhaniao.codec import decode, encode


class Rooms:
    def __init__(self, runtime: Runtime, guesses: Limiter) -> None:
        self.live: dict[str, LiveRoom] = {}
        self.guesses = guesses
        self.runtime = runtime
        self._loading: dict[str, asyncio.Task[None]] = {}

    async def open(self, request: OpenTable) -> Opened:
        secret, recovery, limits = new_secret(), new_recovery_code(), self.runtime.config.limits
        room = people.open_room("", request, Keys.of(secret, recovery))
        self._make_way()

        def add(data: Transaction) -> None:
            if data.count(storage.ROOMS) >= limits.stored_rooms:
                raise TooMany("server.full")
            room.code = new_room_code(room.solo)
            while storage.has_room(data, room.code):
                room.code = new_room_code(room.solo)
            storage.save_room(data, room.code, encode(room))

        await self.runtime.store.write(add)
        live = self.live.get(room.code) or self._admit(Recovered(room, encode(room), None))
        await live.refresh()
        return Opened(room.code, secret, recovery)

    async def find(self, typed: str, address: str, secret: str | None = None) -> LiveRoom:
        """The room with this code. An address that has guessed too often gets only rooms whose secret it has."""
        if secret is None:
            self.guesses.check(address)
        code = tidied(typed)
        if code not in self.live:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            await asyncio.shield(self._loading[code])
        live = self.live.get(code)
        if live is None:
            self.guesses.charge(address)
            raise NotFound("server.no_room")
        if secret is None or live.room.holder(digest(secret)) is None:
            self.guesses.check(address)
        live.connections.last_used = time.monotonic()
        return live

    async def summaries(self, asked: MyTables) -> list[TableSummary]:
        """Without bringing any room into memory. The latest played comes first."""
        secrets = {key.code: digest(key.secret) for key in asked.keys}

        def read(data: Transaction) -> list[tuple[Room, float]]:
            found = storage.saved_rooms(data, list(secrets)).values()
            return [(decode(saved.state, Room), saved.updated) for saved in found]

        summaries = []
        for room, updated in sorted(await self.runtime.store.read(read), key=lambda found: -found[1]):
            if member := room.holder(secrets[room.code]):
                live = self.live.get(room.code)
                members = public.member_states(room, live.connections.presence(room) if live else Presence())
                played = len(room.results)
                summaries.append(
                    TableSummary(
                        room.code, room.solo, room.stage, room.settings, played, member.id, members, updated
                    )
                )
        return summaries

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

    async def _load(self, code: str) -> None:
        try:
            start = await self.runtime.store.read(partial(recover, code=code))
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
