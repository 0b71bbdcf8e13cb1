"""The tiles that a hand still needs, and the kinds that would bring it nearer.

A need is one more than a distance: 0 for a hand that wins, and 1 for one that is ready. The need of 3n + 2
tiles that do not win is also their need after the best discard.
"""

from typing import Final

import numpy as np

from zhaniao.bots.kernels.compiling import inlined, kernel
from zhaniao.bots.kernels.hands import Hand, code
from zhaniao.bots.kernels.rows import (
    CAPPED,
    PAIRS,
    SETS,
    exceeds,
    facing,
    highest,
    joined,
    lane,
    suit_row,
    usable,
)
from zhaniao.bots.kernels.tables import HONOURS_START, MEMO_BITS, Tables
from zhaniao.tiles import HONOUR_SUIT, KINDS, Counts

IMPOSSIBLE: Final = 99
"""The need for a form that the melds rule out."""

_DIGITS: Final = np.array([5**rank for rank in range(9)])
_SCATTER: Final = 0x1E3779B97F4A7C15


@kernel
def _remembered(tables: Tables, column: int, held: int, laid: int) -> int:
    """A row beside melds of its suit. There are too many to list, so the latest are remembered."""
    key = (column << 21 | laid) << 21 | held
    slot = key * _SCATTER >> 64 - MEMO_BITS & (1 << MEMO_BITS) - 1
    if tables.memo[slot, 0] != key:
        tables.memo[slot, 1] = suit_row(tables.suit_form[column], held, laid)
        tables.memo[slot, 0] = key
    row: int = tables.memo[slot, 1]
    return row


@inlined
def _row(tables: Tables, hand: Hand, form: int, suit: int, more: int) -> int:
    """A form's row for one suit of the hand, with `more` added to the suit's code."""
    column = tables.column[np.uint64(form), suit]
    held = code(hand.suited, hand.honours, suit) + more
    laid = code(hand.laid_suited, hand.laid_honours, suit)
    if laid and tables.suit_form[column] & CAPPED:
        return _remembered(tables, column, held, laid)
    # Unsigned indices spare Numba its test for those that count from the end.
    place = np.uint64(held + HONOURS_START * (suit == HONOUR_SUIT))
    row: int = tables.rows[np.uint64(column), tables.classes[place]]
    return row


@inlined
def _rows(tables: Tables, hand: Hand, form: int) -> tuple[int, int, int, int]:
    return (
        _row(tables, hand, form, 0, 0),
        _row(tables, hand, form, 1, 0),
        _row(tables, hand, form, 2, 0),
        _row(tables, hand, form, 3, 0),
    )


@inlined
def _tallied(grouping: int, row: int) -> int:
    """The tiles that a form without sets keeps. Each of seven pairs keeps one, and a second if it is whole."""
    return min(lane(row, 0), 7 + lane(row, 1)) if grouping == PAIRS else lane(row, 0)


@inlined
def _is_open(tables: Tables, hand: Hand, form: int) -> bool:
    return bool(hand.forms >> form & 1) and hand.melds >= tables.least_melds[form]


@inlined
def _places(hand: Hand) -> int:
    """The places in a winning hand that neither a meld nor a wild fills."""
    return 14 - 3 * hand.melds - hand.wilds


@inlined
def _kept(tables: Tables, hand: Hand, form: int) -> int:
    characters, dots, bamboo, honours = _rows(tables, hand, form)
    if tables.grouping[form] != SETS:
        return _tallied(tables.grouping[form], characters + dots + bamboo + honours)
    first, second = joined(characters, honours), joined(dots, bamboo)
    if first == 0 or second == 0:
        return lane(first | second, 9 - 2 * hand.melds)
    return highest((first & usable(hand.melds)) + facing(second, hand.melds))


@kernel
def form_need(tables: Tables, hand: Hand, form: int) -> int:
    """The need for one form, given by its place in `Forms.forms`."""
    return _places(hand) - _kept(tables, hand, form) if _is_open(tables, hand, form) else IMPOSSIBLE


@inlined
def need(tables: Tables, hand: Hand) -> int:
    """The least need over all forms."""
    kept = 0
    for form in range(tables.forms):
        if tables.widest >> form & 1 and _is_open(tables, hand, form):
            kept = max(kept, _kept(tables, hand, form))
    return _places(hand) - kept


@inlined
def _useful_in_suit(tables: Tables, hand: Hand, form: int, suit: int, others: int, kept: int) -> int:
    """The kinds of one suit with which the form keeps more, given the row of the other three."""
    grouping = tables.grouping[form]
    if tables.column[form, suit] == 0:
        return 0
    rest, lanes, kinds = facing(others, hand.melds), usable(hand.melds), 0
    for rank in range(7 if suit == HONOUR_SUIT else 9):
        tile = 9 * suit + rank
        if not hand.full >> tile & 1:
            row = _row(tables, hand, form, suit, _DIGITS[rank])
            if grouping == SETS:
                kinds |= exceeds((row & lanes) + rest, kept) << tile
            else:
                kinds |= (_tallied(grouping, row + others) > kept) << tile
    return kinds


@kernel
def _useful_kinds(tables: Tables, hand: Hand, form: int, kept: int) -> int:
    rows = _rows(tables, hand, form)
    sets = tables.grouping[form] == SETS
    halves = (joined(rows[0], rows[1]), joined(rows[2], rows[3])) if sets else (0, 0)
    kinds = 1 << tables.wild & ~hand.full if tables.wild >= 0 else 0
    for suit in range(4 if tables.kinds == KINDS else 3):
        if sets:
            others = joined(rows[suit ^ 1], halves[1 - suit // 2])
        else:
            others = rows[0] + rows[1] + rows[2] + rows[3] - rows[suit]
        kinds |= _useful_in_suit(tables, hand, form, suit, others, kept)
    return int(kinds)


@kernel
def form_useful(tables: Tables, hand: Hand, form: int) -> tuple[int, int]:
    """The need of 3n + 1 tiles for one form, and a bit for each kind that would lower it."""
    lacking = form_need(tables, hand, form)
    if lacking == IMPOSSIBLE:
        return IMPOSSIBLE, 0
    return lacking, _useful_kinds(tables, hand, form, _places(hand) - lacking)


@kernel
def nearest_forms(tables: Tables, hand: Hand, among: int) -> tuple[int, int]:
    """The least need over the forms that have a bit in `among`, and a bit for each that has it."""
    least, forms = IMPOSSIBLE, 0
    for form in range(tables.forms):
        if among >> form & 1:
            lacking = form_need(tables, hand, form)
            if lacking < least:
                least, forms = lacking, 0
            forms |= (lacking == least) << form
    return least, forms


@kernel
def useful_kinds(tables: Tables, hand: Hand, lacking: int, forms: int) -> int:
    """The useful kinds of 3n + 1 tiles, given what `nearest_forms` says of them."""
    kinds = 0
    for form in range(tables.forms):
        if forms >> form & 1:
            kinds |= _useful_kinds(tables, hand, form, _places(hand) - lacking)
    return kinds


@kernel
def useful(tables: Tables, hand: Hand) -> tuple[int, int]:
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
