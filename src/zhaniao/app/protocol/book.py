"""Bodies of the operations on score books."""

from typing import Annotated

from msgspec import Meta, Struct

from zhaniao.app.protocol.room import RoomCircle
from zhaniao.scorebook import BookChange, BookSheet
from zhaniao.scorebook.entries import Id


class BookSave(Struct, frozen=True, forbid_unknown_fields=True):
    id: Id
    """Chosen by the writer. However often a save is sent, it is written once."""
    change: BookChange


class BookState(Struct, frozen=True):
    revision: int
    sheet: BookSheet


class BookKey(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    code: str = ""


class MyBooks(Struct, frozen=True, forbid_unknown_fields=True):
    """The books that a browser has kept. Those that it can no longer read are left out of the answer."""

    keys: Annotated[tuple[BookKey, ...], Meta(max_length=1000)]


class BookAccess(Struct, frozen=True):
    """Where a book is, and what the asker may do with it."""

    id: str
    revision: int
    writer: bool
    circle: RoomCircle | None
