"""A queue for work that is too slow for the event loop, shared fairly among those who ask."""

import asyncio
from collections.abc import Callable, Iterator
from typing import Final, TypeVar

from zhaniao.app.limits import Limiter, Rate
from zhaniao.app.ports import Given, Lane, Workers

T = TypeVar("T")

SLICE: Final = 0.005
"""Seconds of processor time. Slow work counts once more for each that it takes."""
TURN: Final = 0.02
"""Seconds of processor time after which work that comes in steps lets others go first."""


class WorkQueue:
    """Does one piece of work at a time. Charging by time bounds each asker's share of a core."""

    def __init__(self, workers: Workers, lane: Lane, rate: Rate) -> None:
        self._workers = workers
        self._lane = lane
        self._limiter = Limiter(rate)
        self._turn = asyncio.Lock()

    async def ask(self, asker: str, work: Callable[[*Given], T], *given: *Given) -> T:
        """Run `work` in its turn, and return its result. Raises `TooMany` if `asker` has used up their share."""
        seconds, clock = 0.0, self._workers.processor_time

        def timed() -> T:
            nonlocal seconds
            start = clock()
            try:
                return work(*given)
            finally:
                seconds = clock() - start

        async with self._turn:
            self._limiter.charge(asker)
            try:
                return await self._workers.run(self._lane, timed)
            finally:
                self._limiter.spend(asker, int(seconds / SLICE))

    async def ask_in_steps(self, asker: str, steps: Iterator[object]) -> None:
        """Run `steps` to their end, going to the back of the queue after each turn."""
        clock = self._workers.processor_time

        def one_turn() -> bool:
            end = clock() + TURN
            return any(clock() >= end for _ in steps)

        while await self.ask(asker, one_turn):
            pass
