"""The slopes of the two networks' losses on a batch of samples."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from zhaniao.bots.expert.kernels.layout import ENDINGS, POINTS
from zhaniao.bots.expert.kernels.network import REMAINDER
from zhaniao.bots.expert.kernels.vectors import LEAK

Reals = NDArray[np.float32]
Weights = NDArray[np.void]
"""An array of one `VALUES` or `READER` record."""

POINTS_WEIGHT: Final = 4.0
"""Of the error in points against that in the chances. Moves are chosen by points alone."""
LEAD_WEIGHT: Final = 200.0
"""Of the error in one move's lead over another, which is small, and is what decides."""


def _rectified(layer: Reals) -> Reals:
    np.maximum(layer, LEAK * layer, out=layer)
    return layer


def _back_through(layer: Reals, error: Reals) -> Reals:
    error *= np.maximum((layer > 0).astype(np.float32), LEAK)
    return error


def forward(values: Weights, inputs: Reals, prices: Reals) -> tuple[Reals, Reals, Reals]:
    """Return the two hidden layers and the forecasts, a row for each sample. `predict` does the same for one."""
    weights = values[0]
    wide = _rectified(inputs @ weights["first"] + weights["first_bias"])
    narrow = _rectified(wide @ weights["second"] + weights["second_bias"])
    forecasts = narrow @ weights["third"] + weights["third_bias"]
    chances = np.exp(forecasts[:, :ENDINGS] - forecasts[:, :ENDINGS].max(axis=1, keepdims=True))
    forecasts[:, :ENDINGS] = chances / chances.sum(axis=1, keepdims=True)
    forecasts[:, POINTS] *= REMAINDER
    forecasts[:, POINTS] += np.einsum("ij,ij->i", forecasts[:, :ENDINGS], prices[:, :ENDINGS])
    return wide, narrow, forecasts


def value_gradient(values: Weights, samples: NDArray[np.void]) -> Weights:
    """Return the slopes of the cross-entropy of the endings, and of the squared errors of points and leads."""
    count, pairs = len(samples), np.flatnonzero(samples["lead_weight"])
    inputs = np.concatenate([samples["inputs"], samples["other_inputs"][pairs]])
    prices = np.concatenate([samples["prices"], samples["prices"][pairs]])
    wide, narrow, forecasts = forward(values, inputs, prices)
    error = np.zeros_like(forecasts)
    error[:count] = forecasts[:count] - samples["target"]
    miss = POINTS_WEIGHT * error[:, POINTS, None]
    lead_error = forecasts[pairs, POINTS] - forecasts[count:, POINTS] - samples["lead"][pairs]
    miss[count:, 0] = -LEAD_WEIGHT * samples["lead_weight"][pairs] * lead_error
    miss[pairs] -= miss[count:]
    stakes = forecasts[:, :ENDINGS] * prices[:, :ENDINGS]
    error[:, :ENDINGS] += miss * (stakes - forecasts[:, :ENDINGS] * stakes.sum(axis=1, keepdims=True))
    error[:, POINTS, None] = miss * REMAINDER
    return _slopes(values, error, count, third=narrow, second=wide, first=inputs)


def flat(records: NDArray[np.void]) -> Reals:
    """Return a row of numbers for each record."""
    return np.ascontiguousarray(records).view(np.float32).reshape(len(records), -1)


def guess(reader: Weights, clues: Reals) -> tuple[Reals, Reals]:
    """Return the hidden layer and the chances, a row for each sample."""
    weights = reader[0]
    hidden = _rectified(clues @ weights["first"] + weights["first_bias"])
    return hidden, 1 / (1 + np.exp(-(hidden @ weights["second"] + weights["second_bias"])))


def reader_gradient(reader: Weights, samples: NDArray[np.void]) -> Weights:
    """Return the slopes of the cross-entropy of every trial."""
    clues = flat(samples["inputs"])
    hidden, chances = guess(reader, clues)
    error = flat(samples["trials"]) * chances - flat(samples["hits"])
    return _slopes(reader, error, len(samples), second=hidden, first=clues)


def _slopes(weights: Weights, error: Reals, count: int, **layers: Reals) -> Weights:
    """Average the slopes over `count` samples. `layers` has what each layer was given, from the last to the first."""
    slopes = np.empty(1, weights.dtype)
    error /= count
    for name, below in layers.items():
        slopes[name], slopes[f"{name}_bias"] = below.T @ error, error.sum(axis=0)
        if name != "first":
            error = _back_through(below, error @ weights[0][name].T)
    return slopes
