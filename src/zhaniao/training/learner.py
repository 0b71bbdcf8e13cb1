"""Gradient descent by Adam, with a moving average of the weights."""

from collections.abc import Callable
from typing import Final, Literal

import numpy as np
from numpy.typing import NDArray

from zhaniao.bots.expert.kernels.layout import INT, REAL, packed_type
from zhaniao.bots.expert.kernels.network import NETWORK
from zhaniao.bots.expert.weights import Network
from zhaniao.training.gradient import Reals, Weights, flat, reader_gradient, value_gradient

Part = Literal["values", "reader"]

_BATCH: Final = 512
_MOMENTUM: Final = 0.9
_MEMORY: Final = 0.998
_AVERAGED: Final = 8
"""The average reaches back over about one part in so many of the steps so far."""
_GRADIENTS: Final[dict[Part, Callable[[Weights, NDArray[np.void]], Weights]]] = {
    "values": value_gradient,
    "reader": reader_gradient,
}
_FIRST_SIZES: Final[dict[Part, dict[str, float]]] = {
    "values": {"first": 0.1, "second": 0.12, "third": 0.03},
    "reader": {"first": 0.2, "second": 0.03},
}

LEARNER: Final = packed_type(
    network=NETWORK,
    average=NETWORK,  # which plays better: the one that practises and is kept
    momentum=NETWORK,
    variance=NETWORK,
    steps=INT,
)
Learner = NDArray[np.void]
"""An array of one `LEARNER` record."""


def with_random_units(network: Network, chance: np.random.Generator) -> Network:
    """Return a copy with small random weights for each unit that is blank, from which it could learn nothing."""
    network = network.copy()
    for part, sizes in _FIRST_SIZES.items():
        for name, size in sizes.items():
            layer = network[part][name][0]
            blank = ~layer.any(axis=0)
            layer[:, blank] = chance.normal(0, size, (len(layer), blank.sum()))
    return network


def starting_from(network: Network) -> Learner:
    learner = np.zeros(1, LEARNER)
    learner["network"] = learner["average"] = network
    return learner


def study(
    learner: Learner, part: Part, samples: NDArray[np.void], rate: float, chance: np.random.Generator
) -> None:
    """Learn from the samples in one shuffled pass."""
    centre = flat(samples["inputs"]).mean(axis=0)
    rows = flat(samples)  # far quicker to gather than records
    for batch in np.array_split(chance.permutation(len(samples)), max(1, len(samples) // _BATCH)):
        slopes = _GRADIENTS[part](learner["network"][part], rows[batch].view(samples.dtype)[:, 0])
        _step(learner, part, slopes, centre, rate)


def _step(learner: Learner, part: Part, slopes: Weights, centre: Reals, rate: float) -> None:
    weights, average, momentum, variance = (
        learner[name][part].view(REAL) for name in ("network", "average", "momentum", "variance")
    )
    learner["steps"] += 1
    steps = int(learner[0]["steps"])
    # The first layer learns as if its inputs were centred, which it needs; yet play still skips the zeros.
    slopes[0]["first"] -= np.outer(centre, slopes[0]["first_bias"])
    slope = slopes.view(REAL)
    # The constants keep the moments of an input that is never set from decaying into slow subnormal numbers.
    momentum += (1 - _MOMENTUM) * (slope + 1e-20 - momentum)
    variance += (1 - _MEMORY) * (slope * slope + 1e-14 - variance)
    rate *= (1 - _MEMORY**steps) ** 0.5 / (1 - _MOMENTUM**steps)
    change = (-rate * momentum / np.sqrt(variance)).view(slopes.dtype)
    change[0]["first_bias"] -= centre @ change[0]["first"]
    weights += change.view(REAL)
    average += min(1.0, _AVERAGED / steps) * (weights - average)
