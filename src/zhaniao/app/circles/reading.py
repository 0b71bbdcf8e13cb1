"""From the store to `Results`, off the event loop: a circle's, or those of a person who plays outside any."""

import asyncio
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from datetime import timedelta, timezone
from typing import Final, NamedTuple, TypeVar

from msgspec.structs import replace

from zhaniao.app.books import storage as books
from zhaniao.app.books.service import Books
from zhaniao.app.circles import index, storage, summaries
from zhaniao.app.circles.evenings import zone_named
from zhaniao.app.circles.model import Circle, book_key, match_key
from zhaniao.app.circles.results import Results
from zhaniao.app.circles.summaries import GameSummary
from zhaniao.app.matches import storage as matches
from zhaniao.app.matches.model import StoredMatch
from zhaniao.app.ports import Transaction
from zhaniao.app.protocol.circle import OwnSelection, Who
from zhaniao.app.refusals import NotSaved, TooMany
from zhaniao.app.runtime import Runtime
from zhaniao.app.stored import readable
from zhaniao.app.tokens import digest
from zhaniao.app.work_queue import WorkQueue
from zhaniao.codec import decode
from zhaniao.errors import InputError

T = TypeVar("T")

_KEPT: Final = 8
"""Circles whose results stay in memory."""
_AT_ONCE: Final = 25


def batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    """Few enough for a transaction that holds up no table."""
    return (items[start : start + _AT_ONCE] for start in range(0, len(items), _AT_ONCE))


class _Kept(NamedTuple):
    circle: Circle
    stamp: str
    summaries: dict[str, bytes]
    results: Results


class ResultsReader:
    def __init__(self, runtime: Runtime, books: Books) -> None:
        self._store = runtime.store
        self._books = books
        self.work = WorkQueue(runtime.workers, "circles", runtime.config.limits.circle_work).ask
        self._kept: OrderedDict[str, _Kept] = OrderedDict()
        self._renewing = asyncio.Lock()

    async def of_circle(self, asker: str, circle_id: str) -> Results:
        kept = self._kept.get(circle_id)
        if kept is None or kept.stamp != await self._store.read(storage.stamp, circle_id):
            kept = await self.work(asker, _brought_up_to_date, kept, *await self._indexed(asker, circle_id))
        self._kept[circle_id] = kept
        self._kept.move_to_end(circle_id)
        if len(self._kept) > _KEPT:
            self._kept.popitem(last=False)
        return kept.results

    async def _indexed(self, asker: str, circle_id: str) -> tuple[Circle, str, dict[str, bytes]]:
        def read(data: Transaction) -> tuple[Circle, str, dict[str, bytes]] | None:
            circle, stored = storage.existing(data, circle_id), index.read(data, circle_id)
            circle.check_whole()
            return None if stored is None else (circle, storage.stamp(data, circle_id), stored)

        if found := await self._store.read(read):
            return found
        async with self._renewing:
            while not (found := await self._store.read(read)):
                await self._renew(asker, circle_id)
        return found

    async def _renew(self, asker: str, circle_id: str) -> None:
        def begin(data: Transaction) -> tuple[list[str], list[str]]:
            data.delete(index.INDEX, circle_id)
            return list(data.values(storage.MATCHES, circle_id)), list(data.values(storage.BOOKS, circle_id))

        match_ids, book_ids = await self._store.write(begin)
        for some in batches(match_ids):
            await self._store.write(index.renew_matches, circle_id, some)
        for book_id in book_ids:
            try:
                await self._renew_book(asker, circle_id, book_id)
            except (TooMany, NotSaved):
                raise
            except InputError:
                await self._store.write(index.put, circle_id, book_key(book_id), index.UNREADABLE)
        await self._store.write(index.mark_whole, circle_id)

    async def _renew_book(self, asker: str, circle_id: str, book_id: str) -> None:
        stored = await self._books.find(book_id)
        sheet = (await self._books.opened(asker, stored)).sheet

        def renew(data: Transaction) -> None:
            # A later revision has brought its own summary.
            filed = storage.filed_book(data, circle_id, book_id)
            if filed and books.revision_of(data, digest(book_id)) == stored.revision:
                index.file_book(data, circle_id, book_id, filed, sheet)

        await self._store.write(renew)

    async def of_seats(self, asker: str, asked: OwnSelection) -> Results:
        played: dict[str, int] = {}
        found: dict[str, GameSummary] = {}
        for keys in batches(asked.keys):
            played |= await self._store.read(matches.played_with, [key.secret for key in keys])
        for some in batches(list(played)):
            stored = await self._store.read(readable, matches.find, some)
            found |= await self.work(asker, _own_summaries, stored, played)
        zone = timezone(timedelta(minutes=asked.offset))
        return await self.work(asker, Results({0: Who("p0", "person", "")}, {}, zone).having, found)


def _brought_up_to_date(kept: _Kept | None, circle: Circle, stamp: str, stored: dict[str, bytes]) -> _Kept:
    """After a hand or a correction, only that one game is read again."""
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
        person_id: Who(f"p{person.id}", "removed" if person.removed else "person", person.name)
        for person_id, person in counted.items()
    }
    left_out = {key: counted[by].name for key, by in circle.left_out.items()}
    return Results(people, left_out, zone_named(circle.zone))


def _own_summaries(stored: list[StoredMatch], played: dict[str, int]) -> dict[str, GameSummary]:
    found = {}
    for match in stored:
        people = tuple(replace(one, person=0) if one.id == played[match.id] else one for one in match.people)
        found[match_key(match.id)] = summaries.of_match(replace(match, people=people))
    return found
