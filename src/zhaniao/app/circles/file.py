"""A whole circle as a file: a JSON value on each line, so that it can go out and come in a piece at a time."""

import gzip
import zlib
from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import Annotated, Final, Literal, cast

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from zhaniao.app.circles import membership
from zhaniao.app.circles.evenings import zone_named
from zhaniao.app.circles.model import VERSION as CIRCLE_VERSION
from zhaniao.app.circles.model import Circle, FiledBook, PersonId
from zhaniao.app.matches.model import VERSION as MATCH_VERSION
from zhaniao.app.matches.model import StoredMatch
from zhaniao.app.rooms.people import MAX_NAME, MAX_PEOPLE
from zhaniao.app.tokens import is_id
from zhaniao.codec import decode, encode
from zhaniao.errors import InputError
from zhaniao.people_names import clean_name
from zhaniao.record.format import MAX_BYTES

FORMAT: Final = "zhaniao-circle"
VERSION: Final = 1
LARGEST_PIECE: Final = 4 << 20
_LATEST: Final = 2**33
_MOST_POINTS: Final = 10**9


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
    """It follows its match."""

    match: str
    hand: int
    gzip: bytes


class BookLine(_Line, frozen=True, tag="book"):
    id: str
    filed: FiledBook
    book: Raw


class End(_Line, frozen=True, tag="end"):
    games: Annotated[int, Meta(ge=0)]
    """How many matches and books there were, by which a file that has lost a line is known."""


Content = MatchLine | RecordLine | BookLine | End


class _Format(Struct):
    format: str = ""
    version: int = 0


def line(value: Head | Content) -> bytes:
    return encode(value) + b"\n"


def head_of(circle: Circle, by: PersonId) -> Head:
    people = [replace(person, phone=None, former_phone=None, replaced=False) for person in circle.people]
    return Head("zhaniao-circle", VERSION, by, replace(circle, people=people, applicants=[]))


def read_head(first_line: bytes) -> Head:
    try:
        text = first_line.decode("utf-8-sig")
        kind = decode(text, _Format)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        kind = _Format()
    if kind.format != FORMAT:
        raise InputError("circle.file.not_a_circle")
    if kind.version > VERSION:
        raise InputError("circle.file.newer")
    try:
        head = decode(text, Head)
    except msgspec.DecodeError as error:
        raise damaged(error) from None
    _check_circle(head.circle, head.exported_by)
    return head_of(head.circle, head.exported_by)


def read_content(piece: bytes, circle: Circle) -> Iterator[Content]:
    """Nothing is yielded that could make a page of the circle fail."""
    for text in filter(bytes.strip, piece.splitlines()):
        try:
            content = decode(text, cast(type[Content], Content))
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise damaged(error) from None
        match content:
            case MatchLine(match):
                _check_match(match, circle)
            case RecordLine(gzip=packed):
                _check_record(packed)
            case BookLine(filed=filed):
                _require(
                    _are_people(circle, [filed.by, *filed.people]) and 0 <= filed.added < _LATEST, "book"
                )
        yield content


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


def _check_record(packed: bytes) -> None:
    """What is in it is judged when it is opened, like any record."""
    try:
        _require(len(gzip.GzipFile(fileobj=BytesIO(packed)).read(MAX_BYTES + 1)) <= MAX_BYTES, "record")
    except (OSError, EOFError, zlib.error):
        raise damaged("record") from None
