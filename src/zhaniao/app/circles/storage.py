"""Circles in the store. Their matches and books lie with all others, and are listed here."""

import secrets
from contextlib import suppress
from typing import Final

from zhaniao.app.circles.model import VERSION, Circle, FiledBook, book_key, match_key
from zhaniao.app.ports import Transaction
from zhaniao.app.refusals import Damaged, Forbidden
from zhaniao.app.stored import decode_stored
from zhaniao.codec import decode, encode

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


def find(data: Transaction, circle_id: str) -> Circle | None:
    return decode_stored(data.get(CIRCLES, circle_id), Circle, VERSION)


def existing(data: Transaction, circle_id: str) -> Circle:
    """A stranger is not told whether there is such a circle."""
    if circle := find(data, circle_id):
        return circle
    raise Forbidden("circle.error.members_only")


def save(data: Transaction, circle: Circle) -> None:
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
    members = circle.members if circle else []
    phones = {(BY_PHONE, person.phone) for person in members if person.phone}
    return phones | {(BY_CODE, person.code) for person in members if person.code}


def _point_to(data: Transaction, circle_id: str, pointers: set[tuple[str, str]]) -> None:
    before = _pointers(find(data, circle_id))
    for collection, group in before - pointers:
        data.delete(collection, group, circle_id)
    for collection, group in pointers - before:
        data.put(collection, group, circle_id, b"")


def game_keys(data: Transaction, circle_id: str) -> list[str]:
    """In their order."""
    book_ids, match_ids = data.values(BOOKS, circle_id), data.values(MATCHES, circle_id)
    return [*map(book_key, book_ids), *map(match_key, match_ids)]


def stamp(data: Transaction, circle_id: str) -> str:
    """It changes with the circle and with any of its games."""
    return (data.get(CIRCLES, circle_id, "stamp") or b"").decode()


def restamp(data: Transaction, circle_id: str) -> None:
    data.put(CIRCLES, circle_id, "stamp", secrets.token_hex(8).encode())


def of_book(data: Transaction, key: str) -> str | None:
    stored = data.get(OF_BOOK, key)
    return None if stored is None else stored.decode()


def filed_book(data: Transaction, circle_id: str, book_id: str) -> FiledBook | None:
    stored = data.get(BOOKS, circle_id, book_id)
    return None if stored is None else decode(stored, FiledBook)
