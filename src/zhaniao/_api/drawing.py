"""Tiles as an SVG picture, in the web client's own art."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Final

from zhaniao.hand.melds import Meld
from zhaniao.notation import write_tiles
from zhaniao.tiles import Tile

_WIDTH: Final = 100
_FACE_HEIGHT: Final = 124
_DEPTH: Final = 12
_GAP: Final = 4
_MELD_GAP: Final = 44
_SCALE: Final = 0.4


@cache
def _faces() -> dict[str, str]:
    faces: dict[str, str] = json.loads(files("zhaniao").joinpath("server/static/faces.json").read_bytes())
    return faces


def _tile(left: int, tile: Tile | None) -> str:
    """Draw one tile, or for None a tile face down."""
    body, face = ("#e8e2cc", "#1f8a5b") if tile is None else ("#1f8a5b", "#fffdf4")
    return (
        f'<g transform="translate({left})">'
        f'<rect y="{_DEPTH}" width="{_WIDTH}" height="{_FACE_HEIGHT}" rx="12" fill="{body}"/>'
        f'<rect width="{_WIDTH}" height="{_FACE_HEIGHT}" rx="12" fill="{face}" stroke="#b9b29b" stroke-width="2"/>'
        f"{'' if tile is None else _faces()[repr(tile)]}</g>"
    )


def drawing(tiles: Sequence[Tile], melds: Sequence[Meld]) -> str:
    groups: list[Sequence[Tile | None]] = [tiles]
    groups += [(None, meld.tile, None, None) if meld.kind == "closed" else meld.tiles for meld in melds]
    left, drawn = _GAP, []
    for group in groups:
        for tile in group:
            drawn.append(_tile(left, tile))
            left += _WIDTH + _GAP
        left += _MELD_GAP
    width, height = left - _MELD_GAP, _FACE_HEIGHT + _DEPTH + 2 * _GAP
    label = " ".join(map(write_tiles, [tiles, *(meld.tiles for meld in melds)]))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 {-_GAP} {width} {height}" role="img" '
        f'width="{width * _SCALE:.0f}" height="{height * _SCALE:.0f}" aria-label="{label}" '
        f'stroke-linecap="round" stroke-linejoin="round">{"".join(drawn)}</svg>'
    )
