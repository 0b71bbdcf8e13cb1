"""Reviews of a hand and of a match."""

from typing import Final

from zhaniao import coach, record
from zhaniao.app.matches.public import ranking
from zhaniao.app.operations.definition import Call, Number, Operations
from zhaniao.app.operations.matches import finished_record, match_named
from zhaniao.app.protocol.replay import HandReview, MatchMistake, MatchReview
from zhaniao.app.refusals import Damaged, NotFound
from zhaniao.coach import expert_judge
from zhaniao.coach.review import Unreviewable
from zhaniao.record.format import MAX_BYTES

operations: Final = Operations()

MOST_HANDS: Final = 100
"""A longer match has only its latest hands reviewed."""


@operations.add("POST /api/replay/review", largest_body=MAX_BYTES)
async def review(call: Call, seat: Number, body: bytes) -> coach.Review:
    return await call.app.coaching.ask(
        call.asker, lambda: coach.review(record.loads(body), seat, expert_judge)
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
