"""A circle on its way out of a server, and into another. Each piece is a request and a short transaction."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Final

from msgspec import Raw
from msgspec.structs import replace

from zhaniao.app.books import storage as books
from zhaniao.app.books.service import Books, OpenBook
from zhaniao.app.circles import file, index, membership, storage
from zhaniao.app.circles.model import Circle, Person, is_book
from zhaniao.app.circles.results_cache import ResultsCache
from zhaniao.app.circles.service import MOST_GAMES, add_circle
from zhaniao.app.limits import Limiter
from zhaniao.app.matches import storage as matches
from zhaniao.app.ports import Transaction
from zhaniao.app.protocol.circle import CirclePiece
from zhaniao.app.refusals import Damaged, TooMany
from zhaniao.app.runtime import Runtime
from zhaniao.app.stored import batches
from zhaniao.app.tokens import digest
from zhaniao.errors import InputError
from zhaniao.scorebook import Conflict

_PIECE: Final = 1 << 20
"""Bytes after which an export stops at the end of a game."""


class Transfers:
    def __init__(self, runtime: Runtime, books: Books, results: ResultsCache) -> None:
        self._store = runtime.store
        self._limits = runtime.config.limits
        self._books = books
        self._results = results
        self._kilobytes = Limiter(self._limits.imported)

    async def export(self, circle: Circle, by: Person, after: str) -> CirclePiece:
        """`after` is the key of the last game that was sent, and how many have been."""
        circle.check_whole()
        last, _, before = after.partition(" ")

        def read(data: Transaction) -> CirclePiece:
            piece = bytearray() if after else bytearray(file.line(file.head_of(circle, by.id)))
            sent = int(before) if before.isdecimal() and len(before) < 10 else 0
            for key in (key for key in storage.game_keys(data, circle.id) if key > last):
                with suppress(Damaged):
                    if lines := b"".join(map(file.line, _lines_of(data, circle.id, key))):
                        piece += lines
                        sent += 1
                if len(piece) >= _PIECE:
                    return CirclePiece(piece.decode(), f"{key} {sent}")
            return CirclePiece((piece + file.line(file.End(sent))).decode(), None)

        return await self._store.read(read)

    async def begin(self, first_line: bytes, phone: str) -> Circle:
        """Asked again by the same phone, it takes up an import that was cut short."""
        head = file.read_head(first_line)

        def add(data: Transaction) -> Circle:
            if there := storage.find(data, head.circle.id):
                if there.unfinished == "import" and there.holder(phone):
                    return there
                raise Conflict("circle.file.already_here")
            people = [replace(one) for one in head.circle.people]
            circle = replace(head.circle, people=people, unfinished="import")
            for person in people:
                if person.code and data.values(storage.BY_CODE, person.code):
                    person.code = None
            membership.move(circle, people[head.exported_by], phone, head.exported_by, time.time())
            add_circle(data, circle, phone, self._limits.stored_circles)
            return circle

        return await self._store.write(add)

    async def take(self, asker: str, circle: Circle, piece: bytes) -> None:
        """Whole lines, in their order. One that has been taken before changes nothing."""
        _check_importing(circle)
        self._kilobytes.charge(asker)
        self._kilobytes.spend(asker, len(piece) >> 10)
        lines = await self._results._queue.ask(asker, lambda: list(file.read_content(piece, circle)))
        if len(await self._store.read(storage.game_keys, circle.id)) > MOST_GAMES:
            raise TooMany("circle.error.many_games", most=MOST_GAMES)
        for book in (line for line in lines if isinstance(line, file.BookLine)):
            await self._take_book(asker, circle.id, book)
        for some in batches([line for line in lines if not isinstance(line, file.BookLine)]):
            await self._store.write(_take, circle.id, some)

    async def _take_book(self, asker: str, circle_id: str, line: file.BookLine) -> None:
        def file_it(data: Transaction, opened: OpenBook) -> None:
            _check_importing(storage.existing(data, circle_id))
            if len(line.filed.people) != len(opened.book.cover.people):
                raise file.damaged("book")
            index.file_book(data, circle_id, line.id, line.filed, opened.sheet)

        if not await self._store.read(storage.filed_book, circle_id, line.id):
            await self._books.create(asker, line.id, line.filed.code, bytes(line.book), file_it)


def _check_importing(circle: Circle) -> None:
    if circle.unfinished != "import":
        raise InputError("circle.file.already_here")


def _lines_of(data: Transaction, circle_id: str, key: str) -> Iterator[file.Content]:
    game_id = key[1:]
    if is_book(key):
        stored, filed = books.find(data, digest(game_id)), storage.filed_book(data, circle_id, game_id)
        if stored and filed:
            yield file.BookLine(game_id, filed, Raw(stored.book))
    elif match := matches.find(data, game_id):
        # Its table stays behind.
        yield file.MatchLine(replace(match, finished=True))
        for hand in match.hands:
            with suppress(Damaged):
                if packed := data.get(matches.RECORDS, game_id, str(hand.id)):
                    yield file.RecordLine(game_id, hand.id, packed)


def _take(data: Transaction, circle_id: str, lines: Sequence[file.Content]) -> None:
    circle = storage.existing(data, circle_id)
    _check_importing(circle)
    for line in lines:
        match line:
            case file.MatchLine(match):
                if (there := matches.heading(data, match.id)) and there.circle != circle_id:
                    raise file.damaged(f"match {match.id}")
                matches.save(data, match)
                index.file_match(data, circle_id, match)
            case file.RecordLine(match_id, hand, packed):
                if data.get(storage.MATCHES, circle_id, match_id) is None:
                    raise file.damaged(f"match {match_id}")
                data.put(matches.RECORDS, match_id, str(hand), packed)
            case file.End(games):
                if (missing := games - len(storage.game_keys(data, circle_id))) > 0:
                    raise InputError("circle.file.incomplete", missing=missing)
                circle.unfinished = None
                storage.save(data, circle)
