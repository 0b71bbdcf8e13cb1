"""A circle's score books: whose names are in them, and that none is there twice."""

import re
import time
from collections.abc import Sequence
from datetime import date
from typing import Final

from msgspec.structs import replace

from zhaniao.app.books import storage as books
from zhaniao.app.books.service import Books, OpenBook
from zhaniao.app.circles import index, storage
from zhaniao.app.circles.deletion import delete_game
from zhaniao.app.circles.evenings import evening_of, zone_named
from zhaniao.app.circles.model import Circle, FiledBook, Person, PersonId, book_key
from zhaniao.app.ports import Store, Transaction
from zhaniao.app.protocol.circle import BookMatching, MatchNames
from zhaniao.app.refusals import Forbidden, NotFound
from zhaniao.app.tokens import digest
from zhaniao.codec import decode, encode
from zhaniao.people_names import name_key
from zhaniao.scorebook import Book, Conflict, file
from zhaniao.scorebook.entries import DrawnEntry, RulesEntry, SeatsEntry, StakesEntry, WinEntry

_DRAWN_ID: Final = re.compile("[2-9A-Z]{12}")
"""As the client makes them. Ids that a person or a program wrote, such as "1", recur in other books."""
_MARKS_KEPT: Final = 6


def marks(book: Book) -> list[str]:
    """Two copies of a book share one of these, however either has been corrected or carried on."""
    played = [entry for entry in book.entries if not isinstance(entry, RulesEntry | SeatsEntry | StakesEntry)]
    opening = encode([book.cover.date, sorted(map(name_key, book.cover.people)), played[:1]])
    drawn = [entry.id for entry in book.entries if _DRAWN_ID.fullmatch(entry.id)]
    return [digest(opening.decode())[:16], *drawn] if played else drawn


def _with_marks(filed: FiledBook, book: Book) -> FiledBook:
    """The first are kept, since they are what an older file of the book has."""
    return replace(filed, marks=tuple(dict.fromkeys([*filed.marks, *marks(book)]))[:_MARKS_KEPT])


def _copy_of(data: Transaction, circle_id: str, found: set[str]) -> tuple[str, FiledBook] | None:
    filed = (
        (key, decode(stored, FiledBook)) for key, stored in data.values(storage.BOOKS, circle_id).items()
    )
    return next((pair for pair in filed if found & {*pair[1].marks}), None)


def _matched(
    circle: Circle, names: Sequence[str], known: dict[int, PersonId | None]
) -> tuple[PersonId | None, ...]:
    """Who each name is: as is `known` of its place, or else by the roster, or else a guest."""
    people = {place: None if one is None else circle.counted_as(one).id for place, one in known.items()}
    for place, name in enumerate(names):
        person = None if place in people else circle.named(name)
        if person and person.id not in people.values():
            people[place] = person.id
    return tuple(people.get(place) for place in range(len(names)))


def _checked(
    circle: Circle, names: Sequence[str], people: Sequence[PersonId | None]
) -> tuple[PersonId | None, ...]:
    if len(people) != len(names):
        raise Conflict("circle.error.names_changed")
    return tuple(None if person is None else circle.person(person).id for person in people)


def _dated(book: Book, names: MatchNames) -> bytes:
    return file.dumps(replace(book, cover=replace(book.cover, date=names.date)))


def _may_correct(circle: Circle, person: Person, filed: FiledBook) -> bool:
    return person.keeper or circle.counted_as(filed.by) is person


def follow_save(circle_id: str, book_id: str, data: Transaction, old: Book, new: OpenBook) -> None:
    """A name that is new, or is changed to another on the roster, is matched. Any other keeps its person."""
    circle, filed = storage.existing(data, circle_id), storage.filed_book(data, circle_id, book_id)
    assert filed is not None
    names = new.book.cover.people
    same = {
        place: person
        for place, person in enumerate(filed.people)
        if names[place] == old.cover.people[place] or not circle.named(names[place])
    }
    filed = replace(_with_marks(filed, new.book), people=_matched(circle, names, same))
    index.file_book(data, circle_id, book_id, filed, new.sheet)


