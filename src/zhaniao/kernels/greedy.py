"""`Efficiency` for the greedy bot, compiled: each question is one call from Python."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from zhaniao.hand.forms import Forms
from zhaniao.hand.melds import Meld
from zhaniao.kernels.compiling import inlined, kernel
from zhaniao.kernels.distance_tables import DistanceTables, tables_for
from zhaniao.kernels.efficiency import best_discard
from zhaniao.kernels.hands import PackedHand, add, empty, meld_bytes, with_melds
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
def _need(tables: NDArray[np.void], tiles: bytes, melds: bytes) -> int:
    return max(1, need(tables[0], _hand(tables[0], tiles, melds)))


@kernel
def _useful(tables: NDArray[np.void], tiles: bytes, melds: bytes, seen: bytes) -> tuple[int, int]:
    lacking, kinds = useful(tables[0], _hand(tables[0], tiles, melds))
    return lacking, live(kinds, _unseen(tiles, seen))


@kernel
def _best_discard(
    tables: NDArray[np.void], tiles: bytes, melds: bytes, seen: bytes, allowed: int
) -> tuple[int, int, int, int]:
    return best_discard(tables[0], _hand(tables[0], tiles, melds), _unseen(tiles, seen), allowed)


class CompiledEfficiency:
    def __init__(self, forms: Forms) -> None:
        self._tables = tables_for(forms)

    def need(self, tiles: bytes, melds: Sequence[Meld]) -> int:
        return _need(self._tables, tiles, meld_bytes(melds))

    def useful(self, tiles: bytes, melds: Sequence[Meld], seen: bytes) -> tuple[int, int]:
        return _useful(self._tables, tiles, meld_bytes(melds), seen)

    def best_discard(
        self, tiles: bytes, melds: Sequence[Meld], seen: bytes, allowed: int
    ) -> tuple[int, int, int, int]:
        return _best_discard(self._tables, tiles, meld_bytes(melds), seen, allowed)
