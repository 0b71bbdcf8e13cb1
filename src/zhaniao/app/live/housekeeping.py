"""Whole tables and matches, for whoever looks after a store. Each function needs a transaction that may write."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from zhaniao.app.circles import storage as circles
from zhaniao.app.live import storage, upgrade
from zhaniao.app.matches import storage as matches
from zhaniao.app.ports import Transaction
from zhaniao.app.refusals import Damaged
from zhaniao.app.rooms import progress
from zhaniao.app.rooms.state import Room
from zhaniao.app.stored import unless_damaged
from zhaniao.errors import InputError
from zhaniao.record import loads


class Listed(NamedTuple):
    id: str
    used: float
    """Seconds since 1970."""
    names: tuple[str, ...]
    """Of its people; none if it is damaged."""
    goes_with: str | None = None
    """The table that is still playing this match, and would store it again without its records."""


def _rooms(data: Transaction) -> Iterator[tuple[str, Room | None]]:
    """None for one that is damaged."""
    return ((code, unless_damaged(data, upgrade.current_room, code)) for code in data.groups(storage.ROOMS))


def list_tables(data: Transaction) -> list[Listed]:
    return [
        Listed(code, room.used, tuple(person.name for person in room.people if person.name))
        if room
        else Listed(code, data.saved_at(storage.ROOMS, code) or 0, ())
        for code, room in _rooms(data)
    ]


def list_matches(data: Transaction) -> list[Listed]:
    """Not a circle's, which go only with the circle."""
    # Those of an old table are stored once it has been read.
    tables = {
        room.match.id: code for code, room in _rooms(data) if room and room.match and room.stage != "over"
    }
    listed = []
    kept = {one for circle in data.groups(circles.MATCHES) for one in data.values(circles.MATCHES, circle)}
    for match_id in (one for one in data.groups(matches.MATCHES) if one not in kept):
        match = unless_damaged(data, matches.heading, match_id)
        names = tuple(person.name for person in match.people if person.name) if match else ()
        used = match.ended if match else data.saved_at(matches.MATCHES, match_id) or 0
        listed.append(Listed(match_id, used, names, tables.get(match_id)))
    return listed


def delete_table(data: Transaction, code: str) -> None:
    """Its matches stay, and one that was under way is finished as it stands."""
    with suppress(Damaged):
        room = upgrade.current_room(data, code)
        if room and room.match and (match := matches.find(data, room.match.id)):
            matches.save(data, replace(match, finished=True))
    upgrade.delete_old_hands(data, code)
    storage.drop_hand(data, code)
    data.delete(storage.ROOMS, code)


def void_hands_in_play(data: Transaction) -> int:
    """After a restore: such a hand may have been finished since the backup, and its wall shown. How many."""
    playing = [room for _, room in _rooms(data) if room and room.stage == "playing"]
    for room in playing:
        progress.void_hand(room, "restored")
        storage.drop_hand(data, room.code)
        storage.save_room(data, room)
    return len(playing)


def unreadable(data: Transaction) -> int:
    """How many tables, matches and records cannot be read."""
    count = sum(room is None for _, room in _rooms(data))
    for match_id in data.groups(matches.MATCHES):
        match = unless_damaged(data, matches.find, match_id)
        count += match is None
        for hand in match.hands if match else ():
            try:
                loads(matches.record(data, match_id, hand.id))
            except InputError:
                count += 1
    return count
