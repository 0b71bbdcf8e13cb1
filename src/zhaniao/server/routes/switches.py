"""The switches for the Wi-Fi and the tunnel, on the host's own screen."""

from typing import Final

from litestar import Response, get, route

from zhaniao.app.dispatch import Reply, refusal
from zhaniao.app.refusals import NotFound
from zhaniao.codec import encode
from zhaniao.errors import InputError
from zhaniao.server.links import qr_code
from zhaniao.server.network import is_local, name_in
from zhaniao.server.tunnel import TunnelState
from zhaniao.server.web import AnyRequest, language, nearby_switch, response, services
from zhaniao.server.wifi import HostScreen, WifiState

_TURNS: Final = {("GET", None): None, ("POST", "on"): True, ("POST", "off"): False}


@get("/api/host")
async def host_screen(request: AnyRequest) -> HostScreen:
    switch = nearby_switch(request)
    return HostScreen(f"{switch.origin}/wifi" if switch else None)


@route(["/wifi", "/wifi/{turn:str}"], http_method=["GET", "POST"], status_code=200)
async def wifi(request: AnyRequest) -> Response[bytes]:
    on, switch = _wanted(request), services(request).wifi
    assert switch
    try:
        await switch.turn(on)
    except InputError as error:
        return _to_page(request, refusal(error, language(request)))
    qr = await qr_code(switch.urls[0]) if switch.urls else None
    return _to_page(request, Reply(200, encode(WifiState(switch.on, switch.urls, qr))))


@route(["/tunnel", "/tunnel/{turn:str}"], http_method=["GET", "POST"], status_code=200)
async def tunnel(request: AnyRequest) -> Response[bytes]:
    on, switch = _wanted(request), services(request).tunnel
    assert switch
    if on is not None:
        await switch.turn(on)
    stage, url, download = switch.stage, switch.url, switch.download
    problem = switch.problem.message(language(request)) if switch.problem else None
    state = TunnelState(stage, url, await qr_code(url) if url else None, problem, download)
    return _to_page(request, Reply(200, encode(state)))


def _wanted(request: AnyRequest) -> bool | None:
    """Give the turn that is asked for, if any. Refuses all but our own page, asking at the switches' own port."""
    switch = services(request).wifi
    place = request.headers.get("origin", "").removeprefix("http://")
    asked = request.method, request.path_params.get("turn")
    if not (
        switch
        and request.scope["server"] == switch.listener.getsockname()
        and is_local(name_in(place))
        and (place.partition(":")[2] or "80") == str(switch.game_port)
        and asked in _TURNS
    ):
        raise NotFound("server.no_page")
    return _TURNS[asked]


def _to_page(request: AnyRequest, reply: Reply) -> Response[bytes]:
    answer = response(reply)
    answer.set_header("Access-Control-Allow-Origin", request.headers["origin"])
    return answer
