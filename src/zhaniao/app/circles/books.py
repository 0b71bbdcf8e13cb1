"""Brings score books into a circle: a new one, a file, or one that moves in from elsewhere on this server."""

import time
from datetime import date, timedelta
from typing import NamedTuple

from msgspec.structs import replace

from zhaniao.app.books import storage as books
from zhaniao.app.books.service import BOOK_ID, Books, OpenBook
from zhaniao.app.books.storage import StoredBook
from zhaniao.app.circles import book_names, index, storage
from zhaniao.app.circles.book_marks import copy_in, with_marks
from zhaniao.app.circles.evenings import evening_of, zone_named
from zhaniao.app.circles.model import Circle, FiledBook, book_key
from zhaniao.app.ports import Transaction
from zhaniao.app.protocol.book import BookKey
from zhaniao.app.protocol.circle import BookMatching, MatchNames
from zhaniao.app.refusals import Forbidden
from zhaniao.app.runtime import Runtime
from zhaniao.app.tokens import digest
from zhaniao.errors import InputError
from zhaniao.scorebook import Book, Conflict, file
from zhaniao.scorebook.copies import loss
from zhaniao.scorebook.entries import DrawnEntry, WinEntry


class Asker(NamedTuple):
    address: str
    phone: str | None
    circle: str


class CircleBooks:
    """Adds score books to a circle, and matches their names to its people."""

    def __init__(self, runtime: Runtime, books: Books) -> None:
        self._store = runtime.store
        self._most_books = runtime.config.limits.stored_books
        self._books = books

    async def describe(self, asker: Asker, book_id: str | None, sent: bytes = b"") -> BookMatching:
        """Say who the names are, of the circle's book with this id or else of the file that is `sent`."""
        book = None if book_id else await self._books.work(asker.address, file.loads, sent)

        def read(data: Transaction) -> tuple[Circle, str | None, tuple[FiledBook, StoredBook] | None]:
            circle = storage.existing(data, asker.circle)
            known = copy_in(data, circle.id, book) if book else book_id
            if known is None:
                return circle, None, None
            return (
                circle,
                known,
                (storage.filed_book(data, circle.id, known), books.existing(data, digest(known))),
            )

        circle, known, copy = await self._store.read(read)
        if copy is None:
            assert book is not None
            now = time.time()
            tonight = _evening(circle, now)
            # A book that was dated by the calendar after midnight, or further east, is a day ahead of the evening.
            ahead = book.cover.date == tonight + timedelta(days=1)
            return _matching(circle, _dated(book, tonight) if ahead else book, now, {})
        filed, stored = copy
        kept = await self._books.work(asker.address, file.load_stored, stored.book)
        book = _dated(book, kept.cover.date) if book else kept
        same = zip(filed.people, kept.cover.people, book.cover.people, strict=False)
        people = {
            at: one for at, (one, was, name) in enumerate(same) if name == was or not circle.named(name)
        }
        return replace(
            _matching(circle, book, filed.added, people),
            known_as=known,
            writer=circle.may_correct(asker.phone, filed),
            left_out=book_key(known or "") in circle.left_out,
            revision=stored.revision,
            lost=loss(kept, book) or None,
        )

    async def add(self, asker: Asker, book_id: str, sent: bytes, names: MatchNames, over: int) -> None:
        """Add a file, or put it in place of the circle's copy. What that copy would lose, only `over` gives up."""
        if not BOOK_ID.fullmatch(book_id):
            raise InputError("scorebook.bad_address")
        book = await self._books.work(asker.address, file.loads, sent)

        def read(data: Transaction) -> StoredBook | None:
            if copy_in(data, asker.circle, book) not in (None, book_id):
                raise Conflict("circle.error.book_twice")
            if storage.of_book(data, digest(book_id)) == asker.circle:
                return self._books.writable(data, BookKey(book_id), asker.phone)
            if books.find(data, digest(book_id)):
                raise Conflict("scorebook.bad_address")
            return None

        stored = await self._store.read(read)
        if stored and stored.revision != over:
            kept = await self._books.work(asker.address, file.load_stored, stored.book)
            if lost := loss(kept, _dated(book, names.date)):
                rows = len(lost.missing) + len(lost.changed)
                raise Conflict("circle.error.book_older" if rows else "circle.error.cover_differs", rows=rows)
        await self._write(asker, book_id, book, stored.revision if stored else 0, names)

    async def match_names(self, asker: Asker, key: BookKey, names: MatchNames) -> None:
        """Set who a book's names are, and its evening. A book of no circle moves into this one."""
        stored = await self._store.read(self._books.writable, key, asker.phone)
        book = await self._books.work(asker.address, file.load_stored, stored.book)
        await self._write(asker, key.id, book, stored.revision, names)

    async def _write(self, asker: Asker, book_id: str, book: Book, after: int, names: MatchNames) -> None:
        # No keeper code opens a circle's book.
        new = await self._books.revised(asker.address, _dated(book, names.date), "", after)
        await self._store.write(self._file, asker, book_id, book, new, names)

    def _file(
        self, data: Transaction, asker: Asker, book_id: str, book: Book, new: OpenBook, names: MatchNames
    ) -> None:
        circle = storage.existing(data, asker.circle)
        people = book_names.checked(circle, book.cover.people, names.people)
        if storage.of_book(data, digest(book_id)) is None:
            if copy_in(data, circle.id, book):
                raise Conflict("circle.error.book_twice")
            storage.check_room(data, circle.id)
            books.check_room(data, new.stored.revision == 1, self._most_books)
            filed = FiledBook(circle.member(asker.phone).id, time.time(), people)
        else:
            filed = replace(storage.filed_book(data, circle.id, book_id), people=people)
        if not circle.may_correct(asker.phone, filed):
            raise Forbidden("circle.error.not_your_book")
        if not books.advance(data, digest(book_id), new.stored):
            raise Conflict("circle.error.book_changed")
        index.file_book(data, circle.id, book_id, with_marks(filed, book), new.sheet)


def _dated(book: Book, day: date | None) -> Book:
    return replace(book, cover=replace(book.cover, date=day or book.cover.date))


def _evening(circle: Circle, moment: float) -> date:
    return date.fromisoformat(evening_of(moment, zone_named(circle.zone)))


def _matching(circle: Circle, book: Book, added: float, known: dict[int, int | None]) -> BookMatching:
    cover = book.cover
    return BookMatching(
        title=cover.title,
        date=cover.date or _evening(circle, added),
        hands=sum(isinstance(entry, WinEntry | DrawnEntry) and not entry.struck for entry in book.entries),
        names=cover.people,
        people=book_names.matched(circle, cover.people, known),
    )
