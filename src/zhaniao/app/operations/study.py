"""The study board: a told position on a table, and played on against the bots. Nothing is stored."""

from random import Random
from typing import Annotated, Final

from msgspec import Meta, Struct
from msgspec.structs import replace

from zhaniao.app.live.solo import solo_hand
from zhaniao.app.operations.definition import Call, Operations
from zhaniao.app.protocol.solo import SoloHand
from zhaniao.app.rooms.public import rule_facts
from zhaniao.bots.solo import play_solo
from zhaniao.coach.question import Question, situation_of
from zhaniao.coach.set_up import SetUp, begun_at
from zhaniao.engine.events import feed
from zhaniao.engine.table import Table
from zhaniao.engine.wall import Wall

operations: Final = Operations()


class PlayOnRequest(Struct, frozen=True, forbid_unknown_fields=True):
    position: Question
    seed: Annotated[int, Meta(ge=0, le=2**32, description="Picks the hidden tiles.")]
    choices: Annotated[
        tuple[int, ...], Meta(max_length=200, description="Each a place among the offers.")
    ] = ()


@operations.add("POST /api/study/table")
async def study_table(call: Call, body: Question) -> SoloHand:
    """Check a position, and give the events that lay it on a table."""
    return await call.app.questions.ask(call.asker, _laid_out, body)


@operations.add("POST /api/study/play")
async def study_play(call: Call, body: PlayOnRequest) -> SoloHand:
    """Play on from a position with the player's choices so far, as far as their next."""
    return await call.app.coaching.ask(call.asker, _played_on, body)


def _laid_out(question: Question) -> SoloHand:
    rules, seat = question.assisted_rules(), question.winner
    set_up = SetUp.at_random(situation_of(rules, question, may_wait=True), Random(0))
    table = Table.laid(set_up.wall, rules.players)
    if set_up.situation.claim.tiles:
        set_up.resolve(table, {})
    else:
        set_up.lay(table)
    return _with_only(
        SoloHand(rule_facts(rules), seat, tuple(feed(table.log, seat)), None, None), set_up.wall
    )


def _played_on(request: PlayOnRequest) -> SoloHand:
    deal, seat = begun_at(request.position, request.seed), request.position.winner
    return _with_only(solo_hand(play_solo(deal, seat, request.choices), seat), deal.wall)


def _with_only(hand: SoloHand, wall: Wall) -> SoloHand:
    """Leave out of the game the tiles that are neither shown, held nor left to draw."""
    return replace(hand, facts=replace(hand.facts, tiles=len(wall.tiles)))
