"""Distance for callers in Python, one hand or a batch. Unlike the kernels within, these check what they get."""

from collections.abc import Sequence
from typing import Final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from zhaniao.bots.kernels.compiling import inlined, kernel
from zhaniao.bots.kernels.hands import Hand, copies, hand_of, lay, meld_bytes
from zhaniao.bots.kernels.needs import need
from zhaniao.bots.kernels.tables import CHOW, KONG, Tables, tables_for
from zhaniao.errors import InputError
from zhaniao.hand.forms import Forms
from zhaniao.hand.melds import Meld
from zhaniao.tiles import COPIES, KINDS, SUITED_KINDS, Counts

_FAULTS: Final = ("shape", "copies", "unused", "size", "meld")
_SHAPE, _COPIES, _UNUSED, _SIZE, _MELD = range(100, 100 + len(_FAULTS))
_MOST_MELDS: Final = 4
_NO_MELD: Final = 255


def distance(counts: Counts, melds: Sequence[Meld], forms: Forms) -> int:
    """The fewest exchanges that make a hand ready, 0 if it is, from its count of each of the 34 kinds.

    With a fourteenth tile it is the distance after the best discard, or -1 for a hand that wins. Bytes and
    bytearrays are quickest.
    """
    if type(counts) is not bytearray and type(counts) is not bytes:
        try:
            counts = bytes(list(counts))
        except (TypeError, ValueError):
            raise InputError("bots.counts.copies") from None
    tables = tables_for(forms)
    found = _one_melded(tables, counts, meld_bytes(melds)) if melds else _one(tables, counts)
    if found >= _SHAPE:
        raise InputError(f"bots.counts.{_FAULTS[found - _SHAPE]}")
    return found


def distances(
    counts: ArrayLike, forms: Forms, melds: Sequence[Sequence[Meld]] | None = None
) -> NDArray[np.int8]:
    """The `distance` of each row of an array of shape (n, 34), with its `melds` if any. Quickest for uint8."""
    rows = _count_rows(counts)
    laid = np.full((len(rows), 0 if melds is None else _MOST_MELDS + 1), _NO_MELD, np.uint8)
    if melds is not None:
        if len(melds) != len(rows):
            raise InputError("bots.counts.meld_rows")
        for places, own in zip(laid, melds, strict=True):
            places[: len(own)] = list(meld_bytes(own[: len(places)]))
    found = _many(tables_for(forms), rows, laid)
    if found.max(initial=0) >= _SHAPE:
        row = int(np.argmax(found >= _SHAPE))
        raise InputError(f"bots.row.{_FAULTS[found[row] - _SHAPE]}", row=row)
    return found


def _count_rows(counts: ArrayLike) -> NDArray[np.uint8]:
    try:
        rows = np.asarray(counts)
    except ValueError:  # rows of different lengths
        raise InputError("bots.counts.array") from None
    if rows.ndim != 2 or rows.shape[1] != KINDS or rows.dtype.kind not in "iu":
        raise InputError("bots.counts.array")
    if rows.dtype != np.uint8:
        # A plain cast would turn 257 into 1.
        rows = np.where((rows < 0) | (rows > COPIES), COPIES + 1, rows)
    return np.ascontiguousarray(rows, np.uint8)


@inlined
def _fault_in_counts(tables: Tables, counts: Counts) -> int:
    most = honours = 0
    for tile in range(KINDS):
        most = max(most, counts[tile])
    for tile in range(SUITED_KINDS, KINDS):
        honours |= counts[tile]
    return _COPIES if most > COPIES else _UNUSED if honours and tables.kinds < KINDS else 0


@inlined
def _distance(tables: Tables, hand: Hand) -> int:
    return need(tables, hand) - 1 if 13 <= hand.size + 3 * hand.melds <= 14 else _SIZE


@inlined
def _concealed(tables: Tables, counts: Counts) -> int:
    return _fault_in_counts(tables, counts) or _distance(tables, hand_of(tables, counts))


@kernel
def _melded(tables: Tables, counts: Counts, melds: Sequence[int]) -> int:
    fault = _fault_in_counts(tables, counts)
    if fault:
        return fault
    hand = hand_of(tables, counts)
    for place in range(len(melds)):
        if melds[place] == _NO_MELD:
            break
        kind, low = melds[place] >> 6, melds[place] & 63
        high = low + 2 * (kind == CHOW)
        if high >= (SUITED_KINDS if kind == CHOW else tables.kinds) or low // 9 != high // 9:
            return _MELD
        if kind > KONG or low == tables.wild:
            return _MELD
        for tile in range(low, high + 1):
            if copies(hand, tile) + (1 if kind == CHOW else 4 if kind == KONG else 3) > COPIES:
                return _COPIES
        hand = lay(tables, hand, kind, low)
    return _distance(tables, hand)


@kernel
def _one(tables: NDArray[np.void], counts: Counts) -> int:
    return _concealed(tables[0], counts) if len(counts) == KINDS else _SHAPE


@kernel
def _one_melded(tables: NDArray[np.void], counts: Counts, melds: bytes) -> int:
    return _melded(tables[0], counts, melds) if len(counts) == KINDS else _SHAPE


@kernel
def _many(tables: NDArray[np.void], rows: NDArray[np.uint8], melds: NDArray[np.uint8]) -> NDArray[np.int8]:
    found = np.empty(len(rows), np.int8)
    if melds.size:
        for row in range(len(rows)):
            found[row] = _melded(tables[0], rows[row], melds[row])
    else:
        for row in range(len(rows)):
            found[row] = _concealed(tables[0], rows[row])
    return found
