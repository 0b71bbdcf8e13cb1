"""Circles. All that is under a circle's id is for its members; `access.py` sees to that."""

import time
from datetime import date
from functools import partial
from typing import Annotated, Final

from msgspec import Meta
from msgspec.structs import asdict

from zhaniao.app.circles import file, membership, storage
from zhaniao.app.circles import own_results as own
from zhaniao.app.circles.model import Circle, Person
from zhaniao.app.circles.results import Results
from zhaniao.app.circles.spreadsheet import spreadsheet
from zhaniao.app.operations.definition import Call, Download, Number, Operations
from zhaniao.app.protocol import circle as wire
from zhaniao.app.protocol.http import Invite
from zhaniao.app.protocol.room import Pace
from zhaniao.app.refusals import NotFound, parse
from zhaniao.app.stored import batches
from zhaniao.app.tokens import digest, in_fours, new_personal_code, tidied
from zhaniao.errors import InputError
from zhaniao.locales import text
from zhaniao.scorebook.file import LARGEST_FILE

operations: Final = Operations()

_KEYS_BYTES: Final = 512 << 10


def _phone(call: Call) -> str:
    """For a request by which a phone becomes someone."""
    if call.phone is None:
        raise InputError("server.malformed", cause="Circle-Key")
    return call.phone


async def _member(call: Call, circle_id: str) -> tuple[Circle, Person]:
    circle = await call.app.circles.find(circle_id)
    return circle, circle.member(call.phone)


def _entered(circle: Circle, phone: str) -> wire.CircleEntered:
    person = circle.member(phone)
    return wire.CircleEntered(circle.link, person.id, person.codes)


@operations.add("POST /api/circles", status=201)
async def found_circle(call: Call, body: wire.FoundCircle) -> wire.CircleEntered:
    call.app.check_password(call.asker, body.password)
    circle = membership.found(body.settings, body.name, _phone(call), time.time())
    call.app.openings.charge(call.asker)
    await call.app.circles.create(circle, _phone(call))
    return _entered(circle, _phone(call))


@operations.add("GET /api/circles")
async def my_circles(call: Call) -> list[wire.CircleState]:
    circles = call.app.circles
    return [await circles.state(one, one.member(call.phone)) for one in await circles.of_phone(call.phone)]


@operations.add("POST /api/circle-doors/{door}")
async def knock(call: Call, door: str, body: wire.CircleKnock) -> wire.CircleDoor:
    """What a circle's link shows to anyone, and the way to ask to join. `door` is the circle's id."""
    found = await call.app.store.read(storage.find, door)
    circle = membership.check_link(found, body.token)
    if body.name is not None:
        call.app.openings.charge(call.asker)
        apply = partial(membership.apply, typed=body.name, phone=_phone(call))
        circle = await call.app.circles.edit(door, apply)
    return membership.door(circle, call.phone)


@operations.add("POST /api/circle-codes")
async def use_code(call: Call, body: wire.TypedCode) -> wire.CircleEntered:
    """This phone becomes the person whose code it is."""
    with call.app.guesses.charging_for(call.asker, NotFound):
        circle = await call.app.circles.move(digest(tidied(body.code)), _phone(call))
    return _entered(circle, _phone(call))


@operations.add("POST /api/circle-files", status=201, largest_body=file.LARGEST_PIECE)
async def begin_import(call: Call, body: bytes) -> wire.CircleEntered:
    """The body is the first line of a circle's file."""
    call.app.check_password(call.asker, call.typed("server-password"))
    call.app.openings.charge(call.asker)
    return _entered(await call.app.transfers.begin(body, _phone(call)), _phone(call))


@operations.add("POST /api/circles/{circle}/file", largest_body=file.LARGEST_PIECE)
async def continue_import(call: Call, circle: str, body: bytes) -> None:
    """The body is some more whole lines."""
    found = await call.app.circles.find(circle)
    found.keeper(call.phone)
    await call.app.transfers.take(call.asker, found, body)


@operations.add("GET /api/circles/{circle}/file")
async def export_circle(call: Call, circle: str, after: str = "") -> wire.CirclePiece:
    found = await call.app.circles.find(circle)
    return await call.app.transfers.export(found, found.keeper(call.phone), after)


@operations.add("GET /api/circles/{circle}")
async def circle_state(call: Call, circle: str) -> wire.CircleState:
    return await call.app.circles.state(*await _member(call, circle))


@operations.add("DELETE /api/circles/{circle}")
async def delete_circle(call: Call, circle: str) -> None:
    await call.app.circles.delete(circle, call.phone)


@operations.add("POST /api/circles/{circle}/changes")
async def change_circle(call: Call, circle: str, body: wire.CircleChange) -> None:
    await call.app.circles.change(circle, call.phone, body)


@operations.add("GET /api/circles/{circle}/invite")
async def circle_invite(call: Call, circle: str) -> Invite:
    found, _ = await _member(call, circle)
    return await call.invite(f"#/c/{found.link}", found.link)


