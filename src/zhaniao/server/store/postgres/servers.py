"""`Servers` on PostgreSQL: tables are owned by epochs, and notices go by LISTEN and NOTIFY."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from itertools import count
from typing import Any, Final

import psycopg

from zhaniao.app.ports import Ownership, Topic
from zhaniao.app.refusals import NotSaved, log, log_fault
from zhaniao.server.store.postgres import schema
from zhaniao.server.store.postgres.ownership import Lost, Ownerships
from zhaniao.server.store.postgres.session import CHANNEL, cut
from zhaniao.server.store.postgres.store import PostgresStore

_Connection = psycopg.AsyncConnection[Any]

_BEAT_SECONDS: Final = 0.25
_SILENT_BEATS: Final = 8
"""After so many without word from the database, a server gives its tables up, in case another can reach it."""
_GATHERING: Final = 0.005
_LONGEST_TEXT: Final = 7_900
_LISTEN: Final = f"""
-- The database keeps notices until every listener has read them, so it must give up on one that is gone or frozen.
SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_user_timeout = '30s';
SELECT pg_advisory_lock_shared({schema.IN_USE});
LISTEN {CHANNEL}
"""


class PostgresServers:
    def __init__(self, store: PostgresStore) -> None:
        self._connected = asyncio.Event()
        self._store = store
        self._ownerships = Ownerships(store)
        self._hearers: defaultdict[str, list[Callable[[str], None]]] = defaultdict(list)
        self._hearers["epoch"].append(self._ownerships.hear)
        self._unsent: list[str] = []
        self._due = asyncio.Event()
        self._numbers = count()
        self._silent_beats = 0

    def check_listening(self) -> None:
        """Raise `NotSaved` while notices cannot arrive, since a table taken now might be lost unnoticed."""
        if not self._connected.is_set():
            raise NotSaved("server.no_database")

    async def take(self, code: str, lost: Lost) -> Ownership:
        self.check_listening()
        return await self._ownerships.take(code, lost)

    def send(self, topic: Topic, text: str) -> None:
        # One that the database refused would take the connection, and so every table, with it.
        if self._connected.is_set() and len(text.encode()) < _LONGEST_TEXT and "\0" not in text:
            # The database would merge notices that are alike.
            self._unsent.append(f"{next(self._numbers)} {topic} {text}")
            self._due.set()

    def listen(self, topic: Topic, hear: Callable[[str], None]) -> None:
        self._hearers[topic].append(hear)

    @asynccontextmanager
    async def listening(self) -> AsyncIterator[None]:
        """Keep in touch with the database meanwhile."""
        running = asyncio.create_task(self._run())
        with suppress(TimeoutError):
            await asyncio.wait_for(self._connected.wait(), _BEAT_SECONDS * _SILENT_BEATS * 2)
        try:
            yield
        finally:
            running.cancel()
            await asyncio.wait([running])

    async def _run(self) -> None:
        talking = asyncio.create_task(self._talk())
        try:
            while True:
                # Beats are counted, and not seconds, so that a pause of this process is not taken for silence.
                await asyncio.sleep(_BEAT_SECONDS)
                self._silent_beats += 1
                self._due.set()
                if self._silent_beats == _SILENT_BEATS:
                    log.warning("The database does not answer.")
                    self._connected.clear()
                    self._store.set_reachable(False)
                    self._ownerships.lose_all(NotSaved("server.no_database"))
                if self._silent_beats % _SILENT_BEATS == 0:
                    talking.cancel()
                if talking.done():
                    talking = asyncio.create_task(self._talk())
        finally:
            talking.cancel()
            await asyncio.wait([talking])

    async def _talk(self) -> None:
        """Hear and send notices, until either connection fails."""
        connections: list[_Connection] = []
        tasks: list[asyncio.Task[None]] = []
        try:
            with suppress(psycopg.Error):
                for _ in range(2):
                    connections.append(await _Connection.connect(**schema.parameters(self._store.url)))
                hearing, sending = connections
                await hearing.execute(_LISTEN)
                # Nobody knows which notices were missed since the last connection.
                self._ownerships.lose_all(None)
                self._store.set_reachable(True)
                self._silent_beats = 0
                self._connected.set()
                jobs = self._hear(hearing, sending.info.backend_pid), self._send(sending)
                tasks = [asyncio.create_task(job) for job in jobs]
                await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._connected.clear()
            # Cancelling the tasks instead would ask a database that may not answer to cancel their statements.
            for connection in connections:
                cut(connection)
            self._due.set()
            await asyncio.gather(*tasks, return_exceptions=True)
            for connection in connections:
                await connection.close()

    async def _hear(self, connection: _Connection, own_sender: int) -> None:
        async for notice in connection.notifies():
            try:
                _, topic, text = notice.payload.split(" ", 2)
                for hear in self._hearers[topic] if notice.pid != own_sender else ():
                    hear(text)
            except Exception as error:
                log_fault(error)

    async def _send(self, connection: _Connection) -> None:
        """Send what is waiting, and at each beat even if nothing is, to see that the database answers."""
        while True:
            await self._due.wait()
            self._due.clear()
            notices, self._unsent = self._unsent, []
            await connection.execute("SELECT pg_notify(%s, unnest(%s::text[]))", [CHANNEL, notices])
            self._silent_beats = 0
            await asyncio.sleep(_GATHERING)
