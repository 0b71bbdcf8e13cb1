"""Grouped commits: one thread writes, and commits together whatever is waiting."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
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
        self._waiting: SimpleQueue[tuple[Work, asyncio.Future[Any]] | None] = SimpleQueue()
        self._closed = False
        self._thread = Thread(target=self._keep_committing, name="store-writer", daemon=True)
        self._thread.start()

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
        """Commit what is waiting, and end the thread."""
        self._closed = True
        self._waiting.put(None)
        self._thread.join()

    async def _committed(self, work: Work) -> Any:
        if self._closed:
            raise NotSaved("server.not_saved")
        done = asyncio.get_running_loop().create_future()
        self._waiting.put((work, done))
        return await done

    def _keep_committing(self) -> None:
        """The thread takes its own work, so that a commit never waits for an event loop that is behind."""
        while True:
            taken = [self._waiting.get(), *[self._waiting.get() for _ in range(self._waiting.qsize())]]
            if batch := [one for one in taken if one]:
                outcomes = self._commit([work for work, _ in batch])
                for (_, done), outcome in zip(batch, outcomes, strict=True):
                    with suppress(RuntimeError):  # The loop has ended, and nobody waits.
                        done.get_loop().call_soon_threadsafe(_settle, done, outcome)
            if len(batch) < len(taken):
                return
            if not self._waiting.empty():
                time.sleep(_GATHERING)


def _settle(done: asyncio.Future[Any], outcome: object) -> None:
    if done.cancelled():
        return
    if isinstance(outcome, Exception):
        done.set_exception(outcome)
    else:
        done.set_result(outcome)
