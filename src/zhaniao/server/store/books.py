"""The tables of score books. Neither a book's id nor its keeper code is stored, only their digests."""

import time
from typing import NamedTuple

from sqlalchemy import Column, Connection, Float, ForeignKey, Integer, LargeBinary, Table, Text, func, select

from zhaniao.server.store.schema import metadata

books = Table(
    "books",
    metadata,
    Column("key", Text, primary_key=True),
    Column("keeper", Text, nullable=False),
    Column("updated", Float, nullable=False, index=True),
    Column("revision", Integer, nullable=False),
    Column("book", LargeBinary, nullable=False),
)

book_saves = Table(
    "book_saves",
    metadata,
    Column("book", Text, ForeignKey("books.key", ondelete="CASCADE"), primary_key=True),
    Column("id", Text, primary_key=True),
    sqlite_with_rowid=False,
)


class StoredBook(NamedTuple):
    keeper: str
    revision: int
    book: bytes


def revision_of(connection: Connection, key: str) -> int | None:
    revision: int | None = connection.scalar(select(books.c.revision).where(books.c.key == key))
    return revision


def find(connection: Connection, key: str) -> StoredBook | None:
    row = connection.execute(
        select(*(books.c[name] for name in StoredBook._fields)).where(books.c.key == key)
    ).first()
    return None if row is None else StoredBook(*row)


def has_save(connection: Connection, key: str, save: str) -> bool:
    wanted = select(book_saves.c.id).where(book_saves.c.book == key, book_saves.c.id == save)
    return connection.scalar(wanted) is not None


def add(connection: Connection, key: str, stored: StoredBook) -> None:
    connection.execute(books.insert().values(key=key, updated=time.time(), **stored._asdict()))


def advance(connection: Connection, key: str, revision: int, book: bytes, save: str) -> bool:
    """Write the revision after `revision`, unless someone else has."""
    current = books.update().where(books.c.key == key, books.c.revision == revision)
    if not connection.execute(current.values(revision=revision + 1, book=book, updated=time.time())).rowcount:
        return False
    connection.execute(book_saves.insert().values(book=key, id=save))
    return True


def remove(connection: Connection, key: str) -> None:
    connection.execute(books.delete().where(books.c.key == key))


def make_way(connection: Connection, most: int, kept_days: int) -> bool:
    """Whether there is room for another book, once the longest idle has gone if it has to and may."""
    if connection.execute(select(func.count()).select_from(books)).scalar_one() < most:
        return True
    idle = select(books.c.key).where(books.c.updated < time.time() - kept_days * 86_400)
    if (key := connection.scalar(idle.order_by(books.c.updated).limit(1))) is not None:
        remove(connection, key)
    return key is not None
