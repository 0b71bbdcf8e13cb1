"""The value network: from what a move leaves behind to the chance of each ending.

It forecasts endings and not points, so one set of weights serves tables that pay very differently: the points
are the chances times the table's own prices, plus a small learned remainder.
"""

from math import exp
from typing import Final

import numpy as np

from zhaniao.bots.expert.kernels.inputs import INPUTS, TABLE_INPUTS
from zhaniao.bots.expert.kernels.layout import ENDINGS, FORECAST, POINTS, REAL, Packed, packed_type
from zhaniao.bots.expert.kernels.vectors import weigh
from zhaniao.kernels import kernel

WIDE: Final = 96
NARROW: Final = 48
LEAK: Final = np.float32(0.1)
REMAINDER: Final = 0.1
"""Scales the last output, so that the chances do nearly all the work."""

NETWORK: Final = packed_type(
    first=(REAL, (INPUTS, WIDE)),
    first_bias=(REAL, WIDE),
    second=(REAL, (WIDE, NARROW)),
    second_bias=(REAL, NARROW),
    third=(REAL, (NARROW, FORECAST)),
    third_bias=(REAL, FORECAST),
)

LAYERS: Final = packed_type(
    table=(REAL, WIDE), wide=(REAL, WIDE), narrow=(REAL, NARROW), scores=(REAL, FORECAST)
)


@kernel
def _rectify(layer: Packed) -> None:
    for i in range(len(layer)):
        layer[i] = max(layer[i], LEAK * layer[i])


@kernel
def prime(network: Packed, inputs: Packed, layers: Packed) -> None:
    """Sum the table's share of the first layer, which every move of one decision has in common."""
    weigh(layers.table, network.first_bias, inputs[:TABLE_INPUTS], network.first)


@kernel
def predict(network: Packed, inputs: Packed, prices: Packed, layers: Packed, forecast: Packed) -> None:
    wide, narrow, scores = layers.wide, layers.narrow, layers.scores
    weigh(wide, layers.table, inputs[TABLE_INPUTS:], network.first[TABLE_INPUTS:])
    _rectify(wide)
    weigh(narrow, network.second_bias, wide, network.second)
    _rectify(narrow)
    weigh(scores, network.third_bias, narrow, network.third)
    top = scores[0]
    for ending in range(ENDINGS):
        top = max(top, scores[ending])
    total = points = 0.0
    for ending in range(ENDINGS):
        forecast[ending] = exp(scores[ending] - top)
        total += forecast[ending]
        points += forecast[ending] * prices.ending[ending]
    for ending in range(ENDINGS):
        forecast[ending] *= 1 / total
    forecast[POINTS] = points / total + REMAINDER * scores[POINTS]
