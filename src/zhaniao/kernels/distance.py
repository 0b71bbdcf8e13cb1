"""Distance for callers in Python, one hand or a batch. Unlike the kernels within, these check what they get."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from zhaniao.errors import InputError
from zhaniao.hand.forms import Forms
from zhaniao.hand.melds import Meld
from zhaniao.kernels.compiling import direct, inlined, kernel
from zhaniao.kernels.distance_tables import CHOW, KONG, DistanceTables, tables_for
from zhaniao.kernels.hands import PackedHand, copies, hand_of, lay, meld_bytes
from zhaniao.kernels.needs import need
from zhaniao.kernels.unmelded import one_numbered, one_unmelded, unmelded, with_steps
from zhaniao.tiles import COPIES, KINDS, SUITED_KINDS, Counts

_FAULTS: Final = ("shape", "copies", "unused", "size", "meld")
_SHAPE, _COPIES, _UNUSED, _SIZE, _MELD = range(100, 100 + len(_FAULTS))


Measure = Callable[[Counts, Sequence[Meld]], int]


def measure(forms: Forms) -> Measure:
    """Make a function from counts and melds to the fewest exchanges that make a hand ready, 0 if it is.

    With a fourteenth tile it is the distance after the best discard, or -1 for a hand that wins.
    """
    checked, tables = _prepared(forms)

    def distance(counts: Counts, melds: Sequence[Meld]) -> int:
        if type(counts) is not bytes and type(counts) is not bytearray:
            try:
                counts = bytearray(counts if type(counts) is list else list(counts))
            except (TypeError, ValueError):
                raise InputError("bots.counts.copies") from None
        found = checked(tables, counts, meld_bytes(melds) if melds else b"")
        if found >= _SHAPE:
            raise InputError(f"bots.counts.{_FAULTS[found - _SHAPE]}")
        return found

    return distance


def unmelded_measure(forms: Forms) -> Callable[[Counts], int]:
    """Make a quicker `measure`, for bytes without melds. It gives `INVALID` where `measure` names the fault."""
    tables = with_steps(forms)
    return partial(direct(one_unmelded, tables, b""), tables)


def numbered_measure(forms: Forms) -> Callable[[Counts], int]:
    """Make a function like `unmelded_measure`'s, for the bytes of tiles that are numbered from 0 to 135."""
    tables = with_steps(forms)
    return partial(direct(one_numbered, tables, b""), tables)


def distances(
    counts: ArrayLike, forms: Forms, melds: Sequence[Sequence[Meld]] | None = None
) -> NDArray[np.int8]:
    """Return the distance of each row of an array of shape (n, 34), with its `melds` if any. Quickest for uint8."""
    rows = _count_rows(counts)
    if melds is None:
        found = unmelded(with_steps(forms), rows.ravel())
    elif len(melds) == len(rows):
        checked, tables = _prepared(forms)
        found = np.array(
            [checked(tables, row.tobytes(), meld_bytes(own)) for row, own in zip(rows, melds, strict=True)],
            np.int8,
        )
    else:
        raise InputError("bots.counts.meld_rows")
    if found.max(initial=0) >= _SHAPE:
        row = int(np.argmax(found >= _SHAPE))
        fault = _checked(tables_for(forms), rows[row].tobytes(), meld_bytes(melds[row] if melds else ()))
        raise InputError(f"bots.row.{_FAULTS[fault - _SHAPE]}", row=row)
    return found


@lru_cache(maxsize=8)
def _prepared(forms: Forms) -> tuple[Callable[[NDArray[np.void], Counts, bytes], int], NDArray[np.void]]:
    tables = tables_for(forms)
    return direct(_checked, tables, b"", b""), tables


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
def _fault_in_meld(tables: DistanceTables, hand: PackedHand, kind: int, low: int) -> int:
    high = low + 2 * (kind == CHOW)
    if kind > KONG or high >= (SUITED_KINDS if kind == CHOW else KINDS) or not tables.in_play >> low & 1:
        return _MELD
    if low // 9 != high // 9 or low == tables.wild:
        return _MELD
    for tile in range(low, high + 1):
        if copies(hand, tile) + (1 if kind == CHOW else 4 if kind == KONG else 3) > COPIES:
            return _COPIES
    return 0


@kernel
def _checked(array: NDArray[np.void], counts: Counts, melds: bytes) -> int:
    """Return the distance, or the number of a fault."""
    tables: DistanceTables = array[0]
    if len(counts) != KINDS:
        return _SHAPE
    held = 0
    for tile in range(KINDS):
        if counts[tile] > COPIES:
            return _COPIES
        held |= (counts[tile] > 0) << tile
    hand = hand_of(tables, counts)
    if held & ~tables.in_play:
        return _UNUSED
    if not 13 <= hand.size + 3 * len(melds) <= 14:
        return _SIZE
    for place in range(len(melds)):
        kind, low = melds[place] >> 6, melds[place] & 63
        fault = _fault_in_meld(tables, hand, kind, low)
        if fault:
            return fault
        hand = lay(tables, hand, kind, low)
    return need(tables, hand) - 1
