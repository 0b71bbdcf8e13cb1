"""The tiles that a hand still needs, and the kinds that would bring it nearer.

A need is one more than a distance: 0 for a hand that wins, and 1 for one that is ready. The need of 3n + 2
tiles that do not win is also their need after the best discard.
"""

from typing import Final

import numpy as np

from zhaniao.hand.efficiency import IMPOSSIBLE
from zhaniao.kernels.compiling import inlined, kernel
from zhaniao.kernels.distance_tables import HONOURS_START, MEMO_BITS, DistanceTables
from zhaniao.kernels.hands import PackedHand, code
from zhaniao.kernels.rows import (
    CAPPED,
    SETS,
    exceeds,
    facing,
    joined,
    most_kept,
    suit_row,
    tallied,
    usable,
)
from zhaniao.tiles import HONOUR_SUIT, KINDS, Counts

_DIGITS: Final = np.array([5 ** (kind % 9) for kind in range(KINDS)])
_SCATTER: Final = 0x1E3779B97F4A7C15


@kernel
def _remembered(tables: DistanceTables, column: int, held: int, laid: int) -> int:
    """Return a suit's row beside melds of that suit. There are too many to list, so the latest are remembered.

    The key is kept mixed with its row, so that a slot which another thread is halfway through writing is a miss.
    """
    key = (column << 21 | laid) << 21 | held
    slot = key * _SCATTER >> 64 - MEMO_BITS & (1 << MEMO_BITS) - 1
    row: int = tables.memo[slot, 1]
    if tables.memo[slot, 0] ^ row != key:
        row = suit_row(tables.suit_form[column], held, laid)
        tables.memo[slot, 0], tables.memo[slot, 1] = key ^ row, row
    return row


@inlined
def _row(tables: DistanceTables, hand: PackedHand, form: int, suit: int, more: int) -> int:
    """A form's row for one suit of the hand, with `more` added to the suit's code."""
    column = tables.column[np.uint64(form), suit]
    if column == 0:
        return 0
    held = code(hand.suited, hand.honours, suit) + more
    laid = code(hand.laid_suited, hand.laid_honours, suit)
    if laid and tables.suit_form[column] & CAPPED:
        return _remembered(tables, column, held, laid)
    # Unsigned indices spare Numba its test for those that count from the end.
    place = np.uint64(held + HONOURS_START * (suit == HONOUR_SUIT))
    row: int = tables.rows[np.uint64(column), tables.classes[place]]
    return row


@inlined
def _rows(tables: DistanceTables, hand: PackedHand, form: int) -> tuple[int, int, int, int]:
    return (
        _row(tables, hand, form, 0, 0),
        _row(tables, hand, form, 1, 0),
        _row(tables, hand, form, 2, 0),
        _row(tables, hand, form, 3, 0),
    )


@inlined
def _places(hand: PackedHand) -> int:
    """The places in a winning hand that neither a meld nor a wild fills."""
    return 14 - 3 * hand.melds - hand.wilds


@kernel
def form_need(tables: DistanceTables, hand: PackedHand, form: int) -> int:
    """The need for one form, given by its place in `Forms.forms`."""
    if not hand.forms >> form & 1 or hand.melds < tables.least_melds[form]:
        return IMPOSSIBLE
    grouping, rows = tables.grouping[form], _rows(tables, hand, form)
    halves = joined(grouping, rows[0], rows[1]), joined(grouping, rows[2], rows[3])
    return _places(hand) - most_kept(grouping, halves[0], halves[1], hand.melds)


@kernel
def nearest_forms(tables: DistanceTables, hand: PackedHand, among: int) -> tuple[int, int]:
    """The least need over the forms that have a bit in `among`, and a bit for each that has it."""
    least, forms = IMPOSSIBLE, 0
    for form in range(tables.forms):
        if (among & hand.forms) >> form & 1:
            lacking = form_need(tables, hand, form)
            if lacking < least:
                least, forms = lacking, 0
            forms |= (lacking == least) << form
    return least, forms


@inlined
def need(tables: DistanceTables, hand: PackedHand) -> int:
    """The least need over all forms."""
    return nearest_forms(tables, hand, tables.widest)[0]


@kernel
def useful_kinds(tables: DistanceTables, hand: PackedHand, lacking: int, forms: int) -> int:
    """A bit for each kind that brings 3n + 1 tiles nearer, given what `nearest_forms` says of them."""
    kept, lanes = _places(hand) - lacking, usable(hand.melds)
    kinds = 1 << tables.wild if tables.wild >= 0 else 0
    for form in range(tables.forms):
        if not forms >> form & 1:
            continue
        grouping, rows = tables.grouping[form], _rows(tables, hand, form)
        halves = joined(grouping, rows[0], rows[1]), joined(grouping, rows[2], rows[3])
        for suit in range((tables.kinds + 8) // 9):
            if tables.column[form, suit] == 0:
                continue
            others = joined(grouping, rows[suit ^ 1], halves[1 - suit // 2])
            rest = facing(others, hand.melds)
            for tile in range(9 * suit, min(9 * suit + 9, KINDS)):
                if not hand.full >> tile & 1:
                    row = _row(tables, hand, form, suit, _DIGITS[tile])
                    if grouping == SETS:
                        kinds |= exceeds((row & lanes) + rest, kept) << tile
                    else:
                        kinds |= (tallied(grouping, row + others) > kept) << tile
    return int(kinds & ~hand.full)


@kernel
def useful(tables: DistanceTables, hand: PackedHand) -> tuple[int, int]:
    """The need of 3n + 1 tiles, and a bit for each kind that would lower it."""
    lacking, forms = nearest_forms(tables, hand, tables.widest)
    return lacking, useful_kinds(tables, hand, lacking, forms)


@inlined
def live(kinds: int, unseen: Counts) -> int:
    """How many tiles of the kinds with a bit are unseen."""
    tiles = 0
    for tile in range(KINDS):
        tiles += (kinds >> tile & 1) * unseen[tile]
    return tiles
