"""Score books. A book's id, which is in its link, reads it. Its keeper code, or its circle, says who writes."""

from typing import Final

from zhaniao.app.books import storage
from zhaniao.app.circles.storage import of_book
from zhaniao.app.operations.definition import Call, Download, Encoded, Operations
from zhaniao.app.protocol.book import BookAccess, BookKey, BookSave, BookState, MyBooks
from zhaniao.app.protocol.http import Invite
from zhaniao.app.tokens import digest
from zhaniao.locales import Language, text
from zhaniao.scorebook import AddEntry, EditEntry, file
from zhaniao.scorebook.entries import Cover
from zhaniao.scorebook.preview import BookPreview
from zhaniao.scorebook.spreadsheet import spreadsheet

operations: Final = Operations()


def shown_key(call: Call, book: str) -> BookKey:
    """Pair a book's id with the keeper code that the request shows."""
    return BookKey(book, call.typed("keeper-code"))


@operations.add("PUT /api/books/{book}", status=201, largest_body=file.LARGEST_FILE, stores_body=True)
async def create_book(call: Call, book: str, body: bytes) -> Encoded[BookState]:
    """Create a book from its file, whether it is new or imported."""
    call.check_may_start()
    call.app.check_password(call.asker, call.typed("server-password"))
    with call.app.openings.charging_on_success(call.asker):
        opened = await call.app.books.create(call.asker, shown_key(call, book), body)
    return Encoded(opened.state)


@operations.add("POST /api/books/mine", largest_body=128 << 10)
async def my_books(call: Call, body: MyBooks) -> list[BookAccess]:
    """Say which of these books the asker can read and write, and at what revision each is."""
    return await call.app.store.read(call.app.books.readable, body.keys, call.phone)


@operations.add("GET /api/books/{book}")
async def read_book(call: Call, book: str, known: int = 0) -> Encoded[BookState] | None:
    """Give the book worked out, or nothing if it is still at the revision that is `known`."""
    if await call.app.store.read(storage.revision_of, digest(book)) == known:
        return None
    return Encoded((await call.app.books.read(call.asker, book)).state)


@operations.add("DELETE /api/books/{book}")
async def delete_book(call: Call, book: str) -> None:
    """Delete a book. A circle's can be deleted only while it moves no points."""
    await call.app.store.write(call.app.books.delete, shown_key(call, book), call.phone)


@operations.add("GET /api/books/{book}/keeper")
async def check_keeper(call: Call, book: str) -> None:
    """Refuse unless the asker may write in the book."""
    await call.app.store.read(call.app.books.writable, shown_key(call, book), call.phone)


@operations.add("POST /api/books/{book}/saves", stores_body=True)
async def save_change(call: Call, book: str, body: BookSave) -> Encoded[BookState]:
    """Write a change, once however often it is sent."""
    return Encoded((await call.app.books.save(call.asker, shown_key(call, book), call.phone, body)).state)


@operations.add("GET /api/books/{book}/saves/{save}")
async def is_saved(call: Call, book: str, save: str) -> bool:
    """Say whether a save has been written, for a writer whose answer was lost."""
    return await call.app.store.read(storage.has_save, digest(book), save)


@operations.add("POST /api/books/{book}/preview")
async def preview_change(call: Call, book: str, body: AddEntry | EditEntry) -> Encoded[BookPreview]:
    """Work out what a change would come to, without writing it."""
    return Encoded(await call.app.books.preview(call.asker, shown_key(call, book), call.phone, body))


@operations.add("GET /api/books/{book}/link")
async def read_only_link(call: Call, book: str) -> Invite:
    """Give the link by which others follow the book. A circle's lets an outsider ask to join."""
    await call.app.store.read(storage.existing, digest(book))
    circle = await call.app.store.read(of_book, digest(book))
    within = f"c/{(await call.app.circles.find(circle)).link}/" if circle else ""
    return await call.invite(f"#/{within}book/{book}", book)


@operations.add("GET /api/books/{book}/json")
async def export_json(call: Call, book: str, words: Language = "en") -> Download:
    """Give the book's file."""
    stored = await call.app.store.read(storage.existing, digest(book))

    def export() -> Download:
        opened = file.load_stored(stored.book)
        return Download(file.export(opened), "application/json", f"{_name(opened.cover, words)}.json")

    return await call.app.books.work(call.asker, export)


@operations.add("GET /api/books/{book}/csv")
async def export_csv(call: Call, book: str, words: Language = "en") -> Download:
    """Give the book as a spreadsheet."""
    sheet = (await call.app.books.read(call.asker, book)).sheet
    table = await call.app.books.work(call.asker, spreadsheet, sheet, words)
    return Download(table, "text/csv", f"{_name(sheet.cover, words)}.csv")


def _name(cover: Cover, words: Language) -> str:
    return f"{cover.title or text(words, 'book.title')} {cover.date or ''}".strip()
