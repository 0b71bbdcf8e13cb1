"""Who is present at the tables that other servers have."""

import asyncio
import time
from typing import Final

from zhaniao.app.ports import Servers
from zhaniao.app.rooms.state import Presence
from zhaniao.codec import decode, encode

_REPEAT_SECONDS: Final = 2.0
_BELIEVED_SECONDS: Final = 5.0
_IN_A_NOTICE: Final = 80
_Notice = dict[str, tuple[frozenset[int], frozenset[int]]]


class Presences:
    """Each server tells the others of a change at once, and repeats all that it knows every two seconds.

    So a new server soon knows everything, and what a dead one said is forgotten.
    """

    def __init__(self, servers: Servers) -> None:
        self._servers = servers
        self._here: dict[str, Presence] = {}
        self._heard: dict[str, tuple[Presence, float]] = {}
        servers.listen("presence", self._hear)

    def elsewhere(self, code: str) -> Presence:
        presence, until = self._heard.get(code, (Presence(), 0.0))
        return presence if time.monotonic() < until else Presence()

    def tell(self, code: str, presence: Presence) -> None:
        if self._here.get(code) != presence:
            self._here[code] = presence
            self._send([(code, presence)])

    def forget(self, code: str) -> None:
        self._here.pop(code, None)

    async def repeat(self) -> None:
        while True:
            await asyncio.sleep(_REPEAT_SECONDS)
            now, tables = time.monotonic(), [table for table in self._here.items() if any(table[1])]
            self._heard = {code: heard for code, heard in self._heard.items() if now < heard[1]}
            for start in range(0, len(tables), _IN_A_NOTICE):
                self._send(tables[start : start + _IN_A_NOTICE])

    def _send(self, tables: list[tuple[str, Presence]]) -> None:
        self._servers.send("presence", encode(dict(tables)).decode())

    def _hear(self, text: str) -> None:
        until = time.monotonic() + _BELIEVED_SECONDS
        for code, presence in decode(text, _Notice).items():
            self._heard[code] = Presence(*presence), until
