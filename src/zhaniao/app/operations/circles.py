"""Circles. All that is under a circle's id is for its members; `access.py` sees to that."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import date
from typing import Annotated, Final

from msgspec import Meta
from msgspec.structs import asdict

from zhaniao.app.circles import file, membership, storage
from zhaniao.app.circles.books import Asker
from zhaniao.app.circles.evenings import evening_of, zone_named
from zhaniao.app.circles.model import Circle, Person
from zhaniao.app.operations.books import shown_key
from zhaniao.app.operations.definition import Call, Download, Number, Operations
from zhaniao.app.protocol import circle as wire
from zhaniao.app.protocol.http import Invite
from zhaniao.app.protocol.room import Pace
from zhaniao.app.refusals import NotFound, parse
from zhaniao.app.tokens import digest, in_fours, new_personal_code, tidied
from zhaniao.errors import InputError
from zhaniao.scorebook.file import LARGEST_FILE

operations: Final = Operations()


def _phone(call: Call) -> str:
    """Return the asker's phone, which a request to become someone must have."""
    if call.phone is None:
        raise InputError("server.malformed", cause="Circle-Key")
    return call.phone


async def _member(call: Call, circle_id: str) -> tuple[Circle, Person]:
    circle = await call.app.circles.find(circle_id)
    return circle, circle.member(call.phone)


def _asker(call: Call, circle_id: str) -> Asker:
    return Asker(call.asker, call.phone, circle_id)


def _entered(circle: Circle, phone: str) -> wire.CircleEntered:
    person = circle.member(phone)
    return wire.CircleEntered(circle.link, person.id, person.codes)


@operations.add("POST /api/circles", status=201)
async def found_circle(call: Call, body: wire.FoundCircle) -> wire.CircleEntered:
    """Start a circle, as its first keeper."""
    call.check_may_start()
    call.app.check_password(call.asker, body.password)
    circle = membership.found(body.settings, body.name, _phone(call), time.time())
    call.app.openings.charge(call.asker)
    await call.app.circles.create(circle, _phone(call))
    return _entered(circle, _phone(call))


@operations.add("GET /api/circles")
async def my_circles(call: Call) -> list[wire.CircleState]:
    """List the circles in which this phone is someone."""
    found = await call.app.circles.of_phone(call.phone)
    for circle in found:
        await call.app.note_reading(circle.id)
    return [await call.app.circles.state(one, one.member(call.phone)) for one in found]


@operations.add("POST /api/circle-doors/{door}")
async def knock(call: Call, door: str, body: wire.CircleKnock) -> wire.CircleDoor:
    """Give what a circle's link shows to anyone, or ask to join. `door` is the circle's id."""
    found = await call.app.store.read(storage.find, door)
    circle = membership.check_link(found, body.token)
    if body.name is not None:
        call.app.openings.charge(call.asker)
        name, phone = body.name, _phone(call)
        circle = await call.app.circles.edit(door, lambda _, one: membership.apply(one, name, phone))
    return membership.door(circle, call.phone)


@operations.add("POST /api/circle-codes")
async def use_code(call: Call, body: wire.TypedCode) -> wire.CircleEntered:
    """Make this phone the person whose code it is."""
    with call.app.guesses.charging_for(call.asker, NotFound):
        circle = await call.app.circles.move(digest(tidied(body.code)), _phone(call))
    return _entered(circle, _phone(call))


@asynccontextmanager
async def _import_turn(call: Call) -> AsyncIterator[None]:
    call.check_may_start()
    call.app.check_password(call.asker, call.typed("server-password"))
    call.app.openings.charge(call.asker)
    async with call.app.circles.imports.turn(call.asker):
        yield


@operations.add(
    "POST /api/circle-files",
    status=201,
    largest_body=file.LARGEST_FILE,
    around=_import_turn,
    stores_body=True,
)
async def import_circle(call: Call, body: bytes) -> wire.CircleEntered:
    """Import a circle's file, whole or not at all. The asker becomes the keeper who exported it."""
    return _entered(await call.app.circles.imports.take(call.asker, body, _phone(call)), _phone(call))


@operations.add("GET /api/circles/{circle}/damage")
async def count_damage(call: Call, circle: str) -> int:
    """Count the matches, books and records that are damaged, and that an export would lack."""
    call.app.openings.charge(call.asker)
    return await call.app.store.read(file.count_damaged, circle, call.phone)


