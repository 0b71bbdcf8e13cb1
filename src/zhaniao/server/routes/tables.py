"""The HTTP routes of tables: opening one, inviting to it, finding one's own, and their finished hands."""

import secrets
from functools import partial
from typing import Annotated, Final

from litestar import MediaType, Response, Router, get, post
from litestar.params import FromPath, PathParameter

from zhaniao.app import protocol
from zhaniao.app.protocol.http import Invite, MyTables, OpenTable, Proof, ServerInfo
from zhaniao.app.refusals import Forbidden, NotFound
from zhaniao.app.tokens import digest
from zhaniao.record import committed_text, loads
from zhaniao.server.links import shareable
from zhaniao.server.store import games
from zhaniao.server.web import AnyRequest, address, answer, read, services
from zhaniao.version import __version__

WIRE: Final = protocol.WIRE

HandId = Annotated[int, PathParameter(ge=0, le=10**9)]


def check_password(request: AnyRequest, password: str) -> None:
    """Let only those through who may start something new on this server."""
    parts, who = services(request), address(request)
    if not parts.config.password:
        return
    if not password:
        raise Forbidden("server.needs_password")
    parts.rooms.guesses.check(who)
    if not secrets.compare_digest(digest(password), digest(parts.config.password)):
        parts.rooms.guesses.charge(who)
        raise Forbidden("server.wrong_password")


async def finished_record(request: AnyRequest, code: str, hand: int) -> bytes:
    code = await _known_code(request, code)
    record = await services(request).store.read(partial(games.finished_record, code=code, hand=hand))
    if record is None:
        raise NotFound("server.no_record")
    return record


async def _known_code(request: AnyRequest, typed: str) -> str:
    return (await services(request).rooms.find(typed, address(request))).room.code


@get("/server")
async def server_info(request: AnyRequest) -> Response[bytes]:
    return answer(ServerInfo(__version__, bool(services(request).config.password)))


@post("/tables")
async def open_table(request: AnyRequest) -> Response[bytes]:
    parts, asked = services(request), await read(request, OpenTable)
    check_password(request, asked.password)
    parts.openings.charge(address(request))
    return answer(await parts.rooms.open(asked), 201)


@post("/tables/mine")
async def my_tables(request: AnyRequest) -> Response[bytes]:
    return answer(await services(request).rooms.summaries(await read(request, MyTables)))


@get("/tables/{code:str}/invite")
async def invite(request: AnyRequest, code: FromPath[str]) -> Response[bytes]:
    code = await _known_code(request, code)
    link = await shareable(request, f"#/t/{code}")
    return answer(Invite(code, link.url, link.qr, link.reachable))


@get("/tables/{code:str}/hands")
async def hand_results(request: AnyRequest, code: FromPath[str]) -> Response[bytes]:
    code = await _known_code(request, code)
    return answer(await services(request).store.read(partial(games.results, code=code)))


@get("/tables/{code:str}/hands/{hand:int}")
async def hand_record(request: AnyRequest, code: FromPath[str], hand: HandId) -> Response[bytes]:
    return Response(await finished_record(request, code, hand), media_type=MediaType.JSON)


@get("/tables/{code:str}/hands/{hand:int}/proof")
async def hand_proof(request: AnyRequest, code: FromPath[str], hand: HandId) -> Response[bytes]:
    record = loads(await finished_record(request, code, hand))
    return answer(Proof(committed_text(record.wall, record.salt or "")))


router = Router(
    "/api",
    route_handlers=[server_info, open_table, my_tables, invite, hand_results, hand_record, hand_proof],
    include_in_schema=False,
)
