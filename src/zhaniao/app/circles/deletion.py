"""Deletes a circle, or one of its games, from the store."""

from zhaniao.app.books import storage as books
from zhaniao.app.circles import index, storage
from zhaniao.app.circles.model import is_book
from zhaniao.app.live.deletion import delete_table
from zhaniao.app.matches import storage as matches
from zhaniao.app.ports import Transaction
from zhaniao.app.tokens import digest


def delete_game(data: Transaction, circle_id: str, key: str) -> None:
    game_id = key[1:]
    if is_book(key):
        books.remove(data, digest(game_id))
        data.delete(storage.OF_BOOK, digest(game_id))
    else:
        matches.delete(data, game_id)
    data.delete(storage.BOOKS if is_book(key) else storage.MATCHES, circle_id, game_id)
    data.delete(index.INDEX, circle_id, key)
    storage.restamp(data, circle_id)


def delete_circle(data: Transaction, circle_id: str) -> None:
    """Delete it with its tables and games."""
    for room in storage.tables(data, circle_id):
        delete_table(data, room.code)
    for key in storage.game_keys(data, circle_id):
        delete_game(data, circle_id, key)
    data.delete(index.INDEX, circle_id)
    storage.remove(data, circle_id)
