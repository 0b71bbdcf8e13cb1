"""One scorer for every decision: each move is judged by the hand of 3n + 1 tiles that it leaves."""

from typing import Final

import numpy as np

from zhaniao.bots.expert.kernels.counting import READING
from zhaniao.bots.expert.kernels.features import describe_hand, describe_move, describe_table
from zhaniao.bots.expert.kernels.inputs import FEATURES, INPUTS, TABLE_INPUTS
from zhaniao.bots.expert.kernels.layout import (
    FORECAST,
    HAND,
    INT,
    MOVE,
    NONE,
    OUTLOOK,
    POINTS,
    REAL,
    SMALL,
    Record,
    Verb,
    record,
)
from zhaniao.bots.expert.kernels.moves import apply, holds
from zhaniao.bots.expert.kernels.network import LAYERS, predict, prime
from zhaniao.bots.expert.kernels.outlook import note_thrown, survey
from zhaniao.bots.expert.kernels.prices import PRICES, certain, set_prices
from zhaniao.kernels import kernel
from zhaniao.tiles import COPIES, KINDS

MOST_MOVES: Final = 32

DESK: Final = record(
    # The question.
    moves=(MOVE, MOST_MOVES),
    move_count=INT,
    # The answer: a forecast for each move, and for a chow or pung the best move to follow it.
    forecasts=(REAL, (MOST_MOVES, FORECAST)),
    sequels=(MOVE, MOST_MOVES),
    # Room to work.
    prices=PRICES,
    unseen=(SMALL, KINDS),
    unseen_total=INT,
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
def count_unseen(terms: Record, table: Record, hand: Record, desk: Record) -> None:
    desk.unseen_total = 0
    for tile in range(KINDS):
        desk.unseen[tile] = (tile < terms.kinds) * (COPIES - table.seen[tile] - hand.counts[tile])
        desk.unseen_total += desk.unseen[tile]


@kernel
def set_out(terms: Record, shapes: Record, table: Record, hand: Record, move: Record, desk: Record) -> None:
    """Write the inputs for what `move` leaves of `hand`."""
    inputs = desk.features.view(np.float32)
    for i in range(TABLE_INPUTS, INPUTS):
        inputs[i] = 0
    desk.after = hand
    apply(desk.after, move)
    survey(terms, shapes, desk.after, desk.reading, desk.outlook)
    if move.verb == Verb.DISCARD:
        note_thrown(terms, desk.after, desk.outlook, move.tile)
    elif move.verb != Verb.PASS:
        desk.after.barred = NONE
    describe_move(terms, table, desk, move, desk.features[0].move)
    describe_hand(terms, shapes, desk, move, desk.features[0])


@kernel
def _pose_sequel(terms: Record, table: Record, desk: Record, attempt: int) -> bool:
    """Make `desk.sequel` the n-th move that might follow a claim. Whether the hand allows it."""
    hand, sequel = desk.claimed, desk.sequel
    sequel.tile = tile = attempt % KINDS
    sequel.verb = (Verb.DISCARD.value, Verb.KONG.value, Verb.FLIP.value)[attempt // KINDS]
    if not hand.counts[tile] or sequel.verb == Verb.DISCARD:
        return bool(hand.counts[tile])
    if table.wall - terms.reserve <= terms.flip_tiles or tile == terms.wild:
        return False
    if tile == terms.aside:
        sequel.verb = Verb.SET_ASIDE
        return attempt < 2 * KINDS
    four = hand.counts[tile] == COPIES or holds(hand.pungs, tile)
    return bool(four and (sequel.verb == Verb.KONG or terms.flip_tiles > 0))


@kernel
def appraise(terms: Record, shapes: Record, network: Record, table: Record, seat: int, desk: Record) -> None:
    """Forecast the end of the hand after each of the desk's moves."""
    hand, inputs = table.hands[seat], desk.features.view(np.float32)
    count_unseen(terms, table, hand, desk)
    set_prices(terms, table, seat, desk.prices)
    for i in range(TABLE_INPUTS):
        inputs[i] = 0
    describe_table(terms, table, desk, desk.features[0].table)
    prime(network, inputs, desk.layers)

    for i in range(desk.move_count):
        move, forecast = desk.moves[i], desk.forecasts[i]
        if move.verb == Verb.WIN:
            certain(terms, table, desk.prices, move.value, seat, table.source, forecast)
            continue
        claims = move.verb == Verb.CHOW or move.verb == Verb.PUNG
        desk.claimed, desk.sequel = hand, move
        if claims:
            apply(desk.claimed, move)
        forecast[POINTS] = -np.inf
        for attempt in range(3 * KINDS if claims else 1):
            if claims and not _pose_sequel(terms, table, desk, attempt):
                continue
            set_out(terms, shapes, table, desk.claimed, desk.sequel, desk)
            if claims and desk.sequel.verb == Verb.FLIP and not desk.outlook.waits:
                continue
            predict(network, inputs, desk.prices, desk.layers, desk.trial)
            if desk.trial[POINTS] > forecast[POINTS]:
                desk.sequels[i] = desk.sequel
                for j in range(FORECAST):
                    forecast[j] = desk.trial[j]
