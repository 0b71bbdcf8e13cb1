"""Estimates with 95% intervals, from counts of whole numbers.

Counts add up exactly in any order, so an estimate does not depend on how a run was divided among workers.
"""

from collections import Counter
from math import ceil, floor, hypot, sqrt
from typing import Final

from msgspec import Struct

Z: Final = 1.959964

Sample = Counter[int]
"""How often each value came."""


class Estimate(Struct, frozen=True):
    """A value and its 95% interval, which has no ends where too little was seen to give it any."""

    value: float
    low: float | None
    high: float | None

    def differs_from(self, other: "Estimate") -> bool:
        """Tell whether the gap is more than chance explains, by the facing arms (Newcombe's method)."""
        lower, upper = sorted((self, other), key=lambda estimate: estimate.value)
        if lower.high is None or upper.low is None:
            return False
        return upper.value - lower.value > hypot(lower.high - lower.value, upper.value - upper.low)


def total(sample: Sample) -> int:
    return sum(value * times for value, times in sample.items())


def standard_error(sample: Sample, divisor: int = 1) -> float | None:
    size = sample.total()
    if size < 2:
        return None
    squares = sum(value * value * times for value, times in sample.items())
    return sqrt((size * squares - total(sample) ** 2) / (size * size * (size - 1))) / divisor


def mean(sample: Sample, divisor: int = 1) -> Estimate:
    """Return the mean of the values, each divided by `divisor`."""
    value, error = total(sample) / (sample.total() * divisor), standard_error(sample, divisor)
    return (
        Estimate(value, None, None)
        if error is None
        else Estimate(value, value - Z * error, value + Z * error)
    )


def share(times: int, size: int) -> Estimate:
    """Estimate a share by Wilson's interval, which stays honest for something that seldom or never came."""
    centre = (times + Z * Z / 2) / (size + Z * Z)
    arm = Z * sqrt(times * (size - times) / size + Z * Z / 4) / (size + Z * Z)
    return Estimate(times / size, centre - arm if times else 0.0, centre + arm if times < size else 1.0)


def quantile(sample: Sample, fraction: float) -> Estimate:
    """Return the value that `fraction` of the sample does not exceed, with an interval from the ranks around it."""
    size = sample.total()
    middle, arm = size * fraction, Z * sqrt(size * fraction * (1 - fraction))
    value, low, high = ceil(middle), floor(middle - arm), ceil(middle + arm) + 1
    if low < 1 or high > size:
        return Estimate(_ranked(sample, value), None, None)
    return Estimate(_ranked(sample, value), _ranked(sample, low), _ranked(sample, high))


def _ranked(sample: Sample, rank: int) -> int:
    for value in sorted(sample):
        rank -= sample[value]
        if rank <= 0:
            return value
    raise ValueError("the sample has no such rank")
