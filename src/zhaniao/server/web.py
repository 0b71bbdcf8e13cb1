"""What every route uses: the server's parts, the client's address, and replies."""

import ipaddress
import math
import re
import time
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Final, TypeAlias
from urllib.parse import quote, urlsplit

from litestar import Request, Response
from litestar.connection import ASGIConnection

from zhaniao.app.application import Application
from zhaniao.app.dispatch import Reply
from zhaniao.app.limits import Limiter
from zhaniao.app.refusals import Forbidden
from zhaniao.locales import Language, language_of
from zhaniao.server.config import Config
from zhaniao.server.network import is_local, name_in
from zhaniao.server.open_sockets import OpenSockets
from zhaniao.server.sent_books import is_sent_book
from zhaniao.server.store.sqlite import SqliteStore
from zhaniao.server.tunnel import TunnelSwitch
from zhaniao.server.wifi import WifiSwitch

if TYPE_CHECKING:
    from zhaniao.server.store.postgres.store import PostgresStore

Connection = ASGIConnection[Any, Any, Any, Any]
AnyRequest = Request[Any, Any, Any]
ServerStore: TypeAlias = "SqliteStore | PostgresStore"
TUNNELLED: Final = "zhaniao.tunnelled"
"""The key that marks the scope of whatever has arrived at the tunnel's port."""
_SECONDS_IN_USE: Final = 20 * 60
_ACCEPTED: Final = re.compile(r"([a-z][\w-]*)\s*(?:;\s*q=(\d(?:\.\d*)?))?")


@dataclass
class Services:
    config: Config
    store: ServerStore
    app: Application
    requests: Limiter
    sockets: OpenSockets
    asked_at: float = -math.inf
    wifi: WifiSwitch | None = None
    tunnel: TunnelSwitch | None = None
    metrics_port: int | None = None

    def in_use(self) -> bool:
        """Say whether anyone is using the server.

        People at a table hold a socket, but those with a score book only ask now and then.
        """
        return bool(self.sockets) or time.monotonic() - self.asked_at < _SECONDS_IN_USE


def services(connection: Connection) -> Services:
    found: Services = connection.app.state.services
    return found


def address(connection: Connection) -> str:
    """Say who is asking, for limits. An IPv6 household has a whole network to pick addresses from."""
    host = connection.client.host if connection.client else ""
    if ":" not in host:
        return host
    try:
        parsed = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    bits = services(connection).config.limits.address_bits
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), bits), strict=False))


def is_tunnelled(connection: Connection) -> bool:
    return TUNNELLED in connection.scope


def language(connection: Connection) -> Language:
    """Pick the one of our languages that the request prefers."""
    accepted = _ACCEPTED.findall(connection.headers.get("accept-language", "")[:200].lower())
    ranked = (language_of(tag) for tag, _ in sorted(accepted, key=lambda choice: -float(choice[1] or 1)))
    return next(filter(None, ranked), "en")


async def admit(connection: Connection, _route: object = None) -> None:
    """Refuse an address that asks too often, and a page of another site."""
    services(connection).requests.charge(address(connection))
    # Browsers always name the origin of a socket or a POST; scripts need not.
    origin, config = connection.headers.get("origin"), services(connection).config
    ours = {connection.headers.get("host", "").lower(), urlsplit(config.public_url or "").netloc.lower()} - {
        ""
    }
    foreign = origin is not None and origin.partition("://")[2].lower() not in ours
    if foreign and not is_sent_book(connection.scope, config):
        raise Forbidden("server.wrong_origin")


def nearby_switch(connection: Connection) -> WifiSwitch | None:
    """Return the switch, if the asker may be at this machine. Only reaching the switch's own port proves that."""
    near = is_local(name_in(connection.headers.get("host", ""))) and bool(
        connection.client and is_local(connection.client.host)
    )
    return services(connection).wifi if near and not is_tunnelled(connection) else None


def response(reply: Reply) -> Response[bytes]:
    headers = {}
    if reply.file_name:
        headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(reply.file_name, safe='')}"
    return Response(reply.body, status_code=reply.status, media_type=reply.media_type, headers=headers)
