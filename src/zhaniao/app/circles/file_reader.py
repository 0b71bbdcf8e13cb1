"""Reads a circle's file and checks all of it, so that nothing is stored which could make a page fail."""

import gzip
import zlib
from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import Final, TypeVar, cast

import msgspec
from msgspec import Raw, Struct

from zhaniao import record
from zhaniao.app.books.service import BOOK_ID
from zhaniao.app.circles import file, membership, storage, summaries
from zhaniao.app.circles.evenings import zone_named
from zhaniao.app.circles.model import VERSION as CIRCLE_VERSION
from zhaniao.app.circles.model import Circle, PersonId, book_key, match_key
from zhaniao.app.circles.storage import ListedBook, StoredGame
from zhaniao.app.circles.summaries import GameSummary
from zhaniao.app.matches.model import VERSION as MATCH_VERSION
from zhaniao.app.matches.model import StoredMatch
from zhaniao.app.refusals import TooMany
from zhaniao.app.rooms.people import MAX_NAME, MAX_PEOPLE
from zhaniao.app.tokens import is_id
from zhaniao.codec import decode
from zhaniao.errors import InputError
from zhaniao.people_names import clean_name
from zhaniao.record.format import MAX_BYTES
from zhaniao.scorebook import file as book_file
from zhaniao.scorebook import fold
from zhaniao.scorebook.entries import FORMAT as BOOK_FORMAT

T = TypeVar("T")

_LATEST: Final = 2**33
_MOST_POINTS: Final = 10**9
_UNREADABLE: Final = (msgspec.DecodeError, UnicodeError, RecursionError)


class _Format(Struct):
    format: str = ""
    version: int = 0


class CircleFile:
    """A file while it is read. `steps` checks it a line at a time, and raises `InputError` at the first fault."""

    def __init__(self, sent: bytes) -> None:
        first, *rest = _values(sent)
        head = _read_head(first)
        self.circle, self.exported_by = head.circle, head.exported_by
        self.games: dict[str, StoredGame] = {}
        self.summaries: dict[str, GameSummary] = {}
        self.records: dict[tuple[str, int], bytes] = {}
        self.steps = self._steps(rest)

    def _steps(self, values: list[Raw]) -> Iterator[None]:
        end = None
        for value in values:
            _require(end is None, "end")
            match content := _decoded(value, cast(type[file.Content], file.Content)):
                case file.MatchLine(match):
                    _check_match(match, self.circle)
                    self._add(match_key(match.id), match, summaries.of_match(match))
                case file.RecordLine():
                    self._add_record(content)
                case file.BookLine():
                    self._add_book(content)
                case file.End():
                    end = content
            yield
        if end is None:
            raise InputError("circle.file.cut_short")
        if missing := max(0, end.games - len(self.games)) + max(0, end.records - len(self.records)):
            raise InputError("circle.file.incomplete", missing=missing)

    def _add(self, key: str, game: StoredGame, summary: GameSummary) -> None:
        _require(key not in self.games, f"{game.id} ×2")
        if len(self.games) >= storage.MOST_GAMES:
            raise TooMany("circle.error.many_games", most=storage.MOST_GAMES)
        self.games[key], self.summaries[key] = game, summary

    def _add_book(self, line: file.BookLine) -> None:
        book, filed, what = book_file.load_stored(bytes(line.book)), line.filed, f"book {line.id}"
        _require(bool(BOOK_ID.fullmatch(line.id)) and 0 <= filed.added < _LATEST, what)
        _require(len(filed.people) == len(book.cover.people), what)
        _require(_are_people(self.circle, [filed.by, *filed.people]), what)
        listed = ListedBook(line.id, filed, book_file.dumps(book))
        self._add(book_key(line.id), listed, summaries.of_book(line.id, fold(book), filed))

    def _add_record(self, line: file.RecordLine) -> None:
        match, what = self.games.get(match_key(line.match)), f"record {line.match} {line.hand}"
        if not isinstance(match, StoredMatch):
            raise InputError("circle.file.incomplete", missing=1)
        _require(any(hand.id == line.hand for hand in match.hands), what)
        try:
            record.loads(gzip.GzipFile(fileobj=BytesIO(line.gzip)).read(MAX_BYTES + 1))
        except (OSError, EOFError, zlib.error, InputError):
            raise damaged(what) from None
        self.records[line.match, line.hand] = line.gzip


