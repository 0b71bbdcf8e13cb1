"""The `Store` on PostgreSQL, off the event loop. Writes are serializable, and run again if they conflict."""

import asyncio
import random
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, Final, NamedTuple, TypeVar

import msgspec
import psycopg
from psycopg import errors

from zhaniao.app.ports import Given, Transaction
from zhaniao.app.refusals import NotSaved, log
from zhaniao.server.store.batches import Batches
from zhaniao.server.store.postgres import schema
from zhaniao.server.store.postgres.session import RELEASE, Session
from zhaniao.server.store.postgres.transaction import PostgresTransaction

T = TypeVar("T")

_READERS: Final = 3
_ATTEMPTS: Final = 12
_HOPEFUL_ATTEMPTS: Final = 4
"""Later ones lock the others out, since a long write would never get its turn on a busy database."""


class Superseded(Exception):
    """A write was refused because its table has a later owner."""


class MaybeSaved(NotSaved):
    """The connection broke during the commit, which may or may not have taken effect."""


class Epoch(NamedTuple):
    """One server's turn at owning a table."""

    code: str
    number: int
    after_newer: bool


class _Write(NamedTuple):
    work: Callable[[Transaction], object]
    epoch: Epoch | None = None


class PostgresStore:
    def __init__(self, url: str) -> None:
        """Raises `InputError` if the database cannot be used."""
        schema.prepare(url)
        self.url = url
        self._reachable = True
        self._sessions = for_tables, for_the_rest, *self._idle = [Session(url) for _ in range(2 + _READERS)]
        # Apart, so that no move waits for an import.
        self._table_writes = Batches(partial(self._commit, for_tables))
        self._other_writes = Batches(partial(self._commit, for_the_rest))
        self._readers = ThreadPoolExecutor(_READERS, "store-reader")

    async def read(self, work: Callable[[Transaction, *Given], T], *given: *Given) -> T:
        begin = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
        return await self._ask(lambda session: work(PostgresTransaction(session, begin), *given))

    async def write(self, work: Callable[[Transaction, *Given], T], *given: *Given) -> T:
        result: T = await self._other_writes.run(_Write(lambda data: work(data, *given)))
        return result

    async def write_in(self, epoch: Epoch, work: Callable[[Transaction], T]) -> T:
        """Write on behalf of a table. Raises `Superseded` if the epoch is over."""
        result: T = await self._table_writes.run(_Write(work, epoch))
        return result

    async def raise_epoch(self, code: str) -> Epoch:
        """Begin a table's next epoch. From its return, no write of an earlier one can be committed."""
        [(number, release, _)] = await self._ask(
            lambda session: session.run(
                ("BEGIN ISOLATION LEVEL READ COMMITTED", ()),
                ("EXECUTE raise_epochs(%s)", [msgspec.json.encode([code]).decode()]),
                ("COMMIT", ()),
                result=1,
            )
        )
        return Epoch(code, number, release > RELEASE)

    async def check_writable(self) -> None:
        """Raises `NotSaved` if a move could not be stored."""
        self._check_reachable()
        self._other_writes.check_latest()
        await self._table_writes.check(_Write)

    def set_reachable(self, reachable: bool) -> None:
        """While the database is out of reach, all work is refused at once, and so is any that was waiting for it."""
        self._reachable = reachable
        if reachable:
            self._table_writes.forget_failure()
            self._other_writes.forget_failure()
        else:
            for session in self._sessions:
                session.cut()

    def close(self) -> None:
        self.set_reachable(False)
        self._table_writes.close()
        self._other_writes.close()
        self._readers.shutdown()
        for session in self._sessions:
            session.close()

    def _check_reachable(self) -> None:
        if not self._reachable:
            raise NotSaved("server.no_database")

    async def _ask(self, job: Callable[[Session], T]) -> T:
        def run() -> T:
            self._check_reachable()
            session = self._idle.pop()
            try:
                session.connect()
                return job(session)
            except psycopg.Error as error:
                raise _refusal(error, session) from None
            finally:
                session.roll_back()
                self._idle.append(session)

        self._check_reachable()
        return await asyncio.get_running_loop().run_in_executor(self._readers, run)

    def _commit(self, session: Session, batch: list[_Write]) -> list[Any]:
        """The result of each work, or its exception."""
        try:
            return self._until_serialized(session, batch)
        except MaybeSaved as error:
            return [error] * len(batch)
        except Exception as error:
            if len(batch) > 1 and session.connected:
                return [self._commit(session, [write])[0] for write in batch]
            return [_refusal(error, session) if isinstance(error, psycopg.Error) else error] * len(batch)

    def _until_serialized(self, session: Session, batch: list[_Write]) -> list[Any]:
        for attempt in range(_ATTEMPTS):
            self._check_reachable()
            session.connect()
            data, results = PostgresTransaction(session, "BEGIN"), []
            try:
                if attempt >= _HOPEFUL_ATTEMPTS:
                    data.lock_all()
                for work, epoch in batch:
                    data.owned = epoch.code if epoch else None
                    results.append(work(data))
                data.commit({epoch.number for _, epoch in batch if epoch})
                return results
            except (errors.SerializationFailure, errors.DeadlockDetected):
                pass
            except errors.ObjectNotInPrerequisiteState:
                raise Superseded from None
            except psycopg.Error:
                if session.connected:
                    raise
                if data.committing:
                    raise MaybeSaved("server.maybe_saved") from None
            finally:
                session.roll_back()
            time.sleep(random.uniform(0, 0.002 * attempt))
        raise NotSaved("server.not_saved")


def _refusal(error: psycopg.Error, session: Session) -> Exception:
    if not session.connected:
        return NotSaved("server.no_database")
    if isinstance(error, psycopg.DataError | errors.ProgramLimitExceeded):
        return error  # a fault of the work, and not of the database
    # The rest of its message may quote tiles.
    log.error("The database refused: %s", error.diag.message_primary)
    return NotSaved("server.not_saved")
