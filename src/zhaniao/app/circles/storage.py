"""Circles in the store. Their matches and books lie with all others, and are listed here."""

import secrets
from contextlib import suppress
from typing import Final, NamedTuple

from zhaniao.app.books import storage as books
from zhaniao.app.circles.model import VERSION, Circle, FiledBook, book_key, is_book, match_key
from zhaniao.app.live.storage import find_room, has_room
from zhaniao.app.matches import storage as matches
from zhaniao.app.matches.model import StoredMatch
from zhaniao.app.ports import Transaction
from zhaniao.app.refusals import Damaged, Forbidden, NotFound, TooMany
from zhaniao.app.rooms.state import Room
from zhaniao.app.stored import decode_stored, readable
from zhaniao.app.tokens import digest
from zhaniao.codec import decode, encode

MOST_GAMES: Final = 20_000
MOST_BY_PHONE: Final = 50

CIRCLES: Final = "circles"
"""A group for each: the circle itself, and its "stamp"."""
BY_PHONE: Final = "circles_by_phone"
"""For the hash of a phone's key, a key for each circle in which it is someone."""
BY_CODE: Final = "circles_by_code"
"""For the hash of a personal code, the same."""
OF_BOOK: Final = "circle_of_book"
"""By the hash of a book's id."""
TABLES: Final = "circle_tables"
MATCHES: Final = "circle_matches"
BOOKS: Final = "circle_books"
"""These three have a group for each circle, with codes or ids as its keys."""


class ListedBook(NamedTuple):
    id: str
    filed: FiledBook
    file: bytes


StoredGame = StoredMatch | ListedBook


def find(data: Transaction, circle_id: str) -> Circle | None:
    circle = _stored(data, circle_id)
    if circle is None or circle.unfinished:
        return None
    # Release 0.2 let a code outlive the keeper who had issued it.
    circle.end_void_codes()
    return circle


def _stored(data: Transaction, circle_id: str) -> Circle | None:
    return decode_stored(data.get(CIRCLES, circle_id), Circle, VERSION)


def existing(data: Transaction, circle_id: str) -> Circle:
    """Read a circle, or raise the refusal that a stranger gets, who is not told whether there is one."""
    if circle := find(data, circle_id):
        return circle
    raise Forbidden("circle.error.members_only")


def add(data: Transaction, circle: Circle, phone: str, most: int) -> None:
    if data.count(CIRCLES) >= most or len(data.values(BY_PHONE, phone)) >= MOST_BY_PHONE:
        raise TooMany("circle.error.many_circles")
    save(data, circle)


def save(data: Transaction, circle: Circle) -> None:
    circle.end_void_codes()
    _point_to(data, circle.id, _pointers(circle))
    circle.revision += 1
    data.put(CIRCLES, circle.id, "", encode(circle))
    restamp(data, circle.id)


def remove(data: Transaction, circle_id: str) -> None:
    with suppress(Damaged):
        _point_to(data, circle_id, set())
    for collection in (CIRCLES, TABLES, MATCHES, BOOKS):
        data.delete(collection, circle_id)


def _pointers(circle: Circle | None) -> set[tuple[str, str]]:
    people = circle.people if circle else []
    phones = {(BY_PHONE, person.phone) for person in people if person.phone}
    return phones | {(BY_CODE, person.code) for person in people if person.code}


def _point_to(data: Transaction, circle_id: str, pointers: set[tuple[str, str]]) -> None:
    before = _pointers(_stored(data, circle_id))
    for collection, group in before - pointers:
        data.delete(collection, group, circle_id)
    for collection, group in pointers - before:
        data.put(collection, group, circle_id, b"")


def game_keys(data: Transaction, circle_id: str) -> list[str]:
    """List the keys of a circle's books and matches, sorted."""
    book_ids, match_ids = data.values(BOOKS, circle_id), data.values(MATCHES, circle_id)
    return [*map(book_key, book_ids), *map(match_key, match_ids)]


def game(data: Transaction, circle_id: str, key: str) -> StoredGame | None:
    """Read one of a circle's games; None if that is lost or damaged."""
    game_id = key[1:]
    with suppress(Damaged, NotFound):
        if not is_book(key):
            return matches.find(data, game_id)
        return ListedBook(
            game_id, filed_book(data, circle_id, game_id), books.existing(data, digest(game_id)).book
        )
    return None


def check_room(data: Transaction, circle_id: str) -> None:
    """Refuse if the circle can take no more games."""
    if len(game_keys(data, circle_id)) >= MOST_GAMES:
        raise TooMany("circle.error.many_games", most=MOST_GAMES)


def list_table(data: Transaction, circle_id: str, code: str) -> None:
    """Add a table to the circle's list, and drop those that are gone."""
    existing(data, circle_id)
    for other in data.values(TABLES, circle_id):
        if not has_room(data, other):
            data.delete(TABLES, circle_id, other)
    data.put(TABLES, circle_id, code, b"")


def list_match(data: Transaction, circle_id: str, match_id: str) -> None:
    data.put(MATCHES, circle_id, match_id, b"")


def list_book(data: Transaction, circle_id: str, book_id: str, filed: FiledBook) -> None:
    data.put(BOOKS, circle_id, book_id, encode(filed))
    data.put(OF_BOOK, digest(book_id), "", circle_id.encode())


def tables(data: Transaction, circle_id: str) -> list[Room]:
    """Read a circle's tables, the latest used first. One may have been cleared, and its code given to another's."""
    rooms = readable(data, find_room, data.values(TABLES, circle_id))
    own = (room for room in rooms if room.circle and room.circle.id == circle_id)
    return sorted(own, key=lambda room: -room.used)


def stamp(data: Transaction, circle_id: str) -> str:
    """Read a mark that changes with the circle and with any of its games."""
    return (data.get(CIRCLES, circle_id, "stamp") or b"").decode()


def restamp(data: Transaction, circle_id: str) -> None:
    data.put(CIRCLES, circle_id, "stamp", secrets.token_hex(8).encode())


def of_book(data: Transaction, key: str) -> str | None:
    stored = data.get(OF_BOOK, key)
    return None if stored is None else stored.decode()


def filed_book(data: Transaction, circle_id: str, book_id: str) -> FiledBook:
    if stored := data.get(BOOKS, circle_id, book_id):
        return decode(stored, FiledBook)
    raise NotFound("scorebook.missing")
