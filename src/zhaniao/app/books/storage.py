"""Score books in the store. Neither a book's id nor its keeper code is stored, only their digests."""

from typing import Final, NamedTuple

from zhaniao.app.ports import Transaction

BOOKS: Final = "books"
"""A group for each book: its "keeper", "revision" and "file"."""
SAVES: Final = "book_saves"
"""The ids of the saves that each book has taken, as keys."""


class StoredBook(NamedTuple):
    keeper: str
    revision: int
    book: bytes


def revision_of(data: Transaction, key: str) -> int | None:
    revision = data.get(BOOKS, key, "revision")
    return None if revision is None else int(revision)


def find(data: Transaction, key: str) -> StoredBook | None:
    parts = data.values(BOOKS, key)
    return StoredBook(parts["keeper"].decode(), int(parts["revision"]), parts["file"]) if parts else None


def has_save(data: Transaction, key: str, save: str) -> bool:
    return data.get(SAVES, key, save) is not None


def put(data: Transaction, key: str, stored: StoredBook) -> None:
    data.put(BOOKS, key, "keeper", stored.keeper.encode())
    data.put(BOOKS, key, "revision", b"%d" % stored.revision)
    data.put(BOOKS, key, "file", stored.book)


def advance(data: Transaction, key: str, stored: StoredBook, save: str) -> bool:
    """Write a further revision, unless someone else has written that one."""
    if revision_of(data, key) != stored.revision - 1:
        return False
    put(data, key, stored)
    data.put(SAVES, key, save, b"")
    return True


def remove(data: Transaction, key: str) -> None:
    data.delete(BOOKS, key)
    data.delete(SAVES, key)
