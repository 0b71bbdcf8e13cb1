"""The app factory."""

from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, nullcontext

from litestar import Litestar, Response, Router
from litestar.config.compression import CompressionConfig
from litestar.datastructures import State
from litestar.exceptions import HTTPException

from zhaniao.app import deletions
from zhaniao.app.application import Application
from zhaniao.app.dispatch import refusal
from zhaniao.app.limits import Limiter
from zhaniao.app.refusals import NotFound, WrongMethod
from zhaniao.errors import InputError
from zhaniao.server.config import Config
from zhaniao.server.headers import with_default_headers
from zhaniao.server.open_sockets import OpenSockets
from zhaniao.server.own_names import for_own_names
from zhaniao.server.routes.circle_key import circle_key
from zhaniao.server.routes.client_files import client_file
from zhaniao.server.routes.health import health
from zhaniao.server.routes.openapi import openapi
from zhaniao.server.routes.operations import operation
from zhaniao.server.routes.socket import table_socket
from zhaniao.server.routes.switches import host_screen, tunnel, wifi
from zhaniao.server.routes.words import words
from zhaniao.server.sent_books import taking_sent_books
from zhaniao.server.store.sqlite import SqliteStore
from zhaniao.server.threads import Threads
from zhaniao.server.web import AnyRequest, ServerStore, Services, admit, language, response


def create_app(config: Config) -> Litestar:
    """Make an app, which holds its store until it shuts down. Raises `InputError` if it cannot have it."""
    store: ServerStore
    if config.database:
        from zhaniao.server.store.postgres.servers import PostgresServers
        from zhaniao.server.store.postgres.store import PostgresStore

        store = PostgresStore(config.database)
        servers = PostgresServers(store)
    else:
        store, servers = SqliteStore(config.data), None
    threads = Threads()
    application = Application(config, store, threads, servers)
    sockets = OpenSockets(config.limits, application.runtime.servers)
    services = Services(config, store, application, Limiter(config.limits.requests), sockets)
    metrics = None
    with ExitStack() as stack:
        stack.callback(store.close)
        stack.callback(threads.close)
        if config.metrics:
            from zhaniao.server.metrics import Metrics

            metrics = Metrics(services)
            services.metrics_port = stack.enter_context(metrics.serving(*config.metrics))
        held = stack.pop_all()

    @asynccontextmanager
    async def lifespan(_: Litestar) -> AsyncIterator[None]:
        try:
            application.start()
            application.runtime.spawn(
                sockets.repeat() if servers else deletions.follow_requests(application.rooms)
            )
            if metrics:
                application.runtime.spawn(metrics.watch())
            async with servers.listening() if servers else nullcontext():
                yield
        finally:
            await application.stop()
            held.close()

    app = Litestar(
        [
            health,
            wifi,
            tunnel,
            table_socket,
            client_file,
            words,
            Router("/", route_handlers=[circle_key, host_screen, operation, openapi], guards=[admit]),
        ],
        state=State({"services": services}),
        lifespan=[lifespan],
        exception_handlers={Exception: _refuse},
        compression_config=CompressionConfig("gzip", gzip_compress_level=5),
        request_max_body_size=config.limits.body_bytes,
        openapi_config=None,
        logging_config=None,
    )
    # Around the router, and not as middleware within it, so that its own refusals get the headers too.
    handler = with_default_headers(for_own_names(taking_sent_books(app.asgi_handler, config), config))
    app.asgi_handler = metrics.timing(handler) if metrics else handler
    return app


def _refuse(request: AnyRequest, error: Exception) -> Response[bytes]:
    if isinstance(error, HTTPException) and error.status_code == 404:
        error = NotFound("server.no_page")
    elif isinstance(error, HTTPException) and error.status_code < 500:
        kind = WrongMethod if error.status_code == 405 else InputError
        error = kind("server.malformed", cause=error.detail[:200])
    return response(refusal(error, language(request)))
