"""The Wi-Fi switch, for the host's own screen."""

from litestar import Response, get, route

from zhaniao.app.dispatch import Reply, refusal
from zhaniao.app.refusals import NotFound
from zhaniao.codec import encode
from zhaniao.errors import InputError
from zhaniao.server.links import qr_code
from zhaniao.server.network import is_local, name_in
from zhaniao.server.web import AnyRequest, language, nearby_switch, response, services
from zhaniao.server.wifi import HostScreen, WifiState


@get("/api/host")
async def host_screen(request: AnyRequest) -> HostScreen:
    switch = nearby_switch(request)
    return HostScreen(f"{switch.origin}/wifi" if switch else None)


@route(["/wifi", "/wifi/{turn:str}"], http_method=["GET", "POST"], status_code=200)
async def wifi(request: AnyRequest) -> Response[bytes]:
    switch, origin = services(request).wifi, request.headers.get("origin", "")
    place = origin.removeprefix("http://")
    turns = {("GET", None): None, ("POST", "on"): True, ("POST", "off"): False}
    asked = request.method, request.path_params.get("turn")
    if not (
        switch
        and request.scope["server"] == switch.listener.getsockname()
        and is_local(name_in(place))
        and (place.partition(":")[2] or "80") == str(switch.game_port)
        and asked in turns
    ):
        raise NotFound("server.no_page")
    try:
        await switch.turn(turns[asked])
        qr = await qr_code(switch.urls[0]) if switch.urls else None
        answer = response(Reply(200, encode(WifiState(switch.on, switch.urls, qr))))
    except InputError as error:
        answer = response(refusal(error, language(request)))
    answer.set_header("Access-Control-Allow-Origin", origin)
    return answer
