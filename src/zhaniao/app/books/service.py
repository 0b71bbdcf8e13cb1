"""Reading and writing books. Each is worked out off the event loop, and committed before anyone is told."""

import asyncio
import re
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from typing import Final, TypeVar

from msgspec import Struct
from sqlalchemy import Connection

from zhaniao.app.limits import Limiter, Limits, Rate
from zhaniao.app.refusals import Forbidden, NotFound, TooMany
from zhaniao.app.tokens import digest, tidied
from zhaniao.codec import encode
from zhaniao.errors import InputError
from zhaniao.scorebook import AddEntry, BookChange, BookSheet, EditEntry, changed, file, fold
from zhaniao.scorebook.entries import Id
from zhaniao.scorebook.preview import preview
from zhaniao.server.store import Store, books
from zhaniao.server.store.books import StoredBook

T = TypeVar("T")

MOST_BOOKS: Final = 5_000
KEPT_DAYS: Final = 365
"""How long a book must have been idle before it may be deleted to make way for a new one."""
MOST_REVISIONS: Final = 20_000
SHORTEST_CODE: Final = 12
_SLICE: Final = 0.05
_EFFORT: Final = Rate(1200, 5)
"""Slices of work for one address: a minute at a stretch, and then a quarter of the time."""
_ID: Final = re.compile(r"[A-Za-z0-9]{16,40}")


class BookSave(Struct, frozen=True, forbid_unknown_fields=True):
    id: Id
    """Chosen by the writer. However often a save is sent, it is written once."""
    change: BookChange


class BookState(Struct, frozen=True):
    revision: int
    sheet: BookSheet


class Books:
    def __init__(self, store: Store, limits: Limits) -> None:
        self._store = store
        self._rate = Limiter(*limits.messages)
        self._effort = Limiter(*_EFFORT)
        self._desk = asyncio.Lock()

    async def work(self, asker: str, job: Callable[[], T]) -> T:
        """One job at a time, so that however many books are open they take no more from the tables."""
        self._rate.charge(asker)
        async with self._desk:
            self._effort.check(asker)
            start = time.monotonic()
            try:
                return await asyncio.to_thread(job)
            finally:
                with suppress(TooMany):
                    for _ in range(int((time.monotonic() - start) / _SLICE)):
                        self._effort.charge(asker)

    async def revision(self, book_id: str) -> int | None:
        return await self._store.read(partial(books.revision_of, key=digest(book_id)))

    async def find(self, book_id: str) -> StoredBook:
        stored = await self._store.read(partial(books.find, key=digest(book_id)))
        if stored is None:
            raise NotFound("scorebook.missing")
        return stored

    async def find_kept(self, book_id: str, code: str) -> StoredBook:
        return _kept(await self.find(book_id), book_id, code)

    async def state(self, asker: str, stored: StoredBook) -> bytes:
        return await self.work(asker, partial(_state, stored))

    async def create(self, asker: str, book_id: str, code: str, data: bytes) -> StoredBook:
        """Asked again, it gives the book that the first asking made."""
        if not _ID.fullmatch(book_id) or len(tidied(code)) < SHORTEST_CODE:
            raise InputError("scorebook.bad_address")
        book = await self.work(asker, lambda: file.dumps(file.loads(data)))
        key, new = digest(book_id), StoredBook(_keeper(book_id, code), 1, book)

        def add(connection: Connection) -> StoredBook:
            if stored := books.find(connection, key):
                return stored
            if not books.make_way(connection, MOST_BOOKS, KEPT_DAYS):
                raise TooMany("scorebook.no_room")
            books.add(connection, key, new)
            return new

        return _kept(await self._store.write(add), book_id, code)

    async def save(self, asker: str, book_id: str, code: str, save: BookSave) -> StoredBook:
        key = digest(book_id)
        while True:
            stored = await self.find_kept(book_id, code)
            if await self._store.read(partial(books.has_save, key=key, save=save.id)):
                return await self.find(book_id)
            if stored.revision >= MOST_REVISIONS:
                raise InputError("scorebook.full")
            book = await self.work(asker, partial(_changed, stored, save.change))
            advance = partial(books.advance, key=key, revision=stored.revision, book=book, save=save.id)
            if await self._store.write(advance):
                return stored._replace(revision=stored.revision + 1, book=book)

    async def preview(self, asker: str, stored: StoredBook, change: AddEntry | EditEntry) -> bytes:
        return await self.work(asker, lambda: encode(preview(file.loads(stored.book), change)))

    async def delete(self, book_id: str, code: str) -> None:
        await self.find_kept(book_id, code)
        await self._store.write(partial(books.remove, key=digest(book_id)))


def _keeper(book_id: str, code: str) -> str:
    """A code is short enough to type. With the id, which is not stored either, it is too long to search for."""
    return digest(f"{book_id} {tidied(code)}")


def _kept(stored: StoredBook, book_id: str, code: str) -> StoredBook:
    if not secrets.compare_digest(stored.keeper, _keeper(book_id, code)):
        raise Forbidden("scorebook.wrong_code")
    return stored


def _changed(stored: StoredBook, change: BookChange) -> bytes:
    return file.dumps(changed(file.loads(stored.book), change))


@lru_cache(maxsize=8)
def _state(stored: StoredBook) -> bytes:
    """Everyone who follows a book asks for each revision of it within moments."""
    return encode(BookState(stored.revision, fold(file.loads(stored.book))))
