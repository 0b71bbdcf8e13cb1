"""A row: all that a form needs to know about one suit of a hand, in one integer.

A row is ten lanes of six bits. For a form of sets, lane 2s + p holds the most tiles that at most s sets and p
pairs can keep. For the other forms, lane 0 holds the tiles that could be kept and lane 1 the pairs among them.
Values stay below 16, which leaves two bits a lane so that all ten can be compared at once.

A suit's counts are passed as a code: a number in base 5 with a digit for each rank, the lowest last.
"""

from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from zhaniao.hand.suit_forms import SuitForm
from zhaniao.kernels.bits import holds, lowest
from zhaniao.kernels.compiling import INTERPRETED, inlined, kernel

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
    """Pack `form` into the integer that kernels take."""
    flags = form.ordered * _ORDERED | form.capped * CAPPED
    return form.ranks | form.pairs << 9 | flags | GROUPINGS.index(form.grouping) << 20


@inlined
def lane(row: int, place: int) -> int:
    return row >> LANE * place & 63


@inlined
def _greater(first: int, second: int) -> int:
    """Return the greater in each lane."""
    guards = ((first | _GUARDS) - second) & _GUARDS
    return second ^ ((first ^ second) & (guards - (guards >> 5)))


@inlined
def _with_groups(row: int, sets: int, pair: int, kept: int) -> int:
    """Return `row` after more groups that keep so many tiles."""
    if pair:
        return ((row & 63 * _NO_PAIR_ONES) + kept * _NO_PAIR_ONES) << LANE * (2 * sets + 1) & _ALL
    return (row + kept * ONES) << LANE * 2 * sets & _ALL


@inlined
def joined(grouping: int, first: int, second: int) -> int:
    """Return the row of two suits together."""
    if grouping != SETS or first == 0 or second == 0:
        return first + second
    unpaired, paired = first, _with_groups(first, 0, 1, lane(second, 1))
    for sets in range(1, 5):
        unpaired = _greater(unpaired, _with_groups(first, sets, 0, lane(second, 2 * sets)))
        paired = _greater(paired, _with_groups(first, sets, 1, lane(second, 2 * sets + 1)))
    return _greater(unpaired, paired)


@inlined
def facing(row: int, melds: int) -> int:
    """Turn `row` about, so that each lane has what it keeps with the groups that another row's lane leaves over."""
    turned = 0
    for place in range(LANES):
        turned |= lane(row, place) << LANE * (LANES - 1 - place)
    return turned >> LANE * 2 * melds


@inlined
def usable(melds: int) -> int:
    """Return the bits of the lanes that have no more sets than a hand with so many melds."""
    return _ALL >> LANE * 2 * melds


@inlined
def tallied(grouping: int, row: int) -> int:
    """Return the tiles that a form without sets keeps. Each of seven pairs keeps one, and a second if it is whole."""
    return min(lane(row, 0), 7 + lane(row, 1)) if grouping == PAIRS else lane(row, 0)


@inlined
def most_kept(grouping: int, first: int, second: int, melds: int) -> int:
    """Return the tiles that a form keeps, given its rows for the two halves of a hand."""
    if grouping != SETS:
        return tallied(grouping, first + second)
    if first == 0 or second == 0:
        return lane(first | second, LANES - 1 - 2 * melds)
    sums, best = (first & usable(melds)) + facing(second, melds), 0
    for place in range(LANES):
        best = max(best, lane(sums, place))
    return best


@inlined
def deciding(grouping: int, row: int, rest: int, melds: int, kept: int) -> int:
    """Return the bits of the lanes by which one suit's row lets a form keep `kept` tiles; 0 if it cannot.

    `rest` is the other suits' row, turned by `facing` for a form of sets.
    """
    if grouping == SETS:
        guards = (row + rest + (32 - kept) * ONES) & _GUARDS & usable(melds)
        return (guards << 1) - (guards >> 5)
    whole = row + rest
    if tallied(grouping, whole) < kept:
        return 0
    return 63 << LANE if grouping == PAIRS and lane(whole, 0) >= 7 + lane(whole, 1) else 63


@inlined
def merged(row: int) -> int:
    """Return the bits that are set in any lane."""
    row |= row >> 5 * LANE
    row |= row >> 3 * LANE
    return (row | row >> LANE | row >> 2 * LANE) & 63


@inlined
def _array(size: int) -> Any:
    return np.empty(size, np.int64)


_integers: Any = (lambda size: [0] * size) if INTERPRETED else _array
"""Makes room for some integers. Interpreted, those of a list are several times quicker than an array's."""


@kernel
def _sets_row(form: int, code: int, laid: int) -> int:
    """Sweep the ranks, with a row for each count of runs that started one and two ranks before.

    On the way, lanes that some choice of groups has reached carry a flag that outweighs any count.
    """
    rows = _integers(
        18
    )  # nine for this rank and nine for the next, by 3 × the runs that end + those that go on
    rows[0], states = _REACHED, 1
    for rank in range(9):
        held, room = code % 5, 4 - laid % 5 if form & CAPPED else 14
        if not form >> rank & 1:
            room = 0
        code, laid, now, reached = code // 5, laid // 5, 9 * (rank & 1), 0
        while states:
            state, states = lowest(states), states & states - 1
            going, left = state % 3, held - state // 3 - state % 3
            # A group that keeps no tile is never worth starting, and three like runs are also three triplets.
            most_runs = (
                min(2, max(left, code % 5 - going, code // 5 % 5)) if form & _ORDERED and rank < 7 else 0
            )
            for runs in range(most_runs + 1):
                spare, best = left - runs, 0
                for pair in range(2 if spare > 0 and form >> 9 + rank & 1 else 1):
                    for triplets in range(max(0, spare - 2 * pair + 2) // 3 + 1):
                        used = held - spare + 2 * pair + 3 * triplets
                        if used <= room:
                            grown = _with_groups(rows[now + state], runs + triplets, pair, min(held, used))
                            best = _greater(best, grown)
                if best:
                    after = 3 * going + runs
                    rows[9 - now + after] = _greater(best, rows[9 - now + after] * holds(reached, after))
                    reached |= 1 << after
        states = reached
    return int(rows[9]) - _REACHED


@kernel
def suit_row(form: int, code: int, laid: int) -> int:
    """Return the row of the concealed tiles `code`, beside the melded tiles `laid` of the same suit."""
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
