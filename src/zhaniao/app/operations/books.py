"""Score books. A book's id, which is in its link, reads it; its keeper code writes to it."""

from functools import partial
from typing import Final

from zhaniao.app.books.service import BookSave, BookState
from zhaniao.app.books.storage import StoredBook
from zhaniao.app.circles.filing import follow_save
from zhaniao.app.circles.storage import of_book
from zhaniao.app.operations.definition import Call, Download, Encoded, Operations
from zhaniao.app.protocol.http import Invite
from zhaniao.app.tokens import digest
from zhaniao.locales import Language, text
from zhaniao.scorebook import AddEntry, EditEntry, file
from zhaniao.scorebook.entries import Cover
from zhaniao.scorebook.preview import BookPreview
from zhaniao.scorebook.spreadsheet import spreadsheet

operations: Final = Operations()


def _code(call: Call) -> str:
    return call.typed("keeper-code")


async def _circle_of(call: Call, book: str) -> str | None:
    return await call.app.store.read(of_book, digest(book))


async def _state(call: Call, stored: StoredBook) -> Encoded[BookState]:
    return Encoded(await call.app.books.state(call.asker, stored))


@operations.add("PUT /api/books/{book}", status=201, largest_body=file.LARGEST_FILE)
async def create_book(call: Call, book: str, body: bytes) -> Encoded[BookState]:
    """The body is a book's file, whether it is new or imported."""
    call.app.check_password(call.asker, call.typed("server-password"))
    call.app.openings.check(call.asker)
    stored = await call.app.books.create(call.asker, book, _code(call), body)
    call.app.openings.charge(call.asker)
    return await _state(call, stored)


@operations.add("GET /api/books/{book}")
async def read_book(call: Call, book: str, known: int = 0) -> Encoded[BookState] | None:
    if await call.app.books.revision(book) == known:
        return None
    return await _state(call, await call.app.books.find(book))


@operations.add("DELETE /api/books/{book}")
async def delete_book(call: Call, book: str) -> None:
    if circle := await _circle_of(call, book):
        await call.app.circles.books.delete(call.asker, circle, book, _code(call))
    else:
        await call.app.books.delete(book, _code(call))


@operations.add("GET /api/books/{book}/keeper")
async def check_keeper(call: Call, book: str) -> None:
    await call.app.books.find_kept(book, _code(call))


@operations.add("POST /api/books/{book}/saves")
async def save_change(call: Call, book: str, body: BookSave) -> Encoded[BookState]:
    circle = await _circle_of(call, book)
    also = partial(follow_save, circle, book) if circle else None
    return await _state(
        call, await call.app.books.revise(call.asker, book, _code(call), body.applied, also, body.id)
    )


@operations.add("GET /api/books/{book}/saves/{save}")
async def is_saved(call: Call, book: str, save: str) -> bool:
    """For a writer whose answer was lost."""
    return await call.app.books.has_save(book, save)


@operations.add("POST /api/books/{book}/preview")
async def preview_change(call: Call, book: str, body: AddEntry | EditEntry) -> Encoded[BookPreview]:
    stored = await call.app.books.find_kept(book, _code(call))
    return Encoded(await call.app.books.preview(call.asker, stored, body))


@operations.add("GET /api/books/{book}/link")
async def read_only_link(call: Call, book: str) -> Invite:
    await call.app.books.find(book)
    return await call.invite(f"#/book/{book}", book)


@operations.add("GET /api/books/{book}/json")
async def export_json(call: Call, book: str, words: Language = "en") -> Download:
    stored = await call.app.books.find(book)

    def export() -> Download:
        opened = file.load_stored(stored.book)
        return Download(file.export(opened), "application/json", f"{_name(opened.cover, words)}.json")

    return await call.app.books.work(call.asker, export)


@operations.add("GET /api/books/{book}/csv")
async def export_csv(call: Call, book: str, words: Language = "en") -> Download:
    sheet = (await call.app.books.opened(call.asker, await call.app.books.find(book))).sheet
    table = await call.app.books.work(call.asker, spreadsheet, sheet, words)
    return Download(table, "text/csv", f"{_name(sheet.cover, words)}.csv")


def _name(cover: Cover, words: Language) -> str:
    return f"{cover.title or text(words, 'book.title')} {cover.date or ''}".strip()
