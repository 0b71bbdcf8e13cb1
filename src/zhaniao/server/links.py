"""Links to this server that will work on somebody else's phone."""

import asyncio
import ipaddress
import re

import segno

from zhaniao.app.operations.definition import Link
from zhaniao.server.web import AnyRequest, services


async def shareable(request: AnyRequest, route: str) -> Link:
    """A link to `route` of the client, such as "#/t/123456"."""
    config, host = services(request).config, request.headers.get("host", "")[:260]
    asked_at = f"{request.scope['scheme']}://{host}"
    # Whoever asks from another machine has shown an address that works; the host's own browser has not.
    working = None if is_local(re.sub(r":\d+$", "", host)) else asked_at
    base = config.public_url or working or config.lan_url
    url = f"{base or asked_at}/{route}"
    qr = await asyncio.to_thread(lambda: segno.make_qr(url, error="m").png_data_uri(scale=8, border=2))
    return Link(url, qr, base is not None)


def is_local(host: str) -> bool:
    """Whether the name or address leads only to the machine on which it is used."""
    try:
        parsed = ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return parsed.is_loopback or parsed.is_unspecified
