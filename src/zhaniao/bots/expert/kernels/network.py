"""The value network: from what a move leaves behind to the chance of each ending.

It forecasts endings and not points, so one set of weights serves tables that pay very differently: the points
are the chances times the table's own prices, plus a small learned remainder.
"""

from math import exp
from typing import Final

from zhaniao.bots.expert.kernels.inputs import INPUTS, TABLE_INPUTS
from zhaniao.bots.expert.kernels.layout import ENDINGS, FORECAST, POINTS, REAL, Packed, packed_type
from zhaniao.bots.expert.kernels.reader import READER
from zhaniao.bots.expert.kernels.vectors import rectify, weigh
from zhaniao.kernels import kernel

WIDE: Final = 96
NARROW: Final = 48
REMAINDER: Final = 0.1
"""Scales the last output, so that the chances do nearly all the work."""

VALUES: Final = packed_type(
    first=(REAL, (INPUTS, WIDE)),
    first_bias=(REAL, WIDE),
    second=(REAL, (WIDE, NARROW)),
    second_bias=(REAL, NARROW),
    third=(REAL, (NARROW, FORECAST)),
    third_bias=(REAL, FORECAST),
)
NETWORK: Final = packed_type(values=VALUES, reader=READER)
"""All that the expert has learned."""

LAYERS: Final = packed_type(
    table=(REAL, WIDE), wide=(REAL, WIDE), narrow=(REAL, NARROW), scores=(REAL, FORECAST)
)


@kernel
def prime(values: Packed, inputs: Packed, layers: Packed) -> None:
    """Sum the table's share of the first layer, which every move of one decision has in common."""
    weigh(layers.table, values.first_bias, inputs[:TABLE_INPUTS], values.first)


@kernel
def predict(values: Packed, inputs: Packed, prices: Packed, layers: Packed, forecast: Packed) -> None:
    wide, narrow, scores = layers.wide, layers.narrow, layers.scores
    weigh(wide, layers.table, inputs[TABLE_INPUTS:], values.first[TABLE_INPUTS:])
    rectify(wide)
    weigh(narrow, values.second_bias, wide, values.second)
    rectify(narrow)
    weigh(scores, values.third_bias, narrow, values.third)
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
