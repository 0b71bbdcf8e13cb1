"""The coach's routes: a hint at a live table, advice for a typed hand, and records to watch and to review.

POST /api/tables/CODE/hint                    HintRequest -> Advice
POST /api/advise                              Question    -> TypedAdvice
POST /api/replay                              a record    -> Replay
POST /api/replay/review?seat=S                a record    -> Review
POST /api/replay/advice?move=M&tried=OFFER    a record    -> Advice
GET  /api/tables/CODE/hands/ID/company                    -> Company
GET  /api/tables/CODE/matches/N/review?member=M           -> MatchReview
"""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Final, TypeVar

from litestar import Response, Router, get, post
from litestar.params import FromPath, PathParameter, QueryParameter

from zhaniao import coach, record
from zhaniao.app.protocol.http import HintRequest
from zhaniao.app.protocol.replay import Company, HandReview, MatchMistake, MatchReview, Moment, Replay
from zhaniao.app.protocol.room import HandResult, MemberState
from zhaniao.app.refusals import NotFound, TooLarge
from zhaniao.app.rooms.public import member_states, rule_facts
from zhaniao.app.rooms.state import Presence
from zhaniao.app.work_queue import WorkQueue
from zhaniao.coach import expert_judge
from zhaniao.coach.review import Unreviewable, decisions
from zhaniao.engine.actions import Action
from zhaniao.locales import Language
from zhaniao.record.format import MAX_BYTES
from zhaniao.server.routes.tables import HandId, finished_record
from zhaniao.server.store import games
from zhaniao.server.web import AnyRequest, address, answer, language, parse, read, services

T = TypeVar("T")
Number = Annotated[int, QueryParameter(ge=0, le=10**9)]

MOST_HANDS: Final = 100
"""A longer match has only its latest hands reviewed."""


async def _work(request: AnyRequest, work: Callable[[], T]) -> T:
    desk: WorkQueue = request.app.state.setdefault(
        "coach", WorkQueue(services(request).config.limits.coaching)
    )
    return await desk.ask(address(request), work)


async def _sent_record(request: AnyRequest) -> bytes:
    """A record may be longer than the server's other bodies."""
    data = b""
    async for part in request.stream():
        data += part
        if len(data) > MAX_BYTES:
            raise TooLarge("record.too_large", limit=MAX_BYTES >> 20)
    return data


@post("/tables/{code:str}/hint")
async def hint(request: AnyRequest, code: FromPath[str]) -> Response[bytes]:
    asked = await read(request, HintRequest)
    room = await services(request).rooms.find(code, address(request), asked.secret)
    rules, view, offers = await room.position(asked.secret, asked.prompt)
    return answer(await _work(request, lambda: coach.advise(rules, view, offers, expert_judge)))


@post("/advise")
async def advise(request: AnyRequest) -> Response[bytes]:
    question = await read(request, coach.Question)
    return answer(await _work(request, lambda: coach.advise_typed(question, expert_judge)))


@post("/replay", request_max_body_size=None)
async def replay(request: AnyRequest) -> Response[bytes]:
    data, tongue = await _sent_record(request), language(request)
    return answer(await _work(request, lambda: _replay(record.loads(data), tongue)))


def _replay(hand: record.Record, tongue: Language) -> Replay:
    facts = rule_facts(hand.rules())
    try:
        moments = tuple(Moment(made.move, made.event, made.seat, made.action) for made in decisions(hand))
    except Unreviewable as error:
        # A hand from before a rule was mended can still be watched, if its events hang together.
        record.replay(hand)
        return Replay(facts, hand.names, hand.outsiders, hand.events, (), error.difference.message(tongue))
    return Replay(facts, hand.names, hand.outsiders, hand.events, moments, None)


@post("/replay/review", request_max_body_size=None)
async def review(request: AnyRequest, seat: Number) -> Response[bytes]:
    data = await _sent_record(request)
    return answer(await _work(request, partial(_review, data, seat)))


def _review(data: bytes, seat: int) -> coach.Review:
    return coach.review(record.loads(data), seat, expert_judge)


@post("/replay/advice", request_max_body_size=None)
async def advice(
    request: AnyRequest, move: Number, tried: Annotated[str | None, QueryParameter(max_length=200)] = None
) -> Response[bytes]:
    data = await _sent_record(request)
    also: list[Action] = [] if tried is None else parse(f"[{tried}]", list[Action])
    return answer(await _work(request, lambda: coach.advise_at(record.loads(data), move, expert_judge, also)))


async def _history(request: AnyRequest, code: str) -> tuple[tuple[MemberState, ...], list[HandResult]]:
    room = (await services(request).rooms.find(code, address(request))).room
    results = await services(request).store.read(partial(games.results, code=room.code))
    # Who is connected now has no bearing on a hand that is over.
    return member_states(room, Presence({member.id for member in room.members})), results


@get("/tables/{code:str}/hands/{hand:int}/company")
async def company(request: AnyRequest, code: FromPath[str], hand: HandId) -> Response[bytes]:
    members, results = await _history(request, code)
    result = next((result for result in results if result.id == hand), None)
    if result is None:
        raise NotFound("server.no_record")
    earlier = [
        dict(zip(other.members, other.points, strict=True))
        for other in results
        if other.match == result.match and other.id < hand
    ]
    totals = tuple(sum(points.get(member, 0) for points in earlier) for member in result.members)
    return answer(Company(members, result, totals))


@get("/tables/{code:str}/matches/{match:int}/review")
async def match_review(
    request: AnyRequest, code: FromPath[str], match: Annotated[int, PathParameter(ge=1)], member: Number
) -> Response[bytes]:
    members, results = await _history(request, code)
    theirs = [result for result in results if result.match == match and member in result.members]
    hands = []
    for result in theirs[-MOST_HANDS:]:
        data, seat = await finished_record(request, code, result.id), result.members.index(member)
        # A hand at a time, so that another's hint waits for one hand and not for the match.
        if found := await _work(request, partial(_review_if_possible, data, seat)):
            hands.append(HandReview(result.id, result.number, result.points[seat], found))
    if not hands:
        raise NotFound("coach.error.no_hands")
    worst = coach.costliest(hand.review for hand in hands)
    mistakes = tuple(MatchMistake(hands[place].id, hands[place].number, mistake) for place, mistake in worst)
    return answer(MatchReview(members, tuple(hands), mistakes, len(theirs) - len(hands)))


def _review_if_possible(data: bytes, seat: int) -> coach.Review | None:
    """None for one who only turned outside birds, and for a hand from before a rule was mended."""
    hand = record.loads(data)
    try:
        return coach.review(hand, seat, expert_judge) if seat < hand.players else None
    except Unreviewable:
        return None


router: Final = Router(
    "/api",
    route_handlers=[hint, advise, replay, review, advice, company, match_review],
    include_in_schema=False,
)
WIRE: Final = (coach.Advice, coach.Question, coach.TypedAdvice, coach.Review, Replay, Company, MatchReview)
