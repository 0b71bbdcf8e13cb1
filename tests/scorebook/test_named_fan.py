"""Suanfan's ticked patterns have to fit one hand, all at once."""

from collections import Counter
from random import Random

import pytest

from tests.scorebook.evening import B, Evening
from zhaniao.errors import InputError
from zhaniao.rules import book_rules, get_rules
from zhaniao.rules.suanfan.fan import shape_lines
from zhaniao.rules.suanfan.limits import shape_limits
from zhaniao.rules.suanfan.readings import Shape
from zhaniao.tiles import SUITS, WHITE, WINDS


@pytest.mark.parametrize(
    "chips",
    [
        ("twin_runs", "brother_pungs", "white_pung"),  # five sets
        ("dragon", "four_pung", "six_pung"),
        ("link", "open_kong", "closed_kong", "three_meetings"),
        ("one_suit", "meeting"),
        ("all_pungs", "centre_five"),
    ],
)
def test_patterns_that_no_hand_has_together_are_refused(chips):
    with pytest.raises(InputError, match="No hand has"):
        Evening("suanfan").win(B, None, *chips)


def test_three_runs_can_be_named_by_their_parts():
    assert book_rules(get_rules("suanfan")).has_hand_with({"twin_runs": 1, "link": 2})


def test_whatever_a_shape_scores_can_be_named():
    random, rules = Random(1), get_rules("suanfan")
    for _ in range(40):
        suits, count = random.sample(SUITS, random.randint(1, 3)), random.randint(0, 4)
        tiles = [*(tile for suit in suits for tile in suit), WINDS[1], WHITE]
        runs = sorted(random.choice(suits)[random.choice([0, 0, 1, 3, 6])] for _ in range(count))
        shape = Shape(tuple(runs), tuple(sorted(random.sample(tiles, 4 - count))), random.choice(tiles))
        lines = [
            *shape_lines(rules.options, shape, (), 0),
            *sum(shape_limits(rules.options, shape, 0, 0), ()),
        ]
        assert book_rules(rules).has_hand_with(Counter(line.id for line in lines)), shape
