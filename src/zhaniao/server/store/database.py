"""The data folder's SQLite file: locking it, checking it, copying it and bringing it up to date."""

import errno
import os
import shutil
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

from filelock import FileLock, Timeout

from zhaniao.errors import InputError
from zhaniao.server.store.schema import REVISION, crc32, is_corruption

FILE_NAME: Final = "zhaniao.sqlite3"
MIGRATIONS: Final = Path(__file__).parent / "migrations"
_PRIVATE: Final = 0o600
"""A database holds the walls of hands in play."""
_LEAST_SPACE: Final = 1 << 20


class Unsound(Exception):
    """A file is not a whole database of ours."""


class TooNew(Exception):
    pass


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Take the folder for this process. The system frees the lock however the process ends."""
    lock = FileLock(folder / "server.lock", thread_local=False)
    with explaining(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise InputError("host.data.in_use", path=str(folder)) from None
    try:
        yield
    finally:
        lock.release()


def existing(folder: Path) -> Path:
    if not (path := folder / FILE_NAME).is_file():
        raise InputError("host.data.none", path=str(folder))
    return path


def prepare(path: Path) -> None:
    """Create the database, or check it and bring it up to date, keeping a copy of it as it was."""
    with explaining(path):
        if not path.exists():
            # It appears whole, so that an empty file is always a sign of damage.
            with written_whole(path) as new:
                migrate(new)
        elif (revision := check(path)) != REVISION:
            with written_whole(path.with_stem(f"before-upgrade-{revision}")) as kept:
                copy(path, kept)
            migrate(path)
    for part in (path, *logs(path)):
        with suppress(OSError):  # some disks have no permissions
            part.chmod(_PRIVATE)


def connect(path: Path) -> sqlite3.Connection:
    """A connection that begins no transaction by itself, and that may be handed to another thread."""
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    connection.create_function("crc32", 2, crc32, deterministic=True)
    try:
        # On macOS a plain sync stops at the drive's own cache.
        for pragma in ("synchronous = FULL", "fullfsync = ON", "checkpoint_fullfsync = ON"):
            connection.execute(f"PRAGMA {pragma}")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def check(path: Path) -> str:
    """The revision of a database whose structure is sound."""
    # Opening an empty file would discard its log, which may be all that is left.
    if not (size := path.stat().st_size):
        raise Unsound
    logged = any(log.stat().st_size for log in logs(path))
    with closing(connect(path)) as connection:
        [(page_size,)] = connection.execute("PRAGMA page_size")
        if (
            # SQLite takes the missing end of a page for zeros. A log may hold that page whole.
            (size % page_size and not logged)
            or connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]
            or not connection.execute("PRAGMA table_info(alembic_version)").fetchall()
            or not (revision := connection.execute("SELECT version_num FROM alembic_version").fetchone())
        ):
            raise Unsound
    if str(revision[0]) > REVISION:
        raise TooNew
    return str(revision[0])


def migrate(path: Path) -> None:
    run_migrations("sqlite://", lambda: connect(path), ["BEGIN"], MIGRATIONS / "versions")


def run_migrations(dialect: str, connect: Callable[[], Any], first: Iterable[str], versions: Path) -> None:
    """Run the statements in `first` and then each migration in `versions` that is due, all in one transaction."""
    # Alembic and SQLAlchemy are slow to import, and most starts need neither.
    from alembic import command
    from alembic.config import Config
    from sqlalchemy import NullPool, create_engine
    from sqlalchemy.exc import DBAPIError

    try:
        with create_engine(dialect, creator=connect, poolclass=NullPool).begin() as connection:
            for statement in first:
                connection.exec_driver_sql(statement)
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            config.set_main_option("path_separator", "newline")
            config.set_main_option("version_locations", str(versions).replace("%", "%%"))
            command.upgrade(config, "head")
    except DBAPIError as error:
        raise error.orig or error from None


def copy(source: Path, target: Path) -> None:
    """Copy one state of a database, even while it is written to, as one file with no log beside it."""
    with closing(connect(source)) as original, closing(connect(target)) as copied:
        original.backup(copied)
        copied.execute("PRAGMA journal_mode = DELETE")


def logs(path: Path) -> list[Path]:
    """The files that SQLite keeps beside a database, which may hold its latest commits."""
    return [log for end in ("-wal", "-shm", "-journal") if (log := Path(f"{path}{end}")).exists()]


@contextmanager
def scratch_file(folder: Path) -> Iterator[Path]:
    with TemporaryDirectory(prefix=".unfinished-", dir=folder) as scratch:
        file = Path(scratch, "copy")
        file.touch(_PRIVATE)
        yield file


@contextmanager
def written_whole(target: Path) -> Iterator[Path]:
    """A file to write, which takes the place of `target` only once all of it is on the disk."""
    with scratch_file(target.parent) as file:
        yield file
        with file.open("r+b") as written:
            os.fsync(written.fileno())
        # A log left by another database of this name would be played into this one.
        for log in logs(target):
            log.unlink()
        file.replace(target)


def has_space(path: Path) -> bool:
    return shutil.disk_usage(next(filter(Path.exists, (path, *path.absolute().parents)))).free >= _LEAST_SPACE


@contextmanager
def explaining(read: Path, written: Path | None = None, damaged: str = "host.data.damaged") -> Iterator[None]:
    """Tell a failure by its true cause: damage in what is `read`, or the disk on which something is `written`."""
    written = written or read
    try:
        yield
    except TooNew:
        raise InputError("host.data.newer", path=str(read)) from None
    except (Unsound, UnicodeDecodeError):  # SQLite's own complaint may quote the damaged bytes
        raise InputError(damaged, path=str(read)) from None
    except (sqlite3.Error, OSError) as error:
        if isinstance(error, sqlite3.Error) and is_corruption(error):
            raise InputError(damaged, path=str(read)) from None
        if (
            getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
            or getattr(error, "errno", None) == errno.ENOSPC
            or not has_space(written)
        ):
            raise InputError("host.data.disk_full", path=str(written)) from None
        cause = getattr(error, "strerror", None) or str(error)
        raise InputError("host.data.unusable", path=str(written), cause=cause) from None
