"""The ways in which a winning tile can come. A family plays some of them."""

from typing import Final

from msgspec import Struct

from zhaniao.engine.scoring import DISCARD, KONG_BLOOM, ROB_KONG, SELF_DRAW, Seat

KONG_DISCARD: Final = "kong_discard"
SEABED: Final = "seabed"
SEABED_DISCARD: Final = "seabed_discard"
HEAVENLY: Final = "heavenly"
EARTHLY: Final = "earthly"


class Way(Struct, frozen=True):
    """One `how` of a claim, as a table plays it."""

    id: str
    given: bool | None
    """Whether the tile is another's; None if it may be either."""
    tiles: int = 1
    """How many tiles are tried at once."""
    last: bool = False
    """The wall is empty, so the winning tile is every bird."""
    chain: int = 0
    """The longest chain of kongs that can lead to it; 0 if the chain does not count."""


WAYS: Final = {
    way.id: way
    for way in (
        Way(SELF_DRAW, False),
        Way(DISCARD, True),
        Way(KONG_BLOOM, False),
        Way(KONG_DISCARD, True),
        Way(ROB_KONG, True),
        Way(SEABED, False, last=True),
        Way(SEABED_DISCARD, True, last=True),
        Way(HEAVENLY, False),
        Way(EARTHLY, None),
    )
}
"""The environment's observations number them in this order."""


def seats_fit(how: str, winner: Seat, source: Seat | None) -> bool:
    """Whether this seat can win in this way, on a tile from `source`."""
    if how == EARTHLY:
        return winner != 0 and source in (None, 0)
    return how != HEAVENLY or winner == 0
