"""The HTTP routes of score books."""

from urllib.parse import quote, unquote

from litestar import MediaType, Response, Router, delete, get, post, put
from litestar.params import FromPath, FromQuery

from zhaniao.app.books.service import Books, BookSave, BookState
from zhaniao.app.protocol.http import Invite
from zhaniao.app.refusals import problem
from zhaniao.locales import Language, text
from zhaniao.scorebook import AddEntry, Book, Conflict, EditEntry, file, fold
from zhaniao.scorebook.entries import Cover
from zhaniao.scorebook.preview import BookPreview
from zhaniao.scorebook.spreadsheet import spreadsheet
from zhaniao.server.links import shareable
from zhaniao.server.routes.tables import check_password
from zhaniao.server.store.books import StoredBook
from zhaniao.server.web import AnyRequest, address, answer, language, read, services


def _library(request: AnyRequest) -> Books:
    state, parts = request.app.state, services(request)
    if "library" not in state:
        state["library"] = Books(parts.store, parts.config.limits)
    library: Books = state["library"]
    return library


def _header(request: AnyRequest, name: str) -> str:
    """Typed text, which travels percent-encoded."""
    return unquote(request.headers.get(name, ""))


def _code(request: AnyRequest) -> str:
    return _header(request, "keeper-code")


async def _state(request: AnyRequest, stored: StoredBook, status: int = 200) -> Response[bytes]:
    state = await _library(request).state(address(request), stored)
    return Response(state, status_code=status, media_type=MediaType.JSON)


def _download(data: bytes, media_type: str, name: str) -> Response[bytes]:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(data, media_type=media_type, headers={"Content-Disposition": disposition})


@put("/", request_max_body_size=file.LARGEST_FILE)
async def create_book(request: AnyRequest, book: FromPath[str]) -> Response[bytes]:
    """The body is a book's file, whether it is new or imported."""
    check_password(request, _header(request, "server-password"))
    openings, asker = services(request).openings, address(request)
    openings.check(asker)
    stored = await _library(request).create(asker, book, _code(request), await request.body())
    openings.charge(asker)
    return await _state(request, stored, 201)


@get("/")
async def read_book(request: AnyRequest, book: FromPath[str], known: FromQuery[int] = 0) -> Response[bytes]:
    library = _library(request)
    if await library.revision(book) == known:
        return Response(b"", status_code=204)
    return await _state(request, await library.find(book))


@delete("/")
async def delete_book(request: AnyRequest, book: FromPath[str]) -> None:
    await _library(request).delete(book, _code(request))


@get("/keeper", status_code=204)
async def check_keeper(request: AnyRequest, book: FromPath[str]) -> None:
    await _library(request).find_kept(book, _code(request))


@post("/saves")
async def save_change(request: AnyRequest, book: FromPath[str]) -> Response[bytes]:
    save = await read(request, BookSave)
    try:
        stored = await _library(request).save(address(request), book, _code(request), save)
    except Conflict as conflict:
        return answer(problem(conflict, language=language(request)), 409)
    return await _state(request, stored)


@post("/preview")
async def preview_change(request: AnyRequest, book: FromPath[str]) -> Response[bytes]:
    library = _library(request)
    change: AddEntry | EditEntry = await read(request, AddEntry | EditEntry)  # type: ignore[arg-type]
    stored = await library.find_kept(book, _code(request))
    outcome = await library.preview(address(request), stored, change)
    return Response(outcome, status_code=200, media_type=MediaType.JSON)


@get("/link")
async def read_only_link(request: AnyRequest, book: FromPath[str]) -> Response[bytes]:
    await _library(request).find(book)
    return answer(Invite(book, *await shareable(request, f"#/book/{book}")))


@get("/json")
async def export_json(
    request: AnyRequest, book: FromPath[str], words: FromQuery[Language] = "en"
) -> Response[bytes]:
    library = _library(request)
    stored = await library.find(book)

    def export() -> Response[bytes]:
        opened = file.loads(stored.book)
        return _download(file.export(opened), MediaType.JSON, f"{_name(opened.cover, words)}.json")

    return await library.work(address(request), export)


@get("/csv")
async def export_csv(
    request: AnyRequest, book: FromPath[str], words: FromQuery[Language] = "en"
) -> Response[bytes]:
    library = _library(request)
    stored = await library.find(book)

    def export() -> Response[bytes]:
        sheet = fold(file.loads(stored.book))
        return _download(spreadsheet(sheet, words), "text/csv", f"{_name(sheet.cover, words)}.csv")

    return await library.work(address(request), export)


def _name(cover: Cover, words: Language) -> str:
    return f"{cover.title or text(words, 'book.title')} {cover.date or ''}".strip()


router = Router(
    "/api/books/{book:str}",
    route_handlers=[
        create_book,
        read_book,
        delete_book,
        check_keeper,
        save_change,
        preview_change,
        read_only_link,
        export_json,
        export_csv,
    ],
    include_in_schema=False,
)
WIRE = (Book, BookState, BookSave, BookPreview)
