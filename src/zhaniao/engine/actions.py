"""What a player can ask for. An action is legal exactly when it is offered."""

from typing import Final

from msgspec import Struct

from zhaniao.tiles import TILES, Tile

TAIL: Final = "tail"
"""A kong's replacement is the last tile of the wall, drawn into the hand."""
DICE: Final = "dice"
"""Dice pick the replacement."""
FLIP: Final = "flip"
"""开杠: tiles are turned face up for a ready hand, which is then locked."""


def snake_case(name: str) -> str:
    return "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in name).lstrip("_")


class _Action(Struct, frozen=True, tag=snake_case, forbid_unknown_fields=True, gc=False):
    pass


class Discard(_Action, frozen=True):
    """打."""

    tile: Tile


class Chow(_Action, frozen=True):
    """吃: take `tile` for the run that starts at `low`."""

    tile: Tile
    low: Tile


class Pung(_Action, frozen=True):
    """碰."""

    tile: Tile


class Kong(_Action, frozen=True):
    """杠, from a discard, a pung or four concealed tiles. `style` is the way to take the replacement."""

    tile: Tile
    style: str = TAIL

    @property
    def flips(self) -> bool:
        return self.style == FLIP


class SetAside(_Action, frozen=True):
    """Set one tile down beside the hand, and draw another."""

    tile: Tile


class Win(_Action, frozen=True):
    """胡."""


class Declare(_Action, frozen=True):
    """Show tiles that are paid for at once, with play going on."""

    kind: str


class Take(_Action, frozen=True):
    """Accept a tile that is offered face down."""


class Pass(_Action, frozen=True):
    """过."""


class Stake(_Action, frozen=True):
    """Add so many points to every payment that one makes or takes in this hand."""

    points: int


class Count(_Action, frozen=True):
    """Say what one's own winning hand is worth."""

    value: int


Action = Discard | Chow | Pung | Kong | SetAside | Win | Declare | Take | Pass | Stake | Count

WIN: Final = Win()
PASS: Final = Pass()
TAKE: Final = Take()
DISCARDS: Final = tuple(Discard(tile) for tile in TILES)
