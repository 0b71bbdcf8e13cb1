"""Whole score books, for whoever looks after a store."""

from contextlib import suppress

from zhaniao.app.books import storage
from zhaniao.app.circles.storage import of_book
from zhaniao.app.live.housekeeping import Listed
from zhaniao.app.ports import Transaction
from zhaniao.scorebook import Book, file


def _book(data: Transaction, key: str) -> Book | None:
    """None for one that is damaged."""
    with suppress(KeyError, ValueError):
        stored = storage.find(data, key)
        return file.load_stored(stored.book) if stored else None
    return None


def list_books(data: Transaction) -> list[Listed]:
    """Not a circle's, which go only with the circle."""
    books = ((key, _book(data, key)) for key in data.groups(storage.BOOKS) if not of_book(data, key))
    return [
        Listed(key, data.saved_at(storage.BOOKS, key) or 0, book.cover.people if book else ())
        for key, book in books
    ]


def unreadable(data: Transaction) -> int:
    return sum(_book(data, key) is None for key in data.groups(storage.BOOKS))
