"""Imports a circle's file: all of it in one transaction, once all of it has been checked."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from copy import deepcopy
from typing import Final

from zhaniao.app.books import storage as books
from zhaniao.app.circles import index, membership, storage
from zhaniao.app.circles.deletion import delete_circle
from zhaniao.app.circles.file_reader import CircleFile, damaged
from zhaniao.app.circles.model import Circle
from zhaniao.app.circles.storage import ListedBook
from zhaniao.app.limits import Limiter, Rate
from zhaniao.app.matches import storage as matches
from zhaniao.app.ports import Transaction
from zhaniao.app.refusals import TooMany
from zhaniao.app.runtime import Runtime
from zhaniao.app.tokens import digest
from zhaniao.app.work_queue import WorkQueue
from zhaniao.scorebook import Conflict

LONGEST_SECONDS: Final = 20 * 60
_WORK: Final = Rate(120_000, 50)
"""Ten minutes of checking for one address, and then a quarter of the time."""
_TURNS: Final = Rate(2 * LONGEST_SECONDS, 1 / 24)
"""Seconds for which one address may keep the others waiting: two longest imports, and then an hour a day."""


class Imports:
    """Takes in circles' files, one at a time."""

    def __init__(self, runtime: Runtime) -> None:
        self._store = runtime.store
        self._limits = runtime.config.limits
        self._kilobytes = Limiter(self._limits.imported)
        self._seconds = Limiter(_TURNS)
        self._queue = WorkQueue(runtime.workers, "circles", _WORK)
        self._turn = asyncio.Lock()

    @asynccontextmanager
    async def turn(self, asker: str) -> AsyncIterator[None]:
        """Let one import run at a time, from before its file is received, since a file is held in memory."""
        self._kilobytes.charge(asker)
        self._seconds.check(asker, LONGEST_SECONDS)
        if self._turn.locked():
            raise TooMany("circle.file.busy")
        began = time.monotonic()
        try:
            async with self._turn, asyncio.timeout(LONGEST_SECONDS):
                yield
        except TimeoutError:
            raise TooMany("circle.file.too_slow", minutes=LONGEST_SECONDS // 60) from None
        finally:
            self._seconds.spend(asker, int(time.monotonic() - began))

    async def take(self, asker: str, sent: bytes, phone: str) -> Circle:
        """Store the circle that is in `sent`, with `phone` as the keeper who exported it."""
        self._kilobytes.spend(asker, len(sent) >> 10)
        read = await self._queue.ask(asker, CircleFile, sent)
        await self._queue.ask_in_steps(asker, read.steps)
        return await self._store.write(self._write, read, phone)

    def _write(self, data: Transaction, read: CircleFile, phone: str) -> Circle:
        circle = deepcopy(read.circle)
        if storage.find(data, circle.id):
            raise Conflict("circle.file.already_here")
        # Release 0.2 may have left part of it here.
        delete_circle(data, circle.id)
        for person in circle.people:
            if person.code and data.values(storage.BY_CODE, person.code):
                person.code = None
        membership.move(circle, circle.people[read.exported_by], phone, read.exported_by, time.time())
        storage.add(data, circle, phone, self._limits.stored_circles)
        books.check_room(
            data, sum(isinstance(game, ListedBook) for game in read.games.values()), self._limits.stored_books
        )
        for game in read.games.values():
            if isinstance(game, ListedBook):
                if not books.advance(data, digest(game.id), books.StoredBook("", 1, game.file)):
                    raise damaged(f"book {game.id}")
                storage.list_book(data, circle.id, game.id, game.filed)
            else:
                if data.get(matches.MATCHES, game.id):
                    raise damaged(f"match {game.id}")
                matches.save(data, game)
                storage.list_match(data, circle.id, game.id)
        for (match_id, hand), packed in read.records.items():
            data.put(matches.RECORDS, match_id, str(hand), packed)
        index.write_whole(data, circle.id, read.summaries)
        return circle
