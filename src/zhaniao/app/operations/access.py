"""Only a circle's members see anything of it. This is asked before every operation, by what its path names.

A table is looked for by `Rooms.find`, which sockets use too, and is guarded there.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Final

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
    if named := {name: value for name, value in in_path.items() if name in _CIRCLE_OF}:
        await call.app.store.read(partial(_check, named=named, phone=call.phone))


def _check(data: Transaction, named: Mapping[str, str], phone: str | None) -> None:
    for circle_id in {_CIRCLE_OF[name](data, value) for name, value in named.items()}:
        if circle_id is not None:
            storage.existing(data, circle_id).member(phone)
