"""Recognises another copy of a book that a circle has, so that no book counts twice."""

import re
from typing import Final

from msgspec.structs import replace

from zhaniao.app.circles import storage
from zhaniao.app.circles.model import FiledBook
from zhaniao.app.ports import Transaction
from zhaniao.app.tokens import digest
from zhaniao.codec import decode, encode
from zhaniao.people_names import name_key
from zhaniao.scorebook import Book
from zhaniao.scorebook.entries import EndEntry, RulesEntry, SeatsEntry, StakesEntry

_DRAWN_ID: Final = re.compile("[2-9A-Z]{12}")
"""As the client makes them. Ids that a person or a program wrote, such as "1", recur in other books."""
_MARKS_KEPT: Final = 6


def _marks(book: Book) -> list[str]:
    """List texts of which two copies of a book share at least one, however either has been corrected or carried on."""
    played = [
        entry
        for entry in book.entries
        if not isinstance(entry, RulesEntry | SeatsEntry | StakesEntry | EndEntry)
    ]
    opening = encode([book.cover.date, sorted(map(name_key, book.cover.people)), played[:1]])
    drawn = [entry.id for entry in book.entries if _DRAWN_ID.fullmatch(entry.id)]
    return [digest(opening.decode())[:16], *drawn] if played else drawn


def with_marks(filed: FiledBook, book: Book) -> FiledBook:
    """Add the book's marks. The earliest are kept, since they are what an older file of the book has."""
    return replace(filed, marks=tuple(dict.fromkeys([*filed.marks, *_marks(book)]))[:_MARKS_KEPT])


def copy_in(data: Transaction, circle_id: str, book: Book) -> str | None:
    """Find the id of the circle's copy of `book`."""
    marks, listed = {*_marks(book)}, data.values(storage.BOOKS, circle_id).items()
    return next((book_id for book_id, filed in listed if marks & {*decode(filed, FiledBook).marks}), None)
