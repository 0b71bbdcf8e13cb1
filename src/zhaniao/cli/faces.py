"""Tiles and patterns as a terminal shows them: in words and colours, since few fonts can draw tiles."""

from collections.abc import Iterable
from typing import Final

from rich.text import Text

from zhaniao.cli.terminal import language, say
from zhaniao.engine.scoring import Group, Pattern
from zhaniao.locales import area
from zhaniao.tiles import HONOUR_SUIT, Tile

_COLOURS: Final = ("red", "blue", "green", "magenta")
_BETWEEN_GROUPS: Final = Text(" | ", "dim")


def face(tile: Tile) -> Text:
    key = f"cli.face.{tile!r}" if tile.suit == HONOUR_SUIT else "cli.face.suited"
    return Text(say(key, code=repr(tile), name=say(f"terms.tile.{tile!r}")), f"bold {_COLOURS[tile.suit]}")


def faces(tiles: Iterable[Tile]) -> Text:
    return _gap().join(map(face, tiles))


def grouped(groups: Iterable[Group]) -> Text:
    """A reading. A star marks what a wild stands for, and brackets the winning tile."""
    return _BETWEEN_GROUPS.join(map(_group, groups))


def pattern_name(family: str, pattern: Pattern) -> str:
    grades = area(language(), "terms")["grade"].get(family, {}).get(pattern.id, {})
    return str(grades.get(str(pattern.value)) or say(f"terms.pattern.{family}.{pattern.id}"))


def _group(group: Group) -> Text:
    tiles = []
    for place, tile in enumerate(group.tiles):
        shown = Text.assemble(face(tile), "*" if place in group.wilds else "")
        tiles.append(Text.assemble("[", shown, "]") if place == group.winning else shown)
    call = say(f"terms.meld.{group.meld}") + " " if group.meld else ""
    return Text.assemble((call, "dim"), _gap().join(tiles))


def _gap() -> Text:
    """Chinese needs no space between tiles, and with one a hand would not fit on a line."""
    return Text(" " if language() == "en" else "")
