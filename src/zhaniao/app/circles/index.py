"""Stores the summary of each of a circle's games, so that a page need not read 50,000 hands.

It is a cache. A summary is made from its whole game, in the transaction that stores the game. The index is made
anew if it is missing or damaged, or if another release made it, whose rules may price a book otherwise.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Final

from zhaniao.app.circles import storage, summaries
from zhaniao.app.circles.model import FiledBook, PersonId, book_key, match_key
from zhaniao.app.circles.summaries import GameSummary
from zhaniao.app.matches.model import StoredMatch
from zhaniao.app.ports import Transaction
from zhaniao.app.refusals import Damaged
from zhaniao.codec import decode, encode
from zhaniao.scorebook import BookSheet
from zhaniao.version import __version__

INDEX: Final = "circle_index"
"""A group for each circle, with a summary under the key of each game. The key "" says that it is whole."""
_MADE_BY: Final = f"by game, {__version__}".encode()


def read(data: Transaction, circle_id: str) -> dict[str, bytes] | None:
    """Read each game's encoded summary; None if the index has to be made anew."""
    with suppress(Damaged):
        index = data.values(INDEX, circle_id)
        if index.pop("", None) == _MADE_BY:
            return index
    return None


def write_whole(data: Transaction, circle_id: str, games: Mapping[str, GameSummary]) -> None:
    data.delete(INDEX, circle_id)
    for key, summary in games.items():
        data.put(INDEX, circle_id, key, encode(summary))
    data.put(INDEX, circle_id, "", _MADE_BY)


def put(data: Transaction, circle_id: str, key: str, summary: GameSummary) -> None:
    data.put(INDEX, circle_id, key, encode(summary))
    storage.restamp(data, circle_id)


def file_match(data: Transaction, circle_id: str, match: StoredMatch) -> None:
    storage.list_match(data, circle_id, match.id)
    put(data, circle_id, match_key(match.id), summaries.of_match(match))


def file_book(data: Transaction, circle_id: str, book_id: str, filed: FiledBook, sheet: BookSheet) -> None:
    storage.list_book(data, circle_id, book_id, filed)
    put(data, circle_id, book_key(book_id), summaries.of_book(book_id, sheet, filed))


def give_line(data: Transaction, circle_id: str, book_id: str, place: int, person: PersonId) -> None:
    """Count one name of a book as `person`, without working the book out again."""
    if stored := data.get(INDEX, circle_id, book_key(book_id)):
        summary = decode(stored, GameSummary)
        for line in (line for sitting in summary.sittings for line in sitting.lines if line.member == place):
            line.player = person
        put(data, circle_id, book_key(book_id), summary)
