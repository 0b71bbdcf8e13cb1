"""Whole hands of the expert against greedy in the model, and the samples that they leave."""

from typing import Final

import numpy as np

from zhaniao.bots.expert.kernels.appraisal import appraise, best_move, set_out
from zhaniao.bots.expert.kernels.inputs import INPUTS
from zhaniao.bots.expert.kernels.layout import (
    DRAWN,
    FORECAST,
    INT,
    NONE,
    POINTS,
    REAL,
    Packed,
    Verb,
    packed_type,
)
from zhaniao.bots.expert.kernels.prices import certain, gain, kong_gain, set_prices
from zhaniao.kernels import kernel
from zhaniao.training.model.game import Stage, answer, deal
from zhaniao.training.model.luck import add_luck, just_taken
from zhaniao.training.model.offers import offer
from zhaniao.training.model.rival import greedy_choice

TRUST: Final = 0.4
"""The λ of TD(λ): how far a sample trusts what really followed, as against the next forecast."""
LONGEST_HAND: Final = 128
"""No seat has more choices than this in one hand."""

SAMPLE: Final = packed_type(inputs=(REAL, INPUTS), prices=(REAL, FORECAST), target=(REAL, FORECAST))
"""A position that was reached, and the forecast that it should have had."""

TRAJECTORY: Final = packed_type(
    count=INT,  # samples of the hand in play
    stage=INT,  # in which the last of them was noted
    chosen=(REAL, (LONGEST_HAND, FORECAST)),  # each one's forecast
    regret=(REAL, (LONGEST_HAND, FORECAST)),  # what exploring gave away, and kongs paid, before the next
    luck=(REAL, (LONGEST_HAND, FORECAST)),  # what the wall gave before the next
    earned=(REAL, LONGEST_HAND),  # what each move itself was to be paid, which the network does not forecast
    noise=(REAL, 4096),
    noise_used=INT,
    outcome=(REAL, FORECAST),
)


@kernel
def _explore(workspace: Packed, trajectory: Packed) -> int:
    """The place of the move to make: the best, once noise is added."""
    best, chosen, top = best_move(workspace), 0, -np.inf
    for i in range(workspace.move_count):
        trajectory.noise_used += 1
        noisy = (
            workspace.forecasts[i, POINTS] + trajectory.noise[trajectory.noise_used % len(trajectory.noise)]
        )
        if noisy > top:
            chosen, top = i, noisy
    if trajectory.count:
        for j in range(FORECAST):
            trajectory.regret[trajectory.count - 1, j] += (
                workspace.forecasts[best, j] - workspace.forecasts[chosen, j]
            )
    return chosen


@kernel
def _note(game: Packed, workspace: Packed, place: int, trajectory: Packed, sample: Packed) -> None:
    inputs = workspace.features.view(np.float32)
    for i in range(INPUTS):
        sample.inputs[i] = inputs[i]
    for j in range(FORECAST):
        sample.prices[j] = workspace.prices.ending[j]
        trajectory.chosen[trajectory.count, j] = workspace.forecasts[place, j]
        trajectory.regret[trajectory.count, j] = trajectory.luck[trajectory.count, j] = 0
    trajectory.count += 1
    trajectory.stage = game.stages


@kernel
def _settle(packed_rules: Packed, game: Packed, seat: int, workspace: Packed, outcome: Packed) -> float:
    """The seat's points, and its ending as a forecast. Of several wins, its own or else the highest names that."""
    table, named, points = game.table, NONE, 0.0
    set_prices(packed_rules, table, seat, workspace.prices)
    for winner in range(packed_rules.players):
        if game.wins[winner] != NONE:
            points += gain(packed_rules, table, seat, game.wins[winner], winner, table.source)
            if named == NONE or winner == seat or (named != seat and game.wins[winner] > game.wins[named]):
                named = winner
    if named == NONE:
        for j in range(FORECAST):
            outcome[j] = j == DRAWN
    else:
        certain(packed_rules, table, workspace.prices, game.wins[named], named, table.source, outcome)
        outcome[POINTS] = points / workspace.prices.unit
    return points


@kernel
def _look_back(game: Packed, trajectory: Packed, samples: Packed, first: int) -> None:
    """Set the hand's targets, from the last to the first."""
    if trajectory.count and trajectory.stage == game.stages and not trajectory.outcome[DRAWN]:
        trajectory.count -= 1  # another's win on the same tile came first, so this choice made no difference
    later = trajectory.outcome
    for i in range(trajectory.count - 1, -1, -1):
        target = samples[first + i].target
        for j in range(FORECAST):
            target[j] = later[j] + trajectory.regret[i, j] - trajectory.luck[i, j]
            later[j] = TRUST * target[j] + (1 - TRUST) * trajectory.chosen[i, j]
        target[POINTS] -= trajectory.earned[i]


@kernel
def play_hand(
    packed_rules: Packed,
    distance_tables: Packed,
    plain: Packed,
    network: Packed,
    game: Packed,
    seat: int,
    workspace: Packed,
    trajectory: Packed,
    samples: Packed,
    first: int,
) -> float:
    """Play with the network in `seat`, and write `trajectory.count` samples from `first` on. Its points, less luck."""
    trajectory.count = 0
    deal(packed_rules, distance_tables, game)
    while game.stage != Stage.OVER:
        offer(packed_rules, distance_tables, game, workspace)
        if game.asked != seat or (workspace.move_count == 1 and game.stage != Stage.TURN):
            place = greedy_choice(packed_rules, distance_tables, plain, game, workspace)
        else:
            appraise(packed_rules, distance_tables, network, game.table, seat, workspace)
            place = _explore(workspace, trajectory)
            move = workspace.moves[place]
            # A chow or pung is learned from the move that follows it.
            if move.verb != Verb.WIN and move.verb != Verb.CHOW and move.verb != Verb.PUNG:
                set_out(packed_rules, distance_tables, game.table, game.table.hands[seat], move, workspace)
                earned = kong_gain(packed_rules, game.table.hands[seat], move)
                trajectory.earned[trajectory.count] = earned / workspace.prices.unit
                _note(game, workspace, place, trajectory, samples[first + trajectory.count])
        paid = game.paid[seat]
        answer(packed_rules, distance_tables, game, workspace.moves[place])
        if trajectory.count:
            trajectory.regret[trajectory.count - 1, POINTS] += (
                game.paid[seat] - paid
            ) / workspace.prices.unit
        if trajectory.count and just_taken(game):
            add_luck(
                packed_rules,
                game,
                workspace,
                trajectory.chosen[trajectory.count - 1],
                trajectory.luck[trajectory.count - 1],
            )
    points: float = game.paid[seat] + _settle(packed_rules, game, seat, workspace, trajectory.outcome)
    _look_back(game, trajectory, samples, first)
    for i in range(trajectory.count):
        points -= trajectory.luck[i, POINTS] * workspace.prices.unit
    return points
