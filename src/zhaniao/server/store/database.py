"""The data folder: its lock, its SQLite file and that file's schema."""

import sqlite3
from pathlib import Path
from typing import Final

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import BaseFileLock, FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError

from zhaniao.errors import InputError

FILE_NAME: Final = "zhaniao.sqlite3"
_MIGRATIONS: Final = Path(__file__).parent / "migrations"


def claim(folder: Path) -> BaseFileLock:
    """Take the folder for this process. The system frees the lock however the process ends."""
    lock = FileLock(folder / "server.lock", thread_local=False)
    try:
        # The database holds the walls of hands in play.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout:
        raise InputError("server.data.in_use", path=str(folder)) from None
    except OSError as error:
        raise InputError("server.data.unusable", path=str(folder), cause=error.strerror or "") from None
    return lock


def connect(path: Path) -> Engine:
    """An engine on the database, which is created or brought up to the present schema."""
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)
    event.listen(engine, "connect", _configure)
    event.listen(engine, "begin", _begin)
    try:
        with engine.begin() as connection:
            _migrate(connection, path)
    except DBAPIError as error:
        engine.dispose()
        raise InputError("server.data.unusable", path=str(path), cause=str(error.orig)) from None
    except InputError:
        engine.dispose()
        raise
    return engine


def _configure(connection: sqlite3.Connection, _: object) -> None:
    # Left to itself the driver begins no transaction for a read or a schema change; `_begin` does.
    connection.isolation_level = None
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")


def _migrate(connection: Connection, path: Path) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if MigrationContext.configure(connection).get_current_revision() not in {None, *known}:
        raise InputError("server.data.newer", path=str(path))
    command.upgrade(config, "head")
