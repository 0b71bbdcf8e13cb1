"""The rule manual: its entries, and their examples as the referee judges them."""

import asyncio
from functools import cache
from typing import Final

from litestar import MediaType, Response, Router, get

from zhaniao.codec import encode
from zhaniao.manual.entries import Chapter, manual


@cache
def _encoded() -> bytes:
    return encode(manual())


@get("/")
async def whole_manual() -> Response[bytes]:
    return Response(await asyncio.to_thread(_encoded), media_type=MediaType.JSON)


router: Final = Router("/api/manual", route_handlers=[whole_manual])
WIRE: Final = (Chapter,)
