"""The compiled step of many games."""

from typing import Final

import numpy as np

from zhaniao.bots.expert.kernels.appraisal import MOST_MOVES
from zhaniao.bots.expert.kernels.layout import INT, MOVE, NONE, SEATS, SMALL, Packed, Verb, packed_type
from zhaniao.bots.expert.kernels.packed_rules import PACKED_RULES
from zhaniao.bots.expert.position import move_of
from zhaniao.compiled_play.game import answer, deal
from zhaniao.compiled_play.greedy import greedy_choice
from zhaniao.compiled_play.offers import offer
from zhaniao.compiled_play.opening import OPENINGS, answer_opening, offer_opening
from zhaniao.compiled_play.state import GAME, THROWS, Stage
from zhaniao.engine.actions import PASS, Declare, Stake
from zhaniao.engine.scoring import OPENING
from zhaniao.env.actions import ACTIONS, NUMBERS
from zhaniao.env.batch_endings import BIRDS, ENDING, note_ending
from zhaniao.env.batch_observations import OBSERVATION, observe
from zhaniao.env.observations import SIZE
from zhaniao.kernels.compiling import inlined, kernel, threaded
from zhaniao.tiles import COPIES, KINDS

SETUP: Final = packed_type(rules=PACKED_RULES, openings=OPENINGS, birds=BIRDS, blank=GAME, self_play=INT)
"""What all the games of a batch share."""

SLOT: Final = packed_type(
    # The next hand, which is dealt at the step after one has ended.
    next_tiles=(SMALL, KINDS * COPIES),
    next_throws=(SMALL, THROWS),
    next_seat=INT,
    ended=INT,
    game=GAME,
    seat=INT,  # the learner's, or in self-play the one that is asked
    rewarded=INT,  # the points that the seat had at its last reward
    # The offers.
    moves=(MOVE, MOST_MOVES),
    move_count=INT,
)
"""One game of a batch."""

RESULT: Final = packed_type(
    reward=np.float64,  # without a win, which the referee pays
    over=np.bool_,
    illegal_action=np.bool_,
    seat=INT,
    points=(INT, SEATS),
    ending=ENDING,
)
"""What a step says of one game."""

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


@kernel
def _start(setup: Packed, distance_tables: Packed, slot: Packed) -> None:
    slot.game = setup.blank
    game = slot.game
    for i in range(setup.rules.tiles):
        game.tiles[i] = slot.next_tiles[i]
    for i in range(THROWS):
        game.throws[i] = slot.next_throws[i]
    deal(setup.rules, distance_tables, game)
    if setup.openings.count:
        game.stage = Stage.OPENING
    slot.seat, slot.rewarded = slot.next_seat, 0


@kernel
def _find(slot: Packed, action: int, result: Packed) -> int:
    """Return the place of an action among the offers. The last stands in for one that is not there."""
    for place in range(slot.move_count):
        if _number(slot.moves[place]) == action:
            return place
    result.illegal_action = slot.move_count > 0 or action != _PASS
    return int(slot.move_count - 1)


@kernel
def _play_on(setup: Packed, distance_tables: Packed, greedy_tables: Packed, slot: Packed, place: int) -> None:
    """Make the move at `place`, if it is not NONE, and play until a learner is asked or the hand is over."""
    packed_rules, openings, game = setup.rules, setup.openings, slot.game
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
        elif setup.self_play or game.asked == slot.seat:
            return
        else:
            place = greedy_choice(packed_rules, distance_tables, greedy_tables, game, slot)


@kernel
def _step(
    setup: Packed, distance_tables: Packed, greedy_tables: Packed, slot: Packed, action: int, result: Packed
) -> None:
    game, starts = slot.game, slot.ended != 0
    if starts:
        _start(setup, distance_tables, slot)
    _play_on(setup, distance_tables, greedy_tables, slot, NONE if starts else _find(slot, action, result))
    # A hand that ends before the learner is asked takes one pass, as it does for `single`.
    slot.ended = result.over = game.stage == Stage.OVER and not starts
    if not starts:
        result.reward = game.table.points[slot.seat] - slot.rewarded
    if setup.self_play and game.stage != Stage.OVER:
        slot.seat = game.asked
    if setup.self_play or not starts:
        slot.rewarded = game.table.points[slot.seat]
    result.seat = slot.seat
    for seat in range(SEATS):
        result.points[seat] = game.table.points[seat]
    if slot.ended:
        note_ending(setup.rules.players, setup.birds, game, result.ending)


@threaded
def step_games(
    setup: Packed,
    distance_tables: Packed,
    greedy_tables: Packed,
    slots: Packed,
    results: Packed,
    actions: Packed,
    observations: Packed,
    masks: Packed,
    first: int,
    stop: int,
) -> None:
    """Step the games from `first` to `stop`. Write their observations, and fill in their blank results and masks.

    The first three are arrays of one record, which Numba takes far sooner than a record.
    """
    fields = observations.reshape(-1).view(OBSERVATION)
    for number in range(first, stop):
        slot = slots[number]
        _step(setup[0], distance_tables[0], greedy_tables[0], slot, actions[number], results[number])
        for i in range(SIZE):
            observations[number, i] = 0
        observe(setup[0].rules, slot.game, slot.seat, fields[number])
        masks[number, _PASS] = slot.move_count == 0
        for i in range(slot.move_count):
            masks[number, _number(slot.moves[i])] = 1
