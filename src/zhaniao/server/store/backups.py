"""Copies of the database, taken while it is in use and put back while it is not. Both are checked alike."""

import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from zhaniao.app.housekeeping import unreadable, void_hands_in_play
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
        database.check(source)
        database.copy(source, copy)
        # It stays as its release wrote it, and a trial shows that it can be restored.
        with database.scratch_file(target.parent) as trial:
            _restore_into(trial, copy, source, accept_damage)


def restore(backup: Path, folder: Path, accept_damage: bool = False) -> Restored:
    """Put a backup in place of the folder's database. Until its last step, nothing has changed."""
    backup.open("rb").close()
    current = folder / database.FILE_NAME
    with (
        database.claimed(folder),
        database.explaining(backup, folder, damaged="host.data.not_a_backup"),
        database.written_whole(current) as incoming,
    ):
        voided = _restore_into(incoming, backup, backup, accept_damage)
        return Restored(_keep(current), voided)


def _restore_into(target: Path, backup: Path, named: Path, accept_damage: bool) -> int:
    """How many hands are void. Damage is told as being in the file that the host has `named`."""
    revision = database.check(backup)
    database.copy(backup, target)
    if revision != REVISION:
        database.migrate(target)
    with closing(database.connect(target)) as connection, transaction(connection) as data:
        # What was stored before there were checksums can only be tried.
        count = data.count_damaged() or unreadable(data)
        if count and not accept_damage:
            raise InputError("host.data.damaged_values", path=str(named), count=count)
        return void_hands_in_play(data)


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
