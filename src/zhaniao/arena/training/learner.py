"""Gradient descent by SOAP: Adam, run for each layer in the eigenbasis of its recent gradients.

The inputs are sparse, uncentred and much alike, which plain Adam takes several times as many hands to get over.
"""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from zhaniao.arena.training.gradient import Reals, gradient
from zhaniao.bots.expert.kernels.layout import INT, REAL, Record, record
from zhaniao.bots.expert.kernels.network import NETWORK
from zhaniao.bots.expert.weights import Network

BATCH: Final = 1024
_MOMENTUM: Final = 0.9
_MEMORY: Final = 0.99
_REBASE_STEPS: Final = 40
_SLOWEST_AVERAGE: Final = 2e-3

_LAYERS: Final = ("first", "second", "third")
_SHAPES: Final = {name: (NETWORK[name].shape[0] + 1, NETWORK[name].shape[1]) for name in _LAYERS}
"""A layer's bias follows its weights in the record, and is treated as one more row."""


def _moments(rows: int, columns: int) -> np.dtype[np.void]:
    return record(
        row_spread=(REAL, (rows, rows)),
        column_spread=(REAL, (columns, columns)),
        row_basis=(REAL, (rows, rows)),
        column_basis=(REAL, (columns, columns)),
        momentum=(REAL, (rows, columns)),  # these two are in the bases
        variance=(REAL, (rows, columns)),
    )


LEARNER: Final = record(
    network=NETWORK,
    average=NETWORK,  # a moving average of it, which plays better: the one that practises and is kept
    steps=INT,
    **{name: _moments(*shape) for name, shape in _SHAPES.items()},
)
Learner = NDArray[np.void]
"""An array of one `LEARNER` record."""


def random_network(chance: np.random.Generator) -> Network:
    network = np.zeros(1, NETWORK)
    for name, scale in zip(_LAYERS, (0.1, 0.12, 0.03), strict=True):
        network[name] = chance.normal(0, scale, network[name].shape)
    return network


def starting_from(network: Network) -> Learner:
    learner = np.zeros(1, LEARNER)
    learner["network"] = learner["average"] = network
    return learner


def study(learner: Learner, lessons: NDArray[np.void], rate: float, chance: np.random.Generator) -> None:
    """One shuffled pass."""
    rows = lessons.view(REAL).reshape(len(lessons), -1)  # far quicker to gather than records
    weights, average = learner["network"].view(REAL), learner["average"].view(REAL)
    for batch in np.array_split(chance.permutation(len(lessons)), max(1, len(lessons) // BATCH)):
        slopes = gradient(learner["network"], rows[batch].view(lessons.dtype)[:, 0]).view(REAL)
        learner["steps"] += 1
        step, start = int(learner[0]["steps"]), 0
        for name, (height, width) in _SHAPES.items():
            layer = slice(start, start := start + height * width)
            weights[layer] -= (
                rate * _direction(learner[0][name], slopes[layer].reshape(height, width), step).ravel()
            )
        average += min(1.0, max(_SLOWEST_AVERAGE, 10 / step)) * (weights - average)


def _direction(moments: Record, slope: Reals, step: int) -> Reals:
    early = step < _REBASE_STEPS
    if early or step % 2:
        moments["row_spread"] += (1 - _MEMORY) * (slope @ slope.T - moments["row_spread"])
        moments["column_spread"] += (1 - _MEMORY) * (slope.T @ slope - moments["column_spread"])
    rows, columns, momentum = moments["row_basis"], moments["column_basis"], moments["momentum"]
    if step % (10 if early else _REBASE_STEPS) == 1:
        unrotated = rows @ momentum @ columns.T
        rows[:], columns[:] = (
            np.linalg.eigh(moments["row_spread"])[1],
            np.linalg.eigh(moments["column_spread"])[1],
        )
        momentum[:] = rows.T @ unrotated @ columns
    rotated = rows.T @ slope @ columns
    momentum += (1 - _MOMENTUM) * (rotated - momentum)
    # The constant stands in for the variance of directions in which no gradient has yet been seen.
    moments["variance"] += (1 - _MEMORY) * (rotated * rotated + 1e-12 - moments["variance"])
    unbiased = (1 - _MEMORY**step) ** 0.5 / (1 - _MOMENTUM**step)
    direction: Reals = rows @ (unbiased * momentum / np.sqrt(moments["variance"])) @ columns.T
    return direction
