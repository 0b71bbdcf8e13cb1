"""Sets of kinds, seats or forms as the bits of one integer."""

from typing import Final

import numpy as np

from zhaniao.kernels.compiling import inlined

_DE_BRUIJN: Final = 0x03F79D71B4CB0A89
"""Each shift of this number begins with six bits of its own."""
_SHIFTS: Final = np.argsort([_DE_BRUIJN << shift >> 58 & 63 for shift in range(64)])


@inlined
def holds(members: int, member: int) -> int:
    """Return 1 if the set has the member, or else 0."""
    return members >> member & 1


@inlined
def lowest(members: int) -> int:
    """Return the lowest member of a set that is not empty. `members &= members - 1` then drops it."""
    return int(_SHIFTS[np.uint64(members & -members) * np.uint64(_DE_BRUIJN) >> 58 & 63])


@inlined
def how_many(members: int) -> int:
    size = 0
    while members:
        members &= members - 1
        size += 1
    return size
