"""The bots of the phone edition are those of a server, on the plain-Python distance."""

from collections import Counter
from random import Random

import pytest

from tests.support.random_play import lumpy_wall, random_rules
from tests.support.script import Script
from zhaniao.bots import make_bot
from zhaniao.bots.levels import LEVELS, PLAIN_LEVELS
from zhaniao.engine.actions import Discard
from zhaniao.engine.deal import Deal
from zhaniao.engine.wall import Wall
from zhaniao.rules import FAMILIES
from zhaniao.tiles import BY_CODE, RED


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("level", PLAIN_LEVELS)
def test_a_plain_bot_chooses_exactly_as_the_compiled_one(family, level):
    chosen = Counter()
    for seed in range(12):
        random = Random(seed)
        rules = random_rules(family, random)
        deal = Deal(
            rules, lumpy_wall(rules, random) if seed % 2 else Wall.shuffled(rules.forms.kinds, random)
        )
        compiled, plain = (make_bot(names[level], rules, seed) for names in (LEVELS, PLAIN_LEVELS))
        while deal.offers:
            seat, offers = next(iter(deal.offers.items()))
            action = compiled.choose(deal.view(seat), offers)
            assert plain.choose(deal.view(seat), offers) == action
            chosen[type(action).__name__] += 1
            deal.act(seat, action)
    assert {"Discard", "Pung", "Kong", "Pass", "Win"} <= chosen.keys()


def test_the_novice_keeps_its_wilds_where_no_minimum_rewards_losing_them():
    script = Script(["111m222p333s77z45s"], "9m", preset="hongzhong")
    view, offers = script.deal.view(0), [Discard(RED), Discard(BY_CODE["9m"])]
    assert {make_bot("novice", script.rules, seed).choose(view, offers) for seed in range(30)} == {offers[1]}
