"""Serves the built client. A file with a hash in its name is cached for good, and any other is always revalidated."""

import mimetypes
from pathlib import Path
from typing import Final

from litestar import route
from litestar.exceptions import HTTPException
from litestar.file_system import BaseLocalFileSystem
from litestar.response.file import ASGIFileResponse
from litestar.static_files import StaticFiles

from zhaniao.app.refusals import NotFound
from zhaniao.server.headers import content_security_policy
from zhaniao.server.web import AnyRequest, nearby_switch

FOLDER: Final = Path(__file__).resolve().parents[1] / "static"

# Windows's own table often calls these plain text, and a browser then refuses them.
for suffix, media_type in ((".js", "text/javascript"), (".css", "text/css"), (".svg", "image/svg+xml")):
    mimetypes.add_type(media_type, suffix)


@route(["/", "/{path:path}"], http_method=["GET", "HEAD"])
async def client_file(request: AnyRequest) -> ASGIFileResponse:
    name, switch = request.scope["path"].strip("/") or "index.html", nearby_switch(request)
    policy = content_security_policy(request.headers.get("host", ""), switch.origin if switch else "")
    caching = "public, max-age=31536000, immutable" if name.startswith("assets/") else "no-cache"
    headers = {"Cache-Control": caching, "Content-Security-Policy": policy}
    files = StaticFiles(False, [FOLDER], BaseLocalFileSystem(), headers=headers)
    try:
        return await files.handle(name, is_head_response=request.method == "HEAD")
    except (HTTPException, ValueError):
        raise NotFound("server.no_client" if name == "index.html" else "server.no_page") from None