@operations.add("GET /api/circles/{circle}/file")
async def export_circle(call: Call, circle: str, without_damaged: bool = False) -> Download:
    """Give the whole circle as a file. If anything in it is damaged, that has to be agreed to."""
    call.app.openings.charge(call.asker)
    found = await call.app.circles.find(circle)
    lines = await call.app.store.read(file.export, circle, call.phone, without_damaged)
    return Download(
        lines, "application/jsonl", f"{found.name} {evening_of(time.time(), zone_named(found.zone))}.jsonl"
    )


@operations.add("GET /api/circles/{circle}")
async def circle_state(call: Call, circle: str) -> wire.CircleState:
    """Give the circle's roster and open tables."""
    return await call.app.circles.state(*await _member(call, circle))


@operations.add("DELETE /api/circles/{circle}")
async def delete_circle(call: Call, circle: str) -> None:
    """Delete the circle with its tables, matches and books."""
    await call.app.circles.delete(circle, call.phone)


@operations.add("POST /api/circles/{circle}/changes")
async def change_circle(call: Call, circle: str, body: wire.CircleChange) -> None:
    """Change the roster, the settings or what counts. Most changes are for keepers."""
    await call.app.circles.change(call.asker, circle, call.phone, body)


@operations.add("GET /api/circles/{circle}/invite")
async def circle_invite(call: Call, circle: str) -> Invite:
    """Give the circle's link."""
    found, _ = await _member(call, circle)
    return await call.invite(f"#/c/{found.link}", found.link)


@operations.add("POST /api/circles/{circle}/people/{person}/code")
async def issue_code(call: Call, circle: str, person: Number) -> wire.PersonalLink:
    """Issue a personal code for oneself or, as a keeper, for anyone. The code that they had ends."""
    code = new_personal_code()
    edited = await call.app.circles.edit(
        circle, lambda _, one: membership.issue_code(one, call.phone, person, digest(tidied(code)))
    )
    return await _personal_link(call, edited.person(person), code)


@operations.add("POST /api/circles/{circle}/own-link")
async def own_link(call: Call, circle: str, body: wire.TypedCode) -> wire.PersonalLink:
    """Give the link for a code that this phone has kept, at the address that the server has now."""
    found, person = await _member(call, circle)
    if digest(tidied(body.code)) not in found.codes_of(person):
        raise NotFound("circle.error.wrong_code")
    return await _personal_link(call, person, in_fours(tidied(body.code)))


async def _personal_link(call: Call, person: Person, code: str) -> wire.PersonalLink:
    return wire.PersonalLink(**asdict(await call.invite(f"#/code/{code}", code)), serial=person.codes)


@operations.add("POST /api/circles/{circle}/tables", status=201)
async def open_circle_table(call: Call, circle: str, pace: Pace = "normal") -> str:
    """Open a table and give its code. The asker is its host, in the first chair."""
    call.check_may_start()
    call.app.openings.charge(call.asker)
    return await call.app.circles.open_table(*await _member(call, circle), pace)


@operations.add("POST /api/circles/{circle}/books", largest_body=LARGEST_FILE)
async def inspect_book(call: Call, circle: str, body: bytes) -> wire.BookMatching:
    """Say what adding a book's file would come to. Nothing is stored."""
    return await call.app.circles.books.describe(_asker(call, circle), None, body)


@operations.add("PUT /api/circles/{circle}/books/{book}", largest_body=LARGEST_FILE, stores_body=True)
async def add_book(
    call: Call,
    circle: str,
    book: str,
    people: Annotated[str, Meta(max_length=100)],
    evening: date,
    body: bytes,
    over: Number = 0,
) -> None:
    """Add a book's file, or put it in place of the circle's copy.

    `people` is a JSON list that says who each name is. If the copy has anything that the file lacks, the file is
    refused, unless `over` is the copy's revision.
    """
    names = wire.MatchNames(parse(people, tuple[int | None, ...]), evening)
    call.app.openings.charge(call.asker)
    await call.app.circles.books.add(_asker(call, circle), book, body, names, over)


@operations.add("GET /api/circles/{circle}/books/{book}")
async def describe_book(call: Call, circle: str, book: str) -> wire.BookMatching:
    """Say who the names of one of the circle's books are, and its evening."""
    return await call.app.circles.books.describe(_asker(call, circle), book)


@operations.add("POST /api/circles/{circle}/books/{book}/names")
async def match_names(call: Call, circle: str, book: str, body: wire.MatchNames) -> None:
    """Set who a book's names are, and its evening. With its keeper code, a book of no circle moves into this one."""
    await call.app.circles.books.match_names(_asker(call, circle), shown_key(call, book), body)
