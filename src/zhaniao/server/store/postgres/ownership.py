"""The tables that this server owns. Whoever opens a table last raises its epoch, and all others lose it."""

from collections.abc import Callable
from typing import TypeVar

from zhaniao.app.ports import Given, Transaction
from zhaniao.app.refusals import NotSaved
from zhaniao.errors import InputError
from zhaniao.server.store.postgres.store import Epoch, MaybeSaved, PostgresStore, Superseded

T = TypeVar("T")
Lost = Callable[[InputError | None], None]


class OwnedTable:
    def __init__(
        self, store: PostgresStore, epoch: Epoch, lost: Lost, owned: dict[str, "OwnedTable"]
    ) -> None:
        self.epoch = epoch
        self.after_newer = epoch.after_newer
        self.read = store.read
        self._store = store
        self._lost = lost
        self._owned = owned

    @property
    def _held(self) -> bool:
        return self._owned.get(self.epoch.code) is self

    async def write(self, work: Callable[[Transaction, *Given], T], *given: *Given) -> T:
        try:
            if self._held:
                return await self._store.write_in(self.epoch, lambda data: work(data, *given))
        except Superseded:
            self.lose(None)
        except MaybeSaved as doubt:
            # Memory may now be behind the store. The next epoch shuts that commit out, or else finds it made.
            self.lose(doubt)
            raise
        raise NotSaved("server.table_moved")

    def release(self) -> None:
        if self._held:
            del self._owned[self.epoch.code]

    def lose(self, reason: InputError | None) -> None:
        if self._held:
            self.release()
            self._lost(reason)


class Ownerships:
    def __init__(self, store: PostgresStore) -> None:
        self._store = store
        self._owned: dict[str, OwnedTable] = {}
        self._taking: dict[str, float] = {}
        """For each table that is being taken, the latest epoch that has been heard of meanwhile."""

    async def take(self, code: str, lost: Lost) -> OwnedTable:
        self._taking[code] = 0
        try:
            epoch = await self._store.raise_epoch(code)
        finally:
            latest = self._taking.pop(code)
        if latest > epoch.number:
            raise NotSaved("server.table_moved")
        table = self._owned[code] = OwnedTable(self._store, epoch, lost, self._owned)
        return table

    def hear(self, text: str) -> None:
        """Take note that an epoch has begun. `text` is the table's code and the epoch's number."""
        code, number = text.split()
        if code in self._taking:
            self._taking[code] = max(self._taking[code], int(number))
        if (table := self._owned.get(code)) and table.epoch.number < int(number):
            table.lose(None)

    def lose_all(self, reason: InputError | None) -> None:
        self._taking = dict.fromkeys(self._taking, float("inf"))
        for table in list(self._owned.values()):
            table.lose(reason)
