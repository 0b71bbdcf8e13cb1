"""A row: all that a form needs to know about one suit of a hand, in one integer.

A row is ten lanes of six bits. For a form of sets, lane 2s + p holds the most tiles that at most s sets and p
pairs can keep. For the other forms, lane 0 holds the tiles that could be kept and lane 1 the pairs among them.
Values stay below 16, which leaves two bits a lane so that all ten can be compared at once.

A suit's counts are passed as a code: a number in base 5 with a digit for each rank, the lowest last.
"""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from zhaniao.hand.suit_forms import SuitForm
from zhaniao.kernels.compiling import inlined, kernel

LANE: Final = 6
LANES: Final = 10
ONES: Final = sum(1 << LANE * lane for lane in range(LANES))
_NO_PAIR_ONES: Final = sum(1 << LANE * lane for lane in range(0, LANES, 2))
_ALL: Final = 63 * ONES
_GUARDS: Final = 32 * ONES
_REACHED: Final = 16 * ONES

GROUPINGS: Final = ("sets", "pairs", "loose", "scattered")
SETS, PAIRS, LOOSE, SCATTERED = range(4)

_ORDERED: Final = 1 << 18
CAPPED: Final = 1 << 19


def packed(form: SuitForm) -> int:
    """`form` as the integer that kernels take for it."""
    flags = form.ordered * _ORDERED | form.capped * CAPPED
    return form.ranks | form.pairs << 9 | flags | GROUPINGS.index(form.grouping) << 20


@inlined
def lane(row: int, place: int) -> int:
    return row >> LANE * place & 63


@inlined
def _greater(first: int, second: int) -> int:
    """The greater in each lane."""
    guards = ((first | _GUARDS) - second) & _GUARDS
    return second ^ ((first ^ second) & (guards - (guards >> 5)))


@inlined
def _with_groups(row: int, sets: int, pair: int, kept: int) -> int:
    """`row` after more groups that keep so many tiles. What passes the last lane is left for the caller to cut."""
    if pair:
        return ((row & 63 * _NO_PAIR_ONES) + kept * _NO_PAIR_ONES) << LANE * (2 * sets + 1)
    return (row + kept * ONES) << LANE * 2 * sets


@kernel
def joined(grouping: int, first: int, second: int) -> int:
    """The row of two suits together."""
    if grouping != SETS or first == 0 or second == 0:
        return first + second
    unpaired, paired = first, _with_groups(first, 0, 1, lane(second, 1))
    for sets in range(1, 5):
        unpaired = _greater(unpaired, _with_groups(first, sets, 0, lane(second, 2 * sets)))
        paired = _greater(paired, _with_groups(first, sets, 1, lane(second, 2 * sets + 1)))
    return _greater(unpaired, paired) & _ALL


@inlined
def facing(row: int, melds: int) -> int:
    """`row` turned about: each lane has what it keeps with the groups that another row's lane leaves over."""
    turned = 0
    for place in range(LANES):
        turned |= lane(row, place) << LANE * (LANES - 1 - place)
    return turned >> LANE * 2 * melds


@inlined
def usable(melds: int) -> int:
    """The bits of the lanes that have no more sets than a hand with so many melds."""
    return _ALL >> LANE * 2 * melds


@inlined
def tallied(grouping: int, row: int) -> int:
    """The tiles that a form without sets keeps. Each of seven pairs keeps one, and a second if it is whole."""
    return min(lane(row, 0), 7 + lane(row, 1)) if grouping == PAIRS else lane(row, 0)


@inlined
def most_kept(grouping: int, first: int, second: int, melds: int) -> int:
    """The tiles that a form keeps, given its rows for the two halves of a hand."""
    if grouping != SETS:
        return tallied(grouping, first + second)
    if first == 0 or second == 0:
        return lane(first | second, LANES - 1 - 2 * melds)
    sums, best = (first & usable(melds)) + facing(second, melds), 0
    for place in range(LANES):
        best = max(best, lane(sums, place))
    return best


@inlined
def exceeds(row: int, value: int) -> bool:
    """Whether any lane holds more than `value`."""
    return (row + (31 - value) * ONES) & _GUARDS != 0


@kernel
def _sets_row(form: int, code: int, laid: int) -> int:
    """Sweep the ranks, with a row for each count of runs that started one and two ranks before.

    On the way, lanes that some choice of groups has reached carry a flag that outweighs any count.
    """
    now = np.zeros((3, 3), np.int64)
    after = np.zeros((3, 3), np.int64)
    now[0, 0] = _REACHED
    for rank in range(9):
        held, room = code % 5, 4 - laid % 5 if form & CAPPED else 14
        if not form >> rank & 1:
            room = 0
        # A group that keeps no tile is never worth starting, and three like runs are also three triplets.
        most_runs = min(2, max(held, code // 5 % 5, code // 25 % 5)) if form & _ORDERED and rank < 7 else 0
        for ending in range(3):
            for going in range(3):
                row, now[ending, going] = now[ending, going], 0
                for runs in range(most_runs + 1 if row else 0):
                    spare = held - ending - going - runs
                    for pair in range(2 if spare > 0 and form >> 9 + rank & 1 else 1):
                        for triplets in range(max(0, spare - 2 * pair + 2) // 3 + 1):
                            used = ending + going + runs + 2 * pair + 3 * triplets
                            if used <= room:
                                grown = _with_groups(row, runs + triplets, pair, min(held, used)) & _ALL
                                after[going, runs] = _greater(after[going, runs], grown)
        now, after = after, now
        code, laid = code // 5, laid // 5
    return int(now[0, 0]) - _REACHED


@kernel
def suit_row(form: int, code: int, laid: int) -> int:
    """The row of the concealed tiles `code`, beside the melded tiles `laid` of the same suit."""
    grouping = form >> 20
    if grouping == SETS:
        return _sets_row(form, code, laid)
    kept = pairs = free = 0
    for rank in range(9):
        held = code % 5 if form >> rank & 1 else 0
        code //= 5
        if grouping != SCATTERED:
            kept, pairs = kept + held, pairs + held // 2
        elif held and rank >= free:
            kept, free = kept + 1, rank + (3 if form & _ORDERED else 1)
    return kept | pairs << LANE


@kernel
def suit_rows(form: int, codes: NDArray[np.int64]) -> NDArray[np.int64]:
    rows = np.empty_like(codes)
    for place in range(len(codes)):
        rows[place] = suit_row(form, codes[place], 0)
    return rows
