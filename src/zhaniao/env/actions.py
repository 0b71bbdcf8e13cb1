"""Actions as numbers. Any change to them needs a new `VERSION`."""

from collections.abc import Iterable
from typing import Final

import numpy as np
from numpy.typing import NDArray

from zhaniao.engine.actions import (
    DICE,
    DISCARDS,
    FLIP,
    PASS,
    TAIL,
    TAKE,
    WIN,
    Action,
    Chow,
    Count,
    Declare,
    Kong,
    Pung,
    SetAside,
    Stake,
)
from zhaniao.engine.rules import Rules
from zhaniao.tiles import GREEN, SUITS, TILES

ACTIONS: Final[tuple[Action, ...]] = (
    *DISCARDS,
    *(Chow(suit[low + place], suit[low]) for suit in SUITS for low in range(7) for place in range(3)),
    *(Pung(tile) for tile in TILES),
    *(Kong(tile, style) for style in (TAIL, FLIP, DICE) for tile in TILES),
    SetAside(GREEN),
    WIN,
    Declare("opening"),
    Declare("mid"),
    TAKE,
    PASS,
    *(Stake(points) for points in (0, 1, 2, 3, 5)),
    *(Count(value) for value in range(401)),
)
NUMBERS: Final = {action: number for number, action in enumerate(ACTIONS)}


def actions_for(rules: Rules) -> tuple[Action, ...]:
    """Return the actions by number. The many counts are left off the end unless players call their own wins."""
    return ACTIONS[: NUMBERS[Count(0)]] if rules.assist else ACTIONS


def mask(offers: Iterable[Action], size: int) -> NDArray[np.int8]:
    """Return a 1 for each offer, among `size` actions."""
    allowed = bytearray(size)
    for offer in offers:
        allowed[NUMBERS[offer]] = 1
    return np.frombuffer(allowed, np.int8)
