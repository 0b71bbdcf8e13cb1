"""Answering only to the server's own names.

Another site can point its name at this machine, and a browser then takes this server for part of that site. An
address cannot be pointed anywhere, so every address is taken, such as that of a router which forwards the port.
Any name will do at the tunnel's port, which the whole internet can reach.
"""

from urllib.parse import urlsplit

from litestar.connection import ASGIConnection
from litestar.enums import ScopeType
from litestar.response.base import ASGIResponse
from litestar.types import ASGIApp, Receive, Scope, Send

from zhaniao.app.dispatch import refusal
from zhaniao.app.refusals import Forbidden
from zhaniao.server.config import Config
from zhaniao.server.network import as_address, is_local, machine_names, name_in
from zhaniao.server.web import Connection, is_tunnelled, language


def for_own_names(app: ASGIApp, config: Config) -> ASGIApp:
    # Only a program leaves the header out.
    names = {"", *machine_names(), *config.names, name_in(urlsplit(config.public_url or "").netloc)}

    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        connection: Connection = ASGIConnection(scope)
        name = name_in(connection.headers.get("host", ""))
        if name in names or as_address(name) or is_local(name) or is_tunnelled(connection):
            await app(scope, receive, send)
        elif scope["type"] == ScopeType.WEBSOCKET:
            await send({"type": "websocket.close", "code": 1008, "reason": None})
        else:
            error, words = Forbidden("host.wrong_name", name=name), language(connection)
            status, body, media_type, _ = refusal(error, words)
            if "text/html" in connection.headers.get("accept", ""):
                body, media_type = error.message(words).encode(), "text/plain"
            await ASGIResponse(body=body, status_code=status, media_type=media_type)(scope, receive, send)

    return wrapped
