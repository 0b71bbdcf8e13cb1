"""The table as text with every hand face up, for a person who watches an environment."""

from typing import Final

from gymnasium import logger

from zhaniao.engine.table import Table
from zhaniao.errors import InputError
from zhaniao.notation import write_meld, write_tiles

MODES: Final = ["ansi", "human"]


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in MODES:
        raise InputError("bots.env.render_mode", mode=mode, valid=", ".join(MODES))
    return mode


def render(table: Table, mode: str | None) -> str | None:
    if mode is None:
        logger.warn("There is nothing to render without a render_mode.")
        return None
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
