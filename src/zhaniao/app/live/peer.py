"""One socket, as a room knows it. Sending never waits, so a slow client holds up nobody."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Iterable

from zhaniao.app.protocol.server import ServerMessage, You
from zhaniao.app.refusals import problem
from zhaniao.app.rooms.access import Credentials
from zhaniao.codec import encode
from zhaniao.errors import InputError


class Peer:
    def __init__(self, most_unsent: int, address: str = "") -> None:
        self.address = address
        """Where it comes from, for limits."""
        self.credentials = Credentials()
        self.confirms = False
        """Whether it says when a prompt is before the player's eyes."""
        self.seen: str | None = None
        """The latest such prompt."""
        self.shuffles = False
        """Whether it adds a share to each shuffle."""
        self.you: You | None = None
        """Who it was last told that it is; None until it has been welcomed."""
        self.closed = False
        self.cut_off = asyncio.Event()
        self._most_unsent = most_unsent
        self._outbox: deque[str] = deque()
        self._filled: asyncio.Future[None] | None = None
        """What `outgoing` awaits. An `Event` would cost several objects more at every message."""

    @property
    def secret(self) -> str | None:
        """The hash of the secret that it has shown."""
        return self.credentials.secret

    def send(self, message: ServerMessage) -> None:
        self.send_text(encode(message).decode())

    def send_text(self, text: str) -> None:
        if self.closed:
            return
        if len(self._outbox) < self._most_unsent:
            self._outbox.append(text)
        else:
            self._outbox.clear()
            self.closed = True
            self.cut_off.set()
        self._wake()

    def dismiss(self, reason: InputError, final: bool = True) -> None:
        """Say why, and then close."""
        self.send(problem(reason, final))
        self.hang_up()

    def hang_up(self) -> None:
        """Close, once what is queued has been sent. A client dials again."""
        self.closed = True
        self._wake()

    async def outgoing(self) -> AsyncIterator[str]:
        loop = asyncio.get_running_loop()
        while self._outbox or not self.closed:
            if self._outbox:
                yield self._outbox.popleft()
            else:
                self._filled = loop.create_future()
                await self._filled

    def _wake(self) -> None:
        if self._filled and not self._filled.done():
            self._filled.set_result(None)


def send_to(peers: Iterable[Peer], message: ServerMessage) -> None:
    text = encode(message).decode()
    for peer in peers:
        peer.send_text(text)
