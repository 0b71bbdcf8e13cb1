"""One scorer for every decision: each move is judged by the hand of 3n + 1 tiles that it leaves."""

from typing import Final

import numpy as np

from zhaniao.bots.expert.kernels.counting import READING
from zhaniao.bots.expert.kernels.features import describe_hand, describe_move, describe_table
from zhaniao.bots.expert.kernels.inputs import FEATURES, TABLE_INPUTS
from zhaniao.bots.expert.kernels.layout import (
    DRAWN,
    FORECAST,
    HAND,
    INT,
    MOVE,
    NONE,
    OUTLOOK,
    POINTS,
    REAL,
    SEATS,
    SMALL,
    Packed,
    Verb,
    packed_type,
)
from zhaniao.bots.expert.kernels.moves import apply
from zhaniao.bots.expert.kernels.network import LAYERS, predict, prime
from zhaniao.bots.expert.kernels.outlook import HORIZON, survey, thrown_value
from zhaniao.bots.expert.kernels.prices import PRICES, certain, kong_gain, set_prices
from zhaniao.bots.expert.kernels.reader import OTHERS, read
from zhaniao.bots.expert.kernels.vectors import clear
from zhaniao.kernels import kernel
from zhaniao.kernels.bits import holds
from zhaniao.tiles import COPIES, KINDS

MOST_MOVES: Final = 32

WORKSPACE: Final = packed_type(
    # The question.
    moves=(MOVE, MOST_MOVES),
    move_count=INT,
    # The answer: a forecast for each move, and for a chow or pung the best move to follow it.
    forecasts=(REAL, (MOST_MOVES, FORECAST)),
    sequels=(MOVE, MOST_MOVES),
    others=OTHERS,
    # Room to work.
    prices=PRICES,
    unseen=(SMALL, KINDS),
    unseen_total=INT,
    losses=(np.float64, (SEATS - 1, 2)),  # in points, for giving each rival the least win and the next
    robbable=INT,  # the kinds that a rival could add to a pung
    claimed=HAND,
    after=HAND,
    konged=HAND,
    sequel=MOVE,
    trial=(REAL, FORECAST),
    outlook=OUTLOOK,
    reading=READING,
    features=(FEATURES, (1,)),
    layers=LAYERS,
)


@kernel
def count_unseen(packed_rules: Packed, table: Packed, hand: Packed, workspace: Packed) -> None:
    workspace.unseen_total = 0
    for tile in range(KINDS):
        workspace.unseen[tile] = holds(packed_rules.in_play, tile) * (
            COPIES - table.seen[tile] - hand.counts[tile]
        )
        workspace.unseen_total += workspace.unseen[tile]


@kernel
def set_out(
    packed_rules: Packed,
    distance_tables: Packed,
    table: Packed,
    hand: Packed,
    move: Packed,
    workspace: Packed,
) -> None:
    """Write the inputs for what `move` leaves of `hand`."""
    clear(workspace.features.view(np.float32)[TABLE_INPUTS:])
    workspace.after = hand
    apply(workspace.after, move)
    survey(packed_rules, distance_tables, workspace.after, workspace.reading, workspace.outlook, HORIZON)
    if move.verb == Verb.DISCARD:
        thrown = thrown_value(packed_rules, workspace.after, workspace.outlook, move.tile)
        workspace.after.barred = max(workspace.after.barred, thrown)
    elif move.verb != Verb.PASS:
        workspace.after.barred = NONE
    describe_move(packed_rules, table, workspace, move, workspace.features[0].move)
    describe_hand(packed_rules, distance_tables, workspace, move, workspace.features[0])


@kernel
def _pose_sequel(packed_rules: Packed, table: Packed, workspace: Packed, attempt: int) -> bool:
    """Make `workspace.sequel` the n-th move that might follow a claim. Tell whether the hand allows it."""
    hand, sequel = workspace.claimed, workspace.sequel
    sequel.tile = tile = attempt % KINDS
    sequel.verb = (Verb.DISCARD.value, Verb.KONG.value, Verb.FLIP.value)[attempt // KINDS]
    if not hand.counts[tile] or sequel.verb == Verb.DISCARD:
        return bool(hand.counts[tile])
    if not packed_rules.kongs_after_claims:
        return False
    if table.wall - packed_rules.reserve <= packed_rules.flip_tiles or tile == packed_rules.wild:
        return False
    if tile == packed_rules.aside:
        sequel.verb = Verb.SET_ASIDE
        return attempt < 2 * KINDS
    four = hand.counts[tile] == COPIES or holds(hand.pungs, tile)
    return bool(four and (sequel.verb == Verb.KONG or packed_rules.flip_tiles > 0))


@kernel
def appraise(
    packed_rules: Packed,
    distance_tables: Packed,
    network: Packed,
    table: Packed,
    seat: int,
    workspace: Packed,
) -> None:
    """Forecast the end of the hand after each of the workspace's moves."""
    hand, others, inputs = table.hands[seat], workspace.others, workspace.features.view(np.float32)
    count_unseen(packed_rules, table, hand, workspace)
    read(packed_rules, network.reader, table, workspace.unseen, seat, others)
    set_prices(packed_rules, table, seat, workspace.prices)
    clear(inputs[:TABLE_INPUTS])
    describe_table(packed_rules, table, workspace, workspace.features[0].table)
    prime(network.values, inputs, workspace.layers)

    for i in range(workspace.move_count):
        move, forecast = workspace.moves[i], workspace.forecasts[i]
        if move.verb == Verb.WIN:
            certain(packed_rules, table, workspace.prices, move.value, seat, table.source, forecast)
            continue
        claims = move.verb == Verb.CHOW or move.verb == Verb.PUNG
        workspace.claimed, workspace.sequel = hand, move
        if claims:
            apply(workspace.claimed, move)
        forecast[POINTS] = -np.inf
        for attempt in range(3 * KINDS if claims else 1):
            if claims and not _pose_sequel(packed_rules, table, workspace, attempt):
                continue
            set_out(packed_rules, distance_tables, table, workspace.claimed, workspace.sequel, workspace)
            if claims and workspace.sequel.verb == Verb.FLIP and not workspace.outlook.waits:
                continue
            predict(network.values, inputs, workspace.prices, workspace.layers, workspace.trial)
            earned = kong_gain(
                packed_rules, table, workspace.claimed, workspace.sequel, workspace.trial[DRAWN]
            )
            workspace.trial[POINTS] += earned / workspace.prices.unit
            if workspace.trial[POINTS] > forecast[POINTS]:
                workspace.sequels[i] = workspace.sequel
                for j in range(FORECAST):
                    forecast[j] = workspace.trial[j]


@kernel
def best_move(workspace: Packed) -> int:
    """Return the place of the move with the most expected points."""
    best = 0
    for i in range(workspace.move_count):
        if workspace.forecasts[i, POINTS] > workspace.forecasts[best, POINTS]:
            best = i
    return best
