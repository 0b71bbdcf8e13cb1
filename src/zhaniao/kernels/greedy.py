"""What the greedy bot asks about a view, each question in one call from Python."""

import numpy as np
from numpy.typing import NDArray

from zhaniao.kernels.compiling import inlined, kernel
from zhaniao.kernels.distance_tables import CHOW, KONG, DistanceTables
from zhaniao.kernels.efficiency import EVERY_KIND, best_discard
from zhaniao.kernels.hands import PackedHand, add, copies, empty, extend, held, lay, remove, with_melds
from zhaniao.kernels.needs import live, need, useful
from zhaniao.tiles import COPIES, KINDS, Counts


@kernel
def _hand(tables: DistanceTables, tiles: bytes, melds: bytes) -> PackedHand:
    hand = empty(tables)
    for place in range(len(tiles)):
        hand = add(tables, hand, tiles[place])
    return with_melds(tables, hand, melds)


@inlined
def _unseen(tiles: bytes, seen: bytes) -> Counts:
    unseen = np.empty(KINDS, np.int64)
    for tile in range(KINDS):
        unseen[tile] = COPIES - seen[tile]
    for place in range(len(tiles)):
        unseen[tiles[place]] -= 1
    return unseen  # type: ignore[return-value]  # to a kernel, an array is a sequence


@kernel
def need_now(tables: NDArray[np.void], tiles: bytes, melds: bytes) -> int:
    """The need of the hand as it stands, or after its best discard."""
    return max(1, need(tables[0], _hand(tables[0], tiles, melds)))


@kernel
def discard(
    tables: NDArray[np.void], tiles: bytes, melds: bytes, seen: bytes, allowed: int
) -> tuple[int, int, int, int]:
    """`best_discard` for these concealed tiles, melds and counts of face-up tiles."""
    return best_discard(tables[0], _hand(tables[0], tiles, melds), _unseen(tiles, seen), allowed)


@kernel
def after_meld(
    tables: NDArray[np.void], tiles: bytes, melds: bytes, seen: bytes, kind: int, low: int, claimed: int
) -> tuple[int, int]:
    """How much a meld changes the need, and the live useful tiles then; after the best discard, if one follows.

    The useful tiles after a chow or pung are counted only if it lowers the need.
    """
    record = tables[0]
    hand = _hand(record, tiles, melds)
    before = max(1, need(record, hand))
    if kind == KONG:
        punged = copies(hand, low) > held(hand, low)
        while held(hand, low):
            hand = remove(record, hand, low)
        hand = extend(record, hand, low) if punged else lay(record, hand, KONG, low)
        lacking, kinds = useful(record, hand)
        return lacking - before, live(kinds, _unseen(tiles, seen))
    for place in range(3):
        tile = low + place * (kind == CHOW)
        if (tile != claimed) if kind == CHOW else place > 0:
            hand = remove(record, hand, tile)
    hand = lay(record, hand, kind, low)
    lacking = max(1, need(record, hand))
    if lacking >= before:
        return lacking - before, 0
    _, lacking, useful_tiles, _ = best_discard(record, hand, _unseen(tiles, seen), EVERY_KIND)
    return lacking - before, useful_tiles
