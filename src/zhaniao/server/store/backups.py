"""Copies of the database, taken while it is in use and put back while it is not. Both are checked alike."""

import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from zhaniao.errors import InputError
from zhaniao.server.store import database
from zhaniao.server.store.schema import REVISION
from zhaniao.server.store.sqlite import transaction


class Restored(NamedTuple):
    kept: Path | None
    """Where the database that was replaced now lies."""
    voided: int


def back_up(folder: Path, target: Path, accept_damage: bool = False) -> None:
    source = database.existing(folder)
    if target.exists():
        raise InputError("host.data.exists", path=str(target))
    with database.explaining(source, target), database.written_whole(target) as copy:
        _checked_copy(source, copy, accept_damage)


def restore(backup: Path, folder: Path, accept_damage: bool = False) -> Restored:
    """Put a backup in place of the folder's database. Until its last step, nothing has changed."""
    backup.open("rb").close()
    current = folder / database.FILE_NAME
    with (
        database.claimed(folder),
        database.explaining(backup, folder, damaged="host.data.not_a_backup"),
        database.written_whole(current) as incoming,
    ):
        _checked_copy(backup, incoming, accept_damage)
        voided = 0
        return Restored(_keep(current), voided)


def _checked_copy(source: Path, target: Path, accept_damage: bool) -> None:
    database.check(source)
    database.copy(source, target)
    if database.check(target) != REVISION:
        database.migrate(target)
    with closing(database.connect(target)) as connection, transaction(connection) as data:
        if not accept_damage and (count := data.count_damaged()):
            raise InputError("host.data.damaged_values", path=str(source), count=count)


def _keep(current: Path) -> Path | None:
    if not current.exists():
        return None
    kept = current.with_stem(f"before-restore-{time.time_ns()}")
    # The latest commits of a killed server are still in the log. SQLite moves them in as it closes the file.
    with suppress(database.Unsound, database.TooNew, sqlite3.DatabaseError, UnicodeDecodeError):
        database.check(current)
    # Byte for byte, since it may be too damaged for SQLite to copy or to take its log into.
    for part in (current, *database.logs(current)):
        with database.written_whole(part.with_name(part.name.replace(current.name, kept.name))) as copy:
            shutil.copyfile(part, copy)
    return kept
