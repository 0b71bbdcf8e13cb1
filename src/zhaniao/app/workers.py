"""What all rooms share: the settings, the store, and threads for work too slow for the event loop."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from zhaniao.app.refusals import log_fault
from zhaniao.server.config import Config
from zhaniao.server.store import Store

T = TypeVar("T")


class Workers:
    def __init__(self, config: Config, store: Store) -> None:
        self.config = config
        self.store = store
        self._thinker = ThreadPoolExecutor(1, "bots")
        self._reckoner = ThreadPoolExecutor(1, "hints")
        self._tasks: set[asyncio.Task[None]] = set()

    async def run_bot(self, work: Callable[[], T]) -> T:
        """Run a bot. There is one thread for them all, so that a bot needs no lock."""
        return await asyncio.get_running_loop().run_in_executor(self._thinker, work)

    async def run_hint(self, work: Callable[[], T]) -> T:
        """Work out a hint, in a thread of its own so that a hard one holds up no bot."""
        return await asyncio.get_running_loop().run_in_executor(self._reckoner, work)

    def spawn(self, job: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._reap)
        return task

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._thinker.shutdown(cancel_futures=True)
        self._reckoner.shutdown(cancel_futures=True)

    def _reap(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log_fault(error)
