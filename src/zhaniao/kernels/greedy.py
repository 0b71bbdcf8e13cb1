"""`Efficiency` for the greedy bot, compiled: each question is one call from Python."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from zhaniao.hand.forms import Forms
from zhaniao.hand.melds import Meld
from zhaniao.kernels.compiling import inlined, kernel
from zhaniao.kernels.distance_tables import DistanceTables, tables_for
from zhaniao.kernels.efficiency import best_discard
from zhaniao.kernels.hands import PackedHand, add, empty, meld_bytes, with_melds
from zhaniao.kernels.needs import Unseen, need, tiles_among, unseen_of, useful
from zhaniao.tiles import KINDS


@kernel
def _hand(tables: DistanceTables, tiles: bytes, melds: bytes) -> PackedHand:
    hand = empty(tables)
    for place in range(len(tiles)):
        hand = add(tables, hand, tiles[place])
    return with_melds(tables, hand, melds)


@inlined
def _unseen(tiles: bytes, seen: bytes) -> Unseen:
    counts: Any = np.zeros(KINDS, np.int8)
    for place in range(len(tiles)):
        counts[tiles[place]] += 1
    return unseen_of(seen, counts)


@kernel
def _need(tables: NDArray[np.void], tiles: bytes, melds: bytes) -> int:
    return max(1, need(tables[0], _hand(tables[0], tiles, melds)))


@kernel
def _useful(tables: NDArray[np.void], tiles: bytes, melds: bytes, seen: bytes) -> tuple[int, int]:
    lacking, kinds = useful(tables[0], _hand(tables[0], tiles, melds))
    return lacking, tiles_among(kinds, _unseen(tiles, seen))


@kernel
def _best_discard(
    tables: NDArray[np.void], tiles: bytes, melds: bytes, seen: bytes, allowed: int
) -> tuple[int, int, int, int]:
    held = 0
    for place in range(len(tiles)):
        held |= 1 << tiles[place]
    hand = _hand(tables[0], tiles, melds)
    return best_discard(tables[0], hand, _unseen(tiles, seen), allowed & held, np.empty(KINDS, np.int64))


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
