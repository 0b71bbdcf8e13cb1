"""The one table of the store, and the application's transactions on it. A change to it needs a migration."""

import sqlite3
import time

from sqlalchemy import Column, Float, LargeBinary, MetaData, Table, Text

metadata = MetaData()

Table(
    "entries",
    metadata,
    Column("collection", Text, primary_key=True),
    Column("grp", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("saved", Float, nullable=False),
    Column("value", LargeBinary, nullable=False),
)

_GROUP = "FROM entries WHERE collection = ? AND grp = ?"


class SqlTransaction:
    """It speaks to the driver itself: a move is one short statement, which costs less than building it would."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.execute = connection.execute

    def get(self, collection: str, group: str, key: str = "") -> bytes | None:
        row = self.execute(f"SELECT value {_GROUP} AND key = ?", (collection, group, key)).fetchone()
        return row[0] if row else None

    def values(self, collection: str, group: str) -> dict[str, bytes]:
        return dict(self.execute(f"SELECT key, value {_GROUP} ORDER BY key", (collection, group)))

    def groups(self, collection: str) -> list[str]:
        found = self.execute("SELECT DISTINCT grp FROM entries WHERE collection = ?", (collection,))
        return [group for (group,) in found]

    def count(self, collection: str) -> int:
        found = self.execute("SELECT count(DISTINCT grp) FROM entries WHERE collection = ?", (collection,))
        return int(found.fetchone()[0])

    def saved_at(self, collection: str, group: str) -> float | None:
        saved: float | None = self.execute(f"SELECT max(saved) {_GROUP}", (collection, group)).fetchone()[0]
        return saved

    def put(self, collection: str, group: str, key: str, value: bytes) -> None:
        row = collection, group, key, time.time(), value
        self.execute("INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?, ?)", row)

    def delete(self, collection: str, group: str, key: str | None = None) -> None:
        if key is None:
            self.execute(f"DELETE {_GROUP}", (collection, group))
        else:
            self.execute(f"DELETE {_GROUP} AND key = ?", (collection, group, key))
