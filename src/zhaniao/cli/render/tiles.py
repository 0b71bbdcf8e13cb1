"""Tiles as a terminal shows them: in words and colours, since few fonts can draw tiles."""

from collections.abc import Iterable
from typing import Final

from rich.text import Text

from zhaniao.cli.terminal import language, say
from zhaniao.engine.scoring import Group, meld_group
from zhaniao.hand.melds import Meld
from zhaniao.tiles import HONOUR_SUIT, Tile

_COLOURS: Final = ("red", "blue", "green", "magenta")
_BETWEEN_GROUPS: Final = Text(" | ", "dim")


def face(tile: Tile) -> Text:
    """Write a tile in its colour. In English a suited tile keeps its code, which is far shorter than its name."""
    if tile.suit == HONOUR_SUIT:
        name = say(f"cli.face.{tile!r}")
    else:
        name = repr(tile) if language() == "en" else say(f"terms.tile.{tile!r}")
    return Text(name, f"bold {_COLOURS[tile.suit]}")


def faces(tiles: Iterable[Tile]) -> Text:
    return _gap().join(map(face, tiles))


def grouped(groups: Iterable[Group]) -> Text:
    """Draw a hand in its groups. A star marks what a wild stands for, and brackets the winning tile."""
    return _BETWEEN_GROUPS.join(map(_group, groups))


def with_melds(tiles: tuple[Tile, ...], melds: Iterable[Meld]) -> Text:
    return grouped([Group("loose", tiles), *map(meld_group, melds)])


def _group(group: Group) -> Text:
    tiles = []
    for place, tile in enumerate(group.tiles):
        shown = Text.assemble(face(tile), "*" if place in group.wilds else "")
        tiles.append(Text.assemble("[", shown, "]") if place == group.winning else shown)
    call = say(f"terms.meld.{group.meld}") + " " if group.meld else ""
    return Text.assemble((call, "dim"), _gap().join(tiles))


def _gap() -> Text:
    """Return what stands between two tiles. In Chinese a hand with spaces would not fit on a line."""
    return Text(" " if language() == "en" else "")
