"""A room and its hand, rebuilt from the store."""

from contextlib import suppress
from typing import NamedTuple

from msgspec import DecodeError, ValidationError
from msgspec.structs import replace

from zhaniao.app.live import storage
from zhaniao.app.live.shown_hand import ShownHand
from zhaniao.app.matches import storage as matches
from zhaniao.app.ports import Transaction
from zhaniao.app.refusals import Damaged, log
from zhaniao.app.rooms import progress
from zhaniao.app.rooms.state import Lineup, Room, VoidCause
from zhaniao.codec import decode
from zhaniao.engine.deal import Deal
from zhaniao.errors import InputError
from zhaniao.record import loads, replay, resume


class Recovered(NamedTuple):
    room: Room
    hand: ShownHand | None
    unsaved: bool = False
    """The room is no longer as the store has it."""


def recover(data: Transaction, code: str) -> Recovered | None:
    room = storage.find_room(data, code)
    if room is None or room.lineup is None or room.match is None:
        return Recovered(room, None) if room else None
    if room.stage != "playing":
        # The last hand lies on the table only to be looked at. The table does without one that cannot be read.
        with suppress(InputError):
            record = loads(matches.record(data, room.match.id, room.lineup.id))
            return Recovered(room, ShownHand(room.lineup, record, replay(record)))
        return Recovered(room, None)
    hand = _resumed(data, code, room.lineup)
    if isinstance(hand, ShownHand):
        return Recovered(room, hand)
    log.warning("A hand in play is void: %s.", hand)
    progress.void_hand(room, hand)
    return Recovered(room, None, unsaved=True)


def _resumed(data: Transaction, code: str, lineup: Lineup) -> ShownHand | VoidCause:
    """The hand in play, unless its moves no longer bring about what its players were told."""
    try:
        dealt, stored = storage.hand_in_play(data, code)
        start, moves = loads(dealt), [decode(move, storage.StoredMove) for move in stored]
        record = replace(
            start,
            moves=tuple(made.move for made in moves),
            events=(*start.events, *(event for made in moves for event in made.events)),
            automatic=tuple(number for number, made in enumerate(moves) if made.automatic),
        )
        shown = replay(record)
        deal = resume(replace(record, points=shown.points))
    except (Damaged, UnicodeError):
        return "damaged"
    except (InputError, ValidationError):
        return "updated"
    except DecodeError:
        return "damaged"
    return ShownHand(lineup, record, shown, deal) if isinstance(deal, Deal) else "updated"
