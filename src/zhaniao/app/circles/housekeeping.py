"""Deleting what is a circle's. Each function needs a transaction that may write."""

from collections.abc import Iterable

from zhaniao.app.books import storage as books
from zhaniao.app.circles import index, storage
from zhaniao.app.circles.model import book_key, is_book, match_key
from zhaniao.app.live import housekeeping as tables
from zhaniao.app.live.housekeeping import Listed
from zhaniao.app.live.storage import find_room
from zhaniao.app.matches import storage as matches
from zhaniao.app.ports import Transaction
from zhaniao.app.stored import readable, unless_damaged
from zhaniao.app.tokens import digest


def list_circles(data: Transaction) -> list[Listed]:
    listed = []
    for circle_id in data.groups(storage.CIRCLES):
        circle = unless_damaged(data, storage.find, circle_id)
        names = (circle.name, *(person.name for person in circle.members)) if circle else ()
        listed.append(Listed(circle_id, data.saved_at(storage.CIRCLES, circle_id) or 0, names))
    return listed


def _delete_match(data: Transaction, circle_id: str, match_id: str) -> None:
    matches.delete(data, match_id)
    data.delete(storage.MATCHES, circle_id, match_id)
    index.put(data, circle_id, match_key(match_id), None)


def delete_book(data: Transaction, circle_id: str, book_id: str) -> None:
    books.remove(data, digest(book_id))
    data.delete(storage.OF_BOOK, digest(book_id))
    data.delete(storage.BOOKS, circle_id, book_id)
    index.put(data, circle_id, book_key(book_id), None)


def delete_games(data: Transaction, circle_id: str, keys: Iterable[str]) -> None:
    for key in keys:
        delete = delete_book if is_book(key) else _delete_match
        delete(data, circle_id, key[1:])


def delete_circle(data: Transaction, circle_id: str) -> None:
    """With all that is left of its tables and games."""
    for room in readable(data, find_room, data.values(storage.TABLES, circle_id)):
        if room.circle and room.circle.id == circle_id:
            tables.delete_table(data, room.code)
    delete_games(data, circle_id, storage.game_keys(data, circle_id))
    data.delete(index.INDEX, circle_id)
    storage.remove(data, circle_id)
