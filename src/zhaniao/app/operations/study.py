"""The study board: a told position on a table, and played on against the bots. Nothing is stored."""

from random import Random
from typing import Final

from zhaniao.app.live.aids import aids_at
from zhaniao.app.operations.definition import Call, Operations
from zhaniao.app.protocol.play import Prompt
from zhaniao.app.protocol.study import PlayedOn, PlayOnRequest, StudyTable
from zhaniao.app.rooms.public import rule_facts
from zhaniao.coach.play_on import play_on
from zhaniao.coach.question import Question, situation_of
from zhaniao.coach.set_up import SetUp
from zhaniao.engine.events import DealtUnseen, Drew, DrewUnseen, Sighting, feed
from zhaniao.engine.rules import Rules
from zhaniao.engine.table import Table
from zhaniao.engine.wall import Wall
from zhaniao.tiles import COPIES

operations: Final = Operations()


@operations.add("POST /api/study/table")
async def study_table(call: Call, body: Question) -> StudyTable:
    """Check a position, and give the events that lay it on a table."""
    return await call.app.questions.ask(call.asker, _laid_out, body)


def _laid_out(question: Question) -> StudyTable:
    rules = question.assisted_rules()
    situation = situation_of(rules, question, may_wait=True)
    set_up = SetUp.at_random(situation, Random(0))
    table = Table.laid(set_up.wall, rules.players)
    if situation.claim.tiles:
        set_up.resolve(table, {})
    else:
        set_up.lay(table)
    return StudyTable(rule_facts(rules), _seen(rules, set_up.wall, table, question.winner))


@operations.add("POST /api/study/play")
async def study_play(call: Call, body: PlayOnRequest) -> PlayedOn:
    """Play on from a position with the player's moves so far, as far as their next choice."""
    return await call.app.coaching.ask(call.asker, _played_on, body)


def _played_on(request: PlayOnRequest) -> PlayedOn:
    deal, seat = play_on(request.position, request.seed, request.moves), request.position.winner
    events, moves = _seen(deal.rules, deal.wall, deal.table, seat), len(request.moves)
    start = next(place for place, event in enumerate(events) if isinstance(event, Drew | DrewUnseen))
    start += 1 if request.position.source is None else 2
    prompt = Prompt(f"study.{moves}", deal.offers[seat], False, None) if deal.offers else None
    aids = aids_at(deal.rules, deal.view(seat), prompt) if prompt else None
    return PlayedOn(rule_facts(deal.rules), events, start, moves, prompt, aids)


def _seen(rules: Rules, wall: Wall, table: Table, seat: int) -> tuple[Sighting, ...]:
    """Return the seat's feed. A page begins with a whole wall, so first the tiles that are out of the game leave it."""
    return (DealtUnseen(seat, len(rules.forms.kinds) * COPIES - len(wall.tiles)), *feed(table.log, seat))
