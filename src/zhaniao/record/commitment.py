"""A promise of the wall and its dice, which can be shown before the deal and checked after it."""

from zhaniao.engine.wall import Wall
from zhaniao.record.shuffle import fingerprint
from zhaniao.tiles import CODES


def committed_text(wall: Wall, salt: str) -> str:
    """Write the salt, the tiles as built and every throw, such as `9f…:5m1z…:3461…`."""
    tiles = "".join(CODES[tile] for tile in wall.tiles)
    dice = "".join(f"{first}{second}" for first, second in wall.dice)
    return f"{salt}:{tiles}:{dice}"


def commitment(wall: Wall, salt: str) -> str:
    return fingerprint(committed_text(wall, salt))
