"""Counts the open sockets of each address, on this server and on the others."""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from zhaniao.app.limits import Limits
from zhaniao.app.ports import Servers
from zhaniao.app.refusals import TooMany

_REPEAT_SECONDS: Final = 2.0
_BELIEVED_SECONDS: Final = 5.0
"""So what a dead server said is soon forgotten."""


class OpenSockets:
    def __init__(self, limits: Limits, servers: Servers) -> None:
        self._limits = limits
        self._servers = servers
        self._name = secrets.token_hex(4)
        # Nearly every address has a handful, which is not worth a notice.
        self._few = limits.sockets_by_address // 30
        self._total = 0
        self._here: Counter[str] = Counter()
        self._heard: dict[str, dict[str, tuple[int, float]]] = {}
        """By address and server: a count, and until when it is believed."""
        servers.listen("sockets", self._hear)

    def __len__(self) -> int:
        return self._total

    def of(self, address: str) -> int:
        now = time.monotonic()
        elsewhere = sum(count for count, until in self._heard.get(address, {}).values() if now < until)
        return self._here[address] + elsewhere

    @contextmanager
    def holding(self, address: str) -> Iterator[None]:
        """Count one more meanwhile. Raises `TooMany` if the address or the server has its fill."""
        if self.of(address) >= self._limits.sockets_by_address or self._total >= self._limits.sockets:
            raise TooMany("server.full")
        self._change(address, 1)
        try:
            yield
        finally:
            self._change(address, -1)

    async def repeat(self) -> None:
        while True:
            await asyncio.sleep(_REPEAT_SECONDS)
            now = time.monotonic()
            self._heard = {
                address: believed
                for address, heard in self._heard.items()
                if (believed := {server: said for server, said in heard.items() if now < said[1]})
            }
            for address, count in self._here.items():
                if count > self._few:
                    self._tell(address)

    def _change(self, address: str, by: int) -> None:
        self._total += by
        self._here[address] += by
        if self._here[address] + (by < 0) > self._few:
            self._tell(address)
        if not self._here[address]:
            del self._here[address]

    def _tell(self, address: str) -> None:
        self._servers.send("sockets", f"{self._name} {self._here[address]} {address}")

    def _hear(self, text: str) -> None:
        server, count, address = text.split(" ", 2)
        self._heard.setdefault(address, {})[server] = int(count), time.monotonic() + _BELIEVED_SECONDS
