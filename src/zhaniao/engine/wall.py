"""The wall and its dice: all the chance in a hand, fixed before the deal."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Annotated, Final, Self

from msgspec import Meta, Struct

from zhaniao.tiles import COPIES, Tile

Die = Annotated[int, Meta(ge=1, le=6)]
Dice = tuple[Die, Die]

THROWS: Final = 32
LAPS: Final = (4, 4, 4, 1)
"""How many tiles each player takes, each time that the deal goes round."""
_FACES: Final = [(first, second) for first in range(1, 7) for second in range(1, 7)]
_SIDES: Final = 4


def seeded(seed: int) -> Random:
    """A generator of its own for each seed. `Random` alone drops the sign."""
    return Random(seed if seed >= 0 else str(seed))


def side_lengths(tiles: int) -> tuple[int, ...]:
    """The stacks before each seat. Odd ones go to the dealer and the seat opposite."""
    stacks, over = divmod(tiles // 2, _SIDES)
    return tuple(stacks + (over // 2 if side % 2 == 0 else 0) for side in range(_SIDES))


def break_point(tiles: int, dice: Dice) -> int:
    """Where dealing starts: the throw picks a side, anticlockwise from the dealer, and skips as many stacks."""
    throw = sum(dice)
    lengths = side_lengths(tiles)
    clockwise = [-side % _SIDES for side in range(_SIDES)]
    passed = clockwise[: clockwise.index((throw - 1) % _SIDES)]
    return 2 * (sum(lengths[side] for side in passed) + throw) % tiles


class Wall(Struct, frozen=True, forbid_unknown_fields=True):
    tiles: tuple[Tile, ...]
    """As built: clockwise from the right end of the dealer's side, the top tile of each stack first."""
    dice: Annotated[tuple[Dice, ...], Meta(min_length=1)]
    """The throws in the order of their use. The first breaks the wall."""

    @classmethod
    def shuffled(cls, kinds: Sequence[Tile], random: Random) -> Self:
        tiles = [*kinds] * COPIES
        random.shuffle(tiles)
        return cls(tuple(tiles), tuple(random.choices(_FACES, k=THROWS)))

    @classmethod
    def in_order(cls, tiles: Sequence[Tile], dice: Sequence[Dice]) -> Self:
        """The wall that, once the first throw has broken it, runs through `tiles` from head to tail."""
        start = len(tiles) - break_point(len(tiles), dice[0])
        return cls((*tiles[start:], *tiles[:start]), tuple(dice))


@cache
def dealt_places(seat: int, players: int) -> tuple[int, ...]:
    """Give where a seat's thirteen tiles lie, from the head."""
    takers = [taker for size in LAPS for taker in range(players) for _ in range(size)]
    return tuple(place for place, taker in enumerate(takers) if taker == seat)
