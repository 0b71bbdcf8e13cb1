"""Tile efficiency (牌效): the discard that leaves the least need, and then the most useful tiles."""

from typing import Final

import numpy as np

from zhaniao.kernels.compiling import kernel
from zhaniao.kernels.distance_tables import DistanceTables
from zhaniao.kernels.hands import PackedHand, held, remove
from zhaniao.kernels.needs import IMPOSSIBLE, live, nearest_forms, useful_kinds
from zhaniao.tiles import HONOURS, KINDS, TILES, Counts, Tile

EVERY_KIND: Final = (1 << KINDS) - 1


def _reluctance(tile: Tile) -> int:
    return 1 if tile in HONOURS else {1: 0, 9: 0, 2: 2, 5: 2, 8: 2}.get(tile.rank, 1)


_TIE_ORDER: Final = np.array(sorted(TILES, key=_reluctance), np.int64)


@kernel
def best_discard(
    tables: DistanceTables, hand: PackedHand, unseen: Counts, allowed: int
) -> tuple[int, int, int, int]:
    """The best of the kinds with a bit in `allowed`; then the need, live useful tiles and useful kinds it leaves.

    Ties go to 1s and 9s first and to 2s, 5s and 8s last, and then to the lowest tile. A wild goes only if nothing
    else may. The tile is -1 if the hand has none that is allowed.
    """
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
