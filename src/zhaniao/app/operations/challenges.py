"""The same deal (同牌赛). Nothing is stored: each request brings the code of an attempt, which is played again."""

from typing import Final

from msgspec.structs import replace

from zhaniao.app.live.solo import solo_hand
from zhaniao.app.matches.house_rules import HouseRules
from zhaniao.app.operations.definition import Call, Operations
from zhaniao.app.protocol.challenge import (
    AttemptCode,
    AttemptComparison,
    AttemptOutline,
    AttemptPair,
    AttemptState,
    AttemptStep,
    NewAttempt,
)
from zhaniao.app.protocol.http import Invite
from zhaniao.app.protocol.room import RulesChoice
from zhaniao.bots import make_bot
from zhaniao.bots.levels import has_expert
from zhaniao.challenge.attempt import HANDS, LONGEST_NAME, Attempt
from zhaniao.challenge.code import attempt_of, code_of
from zhaniao.errors import InputError
from zhaniao.people_names import clean_name

operations: Final = Operations()


@operations.add("POST /api/challenges/begin")
async def begin_attempt(call: Call, body: NewAttempt) -> AttemptState:
    """Deal the first hand of the challenge that these rules and this seed make."""
    preset, options = HouseRules.of(body.rules.preset, body.rules.options).from_preset()
    return await call.app.questions.ask(call.asker, _state, Attempt(preset, options, body.seed))


@operations.add("POST /api/challenges/step")
async def step_attempt(call: Call, body: AttemptStep) -> AttemptState:
    """Make one choice or sign the attempt, and play on to the player's next choice."""

    def stepped() -> AttemptState:
        attempt = attempt_of(body.code)
        if body.name is not None:
            attempt = replace(attempt, name=clean_name(body.name)[:LONGEST_NAME])
        return _state(attempt if body.choice is None else attempt.after(body.choice))

    return await call.app.questions.ask(call.asker, stepped)


@operations.add("POST /api/challenges/par")
async def play_for_par(call: Call, body: AttemptCode) -> AttemptState:
    """Have the expert take one step of an attempt. One that it plays from start to finish is the par."""

    def played() -> AttemptState:
        attempt = attempt_of(body)
        if not has_expert(attempt.rules.family):
            raise InputError("rules.no_expert")
        return _state(attempt.after_step_by(make_bot("expert", attempt.rules)))

    return await call.app.coaching.ask(call.asker, played)


@operations.add("POST /api/challenges/open")
async def open_attempt(call: Call, body: AttemptCode) -> AttemptOutline:
    """Check the code of a link, and tell which challenge it is of, but nothing of how it went."""

    def outline() -> AttemptOutline:
        attempt = attempt_of(body)
        name = clean_name(attempt.name)
        return AttemptOutline(code_of(attempt), _rules(attempt), attempt.seed, name, attempt.finished)

    return await call.app.questions.ask(call.asker, outline)


@operations.add("POST /api/challenges/compare")
async def compare_attempts(call: Call, body: AttemptPair) -> AttemptComparison:
    """Work out another player's result, and where in each hand they parted from one's own play."""

    def compared() -> AttemptComparison:
        own, other = attempt_of(body.own), attempt_of(body.other)
        if (_rules(own), own.seed) != (_rules(other), other.seed) or not (own.finished and other.finished):
            raise InputError("challenge.error.not_comparable")
        partings = tuple(own.parting(other, hand) for hand in range(HANDS))
        return AttemptComparison(clean_name(other.name), other.points(), partings)

    return await call.app.questions.ask(call.asker, compared)


@operations.add("POST /api/challenges/link")
async def attempt_link(call: Call, body: AttemptCode) -> Invite:
    """Make a link to an attempt, at the address by which others reach this server."""
    code = await call.app.questions.ask(call.asker, lambda: code_of(attempt_of(body)))
    return await call.invite(f"#/deal/{code}", "")


def _rules(attempt: Attempt) -> RulesChoice:
    return RulesChoice(attempt.preset, attempt.options)


def _state(attempt: Attempt) -> AttemptState:
    *earlier, deal = attempt.deals()
    hand, players = len(earlier), attempt.rules.players
    # Each hand, everyone's seat is one less than it was.
    totals = tuple(
        sum(before.points[(seat + hand - number) % players] for number, before in enumerate(earlier))
        for seat in range(players)
    )
    return AttemptState(
        code=code_of(attempt),
        rules=_rules(attempt),
        seed=attempt.seed,
        steps=hand + sum(map(len, attempt.choices)),
        number=hand + 1,
        hands=HANDS,
        finished=attempt.finished,
        points=attempt.points(),
        totals=totals,
        hand=solo_hand(deal, attempt.seat(hand)),
        expert=has_expert(attempt.rules.family),
    )
