"""Tile efficiency (牌效): the discard that leaves the least need, and then the most useful tiles."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from zhaniao.hand.efficiency import IMPOSSIBLE, TIE_ORDER
from zhaniao.kernels.bits import holds, lowest
from zhaniao.kernels.compiling import inlined, kernel
from zhaniao.kernels.distance_tables import DistanceTables
from zhaniao.kernels.hands import DIGITS, PackedHand, remove
from zhaniao.kernels.lookups import fetch, raising, row_of, rows_of
from zhaniao.kernels.needs import (
    Unseen,
    form_useful,
    nearest_forms,
    places,
    rests,
    tiles_among,
    useful,
    wild_kinds,
)
from zhaniao.kernels.rows import deciding
from zhaniao.tiles import KINDS

_TIE_PLACES: Final = np.argsort(TIE_ORDER)
_SUIT: Final = (1 << 9) - 1


@inlined
def _fetch_ordinary(tables: DistanceTables, hand: PackedHand, choices: int) -> None:
    """Start to load all that `_spare` reads for the first form, which is the likeliest to be nearest."""
    form = lowest(tables.widest)
    for suit in range(3):
        fetch(tables, hand, form, suit, 0)
    while choices:
        tile, choices = lowest(choices), choices & choices - 1
        fetch(tables, hand, form, tile // 9, DIGITS[tile])


@kernel
def _spare(
    tables: DistanceTables, hand: PackedHand, form: int, kept: int, choices: int, found: NDArray[np.int64]
) -> int:
    """Return the choices without which a form still keeps `kept` tiles. Add the useful kinds of each to `found`."""
    grouping, rows, melds = tables.grouping[form], rows_of(tables, hand, form), hand.melds
    others, before, spare = rests(tables, grouping, rows, melds), 0, 0
    for suit in range(4):
        before |= raising(
            tables, hand, form, suit, 0, deciding(grouping, rows[suit], others[suit], melds, kept)
        )
    while choices:
        tile, choices = lowest(choices), choices & choices - 1
        suit = tile // 9
        lanes = deciding(grouping, row_of(tables, hand, form, suit, DIGITS[tile]), others[suit], melds, kept)
        if not lanes:
            continue
        spare |= 1 << tile
        if lanes == deciding(grouping, rows[suit], others[suit], melds, kept):
            # The groups can be shared among the suits in all the same ways, so only this suit's useful kinds change.
            found[tile] |= before & ~(_SUIT << 9 * suit) | raising(
                tables, hand, form, suit, DIGITS[tile], lanes
            )
        else:
            found[tile] |= form_useful(tables, remove(tables, hand, tile), form, kept)
    return spare


@kernel
def best_discard(
    tables: DistanceTables, hand: PackedHand, unseen: Unseen, choices: int, found: NDArray[np.int64]
) -> tuple[int, int, int, int]:
    """Answer as `Efficiency.best_discard` does. The hand holds every kind in `choices`; `found` is room for 34 sets."""
    _fetch_ordinary(tables, hand, choices)
    wild = wild_kinds(tables)
    lacking, forms = nearest_forms(tables, hand, tables.widest)
    for tile in range(KINDS):
        found[tile] = wild
    # No discard lowers a need, so the nearest forms alone matter unless every choice moves away from them.
    spare = 0
    while forms:
        spare |= _spare(tables, hand, lowest(forms), places(hand) - lacking, choices & ~wild, found)
        forms &= forms - 1
    best, best_rank, left = (-1, IMPOSSIBLE, 0, 0), (IMPOSSIBLE, 0), spare or choices & ~wild or choices
    while left:
        tile, left = lowest(left), left & left - 1
        if holds(spare, tile):
            kinds = found[tile] & ~(hand.full & ~(1 << tile))
        else:
            lacking, kinds = useful(tables, remove(tables, hand, tile))
        tiles = tiles_among(kinds, unseen)
        rank = (lacking, _TIE_PLACES[tile] - KINDS * tiles)
        if rank < best_rank:
            best, best_rank = (tile, lacking, tiles, kinds), rank
    return best
