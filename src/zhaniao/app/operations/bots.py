"""Whether the bots are ready."""

from typing import Final

from msgspec import Struct

from zhaniao.app.operations.definition import Call, Operations

operations: Final = Operations()


class BotStatus(Struct, frozen=True):
    preparing: list[str]
    """The levels that are still being compiled. A table waits when one of them has to move."""


@operations.add("GET /api/bots")
async def bot_status(call: Call) -> BotStatus:
    return BotStatus(call.app.runtime.roster.preparing)
