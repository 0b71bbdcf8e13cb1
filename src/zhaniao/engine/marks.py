"""The marks on a seat whose meaning is the same in every family, so that bots and pages may read them."""

from typing import Final

NO_WINS: Final = "no_wins"
"""禁胡, public: the seat may not win in this hand."""
LOCKED: Final = "locked"
"""Public: the seat has turned kong tiles, and may no longer change its hand."""
PASSED: Final = "passed"
"""过手: the highest value of a win that the seat let go on another's tile."""
THREW_WIN: Final = "threw_win"
"""The same for a tile that the seat itself discarded."""
PASSES: Final = (PASSED, THREW_WIN)
