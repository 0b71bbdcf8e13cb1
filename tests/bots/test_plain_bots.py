"""The bots of the phone edition are those of a server, on the plain-Python distance."""

from collections import Counter
from random import Random

import pytest

from tests.support.random_play import lumpy_wall, random_rules
from zhaniao.bots import make_bot
from zhaniao.bots.levels import LEVELS, PLAIN_LEVELS
from zhaniao.engine.deal import Deal
from zhaniao.engine.wall import Wall
from zhaniao.rules import FAMILIES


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
