"""When each match, score book and circle was last read. A public server keeps whatever is still read."""

from collections import OrderedDict
from contextlib import suppress
from time import monotonic
from typing import Final

from zhaniao.app.ports import Store, Transaction
from zhaniao.app.refusals import NotSaved

LAST_READ: Final = "last_read"
"""An empty value for each id, whose time of saving is all that counts."""
_SECONDS_BETWEEN_NOTES: Final = 3600
_REMEMBERED: Final = 50_000


def last_used(data: Transaction, collection: str, group: str) -> float:
    """Give the time at which a match, book or circle was last written or read."""
    return max(data.saved_at(collection, group), data.saved_at(LAST_READ, group))


class Readings:
    """Notes in the store that something has been read, at most once an hour for each."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._noted: OrderedDict[str, float] = OrderedDict()

    async def note(self, group: str) -> None:
        if group in self._noted and monotonic() - self._noted[group] < _SECONDS_BETWEEN_NOTES:
            return
        # People must still be able to read and export while the disk is full.
        with suppress(NotSaved):
            await self._store.write(lambda data: data.put(LAST_READ, group, "", b""))
            self._noted[group] = monotonic()
            self._noted.move_to_end(group)
            if len(self._noted) > _REMEMBERED:
                self._noted.popitem(last=False)
