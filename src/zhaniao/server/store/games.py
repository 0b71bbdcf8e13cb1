"""Queries for rooms and their hands. Each takes the connection that `Store.write` or `Store.read` gives."""

import gzip
import time
from collections.abc import Collection
from typing import NamedTuple

from msgspec import Struct
from sqlalchemy import Connection, delete, func, insert, select, update

from zhaniao.app.protocol.room import HandResult
from zhaniao.codec import decode, encode
from zhaniao.engine.deal import Move
from zhaniao.engine.events import Event
from zhaniao.record import Record, dumps
from zhaniao.server.store.schema import hands, moves, rooms

# A commit that reports failure may have reached the disk, so a retry has to be able to replace its rows.
_PUT_MOVE = insert(moves).prefix_with("OR REPLACE")
_PUT_HAND = insert(hands).prefix_with("OR REPLACE")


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


def add_room(connection: Connection, code: str, state: bytes) -> bool:
    """False if the code is taken."""
    row = insert(rooms).prefix_with("OR IGNORE").values(code=code, updated=time.time(), state=state)
    return connection.execute(row).rowcount == 1


def make_way(connection: Connection, most: int, kept_days: int, spared: Collection[str]) -> bool:
    """Whether another room fits, once the longest idle has been deleted if it must be and may be."""
    if connection.execute(select(func.count()).select_from(rooms)).scalar_one() < most:
        return True
    old = (
        select(rooms.c.code)
        .where(rooms.c.updated < time.time() - kept_days * 86_400)
        .order_by(rooms.c.updated)
    )
    code = next((code for code in connection.scalars(old).all() if code not in spared), None)
    return connection.execute(delete(rooms).where(rooms.c.code == code)).rowcount == 1


def save_room(connection: Connection, code: str, state: bytes) -> None:
    connection.execute(update(rooms).where(rooms.c.code == code).values(state=state, updated=time.time()))


def save_hand(
    connection: Connection, code: str, hand: int, record: Record, result: HandResult | None
) -> None:
    """Store a hand as it begins or, with its result, as it ends. Either way no moves are left outside it."""
    row = {"record": gzip.compress(dumps(record), 6), "result": None if result is None else encode(result)}
    connection.execute(_PUT_HAND, {"room": code, "id": hand, **row})
    connection.execute(delete(moves).where(moves.c.room == code))


def add_step(connection: Connection, code: str, number: int, step: bytes) -> None:
    connection.execute(_PUT_MOVE, {"room": code, "number": number, "step": step})


def saved_rooms(connection: Connection, codes: Collection[str]) -> dict[str, SavedRoom]:
    found = connection.execute(select(rooms).where(rooms.c.code.in_(codes)))
    return {row.code: SavedRoom(row.state, row.updated) for row in found}


def saved_hand(connection: Connection, code: str, hand: int) -> SavedHand:
    record = connection.execute(select(hands.c.record).filter_by(room=code, id=hand)).scalar_one()
    steps = connection.scalars(select(moves.c.step).filter_by(room=code).order_by(moves.c.number))
    return SavedHand(gzip.decompress(record), list(steps))


def finished_record(connection: Connection, code: str, hand: int) -> bytes | None:
    """The only way out for a record, and so for a wall. It gives none of a hand that has not ended."""
    query = select(hands.c.record).filter_by(room=code, id=hand).where(hands.c.result.is_not(None))
    record = connection.scalar(query)
    return None if record is None else gzip.decompress(record)


def results(connection: Connection, code: str) -> list[HandResult]:
    query = (
        select(hands.c.result).filter_by(room=code).where(hands.c.result.is_not(None)).order_by(hands.c.id)
    )
    return [decode(result, HandResult) for result in connection.scalars(query)]