@operations.add("POST /api/circles/{circle}/people/{person}/code")
async def issue_code(call: Call, circle: str, person: Number) -> wire.PersonalLink:
    """For oneself, or as a keeper for anyone. The code that they had ends."""
    code = new_personal_code()
    issue = partial(membership.issue_code, phone=call.phone, person_id=person, code=digest(tidied(code)))
    return await _personal_link(call, (await call.app.circles.edit(circle, issue)).person(person), code)


@operations.add("POST /api/circles/{circle}/own-link")
async def own_link(call: Call, circle: str, body: wire.TypedCode) -> wire.PersonalLink:
    """The link for a code that this phone has kept, at the address that the server has now."""
    _, person = await _member(call, circle)
    if digest(tidied(body.code)) != person.code:
        raise NotFound("circle.error.wrong_code")
    return await _personal_link(call, person, in_fours(tidied(body.code)))


async def _personal_link(call: Call, person: Person, code: str) -> wire.PersonalLink:
    return wire.PersonalLink(**asdict(await call.invite(f"#/code/{code}", code)), serial=person.codes)


@operations.add("POST /api/circles/{circle}/tables", status=201)
async def open_circle_table(call: Call, circle: str, pace: Pace = "normal") -> str:
    """Its code. The asker is its host, in the first chair."""
    call.app.openings.charge(call.asker)
    return await call.app.circles.open_table(*await _member(call, circle), pace)


@operations.add("POST /api/circles/{circle}/books", largest_body=LARGEST_FILE)
async def inspect_book(call: Call, circle: str, body: bytes) -> wire.BookMatching:
    """What adding this file would come to. Nothing is stored."""
    return await call.app.circles.books.inspect(call.asker, *await _member(call, circle), body)


@operations.add("PUT /api/circles/{circle}/books/{book}", largest_body=LARGEST_FILE)
async def add_book(
    call: Call,
    circle: str,
    book: str,
    people: Annotated[str, Meta(max_length=100)],
    evening: date,
    body: bytes,
) -> None:
    """`people` is a JSON list that says who each name of the file is."""
    found, person = await _member(call, circle)
    names = wire.MatchNames(parse(people, tuple[int | None, ...]), evening)
    call.app.openings.charge(call.asker)
    await call.app.circles.check_room(found)
    await call.app.circles.books.add(
        call.asker, found, person, (book, call.typed("keeper-code")), body, names
    )


@operations.add("GET /api/circles/{circle}/books/{book}")
async def describe_book(call: Call, circle: str, book: str) -> wire.BookMatching:
    return await call.app.circles.books.describe(call.asker, *await _member(call, circle), book)


@operations.add("POST /api/circles/{circle}/books/{book}/names")
async def match_names(call: Call, circle: str, book: str, body: wire.MatchNames) -> None:
    await call.app.circles.books.match_names(call.asker, *await _member(call, circle), book, body)


@operations.add("POST /api/circles/{circle}/standings")
async def standings(call: Call, circle: str, body: wire.Selection) -> wire.CircleStandings:
    results = await call.app.circles.results.of_circle(call.asker, circle)
    return await call.app.circles.queue.ask(call.asker, results.standings, body)


@operations.add("POST /api/circles/{circle}/person")
async def person_results(call: Call, circle: str, body: wire.Selection) -> wire.PersonResults:
    results = await call.app.circles.results.of_circle(call.asker, circle)
    return await call.app.circles.queue.ask(call.asker, results.person, body)


@operations.add("POST /api/circles/{circle}/games")
async def circle_games(call: Call, circle: str, body: wire.Selection) -> wire.GameList:
    results = await call.app.circles.results.of_circle(call.asker, circle)
    return await call.app.circles.queue.ask(call.asker, results.games, body)


@operations.add("POST /api/circles/{circle}/csv")
async def circle_csv(call: Call, circle: str, body: wire.Selection) -> Download:
    found, _ = await _member(call, circle)
    results = await call.app.circles.results.of_circle(call.asker, circle)
    sheet = await call.app.circles.queue.ask(call.asker, spreadsheet, results, body, call.language)
    period = results.period(body).period or text(call.language, "circle.span.all")
    return Download(sheet, "text/csv", f"{found.name} {period}.csv")


async def _own(call: Call, body: wire.OwnSelection) -> Results:
    for keys in batches(body.keys):
        await call.app.rooms.stored(list(keys))  # which stores the matches of a table from an old release
    return await own.own_results(call.app.store, call.app.circles.queue, call.asker, body)


@operations.add("POST /api/own/person", largest_body=_KEYS_BYTES)
async def own_results(call: Call, body: wire.OwnSelection) -> wire.PersonResults:
    """A person's page for one who plays against bots, or at tables of no circle."""
    results = await _own(call, body)
    return await call.app.circles.queue.ask(call.asker, results.person, body.selection)


@operations.add("POST /api/own/games", largest_body=_KEYS_BYTES)
async def own_games(call: Call, body: wire.OwnSelection) -> wire.GameList:
    results = await _own(call, body)
    return await call.app.circles.queue.ask(call.asker, results.games, body.selection)
