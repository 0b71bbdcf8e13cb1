"""What every route uses: the server's parts, the client's address, and bodies in and out."""

import ipaddress
import re
from dataclasses import dataclass, field
from typing import Any, Final, TypeVar
from urllib.parse import urlsplit

from litestar import MediaType, Request, Response
from litestar.connection import ASGIConnection
from msgspec import DecodeError

from zhaniao.app.limits import Limiter
from zhaniao.app.live.rooms import Rooms
from zhaniao.app.refusals import Forbidden
from zhaniao.codec import decode, encode
from zhaniao.errors import InputError
from zhaniao.locales import Language, language_of
from zhaniao.server.config import Config
from zhaniao.server.store import Store

T = TypeVar("T")
Connection = ASGIConnection[Any, Any, Any, Any]
AnyRequest = Request[Any, Any, Any]
_HOUSEHOLD_PREFIX: Final = 64
_ACCEPTED: Final = re.compile(r"([a-z][\w-]*)\s*(?:;\s*q=(\d(?:\.\d*)?))?")


@dataclass
class Services:
    config: Config
    store: Store
    rooms: Rooms
    requests: Limiter
    openings: Limiter
    sockets: dict[str, int] = field(default_factory=dict)
    """How many are open, by address."""


def services(connection: Connection) -> Services:
    found: Services = connection.app.state.services
    return found


def address(connection: Connection) -> str:
    """Who is asking, for limits. An IPv6 household has a whole network to pick addresses from."""
    host = connection.client.host if connection.client else ""
    if ":" not in host:
        return host
    try:
        parsed = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), _HOUSEHOLD_PREFIX), strict=False))


def language(connection: Connection) -> Language:
    """The one of our languages that the request prefers."""
    accepted = _ACCEPTED.findall(connection.headers.get("accept-language", "")[:200].lower())
    ranked = (language_of(tag) for tag, _ in sorted(accepted, key=lambda choice: -float(choice[1] or 1)))
    return next(filter(None, ranked), "en")


def check_origin(connection: Connection) -> None:
    """Refuse a page of another site. Browsers always name the origin of a socket or a POST; scripts need not."""
    origin, public = connection.headers.get("origin"), services(connection).config.public_url
    ours = {connection.headers.get("host", "").lower(), urlsplit(public or "").netloc.lower()} - {""}
    if origin is not None and origin.partition("://")[2].lower() not in ours:
        raise Forbidden("server.wrong_origin")


def parse(data: bytes | str, kind: type[T]) -> T:
    try:
        return decode(data, kind)
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise InputError("server.malformed", cause=str(error)[:200]) from None


async def read(request: AnyRequest, kind: type[T]) -> T:
    return parse(await request.body(), kind)


def answer(value: object, status: int = 200) -> Response[bytes]:
    return Response(encode(value), status_code=status, media_type=MediaType.JSON)
