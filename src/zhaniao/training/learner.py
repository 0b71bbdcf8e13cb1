"""Gradient descent by Adam, with a moving average of the weights."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from zhaniao.bots.expert.kernels.layout import INT, REAL, packed_type
from zhaniao.bots.expert.kernels.network import NETWORK
from zhaniao.bots.expert.weights import Network
from zhaniao.training.gradient import Reals, gradient

_BATCH: Final = 512
_MOMENTUM: Final = 0.9
_MEMORY: Final = 0.998
_SLOWEST_AVERAGE: Final = 1e-3

LEARNER: Final = packed_type(
    network=NETWORK,
    average=NETWORK,  # which plays better: the one that practises and is kept
    momentum=NETWORK,
    variance=NETWORK,
    steps=INT,
)
Learner = NDArray[np.void]
"""An array of one `LEARNER` record."""


def random_network(chance: np.random.Generator) -> Network:
    network = np.zeros(1, NETWORK)
    for name, scale in (("first", 0.1), ("second", 0.12), ("third", 0.03)):
        network[name] = chance.normal(0, scale, network[name].shape)
    return network


def starting_from(network: Network) -> Learner:
    learner = np.zeros(1, LEARNER)
    learner["network"] = learner["average"] = network
    return learner


def study(learner: Learner, samples: NDArray[np.void], rate: float, chance: np.random.Generator) -> None:
    """One shuffled pass."""
    centre = samples["inputs"].mean(axis=0)
    rows = samples.view(REAL).reshape(len(samples), -1)  # far quicker to gather than records
    for batch in np.array_split(chance.permutation(len(samples)), max(1, len(samples) // _BATCH)):
        _step(learner, gradient(learner["network"], rows[batch].view(samples.dtype)[:, 0]), centre, rate)


def _step(learner: Learner, slopes: Network, centre: Reals, rate: float) -> None:
    weights, average, momentum, variance = (
        learner[name].view(REAL) for name in ("network", "average", "momentum", "variance")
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
    change = (-rate * momentum / np.sqrt(variance)).view(NETWORK)
    change[0]["first_bias"] -= centre @ change[0]["first"]
    weights += change.view(REAL)
    average += min(1.0, max(_SLOWEST_AVERAGE, 10 / steps)) * (weights - average)
