"""The three strengths of opponent that a table offers, weakest first."""

from pathlib import Path
from typing import Final

from zhaniao.rules import FAMILIES

LEVELS: Final = {
    "novice": "novice",  # 新手
    "veteran": "greedy",  # 老手
    "expert": "expert",  # 高手
}
"""The bot that plays each."""

OWN: Final = "own"
"""One more level, on a server whose host has named a bot for it."""

PLAIN_LEVELS: Final = {
    "novice": "zhaniao.bots.novice:PlainNovice",
    "veteran": "zhaniao.bots.greedy:PlainGreedy",
}
"""The levels that can also be played with neither NumPy nor Numba, by bots that choose exactly alike."""


def shipped_path(family: str, fit: str = "") -> Path:
    """Return where a family keeps its expert's general weights, or those of a named fit."""
    return FAMILIES[family].folder / "weights" / f"{family}{fit and '-'}{fit}.npz"


def has_expert(family: str) -> bool:
    """Tell whether a family has what the expert needs: a model of its rules, and weights trained on it."""
    return FAMILIES[family].bot_model is not None and shipped_path(family).exists()
