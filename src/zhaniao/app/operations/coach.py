"""The coach: a hint at a live table, advice for a typed hand, and records to watch and to review."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Final, TypeVar

from msgspec import Meta

from zhaniao import coach, record
from zhaniao.app.live import storage
from zhaniao.app.operations.definition import Call, Number, Operations
from zhaniao.app.operations.tables import finished_record
from zhaniao.app.protocol.http import HintRequest
from zhaniao.app.protocol.replay import Company, HandReview, MatchMistake, MatchReview, Moment, Replay
from zhaniao.app.protocol.room import HandResult, MemberState
from zhaniao.app.refusals import NotFound, parse
from zhaniao.app.rooms.public import member_states, rule_facts
from zhaniao.app.rooms.state import Presence
from zhaniao.coach import expert_judge
from zhaniao.coach.review import Unreviewable, decisions
from zhaniao.engine.actions import Action
from zhaniao.locales import Language
from zhaniao.record.format import MAX_BYTES

T = TypeVar("T")
operations: Final = Operations()

MOST_HANDS: Final = 100
"""A longer match has only its latest hands reviewed."""


async def _work(call: Call, work: Callable[[], T]) -> T:
    return await call.app.coaching.ask(call.asker, work)


@operations.add("POST /api/tables/{code}/hint")
async def hint(call: Call, code: str, body: HintRequest) -> coach.Advice:
    room = await call.app.rooms.find(code, call.asker, body.secret)
    rules, view, offers = await room.position(body.secret, body.prompt)
    return await _work(call, lambda: coach.advise(rules, view, offers, expert_judge))


@operations.add("POST /api/advise")
async def advise(call: Call, body: coach.Question) -> coach.TypedAdvice:
    return await _work(call, lambda: coach.advise_typed(body, expert_judge))


@operations.add("POST /api/replay", largest_body=MAX_BYTES)
async def replay(call: Call, body: bytes) -> Replay:
    return await _work(call, lambda: _replay(record.loads(body), call.language))


def _replay(hand: record.Record, language: Language) -> Replay:
    facts = rule_facts(hand.rules())
    try:
        moments = tuple(Moment(made.move, made.event, made.seat, made.action) for made in decisions(hand))
    except Unreviewable as error:
        # A hand from before a rule was mended can still be watched, if its events hang together.
        record.replay(hand)
        return Replay(facts, hand.names, hand.outsiders, hand.events, (), error.difference.message(language))
    return Replay(facts, hand.names, hand.outsiders, hand.events, moments, None)


@operations.add("POST /api/replay/review", largest_body=MAX_BYTES)
async def review(call: Call, seat: Number, body: bytes) -> coach.Review:
    return await _work(call, lambda: coach.review(record.loads(body), seat, expert_judge))


@operations.add("POST /api/replay/advice", largest_body=MAX_BYTES)
async def advice(
    call: Call, move: Number, body: bytes, tried: Annotated[str, Meta(max_length=200)] = ""
) -> coach.Advice:
    also = parse(f"[{tried}]", list[Action])
    return await _work(call, lambda: coach.advise_at(record.loads(body), move, expert_judge, also))


async def _history(call: Call, code: str) -> tuple[tuple[MemberState, ...], list[HandResult]]:
    room = (await call.app.rooms.find(code, call.asker)).room
    results = await call.app.store.read(partial(storage.results, code=room.code))
    # Who is connected now has no bearing on a hand that is over.
    return member_states(room, Presence({member.id for member in room.members})), results


@operations.add("GET /api/tables/{code}/hands/{hand}/company")
async def company(call: Call, code: str, hand: Number) -> Company:
    members, results = await _history(call, code)
    result = next((result for result in results if result.id == hand), None)
    if result is None:
        raise NotFound("server.no_record")
    earlier = [
        dict(zip(other.members, other.points, strict=True))
        for other in results
        if other.match == result.match and other.id < hand
    ]
    totals = tuple(sum(points.get(member, 0) for points in earlier) for member in result.members)
    return Company(members, result, totals)


@operations.add("GET /api/tables/{code}/matches/{match}/review")
async def match_review(call: Call, code: str, match: Number, member: Number) -> MatchReview:
    members, results = await _history(call, code)
    theirs = [result for result in results if result.match == match and member in result.members]
    hands = []
    for result in theirs[-MOST_HANDS:]:
        data, seat = await finished_record(call, code, result.id), result.members.index(member)
        # A hand at a time, so that another's hint waits for one hand and not for the match.
        if found := await _work(call, partial(_review_if_possible, data, seat)):
            hands.append(HandReview(result.id, result.number, result.points[seat], found))
    if not hands:
        raise NotFound("coach.error.no_hands")
    worst = coach.costliest(hand.review for hand in hands)
    mistakes = tuple(MatchMistake(hands[place].id, hands[place].number, mistake) for place, mistake in worst)
    return MatchReview(members, tuple(hands), mistakes, len(theirs) - len(hands))


def _review_if_possible(data: bytes, seat: int) -> coach.Review | None:
    """None for one who only turned outside birds, and for a hand from before a rule was mended."""
    hand = record.loads(data)
    try:
        return coach.review(hand, seat, expert_judge) if seat < hand.players else None
    except Unreviewable:
        return None
