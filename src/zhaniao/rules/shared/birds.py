"""扎鸟: tiles turned after a win, which point at seats by their ranks."""

from collections.abc import Container, Iterable, Sequence

from zhaniao.engine.scoring import Pointer, Seat
from zhaniao.tiles import SUITED_KINDS, Tile


def all_birds(birds: int, turned: Sequence[Tile], last_taken: Tile) -> list[Tile]:
    """If the wall ran short, the last bird turned, or else the last tile taken, stands for each missing one."""
    return [*turned, *[turned[-1] if turned else last_taken] * (birds - len(turned))]


def pointing(
    tiles: Iterable[Tile], seats: Sequence[Seat | None], counted: Container[Seat], owner: Seat | None = None
) -> list[Pointer]:
    """Ranks go round `seats`, from 1 at the first, and honours miss. A bird on a `counted` seat is a hit."""
    pointed = [(tile, seats[tile % 9 % len(seats)] if tile < SUITED_KINDS else None) for tile in tiles]
    return [Pointer(tile, tile.rank, seat, owner, seat in counted) for tile, seat in pointed]
