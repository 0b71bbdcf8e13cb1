"""The 34 kinds of tile, and counts of them."""

from collections.abc import Iterable, Sequence
from typing import Final

KINDS: Final = 34
SUITED_KINDS: Final = 27
COPIES: Final = 4
HAND_SIZE: Final = 13
"""Between moves, with each meld counted as three."""
SETS_IN_A_HAND: Final = 4
SUIT_LETTERS: Final = "mpsz"
HONOUR_SUIT: Final = 3

CODES: Final = tuple(f"{kind % 9 + 1}{SUIT_LETTERS[kind // 9]}" for kind in range(KINDS))


class Tile(int):
    """A kind of tile: 0-8 万, 9-17 筒, 18-26 条, 27-33 东南西北白发中.

    It is an int, so that it indexes counts. Arithmetic gives a plain int; `TILES[n]` makes that a tile again.
    """

    __slots__ = ()

    @property
    def suit(self) -> int:
        """The suit's number: 0 万, 1 筒, 2 条, 3 honours."""
        return self // 9

    @property
    def rank(self) -> int:
        return self % 9 + 1

    def __repr__(self) -> str:
        return CODES[self]


TILES: Final = tuple(Tile(kind) for kind in range(KINDS))
BY_CODE: Final = dict(zip(CODES, TILES, strict=True))

SUITS: Final = (TILES[0:9], TILES[9:18], TILES[18:27])
HONOURS: Final = TILES[27:]
WINDS: Final = TILES[27:31]
WHITE, GREEN, RED = TILES[31:]

Counts = Sequence[int]
"""How many there are of each of the 34 kinds."""


def count(tiles: Iterable[int]) -> bytearray:
    counts = bytearray(KINDS)
    for tile in tiles:
        counts[tile] += 1
    return counts


def changed_by(counts: bytes | bytearray, tile: int, copies: int) -> bytes:
    """Copy `counts` with so many more copies of `tile`, or fewer."""
    result = bytearray(counts)
    result[tile] += copies
    return bytes(result)


def without(tiles: Iterable[Tile], taken: Iterable[Tile]) -> tuple[Tile, ...]:
    """Return `tiles` in their order, less one copy for each of `taken`."""
    left = list(tiles)
    for tile in taken:
        left.remove(tile)
    return tuple(left)


def spread(counts: Counts) -> tuple[Tile, ...]:
    """List the tiles that `counts` counts, in order."""
    return tuple(tile for tile, copies in zip(TILES, counts, strict=True) for _ in range(copies))
