"""The reader's inputs: what a seat can see that bears on one suit of one rival's hand.

摸切 is not among them. The page does not show it, and a bot is to know no more than the people at its table.
"""

from math import log
from typing import Final

import numpy as np

from zhaniao.bots.expert.kernels.layout import NONE, REAL, RUN, Packed, Wins, packed_type, reals
from zhaniao.bots.expert.kernels.vectors import clear
from zhaniao.kernels import kernel
from zhaniao.kernels.bits import holds
from zhaniao.tiles import COPIES, HONOUR_SUIT, KINDS

RANKS: Final = 9

_FROM_EDGE: Final = np.array([min(kind % 9, 8 - kind % 9) if kind < 27 else 5 for kind in range(KINDS)])
_FADING: Final = 0.75 ** np.arange(KINDS * COPIES)

CLUES: Final = packed_type(
    **dict.fromkeys(("thrown", "early", "lately", "last", "claimed", "melded", "gone"), (REAL, RANKS)),
    passed=(REAL, RANKS),  # by the others, of late
    offered=(REAL, RANKS),  # by the seat from which the rival can chow
    all_thrown=(REAL, 6),  # in any suit, by distance from the edge
    all_lately=(REAL, 6),
    melds=(REAL, 4),
    **reals("turns fresh odds locked follows honours suit_thrown suit_melded other_melded"),
    **reals("any_pair wild has_honours few_players minimum"),
    chows=(REAL, RANKS),  # by their lowest tile
    seen=(REAL, RANKS),
)
CLUE_COUNT: Final = CLUES.itemsize // REAL().itemsize


@kernel
def has_suit(packed_rules: Packed, suit: int) -> bool:
    """Tell whether any kind of a suit, or any honour, is in play."""
    return bool(packed_rules.in_play >> RANKS * suit & (1 << RANKS) - 1)


@kernel
def gather_clues(
    packed_rules: Packed, table: Packed, unseen: Packed, seat: int, rival: int, suit: int, clues: Packed
) -> None:
    """Write `clues[0]`: what `seat` can see that bears on one suit of the rival's hand."""
    clear(clues.view(np.float32))
    x, hand, size = clues[0], table.hands[rival], table.river_sizes[rival]
    for place in range(size):
        tile, age = table.rivers[rival, place], size - 1 - place
        x.all_thrown[_FROM_EDGE[tile]] += 0.25
        x.all_lately[_FROM_EDGE[tile]] += _FADING[2 * age]
        if tile // RANKS == suit:
            x.thrown[tile % RANKS] += 0.5
            x.early[tile % RANKS] += _FADING[place]
            x.lately[tile % RANKS] += _FADING[age]
            x.last[tile % RANKS] += (age < 2) * _FADING[3 * age]
            x.suit_thrown += 0.25
    for step in range(1, packed_rules.players):
        other = (rival + step) % packed_rules.players
        for age in range(min(3, table.river_sizes[other])):
            tile = table.rivers[other, table.river_sizes[other] - 1 - age]
            if tile // RANKS == suit:
                row = x.offered if step == packed_rules.players - 1 else x.passed
                row[tile % RANKS] += _FADING[2 * age]
    for rank in range(min(RANKS, KINDS - RANKS * suit)):
        x.melded[rank] = hand.melded[RANKS * suit + rank] / 2
        x.claimed[rank] = table.claimed[rival, RANKS * suit + rank] / 2
        x.gone[rank] = 1 - unseen[RANKS * suit + rank] / COPIES
        x.seen[rank] = table.seen[RANKS * suit + rank] / COPIES
        x.suit_melded += hand.melded[RANKS * suit + rank] / 6
    for i in range(hand.melds):
        if (hand.sets[i] - RUN) // RANKS == suit:
            x.chows[(hand.sets[i] - RUN) % RANKS] += 1
    if hand.melds:
        x.melds[hand.melds - 1], x.other_melded = 1, max(0, hand.melds / 2 - x.suit_melded)
    x.turns, x.fresh, x.odds = size / 10, _FADING[size], log((13 - 3 * hand.melds) / (table.wall + 1)) / 2
    x.locked, x.honours = hand.locked, suit == HONOUR_SUIT
    x.follows = rival == (seat + 1) % packed_rules.players
    x.any_pair, x.wild = holds(packed_rules.plain_pairs, 0), packed_rules.wild != NONE
    x.has_honours, x.few_players = packed_rules.in_play >> RANKS * HONOUR_SUIT != 0, 4 - packed_rules.players
    given = packed_rules.ways[packed_rules.given_way]
    x.minimum = packed_rules.minimum / 10 + given.least + (given.wins == Wins.WITHOUT_WILDS)
