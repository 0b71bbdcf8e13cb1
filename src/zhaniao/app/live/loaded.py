"""The rooms in memory, and their way in and out of it."""

import asyncio
import time
from collections import UserDict
from functools import partial

from zhaniao.app.live.recovery import recover
from zhaniao.app.live.room import LiveRoom
from zhaniao.app.live.upgrade import read_rooms
from zhaniao.app.refusals import TooMany
from zhaniao.app.runtime import Runtime


class LoadedRooms(UserDict[str, LiveRoom]):
    """The rooms that are in this server's memory, by their codes."""

    def __init__(self, runtime: Runtime) -> None:
        super().__init__()
        self._runtime = runtime
        self._loading: dict[str, asyncio.Task[None]] = {}

    async def load(self, code: str) -> LiveRoom | None:
        """Bring a room into memory, unless it is there already. None if there is no such room."""
        if code not in self:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            await asyncio.shield(self._loading[code])
        return self.get(code)

    def make_way(self) -> None:
        """Make space for one more room, by letting an empty one go. Raises `TooMany` if none is empty."""
        if len(self) >= self._runtime.config.limits.live_rooms:
            empty = [live for live in self.values() if live.empty]
            if not empty:
                raise TooMany("server.full")
            self.pop(min(empty, key=lambda live: live.connections.last_used).room.code).stop()

    async def sweep(self) -> None:
        """For ever, let idle rooms leave memory."""
        idle = self._runtime.config.timing.idle
        while True:
            await asyncio.sleep(idle / 4)
            for code, live in list(self.items()):
                if live.empty and time.monotonic() - live.connections.last_used > idle:
                    self.pop(code).stop()

    def stop(self) -> None:
        for live in self.values():
            live.stop()

    async def _load(self, code: str) -> None:
        try:
            if start := await read_rooms(self._runtime.store, [code], partial(recover, code=code)):
                self.make_way()
                self[code] = LiveRoom(start, self._runtime)
        finally:
            del self._loading[code]
