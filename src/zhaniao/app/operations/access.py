"""Only a circle's members see anything of it. This is asked before every operation, by what its path names.

A table is looked for by `Rooms.find`, which sockets use too, and is guarded there.
"""

from collections.abc import Callable, Mapping
from typing import Final

from zhaniao.app.books import storage as books
from zhaniao.app.circles import storage
from zhaniao.app.matches import storage as matches
from zhaniao.app.operations.definition import Call
from zhaniao.app.ports import Transaction
from zhaniao.app.tokens import digest


def _of_match(data: Transaction, match_id: str) -> str | None:
    match = matches.heading(data, match_id)
    return match.circle if match else None


_CIRCLE_OF: Final[dict[str, Callable[[Transaction, str], str | None]]] = {
    "circle": lambda _, circle_id: circle_id,
    "match_id": _of_match,
    "book": lambda data, book_id: storage.of_book(data, digest(book_id)),
}


async def check_access(call: Call, in_path: Mapping[str, str]) -> None:
    for name in in_path.keys() & _CIRCLE_OF.keys():
        if stored_id := await call.app.store.read(_check, name, in_path[name], call.phone):
            await call.app.note_reading(stored_id)


def _check(data: Transaction, name: str, value: str, phone: str | None) -> str | None:
    """Refuse an outsider. Gives the id of what is being used, if there is such a thing: its circle's, or its own."""
    if (circle_id := _CIRCLE_OF[name](data, value)) is not None:
        storage.existing(data, circle_id).member(phone)
        return circle_id
    collection, group = (books.BOOKS, digest(value)) if name == "book" else (matches.MATCHES, value)
    return group if data.saved_at(collection, group) else None
