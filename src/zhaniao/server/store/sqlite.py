"""SQLite, off the event loop. One thread writes, and commits together whatever is waiting."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any, Final, TypeVar

from zhaniao.app.ports import Given
from zhaniao.app.refusals import NotSaved, log
from zhaniao.server.store import database
from zhaniao.server.store.schema import SqlTransaction, is_corruption

T = TypeVar("T")
Work = Callable[[SqlTransaction], object]

_READERS: Final = 2
_GATHERING: Final = 0.005
"""Seconds for which a busy store lets work gather: a commit costs much the same for one move as for ten."""
_FAULTS_OF_THE_DISK: Final = (sqlite3.OperationalError, sqlite3.DatabaseError)
"""Their subclasses are faults of the work."""


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        self.path = folder / database.FILE_NAME
        with ExitStack() as stack:
            stack.enter_context(database.claimed(folder))
            database.prepare(self.path)
            with database.explaining(self.path):
                self._connection, *self._idle = [
                    stack.enter_context(closing(database.connect(self.path))) for _ in range(1 + _READERS)
                ]
                self._connection.execute("PRAGMA journal_mode = WAL")
                self.damaged_at_start = SqlTransaction(self._connection).count_damaged()
            self._writer = stack.enter_context(ThreadPoolExecutor(1, "store-writer"))
            self._readers = stack.enter_context(ThreadPoolExecutor(_READERS, "store-reader"))
            self.close = stack.pop_all().close
        self._writable_until = 0.0
        self._waiting: list[tuple[Work, asyncio.Future[Any]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def write(self, work: Callable[[SqlTransaction, *Given], T], *given: *Given) -> T:
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((lambda data: work(data, *given), done))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return await done

    async def read(self, work: Callable[[SqlTransaction, *Given], T], *given: *Given) -> T:
        def read() -> T:
            connection = self._idle.pop()
            try:
                with transaction(connection) as data:
                    return work(data, *given)
            finally:
                self._idle.append(connection)

        return await asyncio.get_running_loop().run_in_executor(self._readers, read)

    async def check_writable(self) -> None:
        """Raises `NotSaved` if a new table could not be stored."""
        if not database.has_space(self.path):
            raise NotSaved("server.not_saved")
        # Anyone may ask, as often as they like, and each trial is a sync to the disk.
        if time.monotonic() >= self._writable_until:
            await self.write(_try_writing)
            self._writable_until = time.monotonic() + 1

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                outcomes = await loop.run_in_executor(self._writer, self._commit, [work for work, _ in batch])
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

    def _commit(self, batch: list[Work]) -> list[Any]:
        """The result of each work, or its exception."""
        try:
            with transaction(self._connection) as data:
                return [work(data) for work in batch]
        except Exception as error:
            if len(batch) > 1:
                return [self._commit([work])[0] for work in batch]
            if isinstance(error, sqlite3.Error) and type(error) in _FAULTS_OF_THE_DISK:
                self._writable_until = 0.0
                log.error("A write failed: %s", error)
                return [NotSaved("server.damaged" if is_corruption(error) else "server.not_saved")]
            return [error]


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[SqlTransaction]:
    with connection:
        connection.execute("BEGIN")
        data = SqlTransaction(connection)
        yield data
        data.flush()


def _try_writing(data: SqlTransaction) -> None:
    data.put("health", "", "", bytes(8192))
    data.delete("health", "")
