"""The `Store` on SQLite, off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any, Final, TypeVar

from zhaniao.app.ports import Given
from zhaniao.app.refusals import NotSaved, log
from zhaniao.server.store import database
from zhaniao.server.store.batches import Batches
from zhaniao.server.store.schema import SqlTransaction, is_corruption

T = TypeVar("T")
Work = Callable[[SqlTransaction], object]

WRITING: Final = "BEGIN IMMEDIATE"
"""It waits for a writer in another process, where one that began as a reader would fail."""
_READERS: Final = 2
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
            self._writes = stack.enter_context(closing(Batches(self._commit)))
            self._readers = stack.enter_context(ThreadPoolExecutor(_READERS, "store-reader"))
            self.close = stack.pop_all().close

    async def write(self, work: Callable[[SqlTransaction, *Given], T], *given: *Given) -> T:
        result: T = await self._writes.run(lambda data: work(data, *given))
        return result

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
        await self._writes.check(lambda trial: trial)

    def _commit(self, batch: list[Work]) -> list[Any]:
        """The result of each work, or its exception."""
        try:
            with transaction(self._connection, WRITING) as data:
                return [work(data) for work in batch]
        except Exception as error:
            if len(batch) > 1:
                return [self._commit([work])[0] for work in batch]
            if isinstance(error, sqlite3.Error) and type(error) in _FAULTS_OF_THE_DISK:
                log.error("A write failed: %s", error)
                return [NotSaved("server.damaged" if is_corruption(error) else "server.not_saved")]
            return [error]


@contextmanager
def transaction(connection: sqlite3.Connection, begin: str = "BEGIN") -> Iterator[SqlTransaction]:
    with connection:
        connection.execute(begin)
        data = SqlTransaction(connection)
        yield data
        data.flush()
