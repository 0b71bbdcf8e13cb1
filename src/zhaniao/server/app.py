"""The app factory."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Final

from litestar import Litestar, Response, Router, get
from litestar.config.compression import CompressionConfig
from litestar.datastructures import State
from litestar.exceptions import HTTPException
from litestar.handlers import BaseRouteHandler

from zhaniao.app.limits import Limiter
from zhaniao.app.live.rooms import Rooms
from zhaniao.app.refusals import log_fault, problem, status_of
from zhaniao.app.workers import Workers
from zhaniao.bots import warm_up
from zhaniao.errors import InputError
from zhaniao.rules import FAMILIES, get_rules
from zhaniao.server.client_files import client_file
from zhaniao.server.config import Config
from zhaniao.server.headers import with_default_headers
from zhaniao.server.routes import MODULES
from zhaniao.server.sockets import table_socket
from zhaniao.server.store import Store
from zhaniao.server.web import (
    AnyRequest,
    Connection,
    Services,
    address,
    answer,
    check_origin,
    language,
    services,
)

_WARM_UP_WAIT: Final = 10
"""Seconds. The first start compiles kernels for longer, and finishes that while the page loads."""


def create_app(config: Config) -> Litestar:
    """An app that holds the data folder until it shuts down. Raises `InputError` if it cannot have it."""
    workers = Workers(config, Store(config.data))
    rooms, limits = Rooms(workers), config.limits
    openings = Limiter(*limits.openings, refusal="server.too_many_tables")
    parts = Services(config, workers.store, rooms, Limiter(*limits.requests), openings)

    @asynccontextmanager
    async def lifespan(_: Litestar) -> AsyncIterator[None]:
        try:
            workers.spawn(rooms.sweep())
            await asyncio.wait(
                [workers.spawn(workers.run_bot(lambda: _warm_up(config)))], timeout=_WARM_UP_WAIT
            )
            yield
        finally:
            rooms.stop()
            await workers.close()
            workers.store.close()

    app = Litestar(
        [
            health,
            table_socket,
            client_file,
            Router("/", route_handlers=[module.router for module in MODULES], guards=[_guard]),
        ],
        state=State({"services": parts}),
        lifespan=[lifespan],
        exception_handlers={Exception: _refuse},
        compression_config=CompressionConfig("gzip", gzip_compress_level=5, exclude_opt_key="precompressed"),
        request_max_body_size=limits.body_bytes,
        openapi_config=None,
        logging_config=None,
    )
    # Around the router, and not as middleware within it, so that its own refusals get the headers too.
    app.asgi_handler = with_default_headers(app.asgi_handler)
    return app


@get("/healthz", include_in_schema=False)
async def health() -> str:
    return "ok"


def _warm_up(config: Config) -> None:
    for family in FAMILIES:
        warm_up(get_rules(family), set(config.bots.values()))


async def _guard(connection: Connection, _: BaseRouteHandler) -> None:
    services(connection).requests.charge(address(connection))
    check_origin(connection)


def _refuse(request: AnyRequest, error: Exception) -> Response[bytes]:
    if isinstance(error, InputError):
        status, refusal = status_of(error), error
    elif isinstance(error, HTTPException) and error.status_code < 500:
        key = {404: "server.no_page", 413: "server.too_large"}.get(error.status_code, "server.malformed")
        status, refusal = error.status_code, InputError(key, cause=error.detail[:200])
    else:
        log_fault(error)
        status, refusal = 500, InputError("server.fault")
    return answer(problem(refusal, language=language(request)), status)
