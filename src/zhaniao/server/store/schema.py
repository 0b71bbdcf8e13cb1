"""The one table of the store, and the application's transactions on it. A change to it needs a migration."""

import sqlite3
import time
import zlib
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Final

from zhaniao.app.refusals import Damaged

REVISION: Final = "0003"
"""The latest migration."""
CHECKSUM: Final = "crc32(CAST(collection || '/' || grp || '/' || key AS BLOB), CAST(value AS BLOB))"
"""Of a row of `entries`. It covers the address too, so that no value is taken for another's."""

_MOST_UNWRITTEN: Final = 64
_GROUP: Final = "FROM entries WHERE collection = ? AND grp = ?"


def crc32(address: bytes | None, value: bytes | None) -> int:
    return zlib.crc32(value or b"", zlib.crc32(address or b""))


def checksum_of(collection: str, group: str, key: str, value: bytes) -> int:
    return crc32(f"{collection}/{group}/{key}".encode(), value)


def is_corruption(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class SqlTransaction:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._unwritten: list[tuple[object, ...]] = []

    def execute(self, statement: str, parameters: Sequence[object] = ()) -> sqlite3.Cursor:
        self.flush()
        return self._connection.execute(statement, parameters)

    def flush(self) -> None:
        """Write what has been put, as one statement: after each, this thread has to wait for a busy event loop."""
        if rows := self._unwritten:
            self._unwritten, places = [], ", ".join(["(?, ?, ?, ?, ?, ?)"] * len(rows))
            self._connection.execute(f"INSERT OR REPLACE INTO entries VALUES {places}", [*chain(*rows)])

    def get(self, collection: str, group: str, key: str = "") -> bytes | None:
        return dict(self._checked(f"{_GROUP} AND key = ?", collection, group, key)).get(key)

    def values(self, collection: str, group: str) -> dict[str, bytes]:
        return dict(self._checked(f"{_GROUP} ORDER BY key", collection, group))

    def groups(self, collection: str) -> list[str]:
        found = self.execute("SELECT DISTINCT grp FROM entries WHERE collection = ?", (collection,))
        return [group for (group,) in found]

    def count(self, collection: str) -> int:
        found = self.execute("SELECT count(DISTINCT grp) FROM entries WHERE collection = ?", (collection,))
        return int(found.fetchone()[0])

    def saved_at(self, collection: str, group: str) -> float:
        return float(self.execute(f"SELECT max(saved) {_GROUP}", (collection, group)).fetchone()[0] or 0)

    def put(self, collection: str, group: str, key: str, value: bytes) -> None:
        checksum = checksum_of(collection, group, key, value)
        self._unwritten.append((collection, group, key, time.time(), value, checksum))
        if len(self._unwritten) == _MOST_UNWRITTEN:
            self.flush()

    def delete(self, collection: str, group: str, key: str | None = None) -> None:
        if key is None:
            self.execute(f"DELETE {_GROUP}", (collection, group))
        else:
            self.execute(f"DELETE {_GROUP} AND key = ?", (collection, group, key))

    def count_damaged(self) -> int:
        return int(
            self.execute(f"SELECT count(*) FROM entries WHERE checksum IS NOT {CHECKSUM}").fetchone()[0]
        )

    def _checked(self, rows: str, *address: str) -> Iterator[tuple[str, bytes]]:
        try:
            found = self.execute(
                f"SELECT CAST(key AS BLOB), CAST(value AS BLOB), checksum IS {CHECKSUM} {rows}", address
            ).fetchall()
        except sqlite3.Error as error:
            if is_corruption(error):
                raise Damaged from None
            raise
        for key, value, sound in found:
            if not sound:
                raise Damaged
            yield key.decode(), value
