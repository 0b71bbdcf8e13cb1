"""A hand as the kernels hold it: a few integers, so that trying a change costs no memory.

Nothing here checks its arguments. A hand must stay within fourteen tiles and four of a kind.
"""

from collections.abc import Iterable
from typing import Any, Final, NamedTuple

import numpy as np

from zhaniao.hand.melds import Meld
from zhaniao.kernels.compiling import inlined, kernel
from zhaniao.kernels.distance_tables import CHOW, KONG, PUNG, DistanceTables
from zhaniao.tiles import COPIES, HONOUR_SUIT, KINDS, SUITED_KINDS, Counts

CODE_BITS: Final = 21
DIGITS: Final = np.array([5 ** (kind % 9) for kind in range(KINDS)])
"""What a tile adds to the code of its suit."""
SUITED_STEPS: Final = np.array(
    [(kind < SUITED_KINDS) * DIGITS[kind] << CODE_BITS * (kind // 9 % 3) for kind in range(KINDS)]
)
"""What it adds to `PackedHand.suited`."""
HONOUR_STEPS: Final = np.array([(kind >= SUITED_KINDS) * DIGITS[kind] for kind in range(KINDS)])
_MELD_NUMBERS: Final = {"chow": CHOW, "pung": PUNG, "kong": KONG, "closed": KONG}


class PackedHand(NamedTuple):
    suited: int
    """The codes of the three suits' concealed tiles, side by side."""
    honours: int
    laid_suited: int
    """The same for the tiles in melds."""
    laid_honours: int
    size: int
    """How many tiles are concealed, wilds among them."""
    wilds: int
    melds: int
    forms: int
    """A bit for each form that admits the melds."""
    full: int
    """A bit for each kind of which the hand and its melds have all four."""


@inlined
def code(suited: int, honours: int, suit: int) -> int:
    return honours if suit == HONOUR_SUIT else suited >> CODE_BITS * suit & (1 << CODE_BITS) - 1


@inlined
def copies(hand: PackedHand, tile: int) -> int:
    """Count the copies of `tile` that are concealed or in melds."""
    suit = code(hand.suited + hand.laid_suited, hand.honours + hand.laid_honours, tile // 9)
    return int(np.uint32(suit) // np.uint32(DIGITS[tile]) % np.uint32(5))


@inlined
def _changed(tables: DistanceTables, hand: PackedHand, tile: int, concealed: int, laid: int) -> PackedHand:
    suited, honour = SUITED_STEPS[tile], HONOUR_STEPS[tile]
    full = copies(hand, tile) + concealed + laid == COPIES
    return PackedHand(
        hand.suited + concealed * suited,
        hand.honours + concealed * honour,
        hand.laid_suited + laid * suited,
        hand.laid_honours + laid * honour,
        hand.size + concealed,
        hand.wilds + concealed * (tile == tables.wild),
        hand.melds,
        hand.forms,
        hand.full & ~(1 << tile) | full << tile,
    )


@inlined
def empty(tables: DistanceTables) -> PackedHand:
    return PackedHand(0, 0, 0, 0, 0, 0, 0, (1 << tables.forms) - 1, 0)


@inlined
def _read_suit(counts: Any, first: int, ranks: int) -> tuple[int, int, int]:
    """Return the code of the suit that starts at `first`, its tiles, and a bit for each rank with all four."""
    held = size = fours = 0
    for rank in range(ranks):
        alike = counts[np.uint64(first + rank)]
        held, size, fours = held + alike * DIGITS[rank], size + alike, fours | alike >> 2 << rank
    return held, size, fours


@inlined
def hand_of(tables: DistanceTables, counts: Counts) -> PackedHand:
    """Return the hand with these concealed tiles and no melds yet."""
    suits = (_read_suit(counts, 0, 9), _read_suit(counts, 9, 9), _read_suit(counts, 18, 9))
    honours, size, full = _read_suit(counts, SUITED_KINDS, KINDS - SUITED_KINDS)
    suited, full = 0, full << SUITED_KINDS
    for suit, (held, tiles, fours) in enumerate(suits):
        suited, size, full = suited | held << CODE_BITS * suit, size + tiles, full | fours << 9 * suit
    wilds = counts[tables.wild] if tables.wild >= 0 else 0
    return PackedHand(suited, honours, 0, 0, size, wilds, 0, (1 << tables.forms) - 1, full)


@inlined
def add(tables: DistanceTables, hand: PackedHand, tile: int) -> PackedHand:
    return _changed(tables, hand, tile, 1, 0)


@inlined
def remove(tables: DistanceTables, hand: PackedHand, tile: int) -> PackedHand:
    return _changed(tables, hand, tile, -1, 0)


@inlined
def extend(tables: DistanceTables, hand: PackedHand, tile: int) -> PackedHand:
    """Return the hand with its pung of `tile` made a kong. Remove the tile first, if it comes from the hand."""
    return _changed(tables, hand, tile, 0, 1)


@kernel
def lay(tables: DistanceTables, hand: PackedHand, kind: int, tile: int) -> PackedHand:
    """Return the hand with one more meld, whose lowest is `tile`. Remove first those that come from the hand."""
    for place in range(4 if kind == KONG else 3):
        hand = extend(tables, hand, tile + place * (kind == CHOW))
    forms = hand.forms & tables.admitting[kind, tile]
    suited, honours, laid_suited, laid_honours, size, wilds, melds, _, full = hand
    return PackedHand(suited, honours, laid_suited, laid_honours, size, wilds, melds + 1, forms, full)


def meld_bytes(melds: Iterable[Meld]) -> bytes:
    """Pack melds into the bytes that a kernel takes."""
    return bytes([_MELD_NUMBERS[meld.kind] << 6 | meld.tile for meld in melds])


@inlined
def with_melds(tables: DistanceTables, hand: PackedHand, melds: bytes) -> PackedHand:
    for place in range(len(melds)):
        hand = lay(tables, hand, melds[place] >> 6, melds[place] & 63)
    return hand
