"""In every family, under random options, compiled play equals the referee but for what it names as left out."""

from collections import Counter
from random import Random

import pytest

from tests.support.compiled_play import compare_with_referee, compare_with_single, playable
from tests.support.random_play import random_rules
from zhaniao.engine.actions import WIN
from zhaniao.env import batch
from zhaniao.errors import InputError
from zhaniao.rules import FAMILIES, bot_model_of, get_rules

UNPLANNED_PATTERNS = {"outside_hand", "four_meetings"}


def is_unplanned_win(rules):
    """All that is left out of a family for which the batch is refused outright."""

    def found(view, offers):
        if WIN not in offers:
            return False
        patterns = {pattern.id for pattern in rules.score(view.claim()).patterns}
        return bool(patterns & UNPLANNED_PATTERNS) or rules.forms.wild in view.live.tiles

    return found


def test_it_offers_shows_and_pays_as_the_referee_does(family):
    if not FAMILIES[family].bot_model:
        with pytest.raises(InputError, match=family):
            batch(family)
        return
    chance, counts = Random(family), Counter()
    for number in range(6):
        rules, walls = playable(random_rules(family, chance)), range(12 * number, 12 * number + 12)
        if bot_model_of(rules).left_out is None:
            counts += compare_with_referee(rules, walls, is_unplanned_win(rules))
        else:
            counts += compare_with_referee(rules, walls)
    assert counts["left"] < 20
    assert min(counts[name] for name in ("Pung", "Kong", "discard", "self_draw", "")) > 0
    assert (counts["Chow"] > 0) == ("chow" in rules.melds)


def test_its_greedy_is_the_bot(family):
    if FAMILIES[family].bot_model:
        assert compare_with_single(get_rules(family), range(101, 131, 2)).total() == 15
