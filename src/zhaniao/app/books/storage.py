"""Score books in the store. Neither a book's id nor its keeper code is stored, only their digests."""

import secrets
from typing import Final, NamedTuple

from zhaniao.app.ports import Transaction
from zhaniao.app.refusals import NotFound, TooMany
from zhaniao.app.tokens import digest, tidied

BOOKS: Final = "books"
"""A group for each book: its "keeper", "revision" and "file"."""
SAVES: Final = "book_saves"
"""The ids of the saves that each book has taken, as keys."""


class StoredBook(NamedTuple):
    keeper: str
    revision: int
    book: bytes


def keeper_digest(book_id: str, code: str) -> str:
    """Hash a keeper code for storage. It is short enough to type; with the book's id it is too long to guess."""
    return digest(f"{book_id} {tidied(code)}")


def has_code(data: Transaction, book_id: str, code: str) -> bool:
    keeper = data.get(BOOKS, digest(book_id), "keeper") or b""
    return secrets.compare_digest(keeper, keeper_digest(book_id, code).encode())


def revision_of(data: Transaction, key: str) -> int | None:
    revision = data.get(BOOKS, key, "revision")
    return None if revision is None else int(revision)


def find(data: Transaction, key: str) -> StoredBook | None:
    parts = data.values(BOOKS, key)
    return StoredBook(parts["keeper"].decode(), int(parts["revision"]), parts["file"]) if parts else None


def existing(data: Transaction, key: str) -> StoredBook:
    if stored := find(data, key):
        return stored
    raise NotFound("scorebook.missing")


def has_save(data: Transaction, key: str, save: str) -> bool:
    return data.get(SAVES, key, save) is not None


def check_room(data: Transaction, more: int, most: int) -> None:
    if more and data.count(BOOKS) + more > most:
        raise TooMany("server.store_full")


def put(data: Transaction, key: str, stored: StoredBook) -> None:
    data.put(BOOKS, key, "keeper", stored.keeper.encode())
    data.put(BOOKS, key, "revision", b"%d" % stored.revision)
    data.put(BOOKS, key, "file", stored.book)


def advance(data: Transaction, key: str, stored: StoredBook) -> bool:
    """Write the next revision, or the first. False if someone else has written that one."""
    if (revision_of(data, key) or 0) != stored.revision - 1:
        return False
    put(data, key, stored)
    return True


def remove(data: Transaction, key: str) -> None:
    data.delete(BOOKS, key)
    data.delete(SAVES, key)
