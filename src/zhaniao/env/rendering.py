"""The table as text or a picture, with every hand face up, for a person who watches an environment."""

from typing import Any, Final

import numpy as np
from gymnasium import logger
from numpy.typing import NDArray

from zhaniao.engine.table import Table
from zhaniao.errors import InputError
from zhaniao.notation import write_meld, write_tiles

MODES: Final = ["ansi", "human", "rgb_array"]

_FELT: Final = (30, 90, 60)
_FACE: Final = (245, 240, 225)
_INKS: Final = ((180, 30, 30), (30, 70, 170), (20, 120, 50), (20, 20, 20))
"""For 万, 筒, 条 and honours."""
_DIGITS: Final = (0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717)
"""1 to 9, three dots wide: each octal digit is a row."""
_COLUMNS: Final = 28


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in MODES:
        raise InputError("bots.env.render_mode", mode=mode, valid=", ".join(MODES))
    return mode


def render(table: Table, mode: str | None) -> Any:
    if mode is None:
        logger.warn("There is nothing to render without a render_mode.")
        return None
    if mode == "rgb_array":
        return _picture(table)
    lines = [f"wall {len(table.wall)}"]
    for seat, player in enumerate(table.players):
        melds = "".join(f" [{write_meld(meld)}]" for meld in player.melds)
        aside = f" [{write_tiles(player.aside)}]" if player.aside else ""
        river = " ".join(map(repr, player.river))
        lines.append(
            f"player_{seat} {table.points[seat]:+} {write_tiles(table.hands[seat])}{melds}{aside} | {river}"
        )
    if mode == "ansi":
        return "\n".join(lines)
    print(*lines, sep="\n", end="\n\n")
    return None


def _picture(table: Table) -> NDArray[np.uint8]:
    """Draw two rows for each seat, its tiles and the end of its river. A tile is its rank in its suit's colour."""
    cells = np.full((len(table.players), 3, 8, _COLUMNS, 6, 3), _FELT, np.uint8)
    for seat, player in enumerate(table.players):
        melded = [tile for meld in player.melds for tile in (None, *meld.tiles)]
        rows = [*table.hands[seat], *melded, None, *player.aside], player.river[-_COLUMNS:]
        for row, tiles in enumerate(rows):
            for column, tile in enumerate(tiles):
                if tile is not None:
                    dots = (_DIGITS[tile % 9] >> np.arange(14, -1, -1) & 1).reshape(5, 3) > 0
                    face = cells[seat, row, :7, column, :5]
                    face[:] = _FACE
                    face[1:-1, 1:-1][dots] = _INKS[tile // 9]
    return cells.reshape(-1, 6 * _COLUMNS, 3).repeat(4, axis=0).repeat(4, axis=1)
