"""Whether fourteen tiles can be read at all: as a shape, as seven pairs, or ungrouped."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from zhaniao.engine.scoring import Claim
from zhaniao.hand.forms import Form, Forms
from zhaniao.hand.groupings import wild_completions, wilds_needed
from zhaniao.hand.melds import Meld
from zhaniao.tiles import (
    COPIES,
    GREEN,
    HONOURS,
    RED,
    SUITED_KINDS,
    SUITS,
    TILES,
    Tile,
    changed_by,
    count,
)

WILD: Final = RED
"""百当."""
FA: Final = GREEN
"""发财, the one-tile kong."""
TERMINALS: Final = frozenset((*(suit[end] for suit in SUITS for end in (0, 8)), *HONOURS))
"""幺."""
_NO_SIMPLES: Final = bytes(7)

FORMS: Final = Forms(
    (
        Form("plain"),
        Form("seven_pairs", "pairs"),
        Form("all_terminals", "loose", TERMINALS),
        Form("scattered", "scattered"),
    ),
    TILES,
    WILD,
)


class Shape(NamedTuple):
    """Four sets, melded or not, and a pair. Its groups are numbered in this order, so the pair is 4."""

    runs: tuple[Tile, ...]
    triplets: tuple[Tile, ...]
    pair: Tile


def odd_kinds(real: bytes) -> int:
    """The wilds that seven pairs would need."""
    return real.count(1) + real.count(3)


def all_terminals(counts: bytes, melds: Sequence[Meld]) -> bool:
    """全幺."""
    return counts[1:8] == counts[10:17] == counts[19:26] == _NO_SIMPLES and all(
        meld.kind != "chow" and meld.tile in TERMINALS for meld in melds
    )


def scattered(counts: bytes, melds: Sequence[Meld]) -> bool:
    """乱."""
    if melds or max(counts[:WILD]) > 1:
        return False
    suits = [counts[first : first + 9] for first in range(0, SUITED_KINDS, 9)]
    return not any(b"\1\1" in suit or b"\1\0\1" in suit for suit in suits)


def complete(counts: bytes, melds: Sequence[Meld]) -> bool:
    """Whether the concealed tiles have any reading, with every 红中 among them wild."""
    real, wilds = counts[:WILD] + b"\0", counts[WILD]
    return (
        wilds_needed(real) <= wilds
        or (not melds and odd_kinds(real) <= wilds)
        or all_terminals(real, melds)
        or scattered(real, melds)
    )


def waits(claim: Claim) -> list[Tile]:
    """List the kinds that would give the thirteen tiles any reading, but for those of which the player has all four."""
    held, melds = count(claim.hand), claim.melds
    real, wilds = bytes(held[:WILD]) + b"\0", held[WILD]
    found = wild_completions(real, wilds)
    if not melds and (short := odd_kinds(real) - wilds) <= 1:
        found += [tile for tile in TILES if short < 0 or real[tile] % 2]
    if all_terminals(real, melds):
        found += TERMINALS
    if scattered(real, melds):
        found += [WILD, *(tile for tile in TILES if scattered(changed_by(real, tile, 1), melds))]
    if not found:
        return []
    for meld in melds:
        for tile in meld.tiles:
            held[tile] += 1
    held[FA] += claim.aside
    # A wild can stand for whatever else would do.
    return [tile for tile in sorted({*found, WILD}) if held[tile] < COPIES]
