"""Lets the phone edition at `--offline-url` send a score book here. It is all that a page elsewhere may do."""

import re
from typing import Final
from urllib.parse import urlsplit

from litestar.datastructures import Headers, MutableScopeHeaders
from litestar.enums import ScopeType
from litestar.response.base import ASGIResponse
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from zhaniao.server.config import Config

_BOOK: Final = re.compile(r"/api/books/[A-Za-z0-9]+")
_ALLOWED: Final = {
    "Access-Control-Allow-Methods": "PUT",
    "Access-Control-Allow-Headers": "Content-Type, Keeper-Code, Server-Password",
}


def is_sent_book(scope: Scope, config: Config) -> bool:
    """Say whether the phone edition is sending a book, or asking if it may."""
    site = urlsplit(config.offline_url or "")
    return (
        scope["type"] == ScopeType.HTTP
        and scope["method"] in ("PUT", "OPTIONS")
        and _BOOK.fullmatch(scope["path"]) is not None
        and Headers.from_scope(scope).get("origin") == f"{site.scheme}://{site.netloc}"
        and bool(site.netloc)
    )


def taking_sent_books(app: ASGIApp, config: Config) -> ASGIApp:
    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_to_site(message: Message) -> None:
            if message["type"] == "http.response.start":
                origin = Headers.from_scope(scope)["origin"]
                MutableScopeHeaders.from_message(message)["Access-Control-Allow-Origin"] = origin
            await send(message)

        if not is_sent_book(scope, config):
            await app(scope, receive, send)
        elif scope.get("method") == "OPTIONS":
            await ASGIResponse(status_code=204, headers=_ALLOWED)(scope, receive, send_to_site)
        else:
            await app(scope, receive, send_to_site)

    return wrapped
