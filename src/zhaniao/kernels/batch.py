"""Distance for many hands without melds, with all the arithmetic on rows done beforehand.

A form has only a hundred or so distinct rows in a suit, and hardly more for two suits together. So three
look-ups do for a form: one for each half of the hand, and one for the two halves.
"""

from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from zhaniao.hand.forms import Forms
from zhaniao.kernels.compiling import inlined, kernel
from zhaniao.kernels.distance_tables import HONOURS_START, DistanceTables, tables_for
from zhaniao.kernels.rows import joined, most_kept
from zhaniao.tiles import COPIES, KINDS, SUITED_KINDS

INVALID: Final = 127
"""In place of the distance of counts that are no hand."""


class Steps(NamedTuple):
    starts: NDArray[np.uint32]
    """By suit, class and form. Those of suits 0 and 1 add up to a place in `pool`, and so do those of 2 and 3."""
    pool: NDArray[np.uint32]
    """What stands at those two places adds up to a third, which holds the tiles that the form keeps."""


@lru_cache(maxsize=8)
def steps_for(forms: Forms) -> Steps:
    tables = tables_for(forms)[0]
    classes = int(tables["classes"].max()) + 1
    chosen = [place for place, form in enumerate(forms.forms) if not form.melds]
    starts = np.zeros((4, classes, len(chosen)), np.uint32)
    pool = np.zeros(0, np.int64)
    for number, form in enumerate(chosen):
        grouping = int(tables["grouping"][form])
        suits = [
            np.unique(rows, return_inverse=True) for rows in tables["rows"][tables["column"][form], :classes]
        ]
        halves = []
        for suit in (0, 2):
            (rows, places), (other_rows, other_places) = suits[suit : suit + 2]
            starts[suit, :, number] = len(pool) + places * len(other_rows)
            starts[suit + 1, :, number] = other_places
            distinct, joint = np.unique(_all_joined(grouping, rows, other_rows).ravel(), return_inverse=True)
            halves.append((distinct, slice(len(pool), len(pool) + len(joint))))
            pool = np.concatenate([pool, joint])
        (first, stretch), (second, _) = halves
        pool[stretch] = len(pool) + pool[stretch] * len(second)
        pool = np.concatenate([pool, _all_kept(grouping, first, second).ravel()])
    return Steps(starts, pool.astype(np.uint32))


@kernel
def _all_joined(grouping: int, first: NDArray[np.int64], second: NDArray[np.int64]) -> NDArray[np.int64]:
    rows = np.empty((len(first), len(second)), np.int64)
    for i in range(len(first)):
        for j in range(len(second)):
            rows[i, j] = joined(grouping, first[i], second[j])
    return rows


@kernel
def _all_kept(grouping: int, first: NDArray[np.int64], second: NDArray[np.int64]) -> NDArray[np.int64]:
    kept = np.empty((len(first), len(second)), np.int64)
    for i in range(len(first)):
        for j in range(len(second)):
            kept[i, j] = most_kept(grouping, first[i], second[j], 0)
    return kept


@inlined
def _read(counts: NDArray[np.uint8], hand: int, first: int, ranks: int) -> tuple[int, int, int]:
    """A suit's code, its tiles, and a number that has a bit above the third if any count is over four."""
    code = size = excess = 0
    for rank in range(ranks):
        copies = counts[hand, first + rank]
        code, size, excess = code + copies * 5**rank, size + copies, excess | copies + 7 - COPIES
    return code, size, excess


@kernel
def unmelded(array: NDArray[np.void], steps: Steps, counts: NDArray[np.uint8]) -> NDArray[np.int8]:
    """The distance of each row of 34 counts."""
    tables: DistanceTables = array[0]
    starts, pool = steps
    missing = (1 << KINDS) - 1 - tables.in_play
    found = np.empty(len(counts), np.int8)
    classes = np.zeros((len(counts), 4), np.uint16)
    # In a pass of their own, the slow reads from the large table overlap.
    for hand in range(len(counts)):
        suits = (_read(counts, hand, 0, 9), _read(counts, hand, 9, 9), _read(counts, hand, 18, 9))
        code, honours, excess = _read(counts, hand, SUITED_KINDS, KINDS - SUITED_KINDS)
        size = honours + suits[0][1] + suits[1][1] + suits[2][1]
        excess |= suits[0][2] | suits[1][2] | suits[2][2]
        held = (suits[0][1] > 0) | (suits[1][1] > 0) << 9 | (suits[2][1] > 0) << 18
        for tile in range(SUITED_KINDS, KINDS if honours and missing >> SUITED_KINDS else 0):
            held |= (counts[hand, tile] > 0) << tile
        # A suit is in play as a whole, so its first kind stands for it.
        if excess > 7 or not 13 <= size <= 14 or held & missing:
            found[hand] = INVALID
            continue
        for suit in range(3):
            classes[hand, suit] = tables.classes[np.uint64(suits[suit][0])]
        classes[hand, 3] = tables.classes[np.uint64(HONOURS_START + code)]
        found[hand] = 13 - (counts[hand, tables.wild] if tables.wild >= 0 else 0)
    for hand in range(len(counts)):
        kept = np.uint32(0)
        for form in range(starts.shape[2]):
            first = pool[starts[0, classes[hand, 0], form] + starts[1, classes[hand, 1], form]]
            second = pool[starts[2, classes[hand, 2], form] + starts[3, classes[hand, 3], form]]
            kept = max(kept, pool[first + second])
        if found[hand] != INVALID:
            found[hand] -= kept
    return found
