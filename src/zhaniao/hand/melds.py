"""Sets laid on the table."""

from typing import Final, Literal, get_args

from msgspec import Struct

from zhaniao.tiles import TILES, Tile

MeldKind = Literal["chow", "pung", "kong", "closed"]
MELD_KINDS: Final[tuple[MeldKind, ...]] = get_args(MeldKind)


class Meld(Struct, frozen=True, omit_defaults=True, gc=False):
    """吃, 碰, 明杠 or 暗杠. `tile` is the lowest tile of a chow."""

    kind: MeldKind
    tile: Tile
    source: int | None = None
    """The seat whose tile was claimed, where that is known."""
    claimed: Tile | None = None

    @property
    def tiles(self) -> tuple[Tile, ...]:
        if self.kind == "chow":
            return TILES[self.tile : self.tile + 3]
        return (self.tile,) * (3 if self.kind == "pung" else 4)
