"""Copying the whole database to and from a SQLite file, which is what a backup is."""

from contextlib import closing
from pathlib import Path
from typing import Final

from zhaniao.server.store import database
from zhaniao.server.store.postgres.schema import Connection

_COLUMNS: Final = ("text", "text", "text", "float8", "bytea", "int8")


def holds_anything(connection: Connection) -> bool:
    return connection.execute("SELECT FROM entries LIMIT 1").rowcount > 0


def dump(connection: Connection, target: Path) -> None:
    """Write one state of the database, even while it is written to, into an empty file."""
    database.migrate(target)
    with (
        closing(database.connect(target)) as file,
        file,
        connection.cursor().copy("COPY entries TO STDOUT (FORMAT BINARY)") as copy,
    ):
        copy.set_types(_COLUMNS)
        file.execute("BEGIN")
        file.executemany("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)", copy.rows())


def load(connection: Connection, source: Path) -> None:
    """Replace all that the database holds, whole or not at all, by the entries of an up-to-date file."""
    with closing(database.connect(source)) as file, connection.transaction():
        # Damage that has been accepted may have changed any byte, and the type of any column.
        file.text_factory = lambda text: text.decode(errors="replace").replace("\0", "\ufffd")
        rows = file.execute(
            "SELECT CAST(collection AS TEXT), CAST(grp AS TEXT), CAST(key AS TEXT), CAST(saved AS REAL), "
            "CAST(value AS BLOB), CAST(checksum AS INTEGER) FROM entries"
        )
        # With no owners, a server that was cut off all this while can write nothing when it is back.
        connection.execute("TRUNCATE entries, owners")
        with connection.cursor().copy("COPY entries FROM STDIN (FORMAT BINARY)") as copy:
            copy.set_types(_COLUMNS)
            for row in rows:
                copy.write_row(row)
