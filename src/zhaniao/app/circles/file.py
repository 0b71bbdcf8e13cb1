"""The format of a circle's file: a JSON value on each line."""

from collections.abc import Iterator
from typing import Annotated, Final, Literal

from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from zhaniao.app.circles import storage
from zhaniao.app.circles.model import Circle, FiledBook, PersonId
from zhaniao.app.matches import storage as matches
from zhaniao.app.matches.model import StoredMatch
from zhaniao.app.ports import Transaction
from zhaniao.app.refusals import Damaged
from zhaniao.codec import encode
from zhaniao.scorebook import Conflict

FORMAT: Final = "zhaniao-circle"
VERSION: Final = 2
"""Version 1 had a keeper code with each book, and no count of records."""
LARGEST_FILE: Final = 512 << 20

Count = Annotated[int, Meta(ge=0)]


class _Line(Struct, frozen=True, tag_field="type"):
    pass


class Head(_Line, frozen=True, tag="circle"):
    format: Literal["zhaniao-circle"]
    version: int
    exported_by: PersonId
    """Whoever imports the file becomes this keeper."""
    circle: Circle
    """Without phones. The hashes of personal codes stay, so that those work on the new server."""


class MatchLine(_Line, frozen=True, tag="match"):
    match: StoredMatch


class RecordLine(_Line, frozen=True, tag="record"):
    """One hand's record, which follows its match."""

    match: str
    hand: int
    gzip: bytes


class BookLine(_Line, frozen=True, tag="book"):
    id: str
    filed: FiledBook
    book: Raw


class End(_Line, frozen=True, tag="end"):
    """How many lines of each kind there were, by which a file that has lost one is known."""

    games: Count
    records: Count = 0


Content = MatchLine | RecordLine | BookLine | End


def line(value: Head | Content) -> bytes:
    return encode(value) + b"\n"


def head_of(circle: Circle, by: PersonId) -> Head:
    people = [replace(person, phone=None, former_phone=None, replaced=False) for person in circle.people]
    return Head(FORMAT, VERSION, by, replace(circle, people=people, applicants=[], unfinished=None))


def export(data: Transaction, circle_id: str, phone: str | None, without_damaged: bool) -> bytes:
    """Write the whole file, as of one moment. What is damaged is left out only if the keeper has agreed to that."""
    circle = storage.existing(data, circle_id)
    lines, games, records, damaged = [line(head_of(circle, circle.keeper(phone).id))], 0, 0, 0
    for content in _contents(data, circle_id):
        if content is None:
            damaged += 1
            continue
        lines.append(line(content))
        records += isinstance(content, RecordLine)
        games += not isinstance(content, RecordLine)
    if damaged and not without_damaged:
        raise Conflict("circle.file.has_damage", count=damaged)
    return b"".join([*lines, line(End(games, records))])


def count_damaged(data: Transaction, circle_id: str, phone: str | None) -> int:
    """Count the games and records that an export would lack."""
    storage.existing(data, circle_id).keeper(phone)
    return sum(content is None for content in _contents(data, circle_id))


def _contents(data: Transaction, circle_id: str) -> Iterator[Content | None]:
    """Yield each game and record, with None in place of one that is damaged."""
    for key in storage.game_keys(data, circle_id):
        game = storage.game(data, circle_id, key)
        if not isinstance(game, StoredMatch):
            yield game and BookLine(game.id, game.filed, Raw(game.file))
            continue
        # Its table stays behind.
        yield MatchLine(replace(game, finished=True))
        for hand in game.hands:
            try:
                if packed := data.get(matches.RECORDS, game.id, str(hand.id)):
                    yield RecordLine(game.id, hand.id, packed)
            except Damaged:
                yield None
