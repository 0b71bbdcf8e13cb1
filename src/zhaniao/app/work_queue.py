"""A queue for work that is too slow for the event loop, shared fairly among those who ask."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Final, TypeVar

from zhaniao.app.limits import Limiter, Rate
from zhaniao.app.refusals import TooMany

T = TypeVar("T")

SLICE: Final = 0.005
"""Seconds of processor time. Slow work counts once more for each that it takes."""


class WorkQueue:
    """Does one piece of work at a time, in a thread. Charging by time bounds each asker's share of a core."""

    def __init__(self, rate: Rate) -> None:
        self._limiter = Limiter(*rate)
        self._turn = asyncio.Lock()

    async def ask(self, asker: str, work: Callable[[], T]) -> T:
        """What `work` gives. Raises `TooMany` if `asker` has used up their share."""
        async with self._turn:
            self._limiter.charge(asker)
            found, seconds = await asyncio.to_thread(_timed, work)
            with suppress(TooMany):
                for _ in range(int(seconds / SLICE)):
                    self._limiter.charge(asker)
        return found


def _timed(work: Callable[[], T]) -> tuple[T, float]:
    start = time.thread_time()
    return work(), time.thread_time() - start