def _values(sent: bytes) -> list[Raw]:
    """Split a file into its JSON values, however an editor has laid them out. There is at least one."""
    try:
        return msgspec.json.Decoder(Raw).decode_lines(sent.removeprefix(BOM_UTF8)) or [Raw(b"{}")]
    except _UNREADABLE as error:
        if file.FORMAT.encode() not in sent[:1000]:
            raise InputError("circle.file.not_json") from None
        raise InputError("circle.file.cut_short") if "truncated" in str(error) else damaged(error) from None


def _decoded(value: Raw, kind: type[T]) -> T:
    try:
        return decode(bytes(value), kind)
    except _UNREADABLE as error:
        raise damaged(error) from None


def _read_head(value: Raw) -> file.Head:
    kind = _decoded(value, _Format) if bytes(value).startswith(b"{") else _Format()
    if kind.format != file.FORMAT:
        raise InputError(
            "circle.file.is_a_book" if kind.format == BOOK_FORMAT else "circle.file.not_a_circle"
        )
    if kind.version > file.VERSION:
        raise InputError("circle.file.newer")
    head = _decoded(value, file.Head)
    _check_circle(head.circle, head.exported_by)
    return file.head_of(head.circle, head.exported_by)


def damaged(cause: object) -> InputError:
    return InputError("circle.file.damaged", cause=str(cause)[:200])


def _require(holds: bool, what: str) -> None:
    if not holds:
        raise damaged(what)


def _are_people(circle: Circle, ids: Sequence[PersonId | None]) -> bool:
    return all(one is None or 0 <= one < len(circle.people) for one in ids)


def _is_name(name: str, longest: int = MAX_NAME) -> bool:
    return 0 < len(name) <= longest and clean_name(name) != ""


def _check_circle(circle: Circle, by: PersonId) -> None:
    people = circle.people
    if circle.version > CIRCLE_VERSION:
        raise InputError("circle.file.newer")
    _require(
        is_id(circle.id) and is_id(circle.token) and _is_name(circle.name, membership.LONGEST_TITLE), "circle"
    )
    _require(circle.hands is None or 1 <= circle.hands <= 999, "hands")
    _require(
        len(people) <= membership.MOST_PEOPLE and len(circle.members) <= membership.MOST_MEMBERS, "people"
    )
    _require(all(one.id == place and _is_name(one.name) for place, one in enumerate(people)), "people")
    named = [other for one in people for other in (one.merged_into, one.let_in_by, one.code_by)]
    _require(_are_people(circle, [by, *named, *circle.left_out.values()]), "people")
    _require(all(circle.counted_as(one.id).merged_into is None for one in people), "merged_into")
    _require(people[by].active and people[by].keeper, "exported_by")
    zone_named(circle.zone)
    circle.rules.built()


def _check_match(match: StoredMatch, circle: Circle) -> None:
    if match.version > MATCH_VERSION:
        raise InputError("circle.file.newer")
    what, members = f"match {match.id}", {person.id for person in match.people}
    _require(is_id(match.id) and match.circle == circle.id and bool(match.hands), what)
    _require(_are_people(circle, [person.person for person in match.people]), what)
    _require(
        all(0 <= moment < _LATEST for moment in (match.started, *(hand.ended for hand in match.hands))), what
    )
    for rules in match.rules:
        rules.built()
    for hand in match.hands:
        winners = {one for win in hand.wins for one in (win.member, win.giver)} - {None}
        _require(len(hand.members) == len(hand.points) <= MAX_PEOPLE + hand.players, what)
        _require(sum(hand.points) == 0 and all(abs(points) < _MOST_POINTS for points in hand.points), what)
        _require(winners <= set(hand.members) <= members and 0 <= hand.rules < len(match.rules), what)
