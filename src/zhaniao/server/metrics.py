"""Figures for Prometheus, on a port of their own. Each is a count or a time: none names a person, table or tile."""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Final

from litestar.enums import ScopeType
from litestar.types import ASGIApp, Message, Receive, Scope, Send
from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    start_http_server,
)
from prometheus_client.core import CounterMetricFamily
from prometheus_client.registry import Collector

from zhaniao.app.housekeeping import KINDS
from zhaniao.app.refusals import NotSaved, log
from zhaniao.errors import InputError
from zhaniao.server.web import Services

_SECONDS_BETWEEN_COUNTS: Final = 300
_BUCKETS: Final = (0.005, 0.025, 0.1, 0.5, 2.5, 10)


class Metrics(Collector):
    """Gathers the server's figures, and serves them to Prometheus."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._registry = own = CollectorRegistry()
        self._requests = Histogram(
            "zhaniao_request_seconds", "HTTP requests", ["status"], buckets=_BUCKETS, registry=own
        )
        self._lag = Histogram(
            "zhaniao_lag_seconds", "How late the event loop wakes", buckets=_BUCKETS, registry=own
        )
        self._stored = Gauge("zhaniao_stored", "What the store holds", ["kind"], registry=own)
        self._errors = Counter("zhaniao_errors", "Faults and failed writes", registry=own)
        Gauge("zhaniao_sockets", "Open sockets", registry=own).set_function(lambda: len(services.sockets))
        tables = Gauge("zhaniao_tables", "Tables in memory", registry=own)
        tables.set_function(lambda: len(services.app.rooms.live))
        ProcessCollector(registry=own)
        own.register(self)

    def collect(self) -> Iterator[CounterMetricFamily]:
        app = self._services.app
        yield CounterMetricFamily("zhaniao_hands", "Hands dealt", app.rooms.live.hands_dealt)
        expired = CounterMetricFamily("zhaniao_expired", "What was deleted as unused", labels=["kind"])
        for kind in KINDS:
            expired.add_metric([kind], app.expiry.deleted[kind])
        yield expired

    @contextmanager
    def serving(self, host: str, port: int) -> Iterator[int]:
        """Answer on this port meanwhile, and give its number. Raises `InputError` if it cannot be had."""
        try:
            server, _ = start_http_server(port, host, self._registry)
        except (OSError, UnicodeError) as error:
            raise InputError("host.port.metrics", host=host, port=port, cause=str(error)) from None
        log.addFilter(self._count_error)
        try:
            yield server.server_port
        finally:
            log.removeFilter(self._count_error)
            server.shutdown()
            server.server_close()

    def timing(self, app: ASGIApp) -> ASGIApp:
        async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
            began = time.monotonic()

            async def send_timed(message: Message) -> None:
                if message["type"] == "http.response.start":
                    self._requests.labels(message["status"]).observe(time.monotonic() - began)
                await send(message)

            await app(scope, receive, send_timed if scope["type"] == ScopeType.HTTP else send)

        return wrapped

    async def watch(self) -> None:
        """Count what is stored now and then, and time the event loop each second, for ever."""
        while True:
            with suppress(NotSaved):
                counts = await self._services.app.store.read(
                    lambda data: {name: data.count(kind.collection) for name, kind in KINDS.items()}
                )
                for kind, count in counts.items():
                    self._stored.labels(kind).set(count)
            for _ in range(_SECONDS_BETWEEN_COUNTS):
                due = time.monotonic() + 1
                await asyncio.sleep(1)
                self._lag.observe(max(0.0, time.monotonic() - due))

    def _count_error(self, record: logging.LogRecord) -> bool:
        self._errors.inc(record.levelno >= logging.ERROR)
        return True
