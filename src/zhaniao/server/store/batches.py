"""Grouped commits: one thread writes, and commits together whatever is waiting."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Final, Generic, TypeVar

from zhaniao.app.ports import Transaction
from zhaniao.app.refusals import NotSaved

Work = TypeVar("Work")

_GATHERING: Final = 0.005
"""Seconds for which a busy store lets work gather: a commit costs much the same for one move as for ten."""
_FAILING_SECONDS: Final = 2.5
"""For how long a failure counts, since a trial may succeed where real work fails. Bots try again sooner."""


class Batches(Generic[Work]):
    def __init__(self, commit: Callable[[list[Work]], list[Any]]) -> None:
        """`commit` is run in the thread, and gives the result of each work, or its exception."""
        self._failing_until = self._writable_until = 0.0
        self._commit = commit
        self._thread = ThreadPoolExecutor(1, "store-writer")
        self._waiting: list[tuple[Work, asyncio.Future[Any]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def run(self, work: Work) -> Any:
        try:
            result = await self._committed(work)
        except NotSaved:
            self._failing_until, self._writable_until = time.monotonic() + _FAILING_SECONDS, 0.0
            raise
        self.forget_failure()
        return result

    def forget_failure(self) -> None:
        self._failing_until = 0.0

    def check_latest(self) -> None:
        """Raise `NotSaved` if the latest write has just failed."""
        if time.monotonic() < self._failing_until:
            raise NotSaved("server.not_saved")

    async def check(self, as_work: Callable[[Callable[[Transaction], None]], Work]) -> None:
        """Raise `NotSaved` if the latest write has just failed, or if a trial does."""
        self.check_latest()
        # Anyone may ask, as often as they like, and each trial is a sync to the disk.
        if time.monotonic() >= self._writable_until:
            await self._committed(as_work(lambda data: data.put("health", "", "", bytes(8192))))
            await self._committed(as_work(lambda data: data.delete("health", "")))
            self._writable_until = time.monotonic() + 1

    def close(self) -> None:
        self._thread.shutdown()

    async def _committed(self, work: Work) -> Any:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((work, done))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return await done

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                outcomes = await loop.run_in_executor(self._thread, self._commit, [work for work, _ in batch])
                for (_, done), outcome in zip(batch, outcomes, strict=True):
                    if done.cancelled():
                        continue
                    if isinstance(outcome, Exception):
                        done.set_exception(outcome)
                    else:
                        done.set_result(outcome)
                if self._waiting:
                    await asyncio.sleep(_GATHERING)
        finally:
            self._flushing = None
