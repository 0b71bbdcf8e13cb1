"""What rivers and melds say of the others' hands (读牌), and so of the wall.

A small network looks at one rival and one suit at a time. It reads only what is public.
"""

from math import exp
from typing import Final

import numpy as np

from zhaniao.bots.expert.kernels.clues import CLUE_COUNT, CLUES, RANKS, gather_clues, has_suit
from zhaniao.bots.expert.kernels.layout import INT, REAL, SEATS, Packed, packed_type, reals
from zhaniao.bots.expert.kernels.vectors import rectify, weigh
from zhaniao.kernels import inlined, kernel
from zhaniao.tiles import HONOUR_SUIT, KINDS

WHOLE: Final = 256
"""One tile in a supply. Supplies are integers, which add up several times sooner."""

_HIDDEN: Final = 112

GUESSES: Final = packed_type(
    holds=(REAL, RANKS),  # a copy is in the rival's hand rather than in the wall
    throws=(REAL, RANKS),  # a copy is one of its next discards
    wins=(REAL, RANKS),  # on a discard of the kind, or where no discard wins, on a kong
    claims=(REAL, RANKS),  # a chow or pung of the kind would bring it nearer
    **reals("ready close"),
    wins_big=(REAL, RANKS),  # and for more than the least
    readies=(REAL, RANKS),  # a chow or pung would make it ready
    kongs=(REAL, RANKS),  # it holds the other three, and is ready unless a kong is paid for
    unused=(REAL, 15),  # the layers' widths are multiples of 16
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
    **dict.fromkeys(("wins", "wins_big", "claims", "readies", "kongs"), (REAL, (SEATS - 1, KINDS))),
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
        if not has_suit(packed_rules, suit):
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
            others.wins_big[step, tile] = _chance(guesses.wins_big[rank])
            others.readies[step, tile] = _chance(guesses.readies[rank])
            others.kongs[step, tile] = _chance(guesses.kongs[rank])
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
    """Return the chance that a tile of this kind would be won on, if it is given in a way that can win."""
    passes = 1.0
    for step in range(packed_rules.players - 1):
        passes *= 1 - others.wins[step, tile]
    return 1 - passes
