"""Matches and their finished hands. Whoever has a match's id may see it."""

from typing import Any, Final

from msgspec.structs import replace

from zhaniao.app.matches import public, storage
from zhaniao.app.matches.model import Participant, PlayedHand, StoredMatch
from zhaniao.app.operations.definition import Call, Encoded, Number, Operations
from zhaniao.app.ports import Transaction
from zhaniao.app.protocol.http import MyTables, Proof
from zhaniao.app.protocol.match import MatchState, MatchSummary
from zhaniao.app.protocol.replay import Company
from zhaniao.app.refusals import NotFound
from zhaniao.app.stored import readable
from zhaniao.locales import Language, text
from zhaniao.record import Record, committed_text, dumps, loads

operations: Final = Operations()

MOST_LISTED: Final = 200


async def match_named(call: Call, match_id: str) -> StoredMatch:
    if match := await call.app.store.read(storage.find, match_id):
        return match
    raise NotFound("server.no_such_match")


def _hand_of(match: StoredMatch, hand: int) -> PlayedHand:
    for played in match.hands:
        if played.id == hand:
            return played
    raise NotFound("server.no_record")


async def finished_record(call: Call, match: StoredMatch, hand: int) -> Record:
    played = _hand_of(match, hand)
    return await call.app.store.read(lambda data: loads(storage.record(data, match.id, played.id)))


@operations.add("POST /api/matches/mine")
async def my_matches(call: Call, body: MyTables) -> list[MatchSummary]:
    """List the latest matches that these seats took part in, whether or not their tables are still there."""
    # The matches of a table from an old release are stored once that table has been read.
    await call.app.rooms.stored(list(body.keys))

    def read(data: Transaction) -> list[MatchSummary]:
        played = storage.played_with(data, (key.secret for key in body.keys))
        found = sorted(readable(data, storage.heading, played), key=lambda one: (-one.started, -one.number))
        return [public.match_summary(match, played[match.id]) for match in found[:MOST_LISTED]]

    return await call.app.store.read(read)


@operations.add("GET /api/matches/{match_id}")
async def match_result(call: Call, match_id: str) -> MatchState:
    """Give a match: its date, rules, ranking and the result of each hand."""
    return public.match_state(await match_named(call, match_id))


@operations.add("GET /api/matches/{match_id}/hands/{hand}")
async def hand_record(call: Call, match_id: str, hand: Number) -> Encoded[Any]:
    """Give the record of a finished hand. Those who have no name of their own get one in the asker's language."""
    match = await match_named(call, match_id)
    played, record = _hand_of(match, hand), await finished_record(call, match, hand)
    people = [match.person(member) or Participant(member) for member in played.members]
    names = tuple(_name(person, call.language) for person in people)
    seats = [seat for seat, person in enumerate(people[: played.players]) if not person.bot]
    own = seats[0] if len(seats) == 1 else None
    return Encoded(dumps(replace(record, names=names, seat=own)))


def _name(person: Participant, language: Language) -> str:
    key = f"room.bot.{person.bot.name_number}" if person.bot else "room.unnamed"
    return person.name or text(language, key)


@operations.add("GET /api/matches/{match_id}/hands/{hand}/proof")
async def hand_proof(call: Call, match_id: str, hand: Number) -> Proof:
    """Give what a page needs in order to check the wall of a finished hand."""
    record = await finished_record(call, await match_named(call, match_id), hand)
    return Proof(committed_text(record.wall, record.salt or ""), record.shares)


@operations.add("GET /api/matches/{match_id}/hands/{hand}/company")
async def company(call: Call, match_id: str, hand: Number) -> Company:
    """Say who played a finished hand, and what each had before it."""
    match = await match_named(call, match_id)
    played = _hand_of(match, hand)
    earlier = [
        dict(zip(other.members, other.points, strict=True)) for other in match.hands if other.id < hand
    ]
    totals = tuple(sum(points.get(member, 0) for points in earlier) for member in played.members)
    return Company(public.ranking(match), public.hand_result(match, played), totals)
