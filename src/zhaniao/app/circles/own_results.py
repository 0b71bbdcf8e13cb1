"""Reads the results of someone who plays outside any circle, from the matches that their seats played."""

from datetime import timedelta, timezone

from msgspec.structs import replace

from zhaniao.app.circles import summaries
from zhaniao.app.circles.model import match_key
from zhaniao.app.circles.results import Results
from zhaniao.app.circles.summaries import GameSummary
from zhaniao.app.matches import storage as matches
from zhaniao.app.matches.model import StoredMatch
from zhaniao.app.ports import Store
from zhaniao.app.protocol.circle import OwnSelection, Who
from zhaniao.app.stored import batches, readable
from zhaniao.app.work_queue import WorkQueue


async def own_results(store: Store, queue: WorkQueue, asker: str, asked: OwnSelection) -> Results:
    played: dict[str, int] = {}
    found: dict[str, GameSummary] = {}
    for keys in batches(asked.keys):
        played |= await store.read(matches.played_with, [key.secret for key in keys])
    for some in batches(list(played)):
        found |= await queue.ask(asker, _summaries, await store.read(readable, matches.find, some), played)
    zone = timezone(timedelta(minutes=asked.offset))
    return await queue.ask(asker, Results({0: Who("p0", "person", "")}, {}, zone).having, found)


def _summaries(stored: list[StoredMatch], played: dict[str, int]) -> dict[str, GameSummary]:
    found = {}
    for match in stored:
        people = tuple(replace(one, person=0) if one.id == played[match.id] else one for one in match.people)
        found[match_key(match.id)] = summaries.of_match(replace(match, people=people))
    return found
