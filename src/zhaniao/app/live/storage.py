"""Rooms and their hands in the store. Each collection has a group for each room, named by its code."""

import gzip
from collections.abc import Collection
from typing import Final, NamedTuple

from msgspec import Struct

from zhaniao.app.ports import Transaction
from zhaniao.app.protocol.room import HandResult
from zhaniao.codec import decode, encode
from zhaniao.engine.deal import Move
from zhaniao.engine.events import Event
from zhaniao.record import Record, dumps

ROOMS: Final = "rooms"
RECORDS: Final = "records"
"""Gzipped. Until a hand has ended its record holds only its start, and `MOVES` holds the rest."""
RESULTS: Final = "results"
"""Of the hands that have ended."""
MOVES: Final = "moves"


class StoredMove(Struct, frozen=True, array_like=True):
    """A move, and the events that it brought about."""

    move: Move
    events: tuple[Event, ...]


class SavedHand(NamedTuple):
    record: bytes
    steps: list[bytes]


class SavedRoom(NamedTuple):
    state: bytes
    updated: float


def _key(number: int) -> str:
    """Keys sort as text."""
    return f"{number:09d}"


def has_room(data: Transaction, code: str) -> bool:
    return data.get(ROOMS, code) is not None


def save_room(data: Transaction, code: str, state: bytes) -> None:
    data.put(ROOMS, code, "", state)


def save_hand(data: Transaction, code: str, hand: int, record: Record, result: HandResult | None) -> None:
    """Store a hand as it begins or, with its result, as it ends. Either way no moves are left outside it."""
    data.put(RECORDS, code, _key(hand), gzip.compress(dumps(record), 6))
    if result:
        data.put(RESULTS, code, _key(hand), encode(result))
    data.delete(MOVES, code)


def add_step(data: Transaction, code: str, number: int, step: bytes) -> None:
    data.put(MOVES, code, _key(number), step)


def saved_rooms(data: Transaction, codes: Collection[str]) -> dict[str, SavedRoom]:
    states = ((code, data.get(ROOMS, code)) for code in codes)
    return {code: SavedRoom(state, data.saved_at(ROOMS, code) or 0) for code, state in states if state}


def saved_hand(data: Transaction, code: str, hand: int) -> SavedHand:
    return SavedHand(_record(data, code, hand), list(data.values(MOVES, code).values()))


def finished_record(data: Transaction, code: str, hand: int) -> bytes | None:
    """The only way out for a record, and so for a wall. It gives none of a hand that has not ended."""
    return _record(data, code, hand) if data.get(RESULTS, code, _key(hand)) else None


def results(data: Transaction, code: str) -> list[HandResult]:
    return [decode(result, HandResult) for result in data.values(RESULTS, code).values()]


def _record(data: Transaction, code: str, hand: int) -> bytes:
    return gzip.decompress(data.get(RECORDS, code, _key(hand)) or b"")
