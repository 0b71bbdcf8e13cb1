"""Old tables, matches, score books and circles, which are deleted only when a host asks."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Final, NamedTuple

from zhaniao.app import housekeeping
from zhaniao.app.books import storage as books
from zhaniao.app.circles.deletion import delete_circle
from zhaniao.app.housekeeping import Listed
from zhaniao.app.live.deletion import delete_table
from zhaniao.app.matches import storage as matches
from zhaniao.app.ports import Transaction
from zhaniao.server.store import database
from zhaniao.server.store.sqlite import transaction


class _Kind(NamedTuple):
    listed: Callable[[Transaction], Iterator[Listed]]
    delete: Callable[[Transaction, str], None]


_KINDS: Final = {
    "tables": _Kind(housekeeping.list_tables, delete_table),
    "matches": _Kind(housekeeping.list_matches, matches.delete),
    "books": _Kind(housekeeping.list_books, books.remove),
    "circles": _Kind(housekeeping.list_circles, delete_circle),
}


class Clearing:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def unused_since(self, moment: float, kinds: Iterable[str]) -> dict[str, list[Listed]]:
        """By kind, the oldest first."""
        with transaction(self._connection) as data:
            found = {kind: sorted(_KINDS[kind].listed(data), key=lambda one: one.used) for kind in kinds}
        going = {None, *(table.id for table in found.get("tables", ()) if table.used <= moment)}
        return {
            kind: [one for one in listed if one.used <= moment and one.goes_with in going]
            for kind, listed in found.items()
        }

    def delete(self, chosen: dict[str, list[Listed]]) -> None:
        with transaction(self._connection) as data:
            for kind, listed in chosen.items():
                for one in listed:
                    _KINDS[kind].delete(data, one.id)
        # This hands the space back to the disk. If there is no room to do so, new games will use it.
        with suppress(sqlite3.OperationalError):
            self._connection.execute("VACUUM")


@contextmanager
def clearing(folder: Path) -> Iterator[Clearing]:
    """It holds the folder throughout, so that nothing which has been listed as old comes into use."""
    path = database.existing(folder)
    with database.claimed(folder):
        database.prepare(path)
        with database.explaining(path), closing(database.connect(path)) as connection:
            yield Clearing(connection)
