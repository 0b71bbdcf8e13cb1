"""The ways to split concealed tiles, without wilds, into sets and one pair."""

from functools import lru_cache
from itertools import product
from typing import Literal

from zhaniao.tiles import HONOUR_SUIT, TILES, Tile

Part = tuple[Literal["run", "triplet", "pair"], Tile]
"""A set or pair, and its lowest tile."""

Split = tuple[Part, ...]


@lru_cache(maxsize=1 << 17)
def suit_splits(suit: int, counts: bytes) -> tuple[Split, ...]:
    """Each split of one suit into sets, with one pair if two tiles are over. Empty if there is none."""
    total = sum(counts)
    if total == 0:
        return ((),)
    if total % 3 == 1:
        return ()
    low = next(rank for rank, copies in enumerate(counts) if copies)
    tile = TILES[suit * 9 + low]
    starts: list[tuple[Part, tuple[int, ...]]] = []
    if total % 3 == 2 and counts[low] >= 2:
        starts.append((("pair", tile), (low, low)))
    if counts[low] >= 3:
        starts.append((("triplet", tile), (low, low, low)))
    if suit != HONOUR_SUIT and low < 7 and counts[low + 1] and counts[low + 2]:
        starts.append((("run", tile), (low, low + 1, low + 2)))
    splits: dict[Split, None] = {}
    for part, ranks in starts:
        rest = bytearray(counts)
        for rank in ranks:
            rest[rank] -= 1
        for others in suit_splits(suit, bytes(rest)):
            splits[tuple(sorted((part, *others), key=lambda part: (part[1], part[0])))] = None
    return tuple(splits)


def splits(counts: bytes) -> list[Split]:
    """Each split of 3n + 2 tiles into n sets and a pair."""
    if not (
        (characters := suit_splits(0, counts[:9]))
        and (dots := suit_splits(1, counts[9:18]))
        and (bamboo := suit_splits(2, counts[18:27]))
        and (honours := suit_splits(3, counts[27:]))
    ):
        return []
    found = [a + b + c + d for a, b, c, d in product(characters, dots, bamboo, honours)]
    # Every suit may bring a pair of its own, and four pairs also come to 3n + 2 tiles.
    return found if 3 * len(found[0]) - 1 == sum(counts) else []
