"""What rivers and melds say of the others' hands (读牌), and so of the wall.

A small network looks at one rival and one suit at a time. It reads only what is public.
"""

from math import exp, log
from typing import Final

import numpy as np

from zhaniao.bots.expert.kernels.layout import INT, NONE, REAL, SEATS, Packed, packed_type, reals
from zhaniao.bots.expert.kernels.moves import holds
from zhaniao.bots.expert.kernels.vectors import rectify, weigh
from zhaniao.kernels import inlined, kernel
from zhaniao.tiles import COPIES, HONOUR_SUIT, KINDS

RANKS: Final = 9
WHOLE: Final = 256
"""One tile in a supply. Supplies are integers, which add up several times sooner."""

_HIDDEN: Final = 64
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
)
CLUE_COUNT: Final = CLUES.itemsize // REAL().itemsize

GUESSES: Final = packed_type(
    holds=(REAL, RANKS),  # a copy is in the rival's hand rather than in the wall
    throws=(REAL, RANKS),  # a copy is its next discard
    wins=(REAL, RANKS),  # on a discard of the kind
    claims=(REAL, RANKS),  # a chow or pung of the kind would bring it nearer
    **reals("ready close"),
    unused=(REAL, 10),  # the layers' widths are multiples of 16
)
"""The log-odds of each."""
GUESS_COUNT: Final = GUESSES.itemsize // REAL().itemsize

READER: Final = packed_type(
    first=(REAL, (CLUE_COUNT, _HIDDEN)),
    first_bias=(REAL, _HIDDEN),
    second=(REAL, (_HIDDEN, GUESS_COUNT)),
    second_bias=(REAL, GUESS_COUNT),
)

OTHERS: Final = packed_type(
    # Supplies: the unseen tiles by kind, shared out again so that the likelier ones weigh more.
    to_draw=(INT, KINDS),
    to_pung=(INT, KINDS),  # from anyone's discard
    to_chow=(INT, KINDS),
    # By rival, in the order of play from the seat that reads.
    wins=(REAL, (SEATS - 1, KINDS)),
    claims=(REAL, (SEATS - 1, KINDS)),
    ready=(REAL, SEATS - 1),
    close=(REAL, SEATS - 1),
    # Room to work.
    clues=(CLUES, (1,)),
    hidden=(REAL, _HIDDEN),
    scores=(REAL, GUESS_COUNT),
    held_odds=(REAL, KINDS),
    throws=(REAL, (SEATS - 1, KINDS)),
    weights=(REAL, KINDS),
)
"""All that has been read."""


@inlined
def _chance(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


@kernel
def gather_clues(
    packed_rules: Packed, table: Packed, unseen: Packed, seat: int, rival: int, suit: int, clues: Packed
) -> None:
    """Write `clues[0]`: what `seat` can see that bears on one suit of the rival's hand."""
    flat, x, hand = clues.view(np.float32), clues[0], table.hands[rival]
    for i in range(CLUE_COUNT):
        flat[i] = 0
    size = table.river_sizes[rival]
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
        x.suit_melded += hand.melded[RANKS * suit + rank] / 6
    if hand.melds:
        x.melds[hand.melds - 1], x.other_melded = 1, max(0, hand.melds / 2 - x.suit_melded)
    x.turns, x.fresh, x.odds = size / 10, _FADING[size], log((13 - 3 * hand.melds) / (table.wall + 1)) / 2
    x.locked, x.honours = hand.locked, suit == HONOUR_SUIT
    x.follows = rival == (seat + 1) % packed_rules.players
    x.any_pair, x.wild = holds(packed_rules.plain_pairs, 0), packed_rules.wild != NONE
    x.has_honours, x.few_players = packed_rules.in_play >> RANKS * HONOUR_SUIT != 0, 4 - packed_rules.players
    x.minimum = packed_rules.minimum / 10 + packed_rules.minimum_given


@kernel
def _share_out(weights: Packed, total: int, supply: Packed) -> None:
    scale = WHOLE * total / max(weights.sum(), 1e-9)
    for tile in range(KINDS):
        supply[tile] = int(weights[tile] * scale + 0.5)


@kernel
def _read_rival(
    packed_rules: Packed, reader: Packed, table: Packed, unseen: Packed, seat: int, step: int, others: Packed
) -> None:
    rival, guesses = (seat + 1 + step) % packed_rules.players, others.scores.view(GUESSES)[0]
    ready = close = suits = 0.0
    for suit in range(HONOUR_SUIT + 1):
        if not holds(packed_rules.in_play, RANKS * suit):
            continue
        gather_clues(packed_rules, table, unseen, seat, rival, suit, others.clues)
        weigh(others.hidden, reader.first_bias, others.clues.view(np.float32), reader.first)
        rectify(others.hidden)
        weigh(others.scores, reader.second_bias, others.hidden, reader.second)
        for rank in range(min(RANKS, KINDS - RANKS * suit)):
            tile = RANKS * suit + rank
            others.held_odds[tile] += exp(guesses.holds[rank])
            others.throws[step, tile] = _chance(guesses.throws[rank])
            others.wins[step, tile] = _chance(guesses.wins[rank])
            others.claims[step, tile] = _chance(guesses.claims[rank])
        ready, close, suits = ready + guesses.ready, close + guesses.close, suits + 1
    others.ready[step], others.close[step] = _chance(ready / suits), _chance(close / suits)


@kernel
def read(
    packed_rules: Packed, reader: Packed, table: Packed, unseen: Packed, seat: int, others: Packed
) -> None:
    rivals, total = packed_rules.players - 1, 0
    for tile in range(KINDS):
        others.held_odds[tile] = 0
        total += unseen[tile]
    for step in range(rivals):
        _read_rival(packed_rules, reader, table, unseen, seat, step, others)
    for tile in range(KINDS):
        others.weights[tile] = max(0, unseen[tile] - table.shown[tile]) / (1 + others.held_odds[tile])
    _share_out(others.weights, total, others.to_draw)
    for tile in range(KINDS):
        others.weights[tile] = max(0, unseen[tile] - table.shown[tile]) * others.throws[rivals - 1, tile]
    _share_out(others.weights, total, others.to_chow)
    for tile in range(KINDS):
        for step in range(rivals - 1):
            others.weights[tile] += max(0, unseen[tile] - table.shown[tile]) * others.throws[step, tile]
    _share_out(others.weights, total, others.to_pung)


@kernel
def risk(packed_rules: Packed, others: Packed, tile: int) -> float:
    """The chance that a discard of this kind would be won on."""
    passes = 1.0
    for step in range(packed_rules.players - 1):
        passes *= 1 - others.wins[step, tile]
    return 1 - passes
