"""Lists, deletes and checks whole tables, matches, books and circles, in a transaction that may write."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Final, NamedTuple

from zhaniao.app.books import storage as books
from zhaniao.app.circles import storage as circles
from zhaniao.app.circles.deletion import delete_circle
from zhaniao.app.live import storage as tables
from zhaniao.app.live import upgrade
from zhaniao.app.live.deletion import delete_table
from zhaniao.app.matches import storage as matches
from zhaniao.app.ports import Transaction
from zhaniao.app.readings import LAST_READ, last_used
from zhaniao.app.rooms import progress
from zhaniao.app.rooms.state import Room
from zhaniao.app.stored import unless_damaged
from zhaniao.errors import InputError
from zhaniao.record import loads
from zhaniao.scorebook import Book, file


class Listed(NamedTuple):
    id: str
    used: float
    """Seconds since 1970."""
    names: tuple[str, ...]
    """Of its people; none if it is damaged."""
    goes_with: str | None = None
    """The table that is still playing this match, and would store it again without its records."""


def _rooms(data: Transaction) -> Iterator[tuple[str, Room | None]]:
    """Read every room, with None for a damaged one. The matches of an old table are stored as it is read."""
    return ((code, unless_damaged(data, upgrade.current_room, code)) for code in data.groups(tables.ROOMS))


def _book(data: Transaction, key: str) -> Book | None:
    """Read a book, or give None if it is damaged."""
    with suppress(KeyError, ValueError):
        stored = books.find(data, key)
        return file.load_stored(stored.book) if stored else None
    return None


def list_tables(data: Transaction) -> Iterator[Listed]:
    for code, room in _rooms(data):
        names = tuple(person.name for person in room.people if person.name) if room else ()
        yield Listed(code, room.used if room else data.saved_at(tables.ROOMS, code), names)


def list_matches(data: Transaction) -> Iterator[Listed]:
    """List the stored matches, but for those of circles, which go only with their circle."""
    at = {room.match.id: code for code, room in _rooms(data) if room and room.match and room.stage != "over"}
    kept = {one for circle in data.groups(circles.MATCHES) for one in data.values(circles.MATCHES, circle)}
    for match_id in (one for one in data.groups(matches.MATCHES) if one not in kept):
        match = unless_damaged(data, matches.heading, match_id)
        names = tuple(person.name for person in match.people if person.name) if match else ()
        used = match.ended if match else data.saved_at(matches.MATCHES, match_id)
        yield Listed(match_id, max(used, data.saved_at(LAST_READ, match_id)), names, at.get(match_id))


def list_books(data: Transaction) -> Iterator[Listed]:
    """List the stored books, but for those of circles."""
    for key in (key for key in data.groups(books.BOOKS) if not circles.of_book(data, key)):
        book = _book(data, key)
        yield Listed(key, last_used(data, books.BOOKS, key), book.cover.people if book else ())


def list_circles(data: Transaction) -> Iterator[Listed]:
    for circle_id in data.groups(circles.CIRCLES):
        circle = unless_damaged(data, circles.find, circle_id)
        names = (circle.name, *(person.name for person in circle.members)) if circle else ()
        yield Listed(circle_id, last_used(data, circles.CIRCLES, circle_id), names)


class Kind(NamedTuple):
    collection: str
    """It has a group for each one that is stored."""
    listed: Callable[[Transaction], Iterator[Listed]]
    delete: Callable[[Transaction, str], None]


KINDS: Final = {
    "tables": Kind(tables.ROOMS, list_tables, delete_table),
    "matches": Kind(matches.MATCHES, list_matches, matches.delete),
    "books": Kind(books.BOOKS, list_books, books.remove),
    "circles": Kind(circles.CIRCLES, list_circles, delete_circle),
}
"""All that is stored as a whole, and so can be counted, cleared or left to expire."""


def unused_since(data: Transaction, moment: float, kinds: Iterable[str]) -> dict[str, list[Listed]]:
    """List what has not been used since `moment`, by kind, the oldest first."""
    found = {kind: sorted(KINDS[kind].listed(data), key=lambda one: one.used) for kind in kinds}
    going = {None, *(table.id for table in found.get("tables", ()) if table.used <= moment)}
    return {
        kind: [one for one in listed if one.used <= moment and one.goes_with in going]
        for kind, listed in found.items()
    }


def unreadable(data: Transaction) -> int:
    """Count the tables, books, matches and records that cannot be read."""
    count = sum(room is None for _, room in _rooms(data))
    count += sum(_book(data, key) is None for key in data.groups(books.BOOKS))
    for match_id in data.groups(matches.MATCHES):
        match = unless_damaged(data, matches.find, match_id)
        count += match is None
        for hand in match.hands if match else ():
            try:
                # A circle's file need not have brought every record.
                if match and match.circle and data.get(matches.RECORDS, match_id, str(hand.id)) is None:
                    continue
                loads(matches.record(data, match_id, hand.id))
            except InputError:
                count += 1
    return count


def void_hands_in_play(data: Transaction) -> int:
    """Void and count the hands in play after a restore, since their walls may have been shown since the backup."""
    playing = [room for _, room in _rooms(data) if room and room.stage == "playing"]
    for room in playing:
        progress.void_hand(room, "restored")
        tables.drop_hand(data, room.code)
        tables.save_room(data, room)
    return len(playing)
