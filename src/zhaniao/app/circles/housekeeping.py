"""Deleting what is a circle's. Each function needs a transaction that may write."""

from contextlib import suppress

from zhaniao.app.books import storage as books
from zhaniao.app.circles import index, storage
from zhaniao.app.circles.model import book_key, match_key
from zhaniao.app.live import housekeeping as tables
from zhaniao.app.live.housekeeping import Listed
from zhaniao.app.live.storage import find_room
from zhaniao.app.ports import Transaction
from zhaniao.app.refusals import Damaged
from zhaniao.app.tokens import digest


def list_circles(data: Transaction) -> list[Listed]:
    listed = []
    for circle_id in data.groups(storage.CIRCLES):
        names: tuple[str, ...] = ()
        with suppress(Damaged):
            circle = storage.existing(data, circle_id)
            names = circle.name, *(person.name for person in circle.members)
        listed.append(Listed(circle_id, data.saved_at(storage.CIRCLES, circle_id) or 0, names))
    return listed


def delete_match(data: Transaction, circle_id: str, match_id: str) -> None:
    tables.delete_match(data, match_id)
    data.delete(storage.MATCHES, circle_id, match_id)
    index.put(data, circle_id, match_key(match_id), None)


def delete_book(data: Transaction, circle_id: str, book_id: str) -> None:
    books.remove(data, digest(book_id))
    data.delete(storage.OF_BOOK, digest(book_id))
    data.delete(storage.BOOKS, circle_id, book_id)
    index.put(data, circle_id, book_key(book_id), None)


GAMES = ((storage.MATCHES, delete_match), (storage.BOOKS, delete_book))
"""Where each kind is listed, and how one is deleted."""


def delete_circle(data: Transaction, circle_id: str) -> None:
    """With all that is left of its tables and games."""
    for code in data.values(storage.TABLES, circle_id):
        with suppress(Damaged):
            room = find_room(data, code)
            if room and room.circle and room.circle.id == circle_id:
                tables.delete_table(data, code)
    for listing, delete in GAMES:
        for game_id in data.values(listing, circle_id):
            delete(data, circle_id, game_id)
    data.delete(index.INDEX, circle_id)
    storage.remove(data, circle_id)
