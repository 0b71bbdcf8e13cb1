"""The network's loss on a batch of lessons: the cross-entropy of the endings and the squared error of the points."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from zhaniao.bots.expert.kernels.layout import ENDINGS, POINTS
from zhaniao.bots.expert.kernels.network import LEAK, NETWORK, REMAINDER
from zhaniao.bots.expert.weights import Network

Reals = NDArray[np.float32]

POINTS_WEIGHT: Final = 4.0
"""Of the error in points against that in the chances. Moves are chosen by points alone."""


def _rectified(layer: Reals) -> Reals:
    np.maximum(layer, LEAK * layer, out=layer)
    return layer


def _back_through(layer: Reals, error: Reals) -> Reals:
    error *= np.maximum((layer > 0).astype(np.float32), LEAK)
    return error


def forward(network: Network, inputs: Reals, prices: Reals) -> tuple[Reals, Reals, Reals]:
    """The two hidden layers and the forecasts, a row for each lesson. The kernel `predict` does the same for one."""
    weights = network[0]
    wide = _rectified(inputs @ weights["first"] + weights["first_bias"])
    narrow = _rectified(wide @ weights["second"] + weights["second_bias"])
    forecasts = narrow @ weights["third"] + weights["third_bias"]
    chances = np.exp(forecasts[:, :ENDINGS] - forecasts[:, :ENDINGS].max(axis=1, keepdims=True))
    forecasts[:, :ENDINGS] = chances / chances.sum(axis=1, keepdims=True)
    forecasts[:, POINTS] *= REMAINDER
    forecasts[:, POINTS] += np.einsum("ij,ij->i", forecasts[:, :ENDINGS], prices[:, :ENDINGS])
    return wide, narrow, forecasts


def gradient(network: Network, samples: NDArray[np.void]) -> Network:
    inputs, prices = samples["inputs"], samples["prices"]
    wide, narrow, forecasts = forward(network, inputs, prices)
    error = forecasts - samples["target"]
    miss = POINTS_WEIGHT * error[:, POINTS, None]
    stakes = forecasts[:, :ENDINGS] * prices[:, :ENDINGS]
    error[:, :ENDINGS] += miss * (stakes - forecasts[:, :ENDINGS] * stakes.sum(axis=1, keepdims=True))
    error[:, POINTS, None] = miss * REMAINDER
    error /= len(samples)
    slopes = np.empty(1, NETWORK)
    for name, below in (("third", narrow), ("second", wide), ("first", inputs)):
        slopes[name], slopes[f"{name}_bias"] = below.T @ error, error.sum(axis=0)
        if below is not inputs:
            error = _back_through(below, error @ network[0][name].T)
    return slopes
