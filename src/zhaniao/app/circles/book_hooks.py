"""Gives score books what they need of their circle, and keeps the circle's standings in step with them."""

from typing import Final

from msgspec.structs import replace

from zhaniao.app.books.service import BookHooks, OpenBook
from zhaniao.app.circles import book_names, index, storage, summaries
from zhaniao.app.circles.book_marks import with_marks
from zhaniao.app.circles.deletion import delete_game
from zhaniao.app.circles.model import Circle, FiledBook, book_key
from zhaniao.app.ports import Transaction
from zhaniao.app.protocol.room import RoomCircle
from zhaniao.app.refusals import Forbidden
from zhaniao.app.tokens import digest
from zhaniao.people_names import name_key


def _home(data: Transaction, book_id: str) -> tuple[Circle, FiledBook] | None:
    circle_id = storage.of_book(data, digest(book_id))
    if circle_id is None:
        return None
    return storage.existing(data, circle_id), storage.filed_book(data, circle_id, book_id)


def _in_circle(data: Transaction, book_id: str, phone: str | None) -> tuple[RoomCircle, bool] | None:
    if not (home := _home(data, book_id)):
        return None
    circle, filed = home
    return RoomCircle(circle.id, circle.name), circle.may_correct(phone, filed)


def _saved(data: Transaction, book_id: str, old: OpenBook, new: OpenBook) -> None:
    """Summarise the book again. The points follow a name that was changed: to the roster's, or to a guest."""
    if not (home := _home(data, book_id)):
        return
    circle, filed = home
    was, names = old.book.cover.people, new.book.cover.people
    same = {
        place: one for place, one in enumerate(filed.people) if name_key(names[place]) == name_key(was[place])
    }
    filed = replace(with_marks(filed, new.book), people=book_names.matched(circle, names, same))
    index.file_book(data, circle.id, book_id, filed, new.sheet)


def _deleting(data: Transaction, book_id: str) -> None:
    """Refuse if it has results, which leave the standings only where everyone can see it."""
    if circle_id := storage.of_book(data, digest(book_id)):
        summary = summaries.of_stored(storage.game(data, circle_id, book_key(book_id)))
        if any(line.points or line.wins for sitting in summary.sittings for line in sitting.lines):
            raise Forbidden("circle.error.book_counts")
        delete_game(data, circle_id, book_key(book_id))


HOOKS: Final = BookHooks(_in_circle, _saved, _deleting)
