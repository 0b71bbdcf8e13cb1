"""Finds the rows of a hand's suits, and the ranks that would raise them, in one table's distance tables."""

from typing import Final

import numpy as np

from zhaniao.kernels.compiling import inlined, kernel
from zhaniao.kernels.distance_tables import HONOURS_START, MEMO_BITS, DistanceTables
from zhaniao.kernels.hands import CODE_BITS, DIGITS, PackedHand, code
from zhaniao.kernels.prefetch import prefetch
from zhaniao.kernels.rows import CAPPED, LANE, ONES, merged, suit_row
from zhaniao.tiles import COPIES, HONOUR_SUIT, KINDS, SUITED_KINDS

Rows = tuple[int, int, int, int]
"""A row for each suit."""

_SCATTER: Final = 0x1E3779B97F4A7C15
_HIGH_RANKS: Final = 1 << 61
"""Marks the key of the gains of a suit's last three ranks."""
_GAINS: Final = 1 << 60


@inlined
def _key(column: int, held: int, laid: int) -> int:
    return (column << CODE_BITS | laid) << CODE_BITS | held


@inlined
def _hashed(tables: DistanceTables, key: int) -> int:
    # Numba lets the compiler assume that signed numbers never overflow, so the product must be unsigned.
    return int(np.uint64(key) * np.uint64(_SCATTER) >> 64 - MEMO_BITS & tables.memo_mask)


@inlined
def _row_slot(tables: DistanceTables, column: int, held: int, laid: int) -> int:
    # The columns of one suit are read together, so they lie together.
    return _hashed(tables, _key(0, held, laid)) ^ column


@inlined
def _gains_slot(tables: DistanceTables, key: int) -> int:
    """Return the first of the two slots for the gains with this key."""
    return _hashed(tables, key) & ~1


@inlined
def _recalled(tables: DistanceTables, slot: int, key: int) -> int:
    """Return what the memo keeps for `key` in a slot, or -1."""
    value: int = tables.memo[np.uint64(slot), 1]
    return value if tables.memo[np.uint64(slot), 0] ^ value == key else -1


@inlined
def _keep(tables: DistanceTables, slot: int, key: int, value: int) -> None:
    # The key is mixed with its value, so that a slot which another thread is halfway through writing is a miss.
    tables.memo[slot, 0], tables.memo[slot, 1] = key ^ value, value


@inlined
def _row_beside_melds(tables: DistanceTables, column: int, held: int, laid: int) -> int:
    """Return a suit's row beside melds of that suit. There are too many to list, so the latest are remembered."""
    key, slot = _key(column, held, laid), _row_slot(tables, column, held, laid)
    row = _recalled(tables, slot, key)
    if row < 0:
        row = suit_row(tables.suit_form[column], held, laid)
        _keep(tables, slot, key, row)
    return row


@inlined
def _laid(tables: DistanceTables, hand: PackedHand, column: int, suit: int) -> int:
    """Return the code of a suit's melded tiles, or 0 if they do not bear on this column."""
    capped = tables.suit_form[np.uint64(column)] & CAPPED
    return code(hand.laid_suited, hand.laid_honours, suit) if capped else 0


@inlined
def _row(tables: DistanceTables, column: int, suit: int, held: int, laid: int) -> int:
    if laid:
        return _row_beside_melds(tables, column, held, laid)
    # Unsigned indices spare Numba its test for those that count from the end.
    place = np.uint64(held + HONOURS_START * (suit == HONOUR_SUIT))
    row: int = tables.rows[np.uint64(column), tables.classes[place]]
    return row


@inlined
def row_of(tables: DistanceTables, hand: PackedHand, form: int, suit: int, less: int) -> int:
    """Return a form's row for one suit of the hand, with `less` taken from the suit's code."""
    column = tables.column[np.uint64(form), np.uint64(suit)]
    if column == 0:
        return 0
    held = code(hand.suited, hand.honours, suit) - less
    return _row(tables, column, suit, held, _laid(tables, hand, column, suit))


@inlined
def rows_of(tables: DistanceTables, hand: PackedHand, form: int) -> Rows:
    return (
        row_of(tables, hand, form, 0, 0),
        row_of(tables, hand, form, 1, 0),
        row_of(tables, hand, form, 2, 0),
        row_of(tables, hand, form, 3, 0),
    )


@inlined
def classes_of(tables: DistanceTables, hand: PackedHand) -> Rows:
    """Return the class of each suit's concealed tiles."""
    classes, suited = tables.classes, hand.suited
    return (
        classes[np.uint64(code(suited, 0, 0))],
        classes[np.uint64(code(suited, 0, 1))],
        classes[np.uint64(code(suited, 0, 2))],
        classes[np.uint64(HONOURS_START + hand.honours)],
    )


@inlined
def listed_rows(tables: DistanceTables, classes: Rows, form: int) -> Rows:
    """Return a form's rows as if melds used up no tiles. They come straight from the tables, and are never lower."""
    rows, column, place = tables.rows, tables.column, np.uint64(form)
    return (
        rows[np.uint64(column[place, 0]), classes[0]],
        rows[np.uint64(column[place, 1]), classes[1]],
        rows[np.uint64(column[place, 2]), classes[2]],
        rows[np.uint64(column[place, 3]), classes[3]],
    )


@kernel
def _gains(tables: DistanceTables, column: int, suit: int, held: int, laid: int) -> tuple[int, int]:
    """Return, lane by lane, a bit for each rank that adds a tile to it: the first six ranks, and the last three."""
    row, low, high, copies = _row(tables, column, suit, held, laid), 0, 0, held + laid
    for rank in range(KINDS - SUITED_KINDS if suit == HONOUR_SUIT else 9):
        if copies % 5 < COPIES:
            gain = _row(tables, column, suit, held + DIGITS[rank], laid) - row & ONES
            if rank < LANE:
                low |= gain << rank
            else:
                high |= gain << rank - LANE
        copies //= 5
    return low, high


@inlined
def raising(tables: DistanceTables, hand: PackedHand, form: int, suit: int, less: int, lanes: int) -> int:
    """Return the kinds that would add a tile to any of these lanes of the row that `row_of` gives."""
    column = tables.column[np.uint64(form), np.uint64(suit)]
    if column == 0:
        return 0
    held, laid = code(hand.suited, hand.honours, suit) - less, _laid(tables, hand, column, suit)
    key = _key(column, held, laid) | _GAINS
    slot = _gains_slot(tables, key)
    low, high = _recalled(tables, slot, key), _recalled(tables, slot + 1, key | _HIGH_RANKS)
    if low | high < 0:
        low, high = _gains(tables, column, suit, held, laid)
        _keep(tables, slot, key, low)
        _keep(tables, slot + 1, key | _HIGH_RANKS, high)
    return (merged(low & lanes) | merged(high & lanes) << LANE) << 9 * suit


@inlined
def fetch(tables: DistanceTables, hand: PackedHand, form: int, suit: int, less: int) -> None:
    """Start to load what `row_of` and `raising` will read. Most of their time is spent waiting for memory."""
    column = tables.column[np.uint64(form), np.uint64(suit)]
    held, laid = code(hand.suited, hand.honours, suit) - less, _laid(tables, hand, column, suit)
    prefetch(tables.classes, held + HONOURS_START * (suit == HONOUR_SUIT))
    prefetch(tables.memo, 2 * _row_slot(tables, column, held, laid) * (laid != 0))
    prefetch(tables.memo, 2 * _gains_slot(tables, _key(column, held, laid) | _GAINS))
