"""Deletes what `zhaniao clear` has listed, and hands the space back to the disk."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from zhaniao.app.housekeeping import KINDS, Listed
from zhaniao.app.ports import Transaction
from zhaniao.server.store import database
from zhaniao.server.store.commands import write_once


def delete(folder: Path, url: str | None, chosen: dict[str, list[Listed]]) -> None:
    def work(data: Transaction) -> None:
        for kind, listed in chosen.items():
            for one in listed:
                KINDS[kind].delete(data, one.id)

    write_once(folder, url, work)
    if not url:
        # If there is no room to shrink the file, new games will use it.
        with (
            suppress(sqlite3.OperationalError),
            closing(database.connect(folder / database.FILE_NAME)) as file,
        ):
            file.execute("VACUUM")
