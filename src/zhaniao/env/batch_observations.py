"""Observations of compiled play. These kernels repeat `observations.encode`."""

from typing import Final

import numpy as np

from zhaniao.bots.expert.kernels.layout import NONE, RUN, Packed
from zhaniao.env.observations import FIELDS
from zhaniao.kernels import inlined, kernel
from zhaniao.kernels.bits import holds
from zhaniao.tiles import KINDS

OBSERVATION: Final = np.dtype([(name, np.float32, field.shape) for name, field in FIELDS.items()])


@inlined
def _place(packed_rules: Packed, observer: int, seat: int) -> int:
    return int(seat - observer + packed_rules.players * (seat < observer))


@kernel
def _observe_player(packed_rules: Packed, game: Packed, observer: int, seat: int, x: Packed) -> None:
    hand, place, concealed = game.table.hands[seat], _place(packed_rules, observer, seat), 0
    for tile in range(KINDS):
        concealed += hand.counts[tile]
    for tile in range(KINDS if game.openings[seat] else 0):
        x.shown[place, tile] = game.shown[seat, tile]
    x.present[place], x.concealed[place], x.marks[place, 0] = 1, concealed, hand.locked
    x.aside[place], x.stakes[place] = hand.aside, hand.stake
    for i in range(hand.melds):
        tile, giver = hand.sets[i] % RUN, game.givers[seat, i]
        kind = 0 if hand.sets[i] >= RUN else 1 if holds(hand.pungs, tile) else 2 if giver else 3
        x.melds[place, kind, tile] += 1
        x.meld_kinds[place, i], x.meld_tiles[place, i] = kind + 1, tile + 1
        x.meld_givers[place, i] = 1 + _place(packed_rules, observer, giver - 1) if giver else 0
    for i in range(game.table.river_sizes[seat]):
        tile = game.table.rivers[seat, i]
        x.rivers[place, tile] += 1
        x.river_order[place, tile] = i + 1


@kernel
def observe(packed_rules: Packed, game: Packed, seat: int, x: Packed) -> None:
    """Fill in a blank observation."""
    table, hand, on_turn = game.table, game.table.hands[seat], game.table.hands[game.table.source]
    for tile in range(KINDS):
        x.hand[tile], x.seen[tile] = hand.counts[tile], table.seen[tile]
    if game.in_centre or on_turn.drawn == NONE:
        for i in range(game.in_play_count):
            x.live[game.in_play[i]] += 1
            x.centre[game.in_play[i]] += game.in_centre
    elif seat == table.source:
        x.drawn[hand.drawn] = 1
    if game.way != NONE:
        x.how[game.way] = 1
    for other in range(packed_rules.players):
        _observe_player(packed_rules, game, seat, other, x)
    for i in range(game.discard_count):
        discard = game.discards[i]
        x.discard_tiles[i], x.discard_drawn[i] = discard.tile + 1, discard.drawn
        x.discard_seats[i] = _place(packed_rules, seat, discard.seat) + 1
    x.dealer[_place(packed_rules, seat, 0)] = x.turn[_place(packed_rules, seat, table.source)] = 1
    x.passed[0], x.passed[1] = game.passes[seat, 0], game.passes[seat, 1]
    x.chain[0], x.wall[0] = on_turn.chain, table.wall
