"""The built web client. A file with a hash in its name is cached for good, and any other is always revalidated."""

import asyncio
import gzip
import re
from functools import lru_cache
from pathlib import Path
from typing import Final

from litestar import Response, route

from zhaniao.app.refusals import NotFound
from zhaniao.server.headers import content_security_policy
from zhaniao.server.web import AnyRequest, nearby_switch

FOLDER: Final = Path(__file__).resolve().parents[1] / "static"

# The system's own table is not to be trusted: on Windows it often calls scripts plain text.
_MEDIA_TYPES: Final = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".png": "image/png",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
_COMPRESSED: Final = {".png", ".woff", ".woff2"}
_PLAIN_NAME: Final = re.compile(r"(assets/)?[A-Za-z0-9_][A-Za-z0-9_.@+-]{0,150}")


@route(
    ["/", "/{path:path}"],
    http_method=["GET", "HEAD"],
    opt={"precompressed": True},
)
async def client_file(request: AnyRequest) -> Response[bytes]:
    name = request.scope["path"].strip("/") or "index.html"
    file = FOLDER / name
    if not _PLAIN_NAME.fullmatch(name) or file.suffix not in _MEDIA_TYPES or not file.is_file():
        raise NotFound("server.no_client" if name == "index.html" else "server.no_page")
    hashed = name.startswith("assets/")
    switch = nearby_switch(request)
    headers = {
        "Cache-Control": "public, max-age=31536000, immutable" if hashed else "no-cache",
        "Content-Security-Policy": content_security_policy(
            request.headers.get("host", ""), switch.origin if switch else ""
        ),
        "Vary": "Accept-Encoding",
    }
    squeeze = file.suffix not in _COMPRESSED and "gzip" in request.headers.get("accept-encoding", "")
    if squeeze:
        headers["Content-Encoding"] = "gzip"
    body = await asyncio.to_thread(_contents, file, file.stat().st_mtime_ns, squeeze)
    return Response(body, media_type=_MEDIA_TYPES[file.suffix], headers=headers)


@lru_cache(maxsize=1024)
def _contents(file: Path, changed: int, squeeze: bool) -> bytes:
    """`changed` is part of the cache's key, so that a rebuilt client is noticed."""
    return gzip.compress(file.read_bytes()) if squeeze else file.read_bytes()
