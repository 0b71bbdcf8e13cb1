"""A circle's index: the summary of each of its games, so that a page need not read 50,000 hands.

It is a cache. A summary is made only from its whole game, in the transaction that stores the game. The index is
made anew if it is missing or damaged, or if another release made it, whose rules may price a book otherwise.
"""

import zlib
from collections.abc import Iterable
from typing import Final

from msgspec import Raw

from zhaniao.app.circles import storage, summaries
from zhaniao.app.circles.model import FiledBook, book_key, match_key
from zhaniao.app.circles.summaries import GameSummary
from zhaniao.app.matches import storage as matches
from zhaniao.app.matches.model import StoredMatch
from zhaniao.app.ports import Transaction
from zhaniao.app.refusals import Damaged
from zhaniao.app.stored import unless_damaged
from zhaniao.app.tokens import digest
from zhaniao.codec import decode, encode
from zhaniao.scorebook import BookSheet
from zhaniao.version import __version__

INDEX: Final = "circle_index"
"""A group for each circle, of values that have summaries by the keys of their games.

The key "" says which release made it, once it is whole.
"""
_PARTS: Final = 32
"""A thread gives up the interpreter at each value that it reads, so thousands would be slow on a busy server."""
UNREADABLE: Final = GameSummary("unreadable")


def read(data: Transaction, circle_id: str) -> dict[str, bytes] | None:
    """None if it has to be made anew."""
    try:
        index = data.values(INDEX, circle_id)
    except Damaged:
        return None
    if index.pop("", None) != __version__.encode():
        return None
    return {
        key: bytes(summary)
        for part in index.values()
        for key, summary in decode(part, dict[str, Raw]).items()
    }


def mark_whole(data: Transaction, circle_id: str) -> None:
    data.put(INDEX, circle_id, "", __version__.encode())


def put(data: Transaction, circle_id: str, key: str, summary: GameSummary | None) -> None:
    """None takes the game out."""
    place = str(zlib.crc32(key.encode()) % _PARTS)
    try:
        part = decode(data.get(INDEX, circle_id, place) or b"{}", dict[str, Raw])
    except Damaged:
        part = {}
        data.delete(INDEX, circle_id, "")
    part.pop(key, None)
    data.put(INDEX, circle_id, place, encode({**part, key: summary} if summary else part))
    storage.restamp(data, circle_id)


def file_match(data: Transaction, circle_id: str, match: StoredMatch) -> None:
    data.put(storage.MATCHES, circle_id, match.id, b"")
    put(data, circle_id, match_key(match.id), summaries.of_match(match))


def file_book(data: Transaction, circle_id: str, book_id: str, filed: FiledBook, sheet: BookSheet) -> None:
    data.put(storage.BOOKS, circle_id, book_id, encode(filed))
    data.put(storage.OF_BOOK, digest(book_id), "", circle_id.encode())
    put(data, circle_id, book_key(book_id), summaries.of_book(book_id, sheet, filed))


def renew_matches(data: Transaction, circle_id: str, match_ids: Iterable[str]) -> None:
    for match_id in match_ids:
        match = unless_damaged(data, matches.find, match_id)
        put(data, circle_id, match_key(match_id), summaries.of_match(match) if match else UNREADABLE)
