"""扎鸟: tiles turned after a win, which point at seats by their ranks."""

from collections.abc import Container, Iterable, Sequence
from typing import Final, Literal

from msgspec import Struct

from zhaniao.engine.scoring import Pointer, Score, Seat
from zhaniao.tiles import SUITED_KINDS, Tile

NO_WILDS: Final = "no_wilds"
"""The pattern of a winning hand that holds no wild."""
USUAL_STEPS: Final = {4: (0, 1, 2, 3), 3: (0, 1, 2, None), 2: (0, None, 1, None)}
"""By the number of players: how far after the origin ranks 1/5/9, 2/6, 3/7 and 4/8 point."""


def main_seat(scores: Sequence[Score]) -> Seat:
    """Return the winner, or the giver if several win on one tile."""
    first = scores[0]
    return first.winner if len(scores) == 1 or first.source is None else first.source


class Birds(Struct, frozen=True, kw_only=True):
    """How many birds a table turns, and where each points."""

    turned: int = 0
    extra: int = 0
    """How many more a winner without a wild counts."""
    outside: int = 0
    """Turned by each outsider; 0 if outsiders take no part."""
    kind: Literal["seats", "hits", "ranks"] = "seats"
    """A bird picks a seat; or just hits or misses, for every winner; or is worth its rank to every winner."""
    steps: tuple[int | None, ...] = ()
    """Ranks go round these, 1 at the first. Each is a seat, counted on from the origin, or None for a miss."""
    honour: Tile | None = None
    """The honour that points as a 1 does. Others miss."""
    repeated: bool = False
    """Whether the last bird stands for those that a short wall lacks."""

    def counted(self, score: Score) -> int:
        """How many birds this winner counts, if the wall has them."""
        return self.turned + self.extra * any(line.id == NO_WILDS for line in score.patterns)

    def filled(self, tiles: Sequence[Tile], last_taken: Tile) -> list[Tile]:
        """Return the birds of a wall that may have run short. With none turned, the last tile taken repeats."""
        lacking = self.turned - len(tiles) if self.repeated else 0
        return [*tiles, *[tiles[-1] if tiles else last_taken] * lacking]

    def seat(self, tile: Tile, origin: Seat, players: int) -> Seat | None:
        """Return the seat at which a bird points, if any."""
        if tile >= SUITED_KINDS and tile != self.honour:
            return None
        step = self.steps[tile % 9 % len(self.steps) if tile < SUITED_KINDS else 0]
        return None if step is None else (origin + step) % players

    def pointing(
        self,
        tiles: Iterable[Tile],
        origin: Seat,
        players: int,
        counted: Container[Seat],
        owner: Seat | None = None,
    ) -> list[Pointer]:
        """Point each tile at its seat. A bird on a `counted` seat is a hit."""
        pointers = []
        for tile in tiles:
            seat = self.seat(tile, origin, players)
            pointers.append(Pointer(tile, tile % 9 + 1, seat, owner, seat in counted))
        return pointers
