"""Putting the app on a port."""

import asyncio
import ipaddress
import socket
import sys
import threading
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext
from dataclasses import replace
from functools import partial
from types import FrameType
from typing import Any, Final, Literal, cast

import uvicorn
from litestar.types import ASGIApp, Receive, Scope, Send

from zhaniao.server import process
from zhaniao.server.app import create_app
from zhaniao.server.config import Config
from zhaniao.server.network import BACKLOG
from zhaniao.server.tunnel import TunnelSwitch
from zhaniao.server.web import TUNNELLED, Services
from zhaniao.server.wifi import WifiSwitch

_SELECTABLE_SOCKETS: Final = 300
"""Windows can select among 512, and pages need some of them."""


class Server(uvicorn.Server):
    """For `run([listen(...)])`. It holds the data folder until it stops, and raises `InputError` if it cannot."""

    def __init__(self, config: Config, own_process: bool = False) -> None:
        if sys.platform == "win32":
            sockets = min(config.limits.sockets, _SELECTABLE_SOCKETS)
            config = replace(config, limits=config.limits._replace(sockets=sockets))
        self.app = create_app(config)
        self.services: Services = self.app.state.services
        self._own_process = own_process
        self._stopping = threading.Event()
        super().__init__(_settings(self.app, config, "on"))

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        assert sockets
        address, port = sockets[0].getsockname()[:2]
        config = self.services.config
        # A server that friends reach in another way has no switch.
        if ipaddress.ip_address(address).is_loopback and not config.public_url:
            self.services.wifi = WifiSwitch(port, partial(_serving, self.app, config))
            # Cloudflare adds each visitor's own address to X-Forwarded-For.
            behind_tunnel = replace(config, trusted_proxies=("127.0.0.1",))
            self.services.tunnel = TunnelSwitch(
                config.data, partial(_serving, self._for_tunnel, behind_tunnel)
            )
            sockets = [*sockets, self.services.wifi.listener]
        runtime = self.services.app.runtime
        loading = runtime.spawn(runtime.roster.prepare())
        if self._own_process:
            process.tune()
            runtime.spawn(process.collect_garbage())
            loading.add_done_callback(lambda _: process.settle())
            threading.Thread(target=process.end_after, args=[self._stopping], daemon=True).start()
            threading.Thread(
                target=process.keep_awake, args=[self.services.in_use, self._stopping], daemon=True
            ).start()
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        if self.services.tunnel:
            await self.services.tunnel.turn(False)
        if self.services.wifi:
            await self.services.wifi.turn(False)
        await super().shutdown(sockets)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.should_exit = True
        self._stopping.set()
        if self.services.tunnel:
            self.services.tunnel.end_program()

    async def _for_tunnel(self, scope: Scope, receive: Receive, send: Send) -> None:
        cast(dict[str, Any], scope)[TUNNELLED] = True
        await self.app(scope, receive, send)


@asynccontextmanager
async def _serving(app: ASGIApp, config: Config, listeners: list[socket.socket]) -> AsyncIterator[None]:
    """Serve the app on further sockets for a while, and then close them and their connections."""
    server = _SecondServer(_settings(app, config, "off"))
    serving = asyncio.create_task(server.serve(listeners))
    try:
        yield
    finally:
        # Told to exit while it starts, uvicorn would leave its sockets open.
        while not (server.started or serving.done()):
            await asyncio.sleep(0.01)
        server.should_exit = True
        await serving


class _SecondServer(uvicorn.Server):
    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]  # only ever entered
        return nullcontext()


def _settings(app: ASGIApp, config: Config, lifespan: Literal["on", "off"]) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        interface="asgi3",
        lifespan=lifespan,
        # One aborted connection can close the listener of Windows' usual loop for good (CPython's gh-93821).
        loop="asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto",
        ws="websockets-sansio",
        # Up to here a message that is too large gets an answer; a larger one only closes the socket.
        ws_max_size=config.limits.body_bytes,
        # A phone that falls asleep closes nothing, and only silence shows that it is offline.
        ws_ping_interval=10,
        ws_ping_timeout=15,
        ws_per_message_deflate=False,
        proxy_headers=bool(config.trusted_proxies),
        forwarded_allow_ips=list(config.trusted_proxies),
        # Addresses hold room codes.
        access_log=False,
        log_config=None,
        server_header=False,
        backlog=BACKLOG,
        timeout_graceful_shutdown=3,
    )
