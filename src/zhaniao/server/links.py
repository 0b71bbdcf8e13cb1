"""Links to this server that will work on somebody else's phone."""

import asyncio

import segno

from zhaniao.app.protocol.http import Invite
from zhaniao.server.network import is_local, name_in
from zhaniao.server.web import AnyRequest, services


async def shareable(request: AnyRequest, route: str, code: str) -> Invite:
    """Make a link to `route` of the client, such as "#/t/123456"."""
    parts, host = services(request), request.headers.get("host", "")[:260]
    asked_at = f"{request.scope['scheme']}://{host}"
    # Whoever asks from another machine has shown an address that works; the host's own browser has not.
    working = None if is_local(name_in(host)) else asked_at
    nearby = parts.wifi.urls[0] if parts.wifi and parts.wifi.urls else parts.config.lan_url
    tunnel = parts.tunnel.url if parts.tunnel else None
    base = parts.config.public_url or tunnel or working or nearby
    url = f"{base or asked_at}/{route}"
    return Invite(code, url, await qr_code(url), base is not None)


async def qr_code(url: str) -> str:
    return await asyncio.to_thread(lambda: segno.make_qr(url, error="m").png_data_uri(scale=8, border=2))
