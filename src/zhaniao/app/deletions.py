"""Deletes a table or a circle for the server's owner.

A server on SQLite would store a table again from its memory, so the command leaves it a request to carry out.
"""

import asyncio
from contextlib import suppress
from typing import Final, Literal, NamedTuple
from unicodedata import normalize

from zhaniao.app.circles import owner
from zhaniao.app.circles import storage as circles
from zhaniao.app.circles.deletion import delete_circle
from zhaniao.app.live import storage as tables
from zhaniao.app.live.deletion import delete_table
from zhaniao.app.live.rooms import Rooms
from zhaniao.app.live.upgrade import current_room
from zhaniao.app.ports import Transaction
from zhaniao.app.refusals import NotFound
from zhaniao.app.stored import unless_damaged
from zhaniao.app.tokens import split_link
from zhaniao.errors import InputError

Kind = Literal["table", "circle"]
_REQUESTS: Final = "deletion_requests"
"""A group for each kind, with codes or ids as its keys."""
_KINDS: Final[tuple[Kind, ...]] = ("table", "circle")
_SECONDS_BETWEEN_LOOKS: Final = 1.0


class Target(NamedTuple):
    kind: Kind
    id: str
    names: tuple[str, ...] = ()
    """By which the owner can tell that it is the right one."""


def find(data: Transaction, kind: Kind, typed: str) -> Target:
    """Find a table by its digits or link, or a circle by its name, id or link."""
    _, linked, rest = normalize("NFKC", typed).partition("/t/" if kind == "table" else "#/c/")
    named = rest.partition(".")[0].partition("/")[0].partition("?")[0] if linked else typed
    if kind == "circle":
        circle = owner.circle_named(data, named)
        return Target(kind, circle.id, (circle.name, *(person.name for person in circle.members)))
    code = split_link(named)[0]
    if not tables.has_room(data, code):
        raise NotFound("host.delete.no_table", code=typed)
    room = unless_damaged(data, current_room, code)
    return Target(kind, code, tuple(person.name for person in room.people if person.name) if room else ())


def delete(data: Transaction, target: Target) -> None:
    (delete_table if target.kind == "table" else delete_circle)(data, target.id)
    data.delete(_REQUESTS, target.kind, target.id)


def request(data: Transaction, target: Target) -> None:
    data.put(_REQUESTS, target.kind, target.id, b"")


def is_requested(data: Transaction, target: Target) -> bool:
    return data.get(_REQUESTS, target.kind, target.id) is not None


async def follow_requests(rooms: Rooms) -> None:
    """Carry out the requests that the command leaves, for ever."""
    store = rooms.runtime.store
    while True:
        await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        with suppress(InputError):
            for target in await store.read(_requested):
                codes = await store.read(_tables_of, target)
                for code in codes:
                    if code in rooms.live:
                        await rooms.delete(code)
                await store.write(delete, target)
                for code in codes:
                    rooms.live.unload(code)


def _requested(data: Transaction) -> list[Target]:
    return [Target(kind, one) for kind in _KINDS for one in data.values(_REQUESTS, kind)]


def _tables_of(data: Transaction, target: Target) -> list[str]:
    return [target.id] if target.kind == "table" else [room.code for room in circles.tables(data, target.id)]
