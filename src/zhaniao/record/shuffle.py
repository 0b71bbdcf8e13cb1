"""A wall that follows from the server's salt and the players' shares, so that none of them can choose it."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count
from typing import Annotated

from msgspec import Meta

from zhaniao.engine.wall import THROWS, Wall
from zhaniao.tiles import COPIES, Tile

Hex = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}$", max_length=64)]
"""256 bits: a share, or a SHA-256."""


def fingerprint(text: str) -> str:
    """Return the SHA-256 of `text`. Showing it binds one to a secret without giving that away."""
    return sha256(text.encode()).hexdigest()


def shuffled_wall(kinds: Sequence[Tile], salt: str, shares: Sequence[str | None]) -> Wall:
    """Make the wall and dice for this salt and these shares, by seat. The client repeats it in `room/shuffle.ts`."""
    numbers = _numbers(":".join([salt, *(share or "" for share in shares)]))
    tiles = sorted([*kinds] * COPIES)
    for last in range(len(tiles) - 1, 0, -1):
        other = next(numbers) % (last + 1)
        tiles[last], tiles[other] = tiles[other], tiles[last]
    dice = tuple((next(numbers) % 6 + 1, next(numbers) % 6 + 1) for _ in range(THROWS))
    return Wall(tuple(tiles), dice)


def _numbers(seed: str) -> Iterator[int]:
    """Yield numbers of 48 bits, which JavaScript holds exactly. A remainder of one is even to a part in 10^12."""
    return (int(fingerprint(f"{seed}:{place}")[:12], 16) for place in count())
