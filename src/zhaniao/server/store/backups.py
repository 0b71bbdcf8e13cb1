"""Copies of the database, taken while it is in use and put back while it is not. Both are checked alike."""

import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Final, NamedTuple

from zhaniao.app.circles import owner
from zhaniao.app.housekeeping import unreadable, void_hands_in_play
from zhaniao.errors import InputError
from zhaniao.server.store import database
from zhaniao.server.store.schema import REVISION
from zhaniao.server.store.sqlite import transaction

_UNREADABLE: Final = (database.Unsound, database.TooNew, sqlite3.DatabaseError, UnicodeDecodeError)


class Restored(NamedTuple):
    kept: Path | None
    """Where the database that was replaced now lies."""
    voided: int
    unchecked_circles: int
    """How many circles have the backup's members, since the database that was replaced did not have them."""


def back_up(folder: Path, target: Path, accept_damage: bool = False, url: str | None = None) -> None:
    """Copy the database at `url`, or else the folder's, to a new file."""
    source = target if url else database.existing(folder)
    if target.exists():
        raise InputError("host.data.exists", path=str(target))
    with database.explaining(source, target), database.written_whole(target) as copy:
        if url:
            from zhaniao.server.store.postgres import files, schema

            named = schema.name_of(url)
            schema.check_exists(url)
            with schema.connected(url) as connection:
                files.dump(connection, copy)
        else:
            named = str(source)
            database.check(source)
            database.copy(source, copy)
        # It stays as its release wrote it, and a trial shows that it can be restored.
        with database.scratch_file(target.parent) as trial:
            _restore_into(trial, copy, named, accept_damage)


def restore(backup: Path, folder: Path, accept_damage: bool = False, url: str | None = None) -> Restored:
    """Put a backup in place of the database at `url`, or else the folder's. Only its last step changes anything."""
    backup.open("rb").close()
    if url:
        return _restore_postgres(backup, folder, accept_damage, url)
    current = folder / database.FILE_NAME
    with (
        database.claimed(folder),
        database.explaining(backup, folder, damaged="host.data.not_a_backup"),
        database.written_whole(current) as incoming,
    ):
        voided = _restore_into(incoming, backup, str(backup), accept_damage)
        kept = _keep(current)
        return Restored(kept, voided, _keep_out(incoming, kept))


def _restore_postgres(backup: Path, folder: Path, accept_damage: bool, url: str) -> Restored:
    """What it replaces is kept as a backup in the folder."""
    from zhaniao.server.store.postgres import files, schema

    with (
        schema.claimed(url) as connection,
        database.explaining(backup, folder, damaged="host.data.not_a_backup"),
    ):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with database.scratch_file(folder) as incoming:
            voided, kept = _restore_into(incoming, backup, str(backup), accept_damage), None
            schema.prepare(url)
            if files.holds_anything(connection):
                with database.written_whole(kept := _name_for_kept(folder)) as copy:
                    files.dump(connection, copy)
            unchecked = _keep_out(incoming, kept)
            files.load(connection, incoming)
    return Restored(kept, voided, unchecked)


def _keep_out(incoming: Path, replaced: Path | None) -> int:
    """End again, in what is being restored, the access to circles that has ended since the backup."""
    todays = []
    if replaced:
        with suppress(*_UNREADABLE, InputError):
            database.check(replaced)
            with closing(database.connect(replaced)) as connection, transaction(connection) as data:
                todays = owner.all_circles(data)
    with closing(database.connect(incoming)) as connection, transaction(connection) as data:
        return owner.keep_out(data, todays)


def _name_for_kept(folder: Path) -> Path:
    return (folder / database.FILE_NAME).with_stem(f"before-restore-{time.time_ns()}")


def _restore_into(target: Path, backup: Path, named: str, accept_damage: bool) -> int:
    """How many hands are void. Damage is told as being in the store that is `named`."""
    revision = database.check(backup)
    database.copy(backup, target)
    if revision != REVISION:
        database.migrate(target)
    with closing(database.connect(target)) as connection, transaction(connection) as data:
        # What was stored before there were checksums can only be tried.
        count = data.count_damaged() or unreadable(data)
        if count and not accept_damage:
            raise InputError("host.data.damaged_values", path=named, count=count)
        return void_hands_in_play(data)


def _keep(current: Path) -> Path | None:
    if not current.exists():
        return None
    kept = _name_for_kept(current.parent)
    # The latest commits of a killed server are still in the log. SQLite moves them in as it closes the file.
    with suppress(*_UNREADABLE):
        database.check(current)
    # Byte for byte, since it may be too damaged for SQLite to copy or to take its log into.
    for part in (current, *database.logs(current)):
        with database.written_whole(part.with_name(part.name.replace(current.name, kept.name))) as copy:
            shutil.copyfile(part, copy)
    return kept
