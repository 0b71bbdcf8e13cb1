"""Winning forms as data: how a family tells distance, bots and the coach what a hand can become."""

from typing import Final, Literal

from msgspec import Struct

from zhaniao.tiles import TILES, Tile

ALL_TILES: Final = frozenset(TILES)
PLAIN: Final = "plain"
"""The id of the ordinary win."""

Grouping = Literal["sets", "pairs", "loose", "scattered"]
"""
- sets: four sets and a pair;
- pairs: seven pairs with no meld, four alike being two;
- loose: any fourteen allowed tiles, in no groups;
- scattered: no meld, no tile twice, and tiles of one suit at least three apart.
"""


class Form(Struct, frozen=True, cache_hash=True):
    """One way for fourteen tiles to win. `id` is the pattern's id, or `PLAIN`."""

    id: str
    grouping: Grouping = "sets"
    tiles: frozenset[Tile] = ALL_TILES
    """The kinds that it may hold, melds too."""
    pairs: frozenset[Tile] = ALL_TILES
    """The kinds that may be the pair of a `sets` form."""
    runs: bool = True
    melds: int = 0
    """The melds that must already lie on the table; no exchange of tiles makes one."""


class Forms(Struct, frozen=True, cache_hash=True):
    """Every form that wins as an ordinary draw under one table's rules."""

    forms: tuple[Form, ...]
    kinds: tuple[Tile, ...]
    """The kinds of tile that are in play, in order."""
    wild: Tile | None = None
    """A kind that stands for any other in the concealed hand."""
