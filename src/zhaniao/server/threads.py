"""Slow work on a server, off the event loop: a thread for each lane."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from typing import Final, TypeVar, get_args

from zhaniao.app.ports import Lane

T = TypeVar("T")

_PROGRAMS: Final = 16
"""How many tables can be waiting for a host's `exec:` bot before one that hangs holds up the rest."""


class Threads:
    def __init__(self) -> None:
        self._lanes = {
            lane: ThreadPoolExecutor(_PROGRAMS if lane == "programs" else 1, lane) for lane in get_args(Lane)
        }
        self._valuing = asyncio.Lock()

    async def run(self, lane: Lane, work: Callable[[], T]) -> T:
        # A working thread slows the event loop. Each valuing of waits needs the loop to start it, so that a loop
        # that is behind with the moves can catch up.
        async with self._valuing if lane == "waits" else nullcontext():
            return await asyncio.get_running_loop().run_in_executor(self._lanes[lane], work)

    def processor_time(self) -> float:
        return time.thread_time()

    def close(self) -> None:
        for thread in self._lanes.values():
            thread.shutdown(wait=False, cancel_futures=True)
