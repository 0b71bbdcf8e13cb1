"""Writes and reads the file that has everything on the phone, and merges one with what a phone has."""

from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from typing import Any, Final, Literal

import msgspec
from msgspec import Struct

from zhaniao.app.books import storage as books
from zhaniao.app.live import storage as rooms
from zhaniao.app.matches import storage as matches
from zhaniao.app.rooms.state import Room
from zhaniao.codec import decode
from zhaniao.errors import InputError
from zhaniao.offline.book_copies import BookCopy, merge_books
from zhaniao.offline.store import Draft, Row, grouped

VERSION: Final = 1
LARGEST_FILE: Final = 128 << 20

_WHOLES: Final = (rooms.ROOMS, matches.MATCHES)


class Header(Struct, frozen=True):
    format: Literal["zhaniao-phone"]
    version: int


class Backup(Header, frozen=True):
    browser: dict[str, Any]
    """What the client keeps in local storage."""
    rows: list[Row]
    checksum: str
    """Of the rows. The application trusts its store, so a damaged value must not get in."""


class Merged(Struct):
    """What loading a backup has done."""

    books: int = 0
    tables: int = 0
    """How many of each were added, or brought up to date. A match whose table is gone counts as a table."""
    kept_tables: int = 0
    """Played on in both places. The phone's stay."""
    copies: list[BookCopy] = []
    """Books that were written on in both places. The phone's stay, and these are the file's."""
    browser: dict[str, Any] = {}


def dumps(data: Draft, browser: dict[str, Any]) -> bytes:
    rows = list(data.rows())
    return msgspec.json.encode(Backup("zhaniao-phone", VERSION, browser, rows, _checksum(rows)))


def loads(file: bytes) -> Backup:
    try:
        # An editor may have added a byte order mark.
        text = file.decode("utf-8-sig")
        if msgspec.json.decode(text, type=Header).version > VERSION:
            raise InputError("phone.file.newer")
        backup = msgspec.json.decode(text, type=Backup)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise InputError("phone.file.unreadable") from None
    if backup.checksum != _checksum(backup.rows):
        raise InputError("phone.file.unreadable")
    return backup


def _checksum(rows: list[Row]) -> str:
    return sha256(msgspec.json.encode([row[:4] for row in rows])).hexdigest()


def merge(data: Draft, backup: Backup) -> Merged:
    """Add what the phone lacks. A book, table or match is taken whole, and only if the phone loses nothing by it.

    Of any other collection, the rows that the phone lacks are added. So a new one needs nothing here.
    """
    merged = Merged(browser=backup.browser)
    merged.books, merged.copies = merge_books(data, Draft(grouped(backup.rows)))
    tables = _tables_of_matches([*data.rows(), *backup.rows])
    own = _by_group(data.rows(), tables)
    for group, theirs in _by_group(backup.rows, tables).items():
        ours = own.get(group, {})
        if not _wholes(theirs):
            for place in theirs.keys() - ours.keys():
                data.put_row(theirs[place])
        elif _goes_on_from(ours, theirs):
            continue
        elif _goes_on_from(theirs, ours) and _wholes(theirs) >= _wholes(ours):
            for place in ours:
                data.delete(*place)
            for row in theirs.values():
                data.put_row(row)
            merged.tables += 1
        else:
            merged.kept_tables += 1
    return merged


Rows = dict[tuple[str, str, str], Row]
"""Those with one group's name, and for a table those of its matches too, by their addresses."""


def _tables_of_matches(rows: Iterable[Row]) -> dict[str, str]:
    tables: dict[str, str] = {}
    for row in rows:
        if row.collection == rooms.ROOMS:
            with suppress(msgspec.DecodeError):
                tables |= dict.fromkeys(decode(row.value, Room).match_ids, row.group)
    return tables


def _by_group(rows: Iterable[Row], tables: dict[str, str]) -> dict[str, Rows]:
    groups: dict[str, Rows] = {}
    for row in (row for row in rows if row.collection not in (books.BOOKS, books.SAVES)):
        groups.setdefault(tables.get(row.group, row.group), {})[row.collection, row.group, row.key] = row
    return groups


def _wholes(rows: Rows) -> set[tuple[str, str, str]]:
    return {place for place, row in rows.items() if row.collection in _WHOLES}


def _goes_on_from(later: Rows, earlier: Rows) -> bool:
    """Say whether `later` is `earlier`, or what it has become."""

    def history(rows: Rows) -> set[Row]:
        return {row for row in rows.values() if row.collection == matches.RECORDS}

    def last_saved(rows: Rows) -> float:
        return max((row.saved_at for row in rows.values()), default=0)

    if history(later) == history(earlier):
        return last_saved(later) >= last_saved(earlier)
    return history(later) > history(earlier)
