"""Tile efficiency (牌效): the discard that leaves the least need, and then the most useful tiles.

A need is one more than a distance. Tiles come as bytes, and sets of kinds as bits, as the kernels take them.
"""

from collections.abc import Sequence
from typing import Final, Protocol

from zhaniao.hand.distance import distance, useful
from zhaniao.hand.forms import Forms
from zhaniao.hand.melds import Meld
from zhaniao.tiles import COPIES, HONOURS, KINDS, TILES, Tile, count

EVERY_KIND: Final = (1 << KINDS) - 1
IMPOSSIBLE: Final = 99
"""The need for a form that the melds rule out, and after a discard that cannot be made."""


def _reluctance(tile: Tile) -> int:
    return 1 if tile in HONOURS else {1: 0, 9: 0, 2: 2, 5: 2, 8: 2}.get(tile.rank, 1)


TIE_ORDER: Final = tuple(sorted(TILES, key=_reluctance))
"""Of equal discards, 1s and 9s go first and 2s, 5s and 8s last, and then the lowest tile."""


class Efficiency(Protocol):
    """What there is to measure of concealed `tiles` beside `melds`. `seen` counts the face-up tiles of each kind."""

    def need(self, tiles: bytes, melds: Sequence[Meld]) -> int:
        """Return the need as the hand stands, or after its best discard; so at least 1."""

    def useful(self, tiles: bytes, melds: Sequence[Meld], seen: bytes) -> tuple[int, int]:
        """Return the need of 3n + 1 tiles, and how many unseen tiles would lower it."""

    def best_discard(
        self, tiles: bytes, melds: Sequence[Meld], seen: bytes, allowed: int
    ) -> tuple[int, int, int, int]:
        """Return the best `allowed` kind, and the need, the unseen useful tiles and the useful kinds that it leaves.

        A wild goes only if nothing else may. The tile is -1 if the hand has none that is allowed.
        """


class PlainEfficiency:
    """Measured in plain Python, which needs no compiling. `kernels.greedy` gives the same answers faster."""

    def __init__(self, forms: Forms) -> None:
        self._forms = forms

    def need(self, tiles: bytes, melds: Sequence[Meld]) -> int:
        return max(1, distance(count(tiles), melds, self._forms) + 1)

    def useful(self, tiles: bytes, melds: Sequence[Meld], seen: bytes) -> tuple[int, int]:
        return self.need(tiles, melds), _unseen(useful(count(tiles), melds, self._forms), tiles, seen)

    def best_discard(
        self, tiles: bytes, melds: Sequence[Meld], seen: bytes, allowed: int
    ) -> tuple[int, int, int, int]:
        choices = [tile for tile in TIE_ORDER if tile in tiles and allowed >> tile & 1]
        choices = [tile for tile in choices if tile != self._forms.wild] or choices
        left = {tile: tiles.replace(bytes([tile]), b"", 1) for tile in choices}
        needs = {tile: self.need(left[tile], melds) for tile in choices}
        least = min(needs.values(), default=IMPOSSIBLE)

        def outcome(tile: Tile) -> tuple[int, int, int, int]:
            kinds = useful(count(left[tile]), melds, self._forms)
            return tile, least, _unseen(kinds, tiles, seen), sum(1 << kind for kind in kinds)

        outcomes = (outcome(tile) for tile in choices if needs[tile] == least)
        return max(outcomes, key=lambda found: found[2], default=(-1, IMPOSSIBLE, 0, 0))


def _unseen(kinds: Sequence[Tile], tiles: bytes, seen: bytes) -> int:
    return sum(COPIES - seen[kind] - tiles.count(kind) for kind in kinds)
