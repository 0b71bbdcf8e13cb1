"""Copies of the database, taken while it is in use and put back while it is not."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from zhaniao.errors import InputError
from zhaniao.server.store import database


def back_up(folder: Path, target: Path) -> None:
    source = folder / database.FILE_NAME
    if not source.is_file():
        raise InputError("server.data.none", path=str(folder))
    if target.exists():
        raise InputError("server.data.exists", path=str(target))
    # It holds the walls of hands in play.
    target.touch(mode=0o600)
    try:
        _copy(source, target)
    except sqlite3.Error as error:
        target.unlink()
        raise InputError("server.data.unusable", path=str(target), cause=str(error)) from None


def restore(backup: Path, folder: Path) -> Path | None:
    """Put a backup in place of the folder's database. Where the old one now lies, if there was one."""
    backup.stat()
    lock = database.claim(folder)
    try:
        with TemporaryDirectory(dir=folder) as scratch:
            incoming = Path(scratch) / database.FILE_NAME
            _checked_copy(backup, incoming)
            kept = _set_aside(folder / database.FILE_NAME)
            incoming.rename(folder / database.FILE_NAME)
    finally:
        lock.release()
    return kept


def _copy(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(target)) as copy:
        original.backup(copy)
        # One file, with no log beside it.
        copy.execute("PRAGMA journal_mode = DELETE")


def _checked_copy(backup: Path, target: Path) -> None:
    try:
        _copy(backup, target)
        with closing(sqlite3.connect(target)) as copy:
            copy.execute("SELECT version_num FROM alembic_version")
            sound = copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    except sqlite3.Error:
        sound = False
    if not sound:
        raise InputError("server.data.not_a_backup", path=str(backup))
    try:
        database.connect(target).dispose()
    except InputError as error:
        raise InputError(error.key, **error.arguments | {"path": str(backup)}) from None


def _set_aside(current: Path) -> Path | None:
    """Move a database with its log, which may hold its latest commits. It may be too damaged to copy."""
    kept = current.with_stem(f"before-restore-{time.time_ns()}")
    for suffix in ("", "-wal", "-shm"):
        if (part := Path(f"{current}{suffix}")).exists():
            part.rename(f"{kept}{suffix}")
    return kept if kept.exists() else None
