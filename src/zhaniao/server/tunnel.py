"""The switch that lets friends elsewhere in, through a tunnel.

What comes through a tunnel arrives from loopback, and may have any header. So the tunnel leads to a port of its
own, and whatever arrives there is a guest's.
"""

import asyncio
import socket
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from http.client import HTTPException
from pathlib import Path
from typing import Final, Literal
from urllib.request import urlopen

from msgspec import Struct

from zhaniao.errors import InputError
from zhaniao.server import cloudflared, network

Stage = Literal["off", "starting", "on"]
STARTING_SECONDS: Final = 90
_SECONDS_BETWEEN_LOOKS: Final = 0.2
_SECONDS_BETWEEN_CHECKS: Final = 1.0


class TunnelState(Struct, frozen=True):
    stage: Stage
    url: str | None
    """Given only once it has answered."""
    qr: str | None
    problem: str | None
    """Why the switch has gone off by itself."""
    download: cloudflared.Download | None
    """What to fetch, if it went off because the program is missing."""


class TunnelSwitch:
    """Starts and stops the tunnel, and knows its address or why it failed."""

    def __init__(
        self, folder: Path, serve: Callable[[list[socket.socket]], AbstractAsyncContextManager[None]]
    ) -> None:
        """Begin switched off.

        `serve` serves guests on the given sockets for a while. The program may have been put into `folder`.
        """
        self.url: str | None = None
        self.problem: InputError | None = None
        self.download: cloudflared.Download | None = None
        self._folder = folder
        self._serve = serve
        self._tunnel: cloudflared.QuickTunnel | None = None
        self._running: asyncio.Task[None] | None = None
        self._stop = asyncio.Event()
        self._lock = asyncio.Lock()

    @property
    def stage(self) -> Stage:
        if self._running is None or self._running.done():
            return "off"
        return "on" if self.url else "starting"

    async def turn(self, on: bool) -> None:
        async with self._lock:
            self.problem = self.download = None
            if on and self.stage == "off":
                with suppress(OSError):
                    self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                if program := cloudflared.find(self._folder):
                    self._stop.clear()
                    self._running = asyncio.create_task(self._run(program))
                else:
                    self.download = cloudflared.download_into(self._folder)
            elif not on and self._running:
                self._stop.set()
                await self._running

    def end_program(self) -> None:
        """Tell the program to end, without waiting. A signal handler may call this."""
        if self._tunnel:
            self._tunnel.end()

    async def _run(self, program: str) -> None:
        try:
            listener = network.listen("127.0.0.1", 0)
            async with self._serve([listener]):
                target = network.url_of(*listener.getsockname())
                self._tunnel = tunnel = cloudflared.QuickTunnel(program, target, self._folder)
                watching = asyncio.create_task(self._watch(tunnel))
                try:
                    await self._stop.wait()
                finally:
                    watching.cancel()
                    self.url = None
                    tunnel.end()
                    await asyncio.to_thread(tunnel.wait)
        except InputError as error:
            self.problem = error

    async def _watch(self, tunnel: cloudflared.QuickTunnel) -> None:
        """Give the address out once it answers, and turn the switch off if it never does or the program ends."""
        try:
            async with asyncio.timeout(STARTING_SECONDS):
                while tunnel.running and not await asyncio.to_thread(_answers, tunnel.url):
                    await asyncio.sleep(_SECONDS_BETWEEN_CHECKS if tunnel.url else _SECONDS_BETWEEN_LOOKS)
            self.url = tunnel.url
            while tunnel.running:
                await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            self.problem = InputError("host.tunnel.ended", cause=tunnel.last_words)
        except TimeoutError:
            self.problem = InputError("host.tunnel.no_answer")
        self._stop.set()


def _answers(url: str | None) -> bool:
    if url:
        with suppress(OSError, HTTPException), urlopen(f"{url}/healthz", timeout=5) as answer:
            return bool(answer.read(8) == b"ok")
    return False
