"""The store as a command uses it, which is one transaction at a time, on SQLite or PostgreSQL."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from zhaniao.app.ports import Transaction
from zhaniao.server.store import database
from zhaniao.server.store.schema import REVISION
from zhaniao.server.store.sqlite import WRITING, transaction

T = TypeVar("T")


@contextmanager
def claimed(folder: Path, url: str | None) -> Iterator[None]:
    """Keep servers out of the store, which must exist, and bring it up to date."""
    if url:
        from zhaniao.server.store.postgres import schema

        schema.check_exists(url)
        with schema.claimed(url):
            schema.prepare(url)
            yield
    else:
        path = database.existing(folder)
        with database.claimed(folder):
            database.prepare(path)
            yield


def write_once(folder: Path, url: str | None, work: Callable[[Transaction], T]) -> T:
    """Run `work` in one transaction, on the database at `url` or else the folder's. Servers may be running."""
    if url:
        from zhaniao.server.store.postgres import schema
        from zhaniao.server.store.postgres.store import PostgresStore

        schema.check_exists(url)
        with closing(PostgresStore(url)) as store:
            return asyncio.run(store.write(work))
    path = database.existing(folder)
    with database.explaining(path):
        if database.check(path) != REVISION:
            with database.claimed(folder):
                database.prepare(path)
        with closing(database.connect(path)) as connection, transaction(connection, WRITING) as data:
            return work(data)


def read_file(folder: Path, work: Callable[[Transaction], T]) -> T:
    """Run `work` on the folder's database, which has been checked already, without holding up its server."""
    path = database.existing(folder)
    with database.explaining(path), closing(database.connect(path)) as file, transaction(file) as data:
        return work(data)
