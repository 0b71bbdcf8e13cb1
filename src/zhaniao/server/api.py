"""Questions about one hand over HTTP, with the requests and answers of the command line."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from litestar import Response, Router, get, post

from zhaniao import queries
from zhaniao.queries.inputs import Inputs, inputs
from zhaniao.queries.typed import TypedHand, typed_hand
from zhaniao.server import openapi
from zhaniao.server.limits import Limiter, Rate
from zhaniao.server.refusals import TooMany
from zhaniao.server.web import AnyRequest, address, answer, services

Question = Callable[[queries.Request], object]

SLICE: Final = 0.005
"""Seconds of processor time. A slow question counts once more for each that it takes."""


class Desk:
    """Answers one question at a time, off the event loop: the waits of four wilds take a fifth of a second.

    Charging by time keeps one address to a quarter of a core, whichever hands it sends.
    """

    def __init__(self, rate: Rate) -> None:
        self._limiter = Limiter(*rate)
        self._turn = asyncio.Lock()

    async def ask(self, asker: str, question: Question, request: queries.Request) -> object:
        async with self._turn:
            self._limiter.charge(asker)
            found, seconds = await asyncio.to_thread(_timed, question, request)
            with suppress(TooMany):
                for _ in range(int(seconds / SLICE)):
                    self._limiter.charge(asker)
        return found


def _timed(question: Question, request: queries.Request) -> tuple[object, float]:
    start = time.thread_time()
    return question(request), time.thread_time() - start


async def _respond(request: AnyRequest, question: Question) -> Response[bytes]:
    asked = queries.read_request(await request.body())
    desk: Desk = request.app.state.setdefault("desk", Desk(services(request).config.limits.questions))
    return answer(await desk.ask(address(request), question, asked))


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
    return await _respond(request, inputs)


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
    Inputs,
    TypedHand,
)
