"""A room and its hand, rebuilt from the store."""

from contextlib import suppress
from typing import NamedTuple

from msgspec import DecodeError
from msgspec.structs import replace

from zhaniao.app.live import storage
from zhaniao.app.live.shown_hand import ShownHand
from zhaniao.app.ports import Transaction
from zhaniao.app.refusals import log
from zhaniao.app.rooms import progress
from zhaniao.app.rooms.state import Lineup, Room
from zhaniao.codec import decode
from zhaniao.engine.deal import Deal
from zhaniao.errors import InputError
from zhaniao.record import Record, loads, replay, resume


class Recovered(NamedTuple):
    room: Room
    saved: bytes
    """The room as the store has it."""
    hand: ShownHand | None


def recover(data: Transaction, code: str) -> Recovered | None:
    saved = storage.saved_rooms(data, [code]).get(code)
    if saved is None:
        return None
    room, hand = decode(saved.state, Room), None
    if room.lineup:
        stored = storage.saved_hand(data, code, room.lineup.id)
        if room.stage != "playing":
            record = loads(stored.record)
            hand = ShownHand(room.lineup, record, replay(record))
        elif not (hand := _resumed(room.lineup, stored)):
            log.warning("A hand in play does not follow this release's rules, and is void.")
            progress.void_hand(room)
    return Recovered(room, saved.state, hand)


def _resumed(lineup: Lineup, hand: storage.SavedHand) -> ShownHand | None:
    """The hand in play, unless its moves no longer bring about what its players were told."""
    with suppress(InputError, DecodeError):
        start = loads(hand.record)
        record = _extended(start, [decode(step, storage.StoredMove) for step in hand.steps])
        shown = replay(record)
        deal = resume(replace(record, points=shown.points))
        if isinstance(deal, Deal):
            return ShownHand(lineup, start, shown, deal)
    return None


def _extended(start: Record, steps: list[storage.StoredMove]) -> Record:
    events = (*start.events, *(event for step in steps for event in step.events))
    return replace(start, moves=tuple(step.move for step in steps), events=events)
