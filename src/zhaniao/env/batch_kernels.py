"""The compiled step of many games, and their observations. These repeat `observations.encode` for compiled play."""

from typing import Final

import numpy as np

from zhaniao.bots.expert.kernels.appraisal import MOST_MOVES
from zhaniao.bots.expert.kernels.layout import INT, MOVE, NONE, RUN, SMALL, Packed, Verb, packed_type
from zhaniao.bots.expert.kernels.moves import holds
from zhaniao.bots.expert.position import move_of
from zhaniao.compiled_play.game import answer, deal
from zhaniao.compiled_play.greedy import greedy_choice
from zhaniao.compiled_play.offers import offer
from zhaniao.compiled_play.opening import answer_opening, offer_opening
from zhaniao.compiled_play.state import GAME, THROWS, Stage
from zhaniao.engine.actions import PASS, Declare, Stake
from zhaniao.engine.scoring import OPENING
from zhaniao.env.actions import ACTIONS, NUMBERS
from zhaniao.env.observations import FIELDS, SIZE
from zhaniao.kernels.compiling import inlined, kernel, threaded
from zhaniao.tiles import COPIES, KINDS

OBSERVATION: Final = np.dtype([(name, np.float32, field.shape) for name, field in FIELDS.items()])

SLOT: Final = packed_type(
    # The next hand, which is dealt at the step after one has ended.
    next_tiles=(SMALL, KINDS * COPIES),
    next_throws=(SMALL, THROWS),
    next_seat=INT,
    ended=INT,
    game=GAME,
    seat=INT,  # the learner's, or in self-play the one that is asked
    rewarded=INT,  # the points that the seat had at its last reward
    reward=INT,
    illegal=INT,
    # The offers, and room for greedy to work.
    moves=(MOVE, MOST_MOVES),
    move_count=INT,
    unseen=(SMALL, KINDS),
    unseen_total=INT,
)
"""One game of a batch."""

_PASS: Final = NUMBERS[PASS]


def _action_numbers() -> Packed:
    """Tabulate the number of each move, by its verb, its tile, and its place in a chow or its use of dice."""
    numbers = np.zeros((len(Verb), KINDS, 3), np.int64)
    for number, action in enumerate(ACTIONS[: NUMBERS[Stake(0)]]):
        verb, tile, low, _, by_dice = move_of(action, NONE, False)
        numbers[verb, tile if verb < Verb.PASS else slice(None), tile - low + by_dice] = number
    numbers[Verb.DECLINE], numbers[Verb.DECLARE] = _PASS, NUMBERS[Declare(OPENING)]
    return numbers


_NUMBERS: Final = _action_numbers()


@inlined
def _number(move: Packed) -> int:
    return int(_NUMBERS[move.verb, move.tile, move.tile - move.low + move.by_dice])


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
def _observe(packed_rules: Packed, game: Packed, seat: int, x: Packed) -> None:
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


@kernel
def _start(
    packed_rules: Packed, distance_tables: Packed, openings: Packed, blank: Packed, slot: Packed
) -> None:
    slot.game = blank
    game = slot.game
    for i in range(packed_rules.tiles):
        game.tiles[i] = slot.next_tiles[i]
    for i in range(THROWS):
        game.throws[i] = slot.next_throws[i]
    deal(packed_rules, distance_tables, game)
    if openings.count:
        game.stage = Stage.OPENING
    slot.seat, slot.rewarded = slot.next_seat, 0


@kernel
def _find(slot: Packed, action: int) -> int:
    """Return the place of an action among the offers. The last stands in for one that is not there."""
    for place in range(slot.move_count):
        if _number(slot.moves[place]) == action:
            slot.illegal = False
            return place
    slot.illegal = slot.move_count > 0 or action != _PASS
    return int(slot.move_count - 1)


@kernel
def _play_on(
    packed_rules: Packed,
    distance_tables: Packed,
    plain: Packed,
    openings: Packed,
    self_play: bool,
    slot: Packed,
    place: int,
) -> None:
    """Make the move at `place`, if it is not NONE, and play until a learner is asked or the hand is over."""
    game = slot.game
    while True:
        if place != NONE and game.stage == Stage.OPENING:
            answer_opening(packed_rules, openings, game, slot.moves[place])
        elif place != NONE:
            answer(packed_rules, distance_tables, game, slot.moves[place])
        if game.stage == Stage.OVER:
            slot.move_count = 0
            return
        if game.stage == Stage.OPENING:
            offer_opening(openings, game, slot)
        else:
            offer(packed_rules, distance_tables, game, slot)
        if slot.move_count == 1 and game.stage != Stage.TURN:
            place = 0
        elif self_play or game.asked == slot.seat:
            return
        else:
            place = greedy_choice(packed_rules, distance_tables, plain, game, slot)


@threaded
def step_games(
    packed_rules: Packed,
    distance_tables: Packed,
    plain: Packed,
    openings: Packed,
    blank: Packed,
    self_play: bool,
    slots: Packed,
    actions: Packed,
    observations: Packed,
    masks: Packed,
    first: int,
    stop: int,
) -> None:
    """Step the games from `first` to `stop`, and write their observations and masks. A win is not yet in `reward`."""
    fields = observations.reshape(-1).view(OBSERVATION)
    for number in range(first, stop):
        slot = slots[number]
        game, starts = slot.game, slot.ended != 0
        slot.illegal = slot.reward = 0
        if starts:
            _start(packed_rules, distance_tables, openings, blank, slot)
        place = NONE if starts else _find(slot, actions[number])
        _play_on(packed_rules, distance_tables, plain, openings, self_play, slot, place)
        # A hand that ends before the learner is asked takes one pass, as it does for `single`.
        slot.ended = game.stage == Stage.OVER and not starts
        if not starts:
            slot.reward = game.table.points[slot.seat] - slot.rewarded
        if self_play and game.stage != Stage.OVER:
            slot.seat = game.asked
        if self_play or not starts:
            slot.rewarded = game.table.points[slot.seat]
        for i in range(SIZE):
            observations[number, i] = 0
        _observe(packed_rules, game, slot.seat, fields[number])
        masks[number, _PASS] = slot.move_count == 0
        for i in range(slot.move_count):
            masks[number, _number(slot.moves[i])] = 1
