"""The operations that only a phone has."""

import time
from typing import Any, Final

from zhaniao.app.live import storage
from zhaniao.app.operations.definition import Call, Download, Operations
from zhaniao.app.ports import Transaction
from zhaniao.app.rooms.state import Room
from zhaniao.codec import decode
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
    file = await _store(call).read(lambda data: backup.dumps(data, body))
    return Download(file, "application/json", f"zhaniao-{day}.json")


@operations.add("POST /api/phone/load", largest_body=backup.LARGEST_FILE)
async def load_everything(call: Call, body: bytes) -> backup.Merged:
    loaded = backup.loads(body)
    merged = await _store(call).write(lambda data: backup.merge(data, loaded))
    # A room in memory may have been replaced.
    _store(call).outdate()
    return merged


@operations.add("GET /api/phone/playing")
async def hand_in_play(call: Call) -> bool:
    def playing(data: Transaction, code: str) -> bool:
        moved = max(data.saved_at(collection, code) or 0 for collection in (storage.ROOMS, storage.MOVES))
        recent = time.time() - moved < ABANDONED
        return recent and decode(data.get(storage.ROOMS, code) or b"", Room).stage == "playing"

    return await call.app.store.read(
        lambda data: any(playing(data, code) for code in data.groups(storage.ROOMS))
    )
