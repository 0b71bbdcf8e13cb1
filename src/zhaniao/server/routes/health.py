"""Whether the server can do its work."""

from litestar import get


@get("/healthz")
async def health() -> str:
    return "ok"
