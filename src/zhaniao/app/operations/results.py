"""Standings and results: a circle's, for its members, and those of someone who plays outside any circle."""

from typing import Final

from zhaniao.app.circles.own_results import own_results
from zhaniao.app.circles.results import Results
from zhaniao.app.circles.spreadsheet import spreadsheet
from zhaniao.app.operations.definition import Call, Download, Operations
from zhaniao.app.protocol import circle as wire
from zhaniao.app.stored import batches
from zhaniao.locales import text

operations: Final = Operations()

_KEYS_BYTES: Final = 512 << 10


async def _of_circle(call: Call, circle: str) -> Results:
    return await call.app.circles.results.of_circle(call.asker, circle)


async def _own(call: Call, body: wire.OwnSelection) -> Results:
    for keys in batches(body.keys):
        await call.app.rooms.stored(list(keys))  # which stores the matches of a table from an old release
    return await own_results(call.app.store, call.app.circles.queue, call.asker, body)


@operations.add("POST /api/circles/{circle}/standings")
async def standings(call: Call, circle: str, body: wire.Selection) -> wire.CircleStandings:
    """Give the standings for a period."""
    return await call.app.circles.queue.ask(call.asker, (await _of_circle(call, circle)).standings, body)


@operations.add("POST /api/circles/{circle}/person")
async def person_results(call: Call, circle: str, body: wire.Selection) -> wire.PersonResults:
    """Give one row's totals, best hand and results against each of the others."""
    return await call.app.circles.queue.ask(call.asker, (await _of_circle(call, circle)).person, body)


@operations.add("POST /api/circles/{circle}/games")
async def circle_games(call: Call, circle: str, body: wire.Selection) -> wire.GameList:
    """List the matches and books behind a number."""
    return await call.app.circles.queue.ask(call.asker, (await _of_circle(call, circle)).games, body)


@operations.add("GET /api/circles/{circle}/guests")
async def circle_guests(call: Call, circle: str) -> list[wire.CircleGuest]:
    """List the guests of the circle's books, each with whoever on the roster has the same name."""
    found, results = await call.app.circles.find(circle), await _of_circle(call, circle)

    def namesake(name: str) -> int | None:
        person = found.named(name)
        return person.id if person else None

    return await call.app.circles.queue.ask(call.asker, results.guests, namesake)


@operations.add("POST /api/circles/{circle}/csv")
async def circle_csv(call: Call, circle: str, body: wire.Selection) -> Download:
    """Give a period's results as a spreadsheet."""
    found, results = await call.app.circles.find(circle), await _of_circle(call, circle)
    sheet = await call.app.circles.queue.ask(call.asker, spreadsheet, results, body, call.language)
    period = results.period(body).period or text(call.language, "circle.span.all")
    return Download(sheet, "text/csv", f"{found.name} {period}.csv")


@operations.add("POST /api/own/person", largest_body=_KEYS_BYTES)
async def own_person(call: Call, body: wire.OwnSelection) -> wire.PersonResults:
    """Give a person's page for one who plays against bots, or at tables of no circle."""
    return await call.app.circles.queue.ask(call.asker, (await _own(call, body)).person, body.selection)


@operations.add("POST /api/own/games", largest_body=_KEYS_BYTES)
async def own_games(call: Call, body: wire.OwnSelection) -> wire.GameList:
    """List the matches that some seats played outside any circle."""
    return await call.app.circles.queue.ask(call.asker, (await _own(call, body)).games, body.selection)
