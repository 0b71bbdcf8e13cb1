"""Reads and writes books. Each is worked out off the event loop, and committed before anyone is told."""

import re
from collections import OrderedDict
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Final, NamedTuple, TypeVar

from zhaniao.app.books import storage
from zhaniao.app.books.storage import StoredBook
from zhaniao.app.limits import Limiter
from zhaniao.app.ports import Given, Transaction
from zhaniao.app.protocol.book import BookAccess, BookKey, BookSave, BookState
from zhaniao.app.protocol.room import RoomCircle
from zhaniao.app.refusals import Damaged, Forbidden, NotFound
from zhaniao.app.runtime import Runtime
from zhaniao.app.tokens import digest, tidied
from zhaniao.app.work_queue import WorkQueue
from zhaniao.codec import encode
from zhaniao.errors import InputError
from zhaniao.scorebook import AddEntry, Book, BookSheet, EditEntry, changed, file
from zhaniao.scorebook.fold import Folding
from zhaniao.scorebook.preview import preview

T = TypeVar("T")

MOST_REVISIONS: Final = 20_000
SHORTEST_CODE: Final = 12
_KEPT_OPEN: Final = 8
"""Everyone who follows a book asks for each revision of it within moments."""
BOOK_ID: Final = re.compile(r"[A-Za-z0-9]{16,40}")


class OpenBook(NamedTuple):
    """One revision of a book, worked out."""

    stored: StoredBook
    book: Book
    sheet: BookSheet
    state: bytes
    """Its `BookState`, encoded."""


class BookHooks(NamedTuple):
    """What books need of circles. Each is given a transaction and a book's id."""

    in_circle: Callable[[Transaction, str, str | None], tuple[RoomCircle, bool] | None]
    """The book's circle, if any, and whether this phone may write in it. Raises `Forbidden` for an outsider."""
    saved: Callable[[Transaction, str, OpenBook, OpenBook], None]
    """Given the old revision and the new."""
    deleting: Callable[[Transaction, str], None]
    """May refuse."""


class Books:
    """Reads, prices and saves score books for those who may."""

    def __init__(self, runtime: Runtime, hooks: BookHooks) -> None:
        self._limits = limits = runtime.config.limits
        self._store = runtime.store
        self._hooks = hooks
        self._rate = Limiter(limits.messages)
        self._queue = WorkQueue(runtime.workers, "books", limits.book_work)
        # The key is the book's whole content, so no other process's write can make one stale.
        self._open: OrderedDict[StoredBook, OpenBook] = OrderedDict()

    async def work(self, asker: str, job: Callable[[*Given], T], *given: *Given) -> T:
        self._rate.charge(asker)
        return await self._queue.ask(asker, job, *given)

    async def opened(self, asker: str, stored: StoredBook, book: Book | None = None) -> OpenBook:
        """Work `stored` out. `book` is its file, if the caller has that decoded."""
        opened = self._open.pop(stored, None)
        if opened is None:
            book = book or await self._queue.ask(asker, file.load_stored, stored.book)
            sheet = await self._folded(asker, book)
            state = await self._queue.ask(asker, encode, BookState(stored.revision, sheet))
            opened = OpenBook(stored, book, sheet, state)
        self._open[stored] = opened
        if len(self._open) > _KEPT_OPEN:
            self._open.popitem(last=False)
        return opened

    async def revised(self, asker: str, book: Book, keeper: str, after: int = 0) -> OpenBook:
        """Work `book` out as the revision that follows `after`. Nothing is stored."""
        if after >= MOST_REVISIONS:
            raise InputError("scorebook.full")
        return await self.opened(asker, StoredBook(keeper, after + 1, file.dumps(book)), book)

    async def _folded(self, asker: str, book: Book) -> BookSheet:
        """Fold it in turns with other work, so that a long book holds up no other."""
        folding = Folding(book)
        await self._queue.ask_in_steps(asker, folding.steps)
        return folding.sheet()

    async def read(self, asker: str, book_id: str) -> OpenBook:
        self._rate.charge(asker)
        return await self.opened(asker, await self._store.read(storage.existing, digest(book_id)))

    def _access(self, data: Transaction, key: BookKey, phone: str | None) -> BookAccess:
        """Decide who may write. A circle does so for its books, and the keeper code for any other."""
        revision = storage.revision_of(data, digest(key.id))
        if revision is None:
            raise NotFound("scorebook.missing")
        has_code = storage.has_code(data, key.id, key.code)
        circle, writer = self._hooks.in_circle(data, key.id, phone) or (None, has_code)
        return BookAccess(key.id, revision, writer, circle)

    def writable(self, data: Transaction, key: BookKey, phone: str | None) -> StoredBook:
        """Return the book, if this key or phone may write in it."""
        access = self._access(data, key, phone)
        if not access.writer:
            raise Forbidden("circle.error.not_your_book" if access.circle else "scorebook.wrong_code")
        return storage.existing(data, digest(key.id))

    def readable(self, data: Transaction, keys: Sequence[BookKey], phone: str | None) -> list[BookAccess]:
        """List those of `keys` that open a book. A damaged one is listed, so that it is not taken for deleted."""
        found = []
        for key in keys:
            try:
                with suppress(Forbidden, NotFound):
                    found.append(self._access(data, key, phone))
            except Damaged:
                found.append(BookAccess(key.id, 0, False, None))
        return found

    async def create(self, asker: str, key: BookKey, sent: bytes) -> OpenBook:
        """Store a new book. Asked again, it gives the book that the first asking made."""
        if not BOOK_ID.fullmatch(key.id) or len(tidied(key.code)) < SHORTEST_CODE:
            raise InputError("scorebook.bad_address")
        book = await self.work(asker, file.loads, sent)
        new = await self.revised(asker, book, storage.keeper_digest(key.id, key.code))

        def add(data: Transaction) -> StoredBook:
            if storage.revision_of(data, digest(key.id)) is None:
                storage.check_room(data, 1, self._limits.stored_books)
                storage.put(data, digest(key.id), new.stored)
            return self.writable(data, key, None)

        return await self.opened(asker, await self._store.write(add))

    async def save(self, asker: str, key: BookKey, phone: str | None, save: BookSave) -> OpenBook:
        """Make a change to the latest revision: one read, one fold, one write."""
        place = digest(key.id)

        def read(data: Transaction) -> tuple[StoredBook, bool]:
            return self.writable(data, key, phone), storage.has_save(data, place, save.id)

        def write(data: Transaction, old: OpenBook, new: OpenBook) -> bool:
            if self.writable(data, key, phone) != old.stored:
                return False
            storage.put(data, place, new.stored)
            data.put(storage.SAVES, place, save.id, b"")
            self._hooks.saved(data, key.id, old, new)
            return True

        while True:
            stored, saved = await self._store.read(read)
            old = await self.opened(asker, stored)
            if saved:
                return old
            book = await self.work(asker, changed, old.book, save.change, old.sheet)
            new = await self.revised(asker, book, stored.keeper, stored.revision)
            if await self._store.write(write, old, new):
                return new

    async def preview(
        self, asker: str, key: BookKey, phone: str | None, change: AddEntry | EditEntry
    ) -> bytes:
        old = await self.opened(asker, await self._store.read(self.writable, key, phone))
        sheet = await self._folded(asker, await self.work(asker, changed, old.book, change, old.sheet))
        return await self._queue.ask(asker, lambda: encode(preview(old.sheet, sheet, change.entry.id)))

    def delete(self, data: Transaction, key: BookKey, phone: str | None) -> None:
        self.writable(data, key, phone)
        self._hooks.deleting(data, key.id)
        storage.remove(data, digest(key.id))
