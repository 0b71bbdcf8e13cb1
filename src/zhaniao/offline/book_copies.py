"""Merges the books of a backup with the phone's, so that no save of either is lost.

A book's saves only grow, so the one that has all the other's saves is the later. If each has some of its own, the
file's becomes a numbered copy, such as "周末 (2)". Each number has a fixed address, so a later backup brings that
copy up to date.
"""

import re
from itertools import count
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from zhaniao.app.books import storage
from zhaniao.app.tokens import digest
from zhaniao.offline.store import Draft
from zhaniao.scorebook import file

_ROOM_FOR_TITLE: Final = 54
"""What is left of the longest title beside its number."""
_USUAL_NUMBERS: Final = range(2, 10)
"""A copy with a higher number is taken for a book of its own."""


class BookCopy(Struct, frozen=True):
    id: str
    code: str


def merge_books(data: Draft, backup: Draft) -> tuple[int, list[BookCopy]]:
    """Give how many books were added or brought up to date, and the copies that hold the file's other books."""
    taken, copies = 0, []
    keys = backup.groups(storage.BOOKS)
    originals = {digest(_copy(key, number).id): key for key in keys for number in _USUAL_NUMBERS}
    # The file's own copies go first, to keep the addresses by which its list of books knows them.
    for key in sorted(keys, key=lambda key: key not in originals):
        book, saves = storage.find(backup, key), _saves(backup, key)
        assert book is not None
        original, place, copy = originals.get(key, key), key, None
        if key != original and storage.find(data, original) and _saves(data, original) >= saves:
            continue  # the other phone's copy of this phone's book
        for number in count(2):
            ours = _saves(data, place)
            if ours <= saves or ours >= saves:
                break
            copy = _copy(original, number)
            place = digest(copy.id)
            keeper = storage.keeper_digest(copy.id, copy.code)
            book = book._replace(keeper=keeper, book=_numbered(book.book, number))
        if ours < saves or not storage.find(data, place):
            storage.put(data, place, book)
            for save in saves - ours:
                data.put(storage.SAVES, place, save, b"")
            taken += 1
        copies += [copy] if copy else []
    return taken, copies


def _saves(data: Draft, key: str) -> set[str]:
    return set(data.values(storage.SAVES, key))


def _copy(original: str, number: int) -> BookCopy:
    """Give a copy's address and keeper code. They need be no secret, since nobody else can reach a phone's books."""
    drawn = digest(f"{original} {number}").upper()
    return BookCopy(drawn[:20], drawn[20:32])


def _numbered(stored: bytes, number: int) -> bytes:
    book = file.load_stored(stored)
    name = book.cover.title or str(book.cover.date or "")
    title = re.sub(r" ?\(\d+\)$", "", name)[:_ROOM_FOR_TITLE]
    return file.dumps(replace(book, cover=replace(book.cover, title=f"{title} ({number})".strip())))
