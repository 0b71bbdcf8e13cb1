"""Each big hand and each opening win, with a near miss."""

from collections import Counter

import pytest

from tests.support.scoring import lines
from zhaniao.engine.scoring import Score
from zhaniao.notation import parse_tiles
from zhaniao.rules import get_rules
from zhaniao.rules.changsha.options import OPENING_WINS

FOUR_MELDS = "chow 123m, pung 444p, kong 7777s, closed 9999m"


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("123m456m789p22s34s + 5s", {"small_win": 0}),
        ("123m456m789p99s34s + 5s", "no_258_pair"),
        ("123m456m789p22s34s + 6s", "no_shape"),
        ("111m333m444p66s99s + 9s", {"all_pungs": 1}),
        ("333m444p66s99s, chow 123m + 9s", "no_258_pair"),
        ("2258m2258p22588s + 5s", {"all_258": 1}),
        ("2258m2258p88s, chow 234s + 5s", "no_shape"),
        ("222m555m888p22s55s + 5s", {"all_pungs": 1, "all_258": 1}),
        ("1133m4466p77991s + 1s", {"seven_pairs": 1}),
        ("1111m4444p77799s + 7s", {"seven_pairs": 4}),
        ("1133446677992s + 2s", {"seven_pairs": 1, "one_suit": 1}),
        ("1123456789s, chow 345s + 1s", {"one_suit": 1}),
        ("1123456789s, chow 345p + 1s", "no_258_pair"),
        (f"3s, {FOUR_MELDS} + 3s", {"all_melded": 1}),
        (f"3s, {FOUR_MELDS} + 4s", "no_shape"),
    ],
)
def test_big_hands_by_their_tiles(hand, expected):
    assert lines("changsha", hand) == expected


def test_a_big_hand_that_the_table_leaves_out_says_so():
    assert lines("changsha-1980s", "2258m2258p22588s + 5s") == "not_counted"


@pytest.mark.parametrize(
    ("name", "hand", "times", "miss"),
    [
        ("four_alike", "1111m2222p34567s", 2, "1112m2223p34567s"),
        ("no_258", "1346m1379p13467s", 1, "1346m1379p13468s"),
        ("missing_suit", "1122334455667m", 2, "11223344556m1p1s"),
        ("two_triplets", "111333m444666p9s", 2, "111334m445667p9s"),
        ("three_suit_pairs", "1199m1199p11993s", 2, "1199m1198p12993s"),
        ("stepped_pairs", "1122334455667m", 2, "8899m1122p44557s"),
        ("golden_couple", "147m22369p22147s", 1, "227m22369p23147s"),
        ("lone_five", "1346m13579p1346s", 1, "1346m13559p1346s"),
        ("lone_five", "122588m5p122588s", 1, "12345678899m5p5s"),
    ],
)
def test_opening_wins(name, hand, times, miss):
    def found(text):
        score = get_rules("changsha", {"opening_wins": OPENING_WINS}).declarations.opening(
            parse_tiles(text), 1
        )
        return Counter(line.id for line in score.patterns)[name] if isinstance(score, Score) else 0

    assert (found(hand), found(miss)) == (times, 0)
