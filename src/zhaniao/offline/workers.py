"""Slow work without threads. The whole application is off the page's thread already, so it runs in turn."""

import asyncio
import time
from collections.abc import Callable
from typing import Final, TypeVar

from zhaniao.app.ports import Lane
from zhaniao.errors import InputError

T = TypeVar("T")

LEFT_OUT: Final = (
    "zhaniao._api",
    "zhaniao.__main__",
    "zhaniao.arena",
    "zhaniao.cli",
    "zhaniao.compiled_play",
    "zhaniao.env",
    "zhaniao.server",
    "zhaniao.training",
)
"""The parts of the package that the site does not carry."""
EXPERT: Final = ("zhaniao.bots.expert", "zhaniao.kernels")
"""Those that it carries in a further download, with NumPy."""

_BEFORE_COACHING: Final = 0.01
"""Seconds in which a short request gets through all its steps, where it would wait for the coach before each."""


class InlineWorkers:
    async def run(self, lane: Lane, work: Callable[[], T]) -> T:
        # Messages that are ready go out first.
        await asyncio.sleep(_BEFORE_COACHING if lane == "coach" else 0)
        try:
            return work()
        except ModuleNotFoundError as error:
            if error.name in (*LEFT_OUT, *EXPERT, "numpy"):
                raise InputError("phone.needs_server") from None
            raise

    def processor_time(self) -> float:
        return time.monotonic()
