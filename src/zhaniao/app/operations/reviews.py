"""Reviews of a hand and of a match."""

from contextlib import suppress
from typing import Final

from zhaniao import coach, record
from zhaniao.app.matches.public import ranking
from zhaniao.app.operations.definition import Call, Number, Operations
from zhaniao.app.operations.matches import finished_record, match_named
from zhaniao.app.protocol.replay import HandReview, MatchMistake, MatchReview
from zhaniao.app.refusals import Damaged, NotFound
from zhaniao.coach import expert_judge
from zhaniao.coach.review import Unreviewable, judged, summed_up
from zhaniao.record.format import MAX_BYTES

operations: Final = Operations()

MOST_HANDS: Final = 100
"""A longer match has only its latest hands reviewed."""


@operations.add("POST /api/replay/review", largest_body=MAX_BYTES)
async def review(call: Call, seat: Number, body: bytes) -> coach.Review:
    """Review one seat's decisions in a record."""
    return await _reviewed(call, await call.app.coaching.ask(call.asker, record.loads, body), seat)


@operations.add("GET /api/matches/{match_id}/review")
async def match_review(call: Call, match_id: str, member: Number) -> MatchReview:
    """Review one player's hands of a match."""
    match = await match_named(call, match_id)
    theirs = [result for result in match.hands if member in result.members]
    hands = []
    for result in theirs[-MOST_HANDS:]:
        # A hand from before a rule was mended cannot be reviewed, nor can one who only turned outside birds.
        with suppress(Damaged, Unreviewable):
            if (seat := result.members.index(member)) < result.players:
                found = await _reviewed(call, await finished_record(call, match, result.id), seat)
                hands.append(HandReview(result.id, result.number, result.points[seat], found))
    if not hands:
        raise NotFound("coach.error.no_hands")
    worst = coach.costliest(hand.review for hand in hands)
    mistakes = tuple(MatchMistake(hands[place].id, hands[place].number, mistake) for place, mistake in worst)
    return MatchReview(ranking(match), tuple(hands), mistakes, len(theirs) - len(hands))


async def _reviewed(call: Call, hand: record.Record, seat: int) -> coach.Review:
    """Review a hand a decision at a time, so that other work need not wait for all of it."""
    verdicts: list[coach.Mistake | None] = []
    await call.app.coaching.ask_in_steps(call.asker, map(verdicts.append, judged(hand, seat, expert_judge)))
    return summed_up(hand, seat, verdicts)
