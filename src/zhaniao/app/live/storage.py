"""Rooms in the store, with the hand that each has in play. Each collection has a group for each room's code."""

from typing import Final

from msgspec import Struct
from msgspec.structs import force_setattr

from zhaniao.app.ports import Transaction
from zhaniao.app.refusals import Damaged
from zhaniao.app.rooms.state import VERSION, Room
from zhaniao.app.stored import decode_stored, version_of
from zhaniao.codec import encode
from zhaniao.engine.deal import Move
from zhaniao.engine.events import Event
from zhaniao.record import Record, dumps
from zhaniao.record.old_events import upgraded

ROOMS: Final = "rooms"
IN_PLAY: Final = "hands_in_play"
"""The record of a hand as it was dealt. `MOVES` holds the rest."""
MOVES: Final = "moves"


class StoredMove(Struct, frozen=True, array_like=True):
    """A move, and the events that it brought about."""

    move: Move
    events: tuple[Event, ...]
    automatic: bool = False
    """A bot made it for a person."""

    def __post_init__(self) -> None:
        force_setattr(self, "events", upgraded(self.events))


class Outdated(Exception):
    """The room is stored in an older format, and has to go through `upgrade`, which writes."""


def has_room(data: Transaction, code: str) -> bool:
    try:
        return data.get(ROOMS, code) is not None
    except Damaged:
        return True


def find_room(data: Transaction, code: str) -> Room | None:
    stored = data.get(ROOMS, code)
    if stored is not None and version_of(stored) < VERSION:
        raise Outdated
    return decode_stored(stored, Room, VERSION)


def save_room(data: Transaction, room: Room) -> None:
    data.put(ROOMS, room.code, "", encode(room))


def begin_hand(data: Transaction, code: str, record: Record) -> None:
    drop_hand(data, code)
    data.put(IN_PLAY, code, "", dumps(record))


def add_move(data: Transaction, code: str, number: int, move: bytes) -> None:
    # Keys sort as text.
    data.put(MOVES, code, f"{number:09d}", move)


def hand_in_play(data: Transaction, code: str) -> tuple[bytes, list[bytes]]:
    """Its record as it was dealt, and its moves."""
    dealt = data.get(IN_PLAY, code)
    if dealt is None:
        raise Damaged
    return dealt, list(data.values(MOVES, code).values())


def drop_hand(data: Transaction, code: str) -> None:
    data.delete(IN_PLAY, code)
    data.delete(MOVES, code)
