"""The three strengths of opponent that a table offers, weakest first."""

from typing import Final

LEVELS: Final = {
    "novice": "novice",  # 新手
    "veteran": "greedy",  # 老手
    "expert": "expert",  # 高手
}
"""The bot that plays each."""
