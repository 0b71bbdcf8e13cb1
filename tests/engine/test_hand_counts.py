"""The number of distinct winning hands is known, and only an exact win test gives it."""

from collections import Counter
from functools import cache
from itertools import product
from math import prod

import pytest

from zhaniao.hand.groupings import suit_splits, wilds_needed
from zhaniao.rules.changsha.patterns import LEADERS


def vectors(kinds, total):
    if kinds == 0:
        yield from [b""] * (total == 0)
    elif total <= 4 * kinds:
        for copies in range(min(4, total) + 1):
            yield from (bytes([copies]) + rest for rest in vectors(kinds - 1, total - copies))


@cache
def complete_suits(suit):
    """How many holdings of each size split, and how many of those can have a 2, 5 or 8 as the pair."""
    found, leading = Counter(), Counter()
    for size in (0, 2, 3, 5, 6, 8, 9, 11, 12, 14):
        for counts in vectors(7 if suit == 3 else 9, size):
            if ways := suit_splits(suit, counts, 0):
                found[size] += 1
                leading[size] += any(kind == "pair" and tile in LEADERS for way in ways for tile, kind in way)
                assert wilds_needed(counts.ljust(34, b"\0") if suit == 0 else counts.rjust(34, b"\0")) in (
                    0,
                    2,
                )
    return found, leading


def winning_hands(suits, needs_258):
    hands = 0
    for sizes in product(*(complete_suits(suit)[0] for suit in suits)):
        if sum(sizes) == 14 and sum(size % 3 for size in sizes) == 2:
            tables = [
                complete_suits(suit)[needs_258 and size % 3 == 2]
                for suit, size in zip(suits, sizes, strict=True)
            ]
            hands += prod(table[size] for table, size in zip(tables, sizes, strict=True))
    return hands


@pytest.mark.slow
def test_the_counts_of_four_sets_and_a_pair():
    assert (winning_hands([0], False), winning_hands([0], True)) == (13_259, 4_433)
    assert (winning_hands([0, 0, 0], False), winning_hands([0, 0, 0], True)) == (5_237_550, 1_746_018)
    assert winning_hands([0, 0, 0, 3], False) == 11_498_658
