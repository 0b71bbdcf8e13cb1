"""Slow work on a server, off the event loop: a thread for each lane."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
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

    async def run(self, lane: Lane, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._lanes[lane], work)

    def processor_time(self) -> float:
        return time.thread_time()

    def close(self) -> None:
        for thread in self._lanes.values():
            thread.shutdown(wait=False, cancel_futures=True)
