"""Distance for hands without melds, with all the arithmetic on rows done beforehand.

A form has only a hundred or so distinct rows in a suit, and hardly more for two suits together. So three
look-ups do for a form: one for each half of the hand, and one for the two halves.
"""

from functools import lru_cache
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from zhaniao.hand.forms import Forms
from zhaniao.kernels.compiling import inlined, kernel
from zhaniao.kernels.distance_tables import HONOURS_START, DistanceTables, tables_for
from zhaniao.kernels.hands import HONOUR_STEPS, SUITED_STEPS, code
from zhaniao.kernels.rows import joined, most_kept
from zhaniao.tiles import COPIES, KINDS, SUITED_KINDS, Counts

INVALID: Final = 127
"""In place of the distance of counts that are no hand."""

Classes = tuple[int, int, int, int]


@lru_cache(maxsize=8)
def with_steps(forms: Forms) -> NDArray[np.void]:
    """Return the tables of `forms`, with the look-ups for those that need no meld.

    `starts` is by class, suit and form. Those of suits 0 and 1 add up to a place in `pool`, and so do those of 2 and
    3. What stands at those two places adds up to a third, which holds the tiles that the form keeps.
    """
    array = tables_for(forms)
    tables = array[0]
    classes = int(tables["classes"].max()) + 1
    chosen = [place for place, form in enumerate(forms.forms) if not form.melds]
    starts = np.zeros((classes, 4, len(chosen)), np.uint32)
    pool = np.zeros(0, np.int64)
    for number, form in enumerate(chosen):
        grouping = int(tables["grouping"][form])
        suits = [
            np.unique(rows, return_inverse=True) for rows in tables["rows"][tables["column"][form], :classes]
        ]
        halves = []
        for suit in (0, 2):
            (rows, places), (other_rows, other_places) = suits[suit : suit + 2]
            starts[:, suit, number] = len(pool) + places * len(other_rows)
            starts[:, suit + 1, number] = other_places
            distinct, joint = np.unique(_all_joined(grouping, rows, other_rows).ravel(), return_inverse=True)
            halves.append((distinct, slice(len(pool), len(pool) + len(joint))))
            pool = np.concatenate([pool, joint])
        (first, stretch), (second, _) = halves
        pool[stretch] = len(pool) + pool[stretch] * len(second)
        pool = np.concatenate([pool, _all_kept(grouping, first, second).ravel()])
    tables["unmelded_forms"] = len(chosen)
    tables["starts"][: starts.size], tables["pool"][: len(pool)] = starts.ravel(), pool
    return array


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
def _read(counts: Any, first: int, ranks: int) -> tuple[int, int, int]:
    """Return a suit's code, its tiles, and a number that has a bit above the third if any count is over four."""
    held = size = excess = 0
    for rank in range(ranks):
        copies = counts[np.uint64(first + rank)]
        held, size, excess = held + copies * 5**rank, size + copies, excess | copies + 7 - COPIES
    return held, size, excess


@inlined
def _classified(tables: DistanceTables, counts: Counts, start: int) -> tuple[int, Classes]:
    """Return the distance of the hand at `start` if it kept only its wilds, or `INVALID`; and its suits' classes."""
    missing = (1 << KINDS) - 1 - tables.in_play
    suits = (_read(counts, start, 9), _read(counts, start + 9, 9), _read(counts, start + 18, 9))
    honour_code, honours, excess = _read(counts, start + SUITED_KINDS, KINDS - SUITED_KINDS)
    size = honours + suits[0][1] + suits[1][1] + suits[2][1]
    excess |= suits[0][2] | suits[1][2] | suits[2][2]
    held = (suits[0][1] > 0) | (suits[1][1] > 0) << 9 | (suits[2][1] > 0) << 18
    for tile in range(SUITED_KINDS, KINDS if honours and missing >> SUITED_KINDS else 0):
        held |= (counts[start + tile] > 0) << tile
    classes = tables.classes
    # A suit is in play as a whole, so its first kind stands for it.
    if excess > 7 or not 13 <= size <= 14 or held & missing:
        return INVALID, (classes[0], classes[0], classes[0], classes[0])
    return 13 - (counts[start + tables.wild] if tables.wild >= 0 else 0), (
        classes[np.uint64(suits[0][0])],
        classes[np.uint64(suits[1][0])],
        classes[np.uint64(suits[2][0])],
        classes[np.uint64(HONOURS_START + honour_code)],
    )


@inlined
def _start(tables: DistanceTables, classes: Classes, suit: int, form: int) -> int:
    start: int = tables.starts[np.uint64((4 * classes[suit] + suit) * tables.unmelded_forms + form)]
    return start


@inlined
def _kept(tables: DistanceTables, classes: Classes) -> int:
    kept, pool = np.uint32(0), tables.pool
    for form in range(tables.unmelded_forms):
        first = pool[_start(tables, classes, 0, form) + _start(tables, classes, 1, form)]
        second = pool[_start(tables, classes, 2, form) + _start(tables, classes, 3, form)]
        kept = max(kept, pool[first + second])
    return int(kept)


@kernel
def one_unmelded(array: NDArray[np.void], counts: Counts) -> int:
    if len(counts) != KINDS:
        return INVALID
    most, classes = _classified(array[0], counts, 0)
    return most if most == INVALID else most - _kept(array[0], classes)


@kernel
def one_numbered(array: NDArray[np.void], tiles: bytes) -> int:
    """Measure tiles that are numbered from 0 to 135, four to a kind."""
    tables: DistanceTables = array[0]
    # A bit for each tile, in three words, finds a number that comes twice.
    low = middle = high = held = suited = honours = wilds = 0
    for place in range(len(tiles)):
        number = int(tiles[place])
        kind, word, bit = number >> 2, number >> 6, 1 << (number & 63)
        if kind >= KINDS or (low if word == 0 else middle if word == 1 else high) & bit:
            return INVALID
        low, middle, high = low | bit * (word == 0), middle | bit * (word == 1), high | bit * (word == 2)
        held, wilds = held | 1 << kind, wilds + (kind == tables.wild)
        suited, honours = suited + SUITED_STEPS[kind], honours + HONOUR_STEPS[kind]
    if held & ~tables.in_play or not 13 <= len(tiles) <= 14:
        return INVALID
    of = tables.classes
    codes = code(suited, honours, 0), code(suited, honours, 1), code(suited, honours, 2)
    classes = of[codes[0]], of[codes[1]], of[codes[2]], of[HONOURS_START + honours]
    return 13 - wilds - _kept(tables, classes)


@kernel
def unmelded(array: NDArray[np.void], counts: Any) -> NDArray[np.int8]:
    """Return the distance of each 34 counts of a flat array."""
    found = np.empty(len(counts) // KINDS, np.int8)
    classes = np.empty((len(found), 4), np.uint16)
    # In a pass of their own, the slow reads from the large table overlap.
    for hand in range(len(found)):
        found[hand], own = _classified(array[0], counts, hand * KINDS)
        for suit in range(4):
            classes[hand, suit] = own[suit]
    for hand in range(len(found)):
        if found[hand] != INVALID:
            own = classes[hand, 0], classes[hand, 1], classes[hand, 2], classes[hand, 3]
            found[hand] -= _kept(array[0], own)
    return found
