"""The store: all in memory, because a transaction cannot wait, and written through to the browser's database."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from typing import Literal, NamedTuple, Protocol, TypeVar

from zhaniao.app.ports import Given
from zhaniao.app.refusals import NotSaved
from zhaniao.codec import decode, encode

T = TypeVar("T")


class Row(NamedTuple):
    collection: str
    group: str
    key: str
    value: bytes
    saved_at: float


Groups = dict[tuple[str, str], dict[str, Row]]
"""Rows by collection and group, and then by key."""


def grouped(rows: list[Row]) -> Groups:
    groups: Groups = {}
    for row in rows:
        groups.setdefault((row.collection, row.group), {})[row.key] = row
    return groups


class Database(Protocol):
    """IndexedDB, as `web/src/phone/database.ts` offers it. Every commit, from any tab, adds one to its revision."""

    def revision(self) -> Awaitable[int]:
        """Read the revision, or -1 if the browser refuses."""

    def load(self) -> Awaitable[str]:
        """Read the revision and all rows as JSON, or "" if the browser refuses."""

    def commit(
        self, revision: int, puts: str, deletes: str
    ) -> Awaitable[Literal["saved", "outdated", "full", "refused"]]:
        """Put rows and delete addresses, both as JSON, unless the database is no longer at `revision`."""


class Draft:
    """A `Transaction`. It copies each group that it changes, and leaves the store as it was."""

    def __init__(self, stored: Groups) -> None:
        self._stored = stored
        self.changed: Groups = {}

    def get(self, collection: str, group: str, key: str = "") -> bytes | None:
        row = self._group(collection, group).get(key)
        return row.value if row else None

    def values(self, collection: str, group: str) -> dict[str, bytes]:
        return {key: row.value for key, row in sorted(self._group(collection, group).items())}

    def groups(self, collection: str) -> list[str]:
        found = self._stored | self.changed
        return sorted(group for (within, group), rows in found.items() if within == collection and rows)

    def count(self, collection: str) -> int:
        return len(self.groups(collection))

    def saved_at(self, collection: str, group: str) -> float:
        return max((row.saved_at for row in self._group(collection, group).values()), default=0)

    def put(self, collection: str, group: str, key: str, value: bytes) -> None:
        self.put_row(Row(collection, group, key, value, time.time()))

    def put_row(self, row: Row) -> None:
        self._own(row.collection, row.group)[row.key] = row

    def delete(self, collection: str, group: str, key: str | None = None) -> None:
        if key is None:
            self.changed[collection, group] = {}
        else:
            self._own(collection, group).pop(key, None)

    def rows(self) -> Iterator[Row]:
        return (row for rows in (self._stored | self.changed).values() for row in rows.values())

    def differences(self) -> tuple[list[Row], list[tuple[str, str, str]]]:
        """List the rows to put, and the addresses to delete."""
        puts, deletes = [], []
        for place, rows in self.changed.items():
            before = self._stored.get(place, {})
            puts += [row for key, row in rows.items() if row is not before.get(key)]
            deletes += [(*place, key) for key in before.keys() - rows.keys()]
        return puts, deletes

    def _group(self, collection: str, group: str) -> dict[str, Row]:
        return self.changed.get((collection, group), self._stored.get((collection, group), {}))

    def _own(self, collection: str, group: str) -> dict[str, Row]:
        if (collection, group) not in self.changed:
            self.changed[collection, group] = dict(self._group(collection, group))
        return self.changed[collection, group]


class BrowserStore:
    """The database as one tab has read it. Once another tab has written, this one is outdated and takes no write."""

    def __init__(self, database: Database, on_outdated: Callable[[], None]) -> None:
        self.outdated = False
        self._database = database
        self._on_outdated = on_outdated
        self._groups: Groups = {}
        self._revision: int | None = None
        """None until the store is first needed: the calculator never waits for it."""
        self._lock = asyncio.Lock()

    async def read(self, work: Callable[[Draft, *Given], T], *given: *Given) -> T:
        async with self._lock:
            await self._load()
            return work(Draft(self._groups), *given)

    async def write(self, work: Callable[[Draft, *Given], T], *given: *Given) -> T:
        # Once the database has the commit, memory must get it too.
        return await asyncio.shield(self._write(lambda data: work(data, *given)))

    async def check(self) -> None:
        """Find out whether another tab has written."""
        async with self._lock:
            if self._revision is not None and await self._database.revision() != self._revision:
                self.outdate()

    def outdate(self) -> None:
        if not self.outdated:
            self.outdated = True
            self._on_outdated()

    async def _load(self) -> int:
        if self._revision is None:
            loaded = await self._database.load()
            if not loaded:
                raise NotSaved("phone.store.refused")
            self._revision, rows = decode(loaded, tuple[int, list[Row]])
            self._groups = grouped(rows)
        return self._revision

    async def _write(self, work: Callable[[Draft], T]) -> T:
        async with self._lock:
            revision = await self._load()
            if self.outdated:
                raise NotSaved("phone.store.outdated")
            draft = Draft(self._groups)
            result = work(draft)
            puts, deletes = draft.differences()
            if puts or deletes:
                outcome = await self._database.commit(
                    revision, encode(puts).decode(), encode(deletes).decode()
                )
                if outcome == "outdated":
                    self.outdate()
                if outcome != "saved":
                    raise NotSaved(f"phone.store.{outcome}")
                self._groups |= draft.changed
                self._revision = revision + 1
            return result
