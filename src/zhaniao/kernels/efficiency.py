"""Tile efficiency (牌效): the discard that leaves the least need, and then the most useful tiles."""

from typing import Final

import numpy as np

from zhaniao.hand.efficiency import IMPOSSIBLE, TIE_ORDER
from zhaniao.kernels.compiling import kernel
from zhaniao.kernels.distance_tables import DistanceTables
from zhaniao.kernels.hands import PackedHand, held, remove
from zhaniao.kernels.needs import live, nearest_forms, useful_kinds
from zhaniao.tiles import Counts

_TIE_ORDER: Final = np.array(TIE_ORDER, np.int64)


@kernel
def best_discard(
    tables: DistanceTables, hand: PackedHand, unseen: Counts, allowed: int
) -> tuple[int, int, int, int]:
    """As `Efficiency.best_discard` describes it."""
    now, nearest = nearest_forms(tables, hand, tables.widest)
    choices = 0
    for tile in range(tables.kinds):
        choices |= (held(hand, tile) > 0) << tile
    choices &= allowed
    if tables.wild >= 0 and choices != 1 << tables.wild:
        choices &= ~(1 << tables.wild)
    best = (-1, IMPOSSIBLE, 0, 0)
    # No discard lowers a need, so the nearest forms alone matter unless every choice moves away from them.
    among, most = nearest, now
    while choices and best[0] < 0:
        for tile in _TIE_ORDER:
            if choices >> tile & 1:
                left = remove(tables, hand, tile)
                lacking, forms = nearest_forms(tables, left, among)
                if lacking <= min(most, best[1]):
                    kinds = useful_kinds(tables, left, lacking, forms)
                    tiles = live(kinds, unseen)
                    if lacking < best[1] or tiles > best[2]:
                        best = (tile, lacking, tiles, kinds)
        among, most = tables.widest, IMPOSSIBLE
    return best
