"""What `web/src/phone/worker.ts` calls: requests and lines, with JSON text going both ways."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Coroutine
from importlib.util import find_spec
from typing import Any, Final
from urllib.parse import parse_qsl, unquote

from zhaniao.app import dispatch
from zhaniao.app.application import Application
from zhaniao.app.config import AppConfig
from zhaniao.app.limits import Limits, Rate
from zhaniao.app.live.session import Session
from zhaniao.app.operations import OPERATIONS
from zhaniao.app.operations.definition import Call
from zhaniao.app.protocol.http import Invite
from zhaniao.bots.levels import LEVELS, PLAIN_LEVELS
from zhaniao.errors import InputError
from zhaniao.locales import language_of
from zhaniao.offline.operations import operations
from zhaniao.offline.store import BrowserStore, Database
from zhaniao.offline.workers import EXPERT, InlineWorkers

_ASKER: Final = "phone"
_OPERATIONS: Final = (*OPERATIONS, *operations)
_ATTEMPTS: Final = 4
"""At a request that other tabs keep overtaking."""

# Rates share a server among strangers, and a phone has one user.
_NO_RATES: Final[dict[str, Any]] = {
    name: Rate(10**9, 10**9) for name, limit in Limits()._asdict().items() if isinstance(limit, Rate)
}
CONFIG: Final = AppConfig(
    limits=Limits(**_NO_RATES),
    # 托管 and the clock ask for the expert, and without its download get the strongest bot there is.
    bots={**PLAIN_LEVELS, "expert": LEVELS["expert"] if find_spec(EXPERT[0]) else PLAIN_LEVELS["veteran"]},
)


class Line:
    """One conversation with a room. `hear` gets each message, and "" once the host has ended the line."""

    def __init__(self, hear: Callable[[str], None]) -> None:
        self._hear: Callable[[str], None] | None = hear
        self._inbox: asyncio.Queue[str] = asyncio.Queue()

    def send(self, message: str) -> None:
        self._inbox.put_nowait(message)

    def close(self) -> None:
        if self._hear:
            self._hear("")
        self._hear = None
        self._inbox.put_nowait("")

    async def carry(self, session: Session) -> None:
        writing = asyncio.create_task(self._write(session))
        try:
            while message := await self._inbox.get():
                await session.receive(message)
        finally:
            writing.cancel()
            session.close()

    async def _write(self, session: Session) -> None:
        async for message in session.peer.outgoing():
            if self._hear:
                self._hear(message)
        self.close()


class Host:
    """Keeps an application on the store, and starts it afresh from the database whenever another tab has written."""

    def __init__(self, database: Database, config: AppConfig = CONFIG) -> None:
        self._database = database
        self._config = config
        self._running: tuple[Application, BrowserStore] | None = None
        self._lines: set[Line] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    async def ask(self, method: str, address: str, headers: str, body: bytes) -> str:
        """Answer a request with the JSON of the client's `Reply`. `headers` is a JSON object."""
        named = {name.lower(): value for name, value in json.loads(headers).items()}
        language = language_of(named.get("accept-language", "")) or "en"
        path, _, query = address.partition("?")

        async def whole() -> AsyncIterator[bytes]:
            yield body

        for _attempt in range(_ATTEMPTS):
            app, store = await self._current()
            call = Call(app, _ASKER, language, named, _no_link)
            reply = await dispatch.answer(
                call, method, unquote(path), dict(parse_qsl(query)), whole(), _OPERATIONS
            )
            if reply.status < 500 or not store.outdated:
                break
        fields = {"status": reply.status, "text": reply.body.decode(), "mediaType": reply.media_type}
        return json.dumps(fields | ({"fileName": reply.file_name} if reply.file_name else {}))

    def connect(self, hear: Callable[[str], None]) -> Line:
        line = Line(hear)
        self._spawn(self._carry(line))
        return line

    async def _carry(self, line: Line) -> None:
        app, _ = await self._current()
        self._lines.add(line)
        try:
            await line.carry(Session(app.rooms, self._config, _ASKER))
        finally:
            self._lines.discard(line)

    async def _current(self) -> tuple[Application, BrowserStore]:
        if self._running:
            await self._running[1].check()
        if not self._running:
            store = BrowserStore(self._database, self._stop)
            self._running = Application(self._config, store, InlineWorkers()), store
            self._running[0].start()
        return self._running

    def _stop(self) -> None:
        """Stop the application and end its lines. The client dials again, and finds its room as it is stored."""
        assert self._running is not None
        app, self._running = self._running[0], None
        for line in self._lines:
            line.close()
        self._spawn(app.stop())

    def _spawn(self, job: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


async def _no_link(route: str, code: str) -> Invite:
    raise InputError("phone.needs_server")
