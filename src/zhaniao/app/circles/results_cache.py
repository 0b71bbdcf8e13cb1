"""Reads a circle's `Results` from its index, and keeps them for as long as the circle's stamp is the same."""

import asyncio
from collections import OrderedDict
from collections.abc import Sequence
from typing import Final, NamedTuple

from zhaniao.app.circles import index, storage, summaries
from zhaniao.app.circles.evenings import zone_named
from zhaniao.app.circles.model import Circle
from zhaniao.app.circles.results import Results, person_row
from zhaniao.app.circles.storage import StoredGame
from zhaniao.app.circles.summaries import GameSummary
from zhaniao.app.ports import Store, Transaction
from zhaniao.app.protocol.circle import Who
from zhaniao.app.stored import batches
from zhaniao.app.work_queue import WorkQueue
from zhaniao.codec import decode

_KEPT: Final = 8
"""Circles whose results stay in memory."""


class _Kept(NamedTuple):
    circle: Circle
    stamp: str
    summaries: dict[str, bytes]
    results: Results


class ResultsCache:
    """Keeps the results of the circles that were asked for last."""

    def __init__(self, store: Store, queue: WorkQueue) -> None:
        self._store = store
        self._queue = queue
        self._kept: OrderedDict[str, _Kept] = OrderedDict()
        self._renewing = asyncio.Lock()

    async def of_circle(self, asker: str, circle_id: str) -> Results:
        kept = self._kept.get(circle_id)
        if kept is None or kept.stamp != await self._store.read(storage.stamp, circle_id):
            kept = await self._queue.ask(asker, _up_to_date, kept, *await self._indexed(asker, circle_id))
        self._kept[circle_id] = kept
        self._kept.move_to_end(circle_id)
        if len(self._kept) > _KEPT:
            self._kept.popitem(last=False)
        return kept.results

    async def _indexed(self, asker: str, circle_id: str) -> tuple[Circle, str, dict[str, bytes]]:
        def read(data: Transaction) -> tuple[Circle, str, dict[str, bytes]] | None:
            circle, stored = storage.existing(data, circle_id), index.read(data, circle_id)
            return None if stored is None else (circle, storage.stamp(data, circle_id), stored)

        if found := await self._store.read(read):
            return found
        async with self._renewing:
            while not (found := await self._store.read(read)):
                await self._renew(asker, circle_id)
        return found

    async def _renew(self, asker: str, circle_id: str) -> None:
        """Make the index anew. It is not stored if a game changes meanwhile."""
        stamp = await self._store.read(storage.stamp, circle_id)
        made: dict[str, GameSummary] = {}

        def read(data: Transaction, keys: Sequence[str]) -> dict[str, StoredGame | None]:
            return {key: storage.game(data, circle_id, key) for key in keys}

        def write(data: Transaction) -> None:
            if storage.stamp(data, circle_id) == stamp:
                index.write_whole(data, circle_id, made)

        for keys in batches(await self._store.read(storage.game_keys, circle_id)):
            games = await self._store.read(read, keys)
            steps = (made.update({key: summaries.of_stored(game)}) for key, game in games.items())
            await self._queue.ask_in_steps(asker, steps)
        await self._store.write(write)


def _up_to_date(kept: _Kept | None, circle: Circle, stamp: str, stored: dict[str, bytes]) -> _Kept:
    """Bring results into line with the index. After a hand or a correction, only that game is decoded."""
    if kept is None or kept.circle != circle or not kept.summaries.keys() <= stored.keys():
        kept = _Kept(circle, "", {}, _no_results(circle))
    changed = {
        key: decode(summary, GameSummary)
        for key, summary in stored.items()
        if kept.summaries.get(key) != summary
    }
    return _Kept(circle, stamp, stored, kept.results.having(changed))


def _no_results(circle: Circle) -> Results:
    counted = {person.id: circle.counted_as(person.id) for person in circle.people}
    people = {
        person_id: Who(person_row(person.id), "removed" if person.removed else "person", person.name)
        for person_id, person in counted.items()
    }
    left_out = {key: counted[by].name for key, by in circle.left_out.items()}
    return Results(people, left_out, zone_named(circle.zone))
