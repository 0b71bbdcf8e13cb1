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
    """The body is what the client keeps in local storage."""
    file = await _store(call).read(backup.dumps, body)
    return Download(file, "application/json", f"zhaniao-{day}.json")


@operations.add("POST /api/phone/load", largest_body=backup.LARGEST_FILE)
async def load_everything(call: Call, body: bytes) -> backup.Merged:
    merged = await _store(call).write(backup.merge, backup.loads(body))
    # A room in memory may have been replaced.
    _store(call).outdate()
    return merged


@operations.add("GET /api/phone/playing")
async def hand_in_play(call: Call) -> bool:
    return await call.app.store.read(_playing)


def _playing(data: Transaction) -> bool:
    """A hand lies in `IN_PLAY` from its deal until it is counted."""
    saves = (data.saved_at(part, code) for code in data.groups(IN_PLAY) for part in (ROOMS, MOVES))
    return time.time() - max(saves, default=0) < ABANDONED
