"""Whole hands of the expert in the model. Where a choice is close, the other move is tried on the same wall too.

Most of the luck is then the same for both, so their difference teaches far more than either result does.
"""

from typing import Final

import numpy as np

from zhaniao.bots.expert.kernels.appraisal import WORKSPACE, appraise, best_move
from zhaniao.bots.expert.kernels.layout import FORECAST, INT, NONE, POINTS, REAL, Packed, Verb, packed_type
from zhaniao.bots.expert.kernels.prices import set_prices
from zhaniao.compiled_play.game import deal
from zhaniao.compiled_play.offers import offer
from zhaniao.compiled_play.state import Stage
from zhaniao.kernels import kernel
from zhaniao.training.kernels.rival import choice
from zhaniao.training.kernels.trajectory import (
    TRAJECTORY,
    advance,
    look_back,
    note,
    one_step,
    settle,
    variance,
)

PRACTICE: Final = packed_type(
    played=TRAJECTORY,
    tried=TRAJECTORY,  # from a choice to the next, after the move that was not made
    rivals=WORKSPACE,
    self_play=INT,  # whether the network sits in the other seats too, in place of greedy
    close=REAL,  # the gap within which a second move is tried
    noise=(REAL, 4096),
    noise_used=INT,
)


@kernel
def _best_with_noise(practice: Packed, but: int) -> int:
    workspace, chosen, top = practice.played.workspace, NONE, -np.inf
    for i in range(workspace.move_count):
        practice.noise_used += 1
        noisy = workspace.forecasts[i, POINTS] + practice.noise[practice.noise_used % len(practice.noise)]
        if noisy > top and i != but:
            chosen, top = i, noisy
    return chosen


@kernel
def _leaves_sample(move: Packed) -> bool:
    """Tell whether a move leaves a sample. A chow or pung is learned from the move that follows it."""
    return bool(move.verb != Verb.WIN and move.verb != Verb.CHOW and move.verb != Verb.PUNG)


@kernel
def _reach_choice(
    packed_rules: Packed,
    distance_tables: Packed,
    greedy_tables: Packed,
    network: Packed,
    practice: Packed,
    trajectory: Packed,
) -> bool:
    """Play on until the learner has a choice, and appraise it. Tell whether one came before the hand's end."""
    game, rivals = trajectory.game, practice.rivals
    while game.stage != Stage.OVER:
        own = game.asked == trajectory.seat
        workspace = trajectory.workspace if own else rivals
        offer(packed_rules, distance_tables, game, workspace)
        if own and (workspace.move_count > 1 or game.stage == Stage.TURN):
            appraise(packed_rules, distance_tables, network, game.table, game.asked, workspace)
            return True
        place = choice(
            packed_rules, distance_tables, greedy_tables, network, practice.self_play != 0, game, workspace
        )
        advance(packed_rules, distance_tables, trajectory, workspace.moves[place])
    return False


@kernel
def _try_instead(
    packed_rules: Packed,
    distance_tables: Packed,
    greedy_tables: Packed,
    network: Packed,
    practice: Packed,
    place: int,
    sample: Packed,
) -> None:
    """Play the move at `place` in a copy of the game, as far as the choice after the sample that it leaves."""
    played, tried, going, weight = practice.played, practice.tried, True, 0.0
    tried.game, tried.workspace, tried.seat, tried.count = played.game, played.workspace, played.seat, 0
    workspace = tried.workspace
    while going and not tried.count:
        if _leaves_sample(workspace.moves[place]):
            note(packed_rules, distance_tables, tried, place, sample.other_inputs)
            weight = 1 / (variance(played) + variance(tried))
        advance(packed_rules, distance_tables, tried, workspace.moves[place])
        going = _reach_choice(packed_rules, distance_tables, greedy_tables, network, practice, tried)
        place = best_move(workspace)
    if not going:
        settle(packed_rules, tried)
    if tried.count:
        then = workspace.forecasts[place, POINTS] if going else tried.outcome[POINTS]
        sample.lead_weight, sample.lead = weight, -one_step(tried, 0, then)


@kernel
def play_hand(
    packed_rules: Packed,
    distance_tables: Packed,
    greedy_tables: Packed,
    network: Packed,
    game: Packed,
    seat: int,
    practice: Packed,
    samples: Packed,
) -> float:
    """Play with the network in `seat`, and write `practice.played.count` samples. Return its points, less luck."""
    played, workspace = practice.played, practice.played.workspace
    played.game, played.seat, played.count = game, seat, 0
    deal(packed_rules, distance_tables, played.game)
    set_prices(packed_rules, played.game.table, seat, workspace.prices)
    while _reach_choice(packed_rules, distance_tables, greedy_tables, network, practice, played):
        forecasts, best, place = (
            workspace.forecasts,
            best_move(workspace),
            _best_with_noise(practice, int(NONE)),
        )
        for j in range(FORECAST if played.count else 0):
            played.regret[played.count - 1, j] += forecasts[best, j] - forecasts[place, j]
        if _leaves_sample(workspace.moves[place]):
            sample, other = samples[played.count], _best_with_noise(practice, place)
            sample.lead_weight = sample.lead = 0
            note(packed_rules, distance_tables, played, place, sample.inputs)
            if other != NONE and abs(forecasts[place, POINTS] - forecasts[other, POINTS]) < practice.close:
                _try_instead(packed_rules, distance_tables, greedy_tables, network, practice, other, sample)
        advance(packed_rules, distance_tables, played, workspace.moves[place])
    points: float = played.game.table.points[seat] + settle(packed_rules, played)
    look_back(played, samples)
    for i in range(played.count):
        points -= played.luck[i, POINTS] * workspace.prices.unit
    return points
