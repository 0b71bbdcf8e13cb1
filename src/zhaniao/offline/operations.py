"""The operations that only a phone has."""

import time
from typing import Any, Final

from zhaniao.app.live.storage import IN_PLAY, MOVES, ROOMS
from zhaniao.app.operations.definition import Call, Download, Operations
from zhaniao.app.ports import Transaction
from zhaniao.offline import backup
from zhaniao.offline.store import BrowserStore

operations: Final = Operations()

ABANDONED: Final = 7 * 24 * 3600
"""Seconds without a move, after which a hand no longer holds up a new version."""


def _store(call: Call) -> BrowserStore:
    assert isinstance(call.app.store, BrowserStore)
    return call.app.store


@operations.add("POST /api/phone/save", largest_body=backup.LARGEST_FILE)
async def save_everything(call: Call, body: dict[str, Any], day: str) -> Download:
    """Write everything on the phone as one file. The body is what the client keeps in local storage."""
    file = await _store(call).read(backup.dumps, body)
    return Download(file, "application/json", f"zhaniao-{day}.json")


@operations.add("POST /api/phone/load", largest_body=backup.LARGEST_FILE)
async def load_everything(call: Call, body: bytes, trial: bool = False) -> backup.Merged:
    """Merge a backup with what the phone has, in one transaction. A `trial` answers the same, and stores nothing."""
    store = _store(call)
    merged = await (store.read if trial else store.write)(backup.merge, backup.loads(body))
    if not trial:
        # A room in memory may have been replaced.
        store.outdate()
    return merged


@operations.add("POST /api/phone/playing")
async def hand_in_play(call: Call, body: list[str]) -> bool:
    """Tell whether a hand is in play at a table with one of these codes: those that the user can still return to."""
    return await call.app.store.read(_playing, body)


def _playing(data: Transaction, codes: list[str]) -> bool:
    dealt = set(codes) & set(data.groups(IN_PLAY))
    saves = (data.saved_at(part, code) for code in dealt for part in (ROOMS, MOVES))
    return time.time() - max(saves, default=0) < ABANDONED