class CircleBooks:
    def __init__(self, store: Store, books: Books) -> None:
        self._store = store
        self._books = books

    async def _filed(self, circle: Circle, book_id: str) -> FiledBook:
        if filed := await self._store.read(storage.filed_book, circle.id, book_id):
            return filed
        raise NotFound("scorebook.missing")

    async def describe(self, asker: str, circle: Circle, person: Person, book_id: str) -> BookMatching:
        filed = await self._filed(circle, book_id)
        book = await self._books.work(asker, file.load_stored, (await self._books.find(book_id)).book)
        return _matching(circle, person, book, (book_id, filed))

    async def inspect(self, asker: str, circle: Circle, person: Person, sent: bytes) -> BookMatching:
        book = await self._books.work(asker, file.loads, sent)
        copy = await self._store.read(_copy_of, circle.id, {*marks(book)})
        return _matching(circle, person, book, copy)

    async def add(
        self, asker: str, circle: Circle, person: Person, key: tuple[str, str], sent: bytes, names: MatchNames
    ) -> None:
        """`key` is its id and keeper code. With the id of the circle's copy, the file takes that copy's place."""
        book_id, code = key
        book = await self._books.work(asker, file.loads, sent)
        found, people = {*marks(book)}, _checked(circle, book.cover.people, names.people)
        copy = await self._store.read(storage.filed_book, circle.id, book_id)

        def file_it(data: Transaction, opened: OpenBook) -> None:
            storage.existing(data, circle.id).check_whole()
            if (other := _copy_of(data, circle.id, found)) and other[0] != book_id:
                raise Conflict("circle.error.book_twice")
            filed = replace(copy, people=people) if copy else FiledBook(code, person.id, time.time(), people)
            index.file_book(data, circle.id, book_id, _with_marks(filed, book), opened.sheet)

        def keeps_every_row(old: OpenBook) -> bytes:
            lost = {entry.id for entry in old.book.entries} - {entry.id for entry in book.entries}
            if lost:
                raise Conflict("circle.error.book_older", rows=len(lost))
            return _dated(book, names)

        if copy is None:
            await self._books.create(asker, book_id, code, _dated(book, names), file_it)
        elif _may_correct(circle, person, copy):
            await self._books.revise(
                asker, book_id, copy.code, keeps_every_row, lambda data, _, new: file_it(data, new)
            )
        else:
            raise Forbidden("circle.error.not_your_book")

    async def match_names(
        self, asker: str, circle: Circle, person: Person, book_id: str, names: MatchNames
    ) -> None:
        filed = await self._filed(circle, book_id)
        if not _may_correct(circle, person, filed):
            raise Forbidden("circle.error.not_your_book")

        def file_it(data: Transaction, _: Book, new: OpenBook) -> None:
            people = _checked(circle, new.book.cover.people, names.people)
            index.file_book(data, circle.id, book_id, replace(filed, people=people), new.sheet)

        await self._books.revise(asker, book_id, filed.code, lambda old: _dated(old.book, names), file_it)

    async def delete(self, asker: str, circle_id: str, book_id: str, code: str) -> None:
        """Only one that moves no points, since results leave the standings where all can see it or not at all."""
        stored = await self._books.find_kept(book_id, code)
        sheet = (await self._books.opened(asker, stored)).sheet

        def delete(data: Transaction) -> None:
            if any(any(row.points) for row in sheet.rows) or books.find(data, digest(book_id)) != stored:
                raise Forbidden("circle.error.book_counts")
            delete_game(data, circle_id, book_key(book_id))

        await self._store.write(delete)


def _matching(circle: Circle, person: Person, book: Book, copy: tuple[str, FiledBook] | None) -> BookMatching:
    cover = book.cover
    book_id, filed = copy or (None, None)
    known = dict(enumerate(filed.people[: len(cover.people)])) if filed else {}
    evening = evening_of(filed.added if filed else time.time(), zone_named(circle.zone))
    return BookMatching(
        title=cover.title,
        date=cover.date or date.fromisoformat(evening),
        hands=sum(isinstance(entry, WinEntry | DrawnEntry) and not entry.struck for entry in book.entries),
        names=cover.people,
        people=_matched(circle, cover.people, known),
        known_as=book_id,
        code=filed.code if filed and _may_correct(circle, person, filed) else None,
    )
