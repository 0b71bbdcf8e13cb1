"""Deletes what nobody uses any more. Only a public server does so by itself."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Final, NamedTuple

from zhaniao.app.books import storage as books
from zhaniao.app.circles import storage as circles
from zhaniao.app.housekeeping import KINDS
from zhaniao.app.live import storage as tables
from zhaniao.app.live.deletion import delete_table
from zhaniao.app.live.rooms import Rooms
from zhaniao.app.live.upgrade import read_rooms
from zhaniao.app.matches import storage as matches
from zhaniao.app.ports import Transaction
from zhaniao.app.readings import LAST_READ, last_used
from zhaniao.app.refusals import Damaged, NotSaved, log_fault
from zhaniao.app.stored import batches, unless_damaged
from zhaniao.codec import decode, encode
from zhaniao.errors import InputError

HOUR: Final = 3600
DAY: Final = 24 * HOUR
UNPLAYED_DAYS: Final = 1
TABLE_DAYS: Final = 30
RESULT_DAYS: Final = 400
"""For matches, books and circles. A family that meets only at the Spring Festival loses nothing."""

_SWEEPS: Final = "sweeps"
"""For "tables" and for "results": since when they have been swept without a break, and when last."""
_BREAK: Final = 7 * DAY
_SECONDS_BETWEEN_LOOKS: Final = 600


class _Table(NamedTuple):
    """An idle table. These sort in the order in which they make way for new ones."""

    played: bool
    used: float
    code: str


class Expiry:
    """Looks for unused tables and results now and then, and deletes them."""

    def __init__(self, rooms: Rooms) -> None:
        self.deleted: Counter[str] = Counter()
        """By kind, since this server started."""
        self._rooms = rooms
        self._store = rooms.runtime.store

    async def repeat(self) -> None:
        while True:
            try:
                with suppress(NotSaved):
                    await self.sweep(time.time())
            except Exception as error:
                log_fault(error)
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)

    async def sweep(self, now: float) -> None:
        """Sweep the tables once an hour and the results once a day, unless another server has."""
        if (since := await self._store.write(_begin, "tables", HOUR, now)) is not None:
            await self._sweep_tables(now, since)
        since = await self._store.write(_begin, "results", DAY, now)
        if since is not None and since <= (before := now - RESULT_DAYS * DAY):
            for name, kind in KINDS.items():
                if kind.collection != tables.ROOMS:
                    await self._sweep_results(name, kind.collection, kind.delete, before)
            await self._sweep_results(
                "readings", LAST_READ, lambda data, one: data.delete(LAST_READ, one), before
            )

    async def _sweep_tables(self, now: float, since: float) -> None:
        codes = await self._store.read(lambda data: data.groups(tables.ROOMS))
        idle: list[_Table] = []
        for batch in batches(codes):
            among = partial(_idle_tables, codes=batch, before=now - UNPLAYED_DAYS * DAY)
            with suppress(Damaged):
                idle += await read_rooms(self._store, list(batch), among)
        surplus = len(codes) - self._rooms.runtime.config.limits.stored_rooms
        live = self._rooms.live
        for table in sorted(idle):
            due = not table.played or max(table.used, since) <= now - TABLE_DAYS * DAY
            attended = table.code in live or live.presences.elsewhere(table.code).online
            if (due or surplus > 0) and not attended and await self._store.write(_delete_if_unchanged, table):
                live.unload(table.code)
                self.deleted["tables"] += 1
                surplus -= 1

    async def _sweep_results(
        self, name: str, collection: str, remove: Callable[[Transaction, str], None], before: float
    ) -> None:
        def is_due(data: Transaction, group: str) -> bool:
            # What cannot be read may be a circle's.
            with suppress(Damaged):
                return last_used(data, collection, group) <= before and _stands_alone(data, collection, group)
            return False

        def due_among(data: Transaction, groups: list[str]) -> list[str]:
            return [group for group in groups if is_due(data, group)]

        def delete(data: Transaction, group: str) -> bool:
            if due := is_due(data, group):
                remove(data, group)
            return due

        for batch in batches(await self._store.read(lambda data: data.groups(collection))):
            for group in await self._store.read(due_among, list(batch)):
                with suppress(InputError):
                    self.deleted[name] += await self._store.write(delete, group)


def _stands_alone(data: Transaction, collection: str, group: str) -> bool:
    """Say whether it can go by itself: it is no circle's match or book, and no table is still playing it."""
    if collection == matches.MATCHES:
        match = matches.heading(data, group)
        return match is not None and match.finished and not match.circle
    return collection != books.BOOKS or not circles.of_book(data, group)


def _begin(data: Transaction, part: str, period: float, now: float) -> float | None:
    """Take the turn to sweep if one is due, and give the time from which disuse counts.

    That starts anew after a break. While the server was private or off, or since the backup from which it was
    restored, nobody noted what was read.
    """
    stored = unless_damaged(data, lambda data, group: data.get(_SWEEPS, group), part)
    since, last = decode(stored, tuple[float, float]) if stored else (now, 0.0)
    if abs(now - last) < period:
        return None
    since = now if now - last > _BREAK else since
    data.put(_SWEEPS, part, "", encode((since, now)))
    return since


def _table(data: Transaction, code: str) -> _Table:
    used = max(data.saved_at(tables.ROOMS, code), data.saved_at(tables.MOVES, code))
    room = unless_damaged(data, tables.find_room, code)
    return _Table(room is None or room.last_hand > 0, used, code)


def _idle_tables(data: Transaction, codes: Sequence[str], before: float) -> list[_Table]:
    found = (_table(data, code) for code in codes if 0 < data.saved_at(tables.ROOMS, code) <= before)
    return [table for table in found if table.used <= before]


def _delete_if_unchanged(data: Transaction, table: _Table) -> bool:
    if unchanged := _table(data, table.code) == table:
        delete_table(data, table.code)
    return unchanged
