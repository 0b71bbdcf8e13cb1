"""The switch that lets friends on the Wi-Fi into a server which listens on loopback.

A proxy or a tunnel also arrives from loopback, and may write any header. So the switch has a loopback port of its
own, picked at each start, which nothing forwards: only a browser on this machine can reach it.
"""

import asyncio
import ipaddress
import socket
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack

from msgspec import Struct

from zhaniao.errors import InputError
from zhaniao.server import network

Serve = Callable[[list[socket.socket]], AbstractAsyncContextManager[None]]
"""Serves the app on further sockets for a while, and then closes them and their connections."""


class HostScreen(Struct, frozen=True):
    switch: str | None
    """The switch's address, if there is one and the page may be on the host's own screen."""


class WifiState(Struct, frozen=True):
    on: bool
    urls: list[str]
    """Where friends can reach the server, the likeliest first. While the machine is on no network there is none."""
    qr: str | None
    """Of the first."""


class WifiSwitch:
    def __init__(self, game_port: int, serve: Serve) -> None:
        self.on = False
        self.urls: list[str] = []
        self.listener = network.listen("127.0.0.1", 0)
        self.origin = network.url_of(*self.listener.getsockname())
        self.game_port = game_port
        self._serve = serve
        self._addresses: list[str] = []
        self._serving = AsyncExitStack()
        self._lock = asyncio.Lock()

    async def turn(self, on: bool | None = None) -> None:
        """Listen on the addresses that the machine has now, or on none. A laptop moves between networks."""
        async with self._lock:
            on = self.on if on is None else on
            found = await asyncio.to_thread(network.lan_addresses) if on else []
            # With a public address, the whole internet would be let in.
            addresses = [address for address in found if not ipaddress.ip_address(address).is_global]
            if addresses != self._addresses:
                await self._serving.aclose()
                self.on, self.urls, self._addresses = False, [], []
                if addresses:
                    listeners = self._listen(addresses)
                    self.urls = [network.url_of(*listener.getsockname()) for listener in listeners]
                    await self._serving.enter_async_context(self._serve(listeners))
            self.on, self._addresses = on, addresses

    def _listen(self, addresses: list[str]) -> list[socket.socket]:
        listeners, refusals = [], []
        for address in addresses:
            try:
                listeners.append(network.listen(address, self.game_port))
            except InputError as error:  # Windows lists the addresses of adapters that are unplugged
                refusals.append(error)
        if not listeners:
            raise refusals[0]
        return listeners
