"""Questions about one hand over HTTP, with the requests and answers of the command line."""

from collections.abc import Callable
from typing import Final

from litestar import Response, Router, get, post

from zhaniao import queries
from zhaniao.app.work_queue import WorkQueue
from zhaniao.queries.form_spec import FormSpec, form_spec
from zhaniao.queries.typed import TypedHand, typed_hand
from zhaniao.server import openapi
from zhaniao.server.web import AnyRequest, address, answer, services


async def _respond(request: AnyRequest, question: Callable[[queries.Request], object]) -> Response[bytes]:
    """Off the event loop, because the waits of a hand with four wilds take a fifth of a second."""
    asked = queries.read_request(await request.body())
    desk: WorkQueue = request.app.state.setdefault(
        "desk", WorkQueue(services(request).config.limits.questions)
    )
    return answer(await desk.ask(address(request), lambda: question(asked)))


@post("/score")
async def score(request: AnyRequest) -> Response[bytes]:
    return await _respond(request, queries.score)


@post("/waits")
async def waits(request: AnyRequest) -> Response[bytes]:
    return await _respond(request, queries.waits)


@post("/opening")
async def opening(request: AnyRequest) -> Response[bytes]:
    return await _respond(request, queries.opening)


@post("/calculator/inputs")
async def calculator_inputs(request: AnyRequest) -> Response[bytes]:
    return await _respond(request, form_spec)


@post("/calculator/read")
async def calculator_read(request: AnyRequest) -> Response[bytes]:
    return await _respond(request, typed_hand)


@get("/openapi.json")
async def description() -> Response[bytes]:
    return answer(openapi.description())


router: Final = Router(
    "/api", route_handlers=[score, waits, opening, calculator_inputs, calculator_read, description]
)
WIRE: Final = (
    queries.Request,
    queries.ScoreAnswer,
    queries.WaitsAnswer,
    queries.OpeningAnswer,
    FormSpec,
    TypedHand,
)
