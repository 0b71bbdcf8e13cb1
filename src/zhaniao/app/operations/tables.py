"""Tables: what can be opened here, opening one, inviting to it, and finding one's own."""

from typing import Final

from zhaniao.app.expiry import RESULT_DAYS, TABLE_DAYS
from zhaniao.app.live import opening
from zhaniao.app.live.summaries import summaries
from zhaniao.app.operations.definition import Call, Operations
from zhaniao.app.protocol.http import (
    BotStatus,
    Invite,
    KeptDays,
    MyTables,
    Opened,
    OpenTable,
    ServerInfo,
    TableSummary,
)
from zhaniao.app.rooms.access import Reach, identify
from zhaniao.bots.levels import OWN
from zhaniao.version import __version__

operations: Final = Operations()


@operations.add("GET /api/server")
async def server_info(call: Call) -> ServerInfo:
    """Say what this server is, and what opening a table here takes."""
    config = call.app.config
    kept_days = KeptDays(TABLE_DAYS, RESULT_DAYS) if config.public else None
    return ServerInfo(__version__, bool(config.password), OWN in config.bots, kept_days, config.offline_url)


@operations.add("GET /api/bots")
async def bot_status(call: Call) -> BotStatus:
    """List the levels of bot that cannot move yet."""
    return BotStatus(call.app.runtime.roster.preparing)


@operations.add("POST /api/tables", status=201)
async def open_table(call: Call, body: OpenTable) -> Opened:
    """Open a table, and give its host's keys."""
    call.check_may_start()
    if not (body.opened_before and await opening.opened_with_password(call.app.rooms, body.opened_before)):
        call.app.check_password(call.asker, body.password)
    call.app.runtime.roster.check(body.level)
    call.app.openings.charge(call.asker)
    return await opening.open_table(call.app.rooms, body)


@operations.add("POST /api/tables/mine")
async def my_tables(call: Call, body: MyTables) -> list[TableSummary]:
    """List the tables at which these keys have a place, the latest played first."""
    return await summaries(call.app.rooms, list(body.keys))


@operations.add("GET /api/tables/{code}/invite")
async def invite(call: Call, code: str) -> Invite:
    """Give the link to a table, with its QR code. One who has only its digits can pass on no more than those."""
    room, credentials = await call.app.rooms.find(
        code, call.asker, call.headers.get("seat-secret"), phone=call.phone
    )
    link = room.link if identify(room, credentials).reach == Reach.HISTORY else room.code
    # By way of its circle's page, where an outsider can ask to join.
    within = f"c/{(await call.app.circles.find(room.circle.id)).link}/" if room.circle else ""
    return await call.invite(f"#/{within}t/{link}", room.code if room.code_works else "")
