"""SQLite, off the event loop. One thread writes, and commits together whatever is waiting."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Final, TypeVar, cast

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from zhaniao.app.refusals import NotSaved, log
from zhaniao.server.store import database
from zhaniao.server.store.schema import SqlTransaction

T = TypeVar("T")
Work = Callable[[SqlTransaction], T]

_GATHERING: Final = 0.005
"""Seconds for which a busy store lets work gather: a commit costs much the same for one move as for ten."""


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        self._lock = database.claim(folder)
        try:
            self._engine = database.connect(folder / database.FILE_NAME)
        except BaseException:
            self._lock.release()
            raise
        self._connection = self._engine.connect()
        self._writer = ThreadPoolExecutor(1, "store-writer")
        self._readers = ThreadPoolExecutor(2, "store-reader")
        self._waiting: list[tuple[Work[Any], asyncio.Future[Any]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def write(self, work: Work[T]) -> T:
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((work, done))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return await done

    async def read(self, work: Work[T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._readers, self._read, work)

    def close(self) -> None:
        self._writer.shutdown()
        self._readers.shutdown()
        self._connection.close()
        self._engine.dispose()
        self._lock.release()

    def _read(self, work: Work[T]) -> T:
        with self._engine.connect() as connection, connection.begin():
            return work(_transaction(connection))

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

    def _commit(self, batch: list[Work[Any]]) -> list[Any]:
        """The result of each work, or its exception."""
        try:
            with self._connection.begin():
                transaction = _transaction(self._connection)
                return [work(transaction) for work in batch]
        except Exception as error:
            if len(batch) > 1:
                return [self._commit([work])[0] for work in batch]
            # These two are faults of the disk or the file. The other kinds are faults of the work.
            cause = error.orig if isinstance(error, DBAPIError) else error
            if type(cause) in (sqlite3.OperationalError, sqlite3.DatabaseError):
                log.error("A write failed: %s", cause)
                return [NotSaved("server.not_saved")]
            return [error]


def _transaction(connection: Connection) -> SqlTransaction:
    return SqlTransaction(cast(sqlite3.Connection, connection.connection.driver_connection))
