"""Records to watch, and what the coach says at any of their moves."""

from hashlib import sha256
from typing import Annotated, Final

from msgspec import Meta

from zhaniao import coach, record
from zhaniao.app.matches.house_rules import differences
from zhaniao.app.operations.definition import Call, Number, Operations
from zhaniao.app.protocol.replay import Moment, Replay
from zhaniao.app.protocol.room import RulesChoice
from zhaniao.app.refusals import parse
from zhaniao.app.rooms.public import rule_facts
from zhaniao.coach import expert_judge
from zhaniao.coach.review import Unreviewable, verified_decisions
from zhaniao.engine.actions import Action
from zhaniao.locales import Language
from zhaniao.record.format import MAX_BYTES
from zhaniao.rules import get_rules

operations: Final = Operations()


@operations.add("POST /api/replay", largest_body=MAX_BYTES)
async def replay(call: Call, body: bytes) -> Replay:
    """Open a record: its events, what each seat was told of them, and the moments of choice."""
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
    digest = sha256(record.dumps(hand)).hexdigest()[:16]
    return Replay(
        digest,
        facts,
        rules,
        hand.names,
        hand.seat,
        hand.outsiders,
        hand.events,
        feeds,
        tuple(moments),
        difference,
    )


@operations.add("POST /api/replay/advice", largest_body=MAX_BYTES)
async def advice(
    call: Call, move: Number, body: bytes, tried: Annotated[str, Meta(max_length=200)] = ""
) -> coach.Advice:
    """Advise at one move of a record, covering the action that was played and the one `tried`."""
    also = parse(f"[{tried}]", list[Action])
    return await call.app.coaching.ask(
        call.asker, lambda: coach.advise_at(record.loads(body), move, expert_judge, also)
    )
