"""Birds told by rank alone. Only the rank counts, so the referee is shown a tile that stands in for each."""

from collections.abc import Sequence

from msgspec.structs import replace

from zhaniao.engine.scoring import Settlement
from zhaniao.errors import InputError
from zhaniao.scorebook.entries import Bird
from zhaniao.tiles import BY_CODE, HONOURS, SUITS, Tile


def as_tiles(birds: Sequence[Bird], kinds: Sequence[Tile]) -> list[Tile]:
    stand_ins = (next((tile for tile in HONOURS if tile in kinds), HONOURS[0]), *SUITS[0])
    tiles = [stand_ins[bird] if isinstance(bird, int) else BY_CODE[bird] for bird in birds]
    if any(tile not in kinds for tile in tiles):
        raise InputError("scorebook.misfit.honour_bird")
    return tiles


def as_told(settlement: Settlement, birds: Sequence[Bird], outside: Sequence[Sequence[Bird]]) -> Settlement:
    """`settlement` without the stand-ins, so that nobody is shown a tile that was never turned."""
    of_table = sum(pointer.owner is None for pointer in settlement.pointers)
    told = [birds[min(place, len(birds) - 1)] for place in range(of_table)]
    told += [bird for own in outside for bird in own]
    pointers = tuple(
        replace(pointer, tile=None, rank=bird) if isinstance(bird, int) else pointer
        for pointer, bird in zip(settlement.pointers, told, strict=True)
    )
    return replace(settlement, pointers=pointers)
