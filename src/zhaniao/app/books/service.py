"""Reading and writing books. Each is worked out off the event loop, and committed before anyone is told."""

import re
import secrets
from collections import OrderedDict
from collections.abc import Callable
from typing import Final, NamedTuple, TypeVar

from msgspec import Struct

from zhaniao.app.books import storage
from zhaniao.app.books.storage import StoredBook
from zhaniao.app.limits import Limiter
from zhaniao.app.ports import Given, Transaction
from zhaniao.app.refusals import Forbidden, NotFound, TooMany
from zhaniao.app.runtime import Runtime
from zhaniao.app.tokens import digest, new_id, tidied
from zhaniao.app.work_queue import WorkQueue
from zhaniao.codec import encode
from zhaniao.errors import InputError
from zhaniao.scorebook import AddEntry, Book, BookChange, BookSheet, Conflict, EditEntry, changed, file
from zhaniao.scorebook.entries import Id
from zhaniao.scorebook.fold import Folding
from zhaniao.scorebook.preview import preview

T = TypeVar("T")

MOST_REVISIONS: Final = 20_000
SHORTEST_CODE: Final = 12
_KEPT_OPEN: Final = 8
"""Everyone who follows a book asks for each revision of it within moments."""
_ID: Final = re.compile(r"[A-Za-z0-9]{16,40}")


class BookSave(Struct, frozen=True, forbid_unknown_fields=True):
    id: Id
    """Chosen by the writer. However often a save is sent, it is written once."""
    change: BookChange

    def applied(self, old: "OpenBook") -> bytes:
        return file.dumps(changed(old.book, self.change, old.sheet))


class BookState(Struct, frozen=True):
    revision: int
    sheet: BookSheet


class OpenBook(NamedTuple):
    book: Book
    sheet: BookSheet
    state: bytes
    """Its `BookState`, encoded."""


Also = Callable[[Transaction, Book, OpenBook], None]
"""Given the old revision and the new, in the transaction that stores the new."""


class Books:
    def __init__(self, runtime: Runtime) -> None:
        self._limits = limits = runtime.config.limits
        self._store = runtime.store
        self._rate = Limiter(limits.messages)
        self._queue = WorkQueue(runtime.workers, "books", limits.book_work)
        self._open: OrderedDict[StoredBook, OpenBook] = OrderedDict()

    async def work(self, asker: str, job: Callable[[*Given], T], *given: *Given) -> T:
        self._rate.charge(asker)
        return await self._queue.ask(asker, job, *given)

    async def opened(self, asker: str, stored: StoredBook) -> OpenBook:
        opened = self._open.pop(stored, None)
        if opened is None:
            book = await self._queue.ask(asker, file.load_stored, stored.book)
            sheet = await self._folded(asker, book)
            state = await self._queue.ask(asker, encode, BookState(stored.revision, sheet))
            opened = OpenBook(book, sheet, state)
        self._open[stored] = opened
        if len(self._open) > _KEPT_OPEN:
            self._open.popitem(last=False)
        return opened

    async def _folded(self, asker: str, book: Book) -> BookSheet:
        """In turns with other work, so that a long book holds up no other."""
        folding = Folding(book)
        await self._queue.ask_in_steps(asker, folding.steps)
        return folding.sheet()

    async def revision(self, book_id: str) -> int | None:
        return await self._store.read(storage.revision_of, digest(book_id))

    async def find(self, book_id: str) -> StoredBook:
        if stored := await self._store.read(storage.find, digest(book_id)):
            return stored
        raise NotFound("scorebook.missing")

    async def has_save(self, book_id: str, save: str) -> bool:
        return await self._store.read(storage.has_save, digest(book_id), save)

    async def find_kept(self, book_id: str, code: str) -> StoredBook:
        return _kept(await self.find(book_id), book_id, code)

    async def state(self, asker: str, stored: StoredBook) -> bytes:
        self._rate.charge(asker)
        return (await self.opened(asker, stored)).state

    async def create(
        self,
        asker: str,
        book_id: str,
        code: str,
        data: bytes,
        also: Callable[[Transaction, OpenBook], None] | None = None,
    ) -> StoredBook:
        """Asked again, it gives the book that the first asking made. `also` is run as the book is stored."""
        if not _ID.fullmatch(book_id) or len(tidied(code)) < SHORTEST_CODE:
            raise InputError("scorebook.bad_address")
        book = await self.work(asker, lambda: file.dumps(file.loads(data)))
        key, new = digest(book_id), StoredBook(_keeper(book_id, code), 1, book)
        opened = await self.opened(asker, new)

        def add(transaction: Transaction) -> StoredBook:
            if stored := storage.find(transaction, key):
                if also:
                    raise Conflict("scorebook.bad_address")
                return stored
            if transaction.count(storage.BOOKS) >= self._limits.stored_books:
                raise TooMany("server.store_full")
            storage.put(transaction, key, new)
            if also:
                also(transaction, opened)
            return new

        return _kept(await self._store.write(add), book_id, code)

    async def revise(
        self,
        asker: str,
        book_id: str,
        code: str,
        edit: Callable[[OpenBook], bytes],
        also: Also | None,
        save: str | None = None,
    ) -> StoredBook:
        """Store what `edit` makes of the latest revision. It is done once for each `save`."""
        key, save = digest(book_id), save or new_id()

        def advance(data: Transaction, old: OpenBook, new: OpenBook, stored: StoredBook) -> bool:
            advanced = storage.advance(data, key, stored, save)
            if advanced and also:
                also(data, old.book, new)
            return advanced

        while True:
            stored = await self.find_kept(book_id, code)
            if await self.has_save(book_id, save):
                return await self.find(book_id)
            if stored.revision >= MOST_REVISIONS:
                raise InputError("scorebook.full")
            old = await self.opened(asker, stored)
            stored = StoredBook(stored.keeper, stored.revision + 1, await self.work(asker, edit, old))
            if await self._store.write(advance, old, await self.opened(asker, stored), stored):
                return stored

    async def preview(self, asker: str, stored: StoredBook, change: AddEntry | EditEntry) -> bytes:
        old = await self.opened(asker, stored)
        sheet = await self._folded(asker, await self.work(asker, changed, old.book, change, old.sheet))
        return await self._queue.ask(asker, lambda: encode(preview(old.sheet, sheet, change.entry.id)))

    async def delete(self, book_id: str, code: str) -> None:
        await self.find_kept(book_id, code)
        await self._store.write(storage.remove, digest(book_id))


def _keeper(book_id: str, code: str) -> str:
    """A code is short enough to type. With the id, which is not stored either, it is too long to search for."""
    return digest(f"{book_id} {tidied(code)}")


def _kept(stored: StoredBook, book_id: str, code: str) -> StoredBook:
    if not secrets.compare_digest(stored.keeper, _keeper(book_id, code)):
        raise Forbidden("scorebook.wrong_code")
    return stored
