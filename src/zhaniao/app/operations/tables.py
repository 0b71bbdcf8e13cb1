"""Tables: opening one, inviting to it, finding one's own, and their finished hands."""

from functools import partial
from typing import Any, Final

from zhaniao.app.live import storage
from zhaniao.app.operations.definition import Call, Encoded, Number, Operations
from zhaniao.app.protocol.http import Invite, MyTables, Opened, OpenTable, Proof, ServerInfo, TableSummary
from zhaniao.app.protocol.room import HandResult
from zhaniao.app.refusals import NotFound
from zhaniao.record import committed_text, loads
from zhaniao.version import __version__

operations: Final = Operations()


async def finished_record(call: Call, code: str, hand: int) -> bytes:
    code = await _known_code(call, code)
    record = await call.app.store.read(partial(storage.finished_record, code=code, hand=hand))
    if record is None:
        raise NotFound("server.no_record")
    return record


async def _known_code(call: Call, typed: str) -> str:
    return (await call.app.rooms.find(typed, call.asker)).room.code


@operations.add("GET /api/server")
async def server_info(call: Call) -> ServerInfo:
    return ServerInfo(__version__, bool(call.app.config.password))


@operations.add("POST /api/tables", status=201)
async def open_table(call: Call, body: OpenTable) -> Opened:
    call.app.check_password(call.asker, body.password)
    call.app.openings.charge(call.asker)
    return await call.app.rooms.open(body)


@operations.add("POST /api/tables/mine")
async def my_tables(call: Call, body: MyTables) -> list[TableSummary]:
    return await call.app.rooms.summaries(body)


@operations.add("GET /api/tables/{code}/invite")
async def invite(call: Call, code: str) -> Invite:
    code = await _known_code(call, code)
    return Invite(code, *await call.link(f"#/t/{code}"))


@operations.add("GET /api/tables/{code}/hands")
async def hand_results(call: Call, code: str) -> list[HandResult]:
    return await call.app.store.read(partial(storage.results, code=await _known_code(call, code)))


@operations.add("GET /api/tables/{code}/hands/{hand}")
async def hand_record(call: Call, code: str, hand: Number) -> Encoded[Any]:
    return Encoded(await finished_record(call, code, hand))


@operations.add("GET /api/tables/{code}/hands/{hand}/proof")
async def hand_proof(call: Call, code: str, hand: Number) -> Proof:
    record = loads(await finished_record(call, code, hand))
    return Proof(committed_text(record.wall, record.salt or ""))
