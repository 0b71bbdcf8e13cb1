"""The three strengths of opponent that a table offers, weakest first."""

from typing import Final

LEVELS: Final = {
    "novice": "novice",  # 新手
    "veteran": "greedy",  # 老手
    "expert": "expert",  # 高手
}
"""The bot that plays each."""

PLAIN_LEVELS: Final = {
    "novice": "zhaniao.bots.novice:PlainNovice",
    "veteran": "zhaniao.bots.greedy:PlainGreedy",
}
"""The levels that can also be played with neither NumPy nor Numba, by bots that choose exactly alike."""
