"""The records that the expert's kernels share.

A NumPy record reaches a kernel as one pointer, has named fields and needs no reference count, which makes it
both the most readable and the fastest way to pass state around. A set of kinds is an int, one bit to a kind.
"""

from enum import IntEnum
from typing import Any, Final, TypeAlias

import numpy as np

from zhaniao.tiles import KINDS

Packed: TypeAlias = Any
"""One NumPy record. A kernel reads its fields as attributes, which no type checker can follow."""

INT: Final = np.int64
SMALL: Final = np.int8
REAL: Final = np.float32

NONE: Final = -1
"""No tile, no seat, or no win."""
SEATS: Final = 4
MOST_TARGETS: Final = 11
GRADES: Final = 6
"""The sizes of win that the network has room for. A family may use fewer."""
LONGEST_RIVER: Final = 68

# A group is numbered by its kind and its lowest tile. A triplet's number is that of its tile.
RUN: Final = KINDS
PAIR: Final = 2 * KINDS
GROUPS: Final = 3 * KINDS


def packed_type(**fields: Any) -> np.dtype[np.void]:
    """Make a record type. Each field is a type, or a pair of a type and a shape."""
    return np.dtype(list(fields.items()), align=True)


def reals(names: str) -> dict[str, type]:
    """Return fields of one number each, for `packed_type`."""
    return dict.fromkeys(names.split(), REAL)


def blank(kind: np.dtype[np.void]) -> Packed:
    return np.zeros(1, kind)[0]


class Way(IntEnum):
    """How a winning tile comes, in the order of `engine.ways.WAYS`."""

    SELF_DRAW = 0
    DISCARD = 1
    BLOOM = 2
    KONG_DISCARD = 3
    ROB = 4
    LAST_TILE = 5
    LAST_DISCARD = 6
    FIRST_DRAW = 7


class Wins(IntEnum):
    """Which complete hands win in some way."""

    ALWAYS = 0
    WITHOUT_WILDS = 1
    NEVER = 2


class Role(IntEnum):
    WINS = 0
    LENIENT = 1
    GUIDE = 2


class LastTile(IntEnum):
    DRAWN = 0
    OFFERED = 1
    OFFERED_TO_READY = 2


class Bar(IntEnum):
    """The wins on others' tiles that passing one rules out."""

    NOTHING = 0
    NO_BETTER = 1
    ALL = 2


class Fate(IntEnum):
    """A seat's part in the win that ends a hand."""

    DRAWS_IT = 0
    CLAIMS_IT = 1
    GIVES_IT = 2
    OTHER_DRAWS = 3
    OTHER_CLAIMS = 4


DRAWN: Final = len(Fate) * GRADES
"""The ending without a winner. It follows those with one, which are numbered `fate * GRADES + grade`."""
ENDINGS: Final = DRAWN + 1
POINTS: Final = ENDINGS
FORECAST: Final = ENDINGS + 1
"""A forecast is the chance of each ending, and then the expected points in the table's `unit`."""


class Verb(IntEnum):
    DISCARD = 0
    CHOW = 1
    PUNG = 2
    KONG = 3
    FLIP = 4
    SET_ASIDE = 5
    PASS = 6
    TAKE = 7
    DECLINE = 8
    WIN = 9
    DECLARE = 10


MOVE: Final = packed_type(
    verb=INT,
    tile=INT,
    low=INT,  # of a chow
    value=INT,  # of the win that is taken or passed
    by_dice=INT,  # whether dice pick a kong's replacement
)

HAND: Final = packed_type(
    counts=(SMALL, KINDS),  # other seats see neither this nor `drawn` and `barred`
    melded=(SMALL, KINDS),
    sets=(SMALL, 4),
    seat=INT,
    drawn=INT,  # the tile just drawn, or NONE
    melds=INT,
    pungs=INT,  # the kinds that a fourth tile would extend
    open_kongs=INT,
    closed_kongs=INT,
    aside=INT,
    chain=INT,
    stake=INT,
    locked=INT,
    barred=INT,  # the value of the win that was passed, or NONE
)

TABLE: Final = packed_type(
    hands=(HAND, SEATS),
    seen=(SMALL, KINDS),
    shown=(SMALL, KINDS),  # tiles that the other seats have declared, and must still hold
    rivers=(SMALL, (SEATS, LONGEST_RIVER)),
    claimed=(SMALL, (SEATS, KINDS)),  # each seat's discards that went into melds
    river_sizes=(INT, SEATS),
    points=(INT, SEATS),  # paid so far in this hand
    wall=INT,
    source=INT,  # whose tile is in play
)

OUTLOOK: Final = packed_type(
    need=(INT, MOST_TARGETS),  # tiles that each target lacks, so that 1 is ready
    useful=(INT, MOST_TARGETS),
    least=INT,  # the smallest need of a target that wins
    nearest=INT,  # the kinds that lower it
    held=INT,  # the kinds in the hand
    waits=INT,  # the kinds that complete any target but a guide
    only_wait=INT,
    counted=(INT, KINDS),  # the fan of the best shape that each kind completes
)
"""What can become of 3n + 1 tiles."""
