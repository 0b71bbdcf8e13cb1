"""Advice for a told position. It is laid on an imagined table, so that the referee makes the offers."""

from random import Random

from msgspec.structs import asdict

from zhaniao.coach.advice import Advice, advise, advise_simply
from zhaniao.coach.question import Question, situation_of
from zhaniao.coach.set_up import SetUp
from zhaniao.coach.values import Judge, expert_judge
from zhaniao.engine.actions import PASS, Action
from zhaniao.engine.rules import Rules
from zhaniao.engine.table import Table
from zhaniao.engine.view import View


class TypedAdvice(Advice, frozen=True):
    """Advice on a told position, with what was taken for granted. Nobody has passed a win."""

    seat: int
    wall: int
    seen: int
    """The face-up tiles besides the player's own melds and the tile on offer."""


def advise_typed(question: Question, judge: Judge = expert_judge) -> TypedAdvice:
    rules = question.assisted_rules()
    view, offers = position(rules, question)
    own = view.players[question.winner]
    seen = sum(view.seen) - sum(len(meld.tiles) for meld in own.melds) - len(own.aside) - (view.drawn is None)
    advice = advise(rules, view, offers, judge) if question.expert else advise_simply(rules, view, offers)
    return TypedAdvice(**asdict(advice), seat=question.winner, wall=view.wall - rules.reserve, seen=seen)


def position(rules: Rules, question: Question) -> tuple[View, tuple[Action, ...]]:
    """Return what the player sees and is offered. The tiles that they cannot see are any that fit."""
    set_up = SetUp.at_random(situation_of(rules, question), Random(0))
    table = Table.laid(set_up.wall, rules.players)
    offers = set_up.resolve(table, {}).open(table)
    return table.view(question.winner), offers.get(question.winner, (PASS,))
