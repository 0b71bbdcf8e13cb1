"""Old tables, matches, score books and circles, which are deleted only when a host asks."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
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
from zhaniao.server.store.commands import write_once


class _Kind(NamedTuple):
    listed: Callable[[Transaction], Iterator[Listed]]
    delete: Callable[[Transaction, str], None]


_KINDS: Final = {
    "tables": _Kind(housekeeping.list_tables, delete_table),
    "matches": _Kind(housekeeping.list_matches, matches.delete),
    "books": _Kind(housekeeping.list_books, books.remove),
    "circles": _Kind(housekeeping.list_circles, delete_circle),
}


def unused_since(data: Transaction, moment: float, kinds: Iterable[str]) -> dict[str, list[Listed]]:
    """List what has not been used since `moment`, by kind, the oldest first."""
    found = {kind: sorted(_KINDS[kind].listed(data), key=lambda one: one.used) for kind in kinds}
    going = {None, *(table.id for table in found.get("tables", ()) if table.used <= moment)}
    return {
        kind: [one for one in listed if one.used <= moment and one.goes_with in going]
        for kind, listed in found.items()
    }


def delete(folder: Path, url: str | None, chosen: dict[str, list[Listed]]) -> None:
    def work(data: Transaction) -> None:
        for kind, listed in chosen.items():
            for one in listed:
                _KINDS[kind].delete(data, one.id)

    write_once(folder, url, work)
    if not url:
        # This hands the space back to the disk. If there is no room to do so, new games will use it.
        with (
            suppress(sqlite3.OperationalError),
            closing(database.connect(folder / database.FILE_NAME)) as file,
        ):
            file.execute("VACUUM")
