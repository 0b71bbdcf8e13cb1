"""The rooms in memory, and their way in and out of it. A room is in the memory of one server at a time."""

import asyncio
import time
from collections import UserDict
from functools import partial

from zhaniao.app.limits import SharedLimiter
from zhaniao.app.live.presences import Presences
from zhaniao.app.live.recovery import recover
from zhaniao.app.live.room import LiveRoom
from zhaniao.app.live.upgrade import read_rooms
from zhaniao.app.ports import ANNOUNCED, Ownership
from zhaniao.app.refusals import Forbidden, NotSaved, TooMany
from zhaniao.app.rooms.state import Room
from zhaniao.app.runtime import Runtime
from zhaniao.errors import InputError


class LoadedRooms(UserDict[str, LiveRoom]):
    """The rooms that this server owns, by their codes."""

    def __init__(self, runtime: Runtime) -> None:
        super().__init__()
        self.presences = Presences(runtime.servers)
        self.hands = SharedLimiter(
            runtime.config.limits.hands, "server.too_many_hands", runtime.servers, "hands"
        )
        self.hands_dealt = 0
        """Since this server started."""
        self._last_hands: dict[str, int] = {}
        self._runtime = runtime
        self._ownerships: dict[str, Ownership] = {}
        self._loading: dict[str, asyncio.Task[LiveRoom | None]] = {}
        runtime.servers.listen(ANNOUNCED, self._circle_changed)

    async def load(self, code: str) -> LiveRoom | None:
        """Take a room over and bring it into memory, unless it is there already. None if there is no such room."""
        if live := self.get(code):
            return live
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    def unload(self, code: str, reason: InputError | None = None) -> None:
        """Let a room go from memory, and close any sockets that it has."""
        if live := self.pop(code, None):
            live.abandon(reason)
        if ownership := self._ownerships.pop(code, None):
            ownership.release()
        self.presences.forget(code)
        self._last_hands.pop(code, None)

    def make_way(self) -> None:
        """Make space for one more room, by letting an empty one go. Raises `TooMany` if none is empty."""
        if len(self) >= self._runtime.config.limits.live_rooms:
            empty = [live for live in self.values() if live.empty]
            if not empty:
                raise TooMany("server.full")
            self.unload(min(empty, key=lambda live: live.connections.last_used).room.code)

    async def follow_circle(self, live: LiveRoom) -> None:
        """Bring a room up to date with its circle, if it has one. Raises `Forbidden` if the circle is gone."""
        if circle := live.room.circle:
            await live.renew_circle(
                await self._runtime.store.read(self._runtime.hooks.table_circle, circle.id)
            )

    async def sweep(self) -> None:
        """For ever, let idle rooms leave memory."""
        idle = self._runtime.config.timing.idle
        while True:
            await asyncio.sleep(idle / 4)
            for code, live in list(self.items()):
                if live.empty and time.monotonic() - live.connections.last_used > idle:
                    self.unload(code)

    def stop(self) -> None:
        for live in self.values():
            live.stop()

    async def _load(self, code: str) -> LiveRoom | None:
        try:
            self.make_way()
            owned = await self._runtime.servers.take(code, partial(self.unload, code))
            self._ownerships[code] = owned
            start = await read_rooms(owned, [code], partial(recover, code=code))
            if code not in self._ownerships:
                raise NotSaved("server.table_moved")
            # During an upgrade, a hand that this release cannot replay must wait for one that can.
            if start and start.unsaved and owned.after_newer:
                raise InputError("server.newer_data")
            if start:
                self._last_hands[code] = start.room.last_hand
                self[code] = LiveRoom(start, self._runtime, owned, self._told)
            return self.get(code)
        finally:
            del self._loading[code]
            if code not in self:
                self.unload(code)

    def _told(self, room: Room) -> None:
        self.presences.tell(room.code, self[room.code].connections.presence(room))
        if room.last_hand > self._last_hands[room.code]:
            self._last_hands[room.code] = room.last_hand
            self.hands_dealt += 1
            self._charge_players(room)

    def _charge_players(self, room: Room) -> None:
        """Count a deal against each address that has a player there. One that is past its limit is sent off."""
        peers = self[room.code].connections.peers
        for address in {peer.address for peer in peers if room.holder(peer.secret) in room.players}:
            try:
                self.hands.charge(address)
            except TooMany as error:
                for peer in peers:
                    if peer.address == address:
                        peer.dismiss(error, final=False)

    def _circle_changed(self, circle_id: str) -> None:
        for live in self.values():
            if live.room.circle and live.room.circle.id == circle_id:
                self._runtime.spawn(self._follow_or_unload(live))

    async def _follow_or_unload(self, live: LiveRoom) -> None:
        """Bring a room into line with its circle, or make its people dial again, so that nobody removed stays."""
        try:
            await self.follow_circle(live)
        except (Forbidden, NotSaved):
            if self.get(live.room.code) is live:
                self.unload(live.room.code)
