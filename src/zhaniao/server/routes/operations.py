"""The application's operations, over HTTP."""

import time
from collections.abc import AsyncIterator
from functools import partial

from litestar import Response, route
from litestar.exceptions import InternalServerException

from zhaniao.app import dispatch
from zhaniao.app.operations.definition import Call
from zhaniao.errors import InputError
from zhaniao.server.links import shareable
from zhaniao.server.web import AnyRequest, address, is_tunnelled, language, response, services


# The application sets each operation's own limit on its body.
@route("/api/{path:path}", http_method=["GET", "POST", "PUT", "DELETE"], request_max_body_size=None)
async def operation(request: AnyRequest) -> Response[bytes]:
    services(request).asked_at = time.monotonic()
    link = partial(shareable, request)
    call = Call(
        services(request).app,
        address(request),
        language(request),
        request.headers,
        link,
        is_tunnelled(request),
    )
    path, query = request.scope["path"], request.query_params
    return response(await dispatch.answer(call, request.method, path, query, _body(request)))


async def _body(request: AnyRequest) -> AsyncIterator[bytes]:
    try:
        async for part in request.stream():
            yield part
    except InternalServerException as error:
        # That is Litestar's name for a client that has hung up, which is no fault to log.
        raise InputError("server.malformed", cause=error.detail) from None
