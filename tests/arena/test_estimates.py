import statistics
from collections import Counter
from random import Random

import pytest

from zhaniao.arena.estimates import Estimate, mean, quantile, share, standard_error


def test_a_mean_agrees_with_the_standard_library():
    values = Random(1).choices(range(-20, 40), k=500)
    error = statistics.stdev(values) / 500**0.5
    assert standard_error(Counter(values), 4) == pytest.approx(error / 4)
    assert mean(Counter(values)).high == pytest.approx(statistics.mean(values) + 1.96 * error, rel=1e-4)


def test_one_value_gives_no_interval():
    assert mean(Counter([3])) == quantile(Counter([3]), 0.5) == Estimate(3, None, None)


@pytest.mark.parametrize(("times", "low", "high"), [(0, 0, 0.0370), (50, 0.4038, 0.5962), (100, 0.9630, 1)])
def test_wilson_intervals(times, low, high):
    assert (share(times, 100).low, share(times, 100).high) == pytest.approx((low, high), abs=1e-4)


def test_the_interval_of_a_median():
    assert quantile(Counter(range(1, 101)), 0.5) == Estimate(50, 40, 61)


def test_only_a_gap_beyond_chance_is_a_difference():
    assert share(30, 100).differs_from(share(50, 100))
    assert not share(45, 100).differs_from(share(50, 100))
    assert not share(0, 100).differs_from(share(0, 100))
