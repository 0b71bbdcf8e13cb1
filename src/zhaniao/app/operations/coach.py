"""The coach: a hint at a live table, advice for a typed hand, and records to watch and to review."""

from functools import partial
from typing import Annotated, Final

from msgspec import Meta

from zhaniao import coach, record
from zhaniao.app.matches.house_rules import differences
from zhaniao.app.matches.public import ranking
from zhaniao.app.operations.definition import Call, Number, Operations
from zhaniao.app.operations.matches import finished_record, match_named
from zhaniao.app.protocol.http import HintRequest
from zhaniao.app.protocol.replay import HandReview, MatchMistake, MatchReview, Moment, Replay
from zhaniao.app.protocol.room import RulesChoice
from zhaniao.app.refusals import Damaged, NotFound, parse
from zhaniao.app.rooms.public import rule_facts
from zhaniao.coach import expert_judge
from zhaniao.coach.review import Unreviewable, verified_decisions
from zhaniao.engine.actions import Action
from zhaniao.locales import Language
from zhaniao.record.format import MAX_BYTES
from zhaniao.rules import get_rules

operations: Final = Operations()

MOST_HANDS: Final = 100
"""A longer match has only its latest hands reviewed."""


@operations.add("POST /api/tables/{code}/hint")
async def hint(call: Call, code: str, body: HintRequest) -> coach.Advice:
    room, shown = await call.app.rooms.find(code, call.asker, body.secret, phone=call.phone)
    rules, view, offers = await call.app.rooms.position(room.code, shown.secret, body.prompt)
    advise = partial(coach.advise, judge=expert_judge) if body.expert else coach.advise_simply
    return await call.app.coaching.ask(call.asker, advise, rules, view, offers)


@operations.add("POST /api/advise")
async def advise(call: Call, body: coach.Question) -> coach.TypedAdvice:
    return await call.app.coaching.ask(call.asker, coach.advise_typed, body, expert_judge)


@operations.add("POST /api/replay", largest_body=MAX_BYTES)
async def replay(call: Call, body: bytes) -> Replay:
    return await call.app.coaching.ask(call.asker, lambda: _replay(record.loads(body), call.language))


def _replay(hand: record.Record, language: Language) -> Replay:
    facts, moments, difference = rule_facts(hand.rules()), [], None
    try:
        moments = [Moment(made.move, made.event, made.seat, made.action) for made in verified_decisions(hand)]
    except Unreviewable as error:
        # A hand from before a rule was mended can still be watched, if its events hang together.
        record.replay(hand)
        difference = error.difference.message(language)
    rules = RulesChoice(hand.family, differences(get_rules(hand.family), hand.rules()))
    feeds = tuple(tuple(event.seen_by(seat) for event in hand.events) for seat in range(hand.players))
    return Replay(
        facts, rules, hand.names, hand.seat, hand.outsiders, hand.events, feeds, tuple(moments), difference
    )


@operations.add("POST /api/replay/review", largest_body=MAX_BYTES)
async def review(call: Call, seat: Number, body: bytes) -> coach.Review:
    return await call.app.coaching.ask(
        call.asker, lambda: coach.review(record.loads(body), seat, expert_judge)
    )


@operations.add("POST /api/replay/advice", largest_body=MAX_BYTES)
async def advice(
    call: Call, move: Number, body: bytes, tried: Annotated[str, Meta(max_length=200)] = ""
) -> coach.Advice:
    also = parse(f"[{tried}]", list[Action])
    return await call.app.coaching.ask(
        call.asker, lambda: coach.advise_at(record.loads(body), move, expert_judge, also)
    )


@operations.add("GET /api/matches/{match_id}/review")
async def match_review(call: Call, match_id: str, member: Number) -> MatchReview:
    match = await match_named(call, match_id)
    theirs = [result for result in match.hands if member in result.members]
    hands = []
    for result in theirs[-MOST_HANDS:]:
        try:
            data, seat = await finished_record(call, match, result.id), result.members.index(member)
        except Damaged:
            continue
        # A hand at a time, so that another's hint waits for one hand and not for the match.
        if found := await call.app.coaching.ask(call.asker, _review_if_possible, data, seat):
            hands.append(HandReview(result.id, result.number, result.points[seat], found))
    if not hands:
        raise NotFound("coach.error.no_hands")
    worst = coach.costliest(hand.review for hand in hands)
    mistakes = tuple(MatchMistake(hands[place].id, hands[place].number, mistake) for place, mistake in worst)
    return MatchReview(ranking(match), tuple(hands), mistakes, len(theirs) - len(hands))


def _review_if_possible(hand: record.Record, seat: int) -> coach.Review | None:
    """None for one who only turned outside birds, and for a hand from before a rule was mended."""
    try:
        return coach.review(hand, seat, expert_judge) if seat < hand.players else None
    except Unreviewable:
        return None
