"""Playing on against the bots from a told position. Nothing is kept: the same seed and moves give the same hand."""

from collections.abc import Sequence

from zhaniao.bots import make_bot
from zhaniao.bots.levels import PLAIN_LEVELS
from zhaniao.coach.question import Question, situation_of
from zhaniao.coach.set_up import SetUp
from zhaniao.engine.actions import Action
from zhaniao.engine.deal import Deal
from zhaniao.engine.wall import seeded
from zhaniao.errors import InputError


def play_on(question: Question, seed: int, moves: Sequence[Action]) -> Deal:
    """Play the player's `moves` among `greedy`'s, as far as their next choice or the end of the hand."""
    rules, left = question.assisted_rules(), list(moves)
    set_up = SetUp.at_random(situation_of(rules, question, may_wait=True), seeded(seed), played=True)
    deal, bot = Deal(rules, set_up.wall, start=set_up), make_bot(PLAIN_LEVELS["veteran"], rules, seed)
    while deal.offers:
        seat = min(deal.offers, key=lambda seat: seat == question.winner)
        if seat != question.winner:
            deal.act(seat, bot.choose(deal.view(seat), deal.offers[seat]))
        elif left and left[0] in deal.offers[seat]:
            deal.act(seat, left.pop(0))
        else:
            break
    if left:
        raise InputError("coach.error.not_offered", move=len(moves) - len(left) + 1)
    return deal
