"""The learner's way through one hand: the samples that its moves leave, and the targets that they get at the end."""

from typing import Final

import numpy as np

from zhaniao.bots.expert.kernels.appraisal import WORKSPACE, set_out
from zhaniao.bots.expert.kernels.inputs import INPUTS
from zhaniao.bots.expert.kernels.layout import (
    DRAWN,
    FORECAST,
    GRADES,
    INT,
    NONE,
    POINTS,
    REAL,
    Fate,
    Packed,
    Verb,
    packed_type,
)
from zhaniao.bots.expert.kernels.prices import certain, gain, kong_gain
from zhaniao.bots.expert.kernels.reader import risk
from zhaniao.compiled_play.game import answer
from zhaniao.compiled_play.state import GAME
from zhaniao.kernels import kernel
from zhaniao.training.kernels.luck import add_luck, just_taken

TRUST: Final = 0.4
"""The λ of TD(λ): how far a sample trusts what really followed, as against the next forecast."""
LONGEST_HAND: Final = 128
"""No seat has more choices than this in one hand."""

SAMPLE: Final = packed_type(
    inputs=(REAL, INPUTS),
    prices=(REAL, FORECAST),
    target=(REAL, FORECAST),
    other_inputs=(REAL, INPUTS),  # after another move, which was tried on the same wall
    lead=REAL,  # in points over that move, by the time of the next choice
    lead_weight=REAL,  # 0 if none was tried
)
"""A position that was reached, and the forecast that it should have had."""

TRAJECTORY: Final = packed_type(
    game=GAME,
    workspace=WORKSPACE,
    seat=INT,
    count=INT,  # of its samples
    stage=INT,  # in which the last of them was noted
    chosen=(REAL, (LONGEST_HAND, FORECAST)),  # each one's forecast
    regret=(REAL, (LONGEST_HAND, FORECAST)),  # what exploring gave away, and kongs paid, before the next
    luck=(REAL, (LONGEST_HAND, FORECAST)),  # what the wall gave before the next
    earned=(REAL, LONGEST_HAND),  # what each move itself was to be paid, which the network does not forecast
    risk=(REAL, LONGEST_HAND),  # the reader's chance that each discard would be won on, less 1 if it was
    outcome=(REAL, FORECAST),
)


@kernel
def note(
    packed_rules: Packed, distance_tables: Packed, trajectory: Packed, place: int, inputs: Packed
) -> None:
    """Write the inputs for the move at `place`, which the learner is about to make."""
    workspace, table, count = trajectory.workspace, trajectory.game.table, trajectory.count
    hand, move = table.hands[trajectory.seat], workspace.moves[place]
    set_out(packed_rules, distance_tables, table, hand, move, workspace)
    features = workspace.features.view(np.float32)
    for i in range(INPUTS):
        inputs[i] = features[i]
    for j in range(FORECAST):
        trajectory.chosen[count, j] = workspace.forecasts[place, j]
        trajectory.regret[count, j] = trajectory.luck[count, j] = 0
    earned = kong_gain(packed_rules, table, hand, move, workspace.forecasts[place, DRAWN])
    trajectory.earned[count] = earned / workspace.prices.unit
    may_lose = move.verb == Verb.DISCARD and packed_rules.discards_win != 0
    trajectory.risk[count] = may_lose * risk(packed_rules, workspace.others, move.tile)
    trajectory.count, trajectory.stage = count + 1, trajectory.game.stages


@kernel
def variance(trajectory: Packed) -> float:
    """Estimate, to scale, the variance of what follows the move just noted. It grows with the risk and the hopes."""
    last = trajectory.count - 1
    return float(0.175 + 12 * trajectory.risk[last] + 1.5 * max(0, trajectory.chosen[last, POINTS]))


@kernel
def advance(packed_rules: Packed, distance_tables: Packed, trajectory: Packed, move: Packed) -> None:
    """Make the asked seat's move, and note the points and the luck that it brings."""
    game, workspace, last = trajectory.game, trajectory.workspace, trajectory.count - 1
    paid = game.table.points[trajectory.seat]
    answer(packed_rules, distance_tables, game, move)
    if last >= 0:
        trajectory.regret[last, POINTS] += (game.table.points[trajectory.seat] - paid) / workspace.prices.unit
        if just_taken(game):
            add_luck(packed_rules, game, workspace, trajectory.chosen[last], trajectory.luck[last])


@kernel
def settle(packed_rules: Packed, trajectory: Packed) -> float:
    """Return the learner's points from the wins. Of several, its own or else the highest names the outcome."""
    game, seat, prices = trajectory.game, trajectory.seat, trajectory.workspace.prices
    table, named, points = game.table, NONE, 0.0
    for winner in range(packed_rules.players):
        if game.wins[winner] != NONE:
            points += gain(packed_rules, table, seat, game.wins[winner], winner, table.source)
            if named == NONE or winner == seat or (named != seat and game.wins[winner] > game.wins[named]):
                named = winner
    if named == NONE:
        for j in range(FORECAST):
            trajectory.outcome[j] = j == DRAWN
        return points
    certain(packed_rules, table, prices, game.wins[named], named, table.source, trajectory.outcome)
    trajectory.outcome[POINTS] = points / prices.unit
    if trajectory.count and trajectory.stage == game.stages:
        trajectory.count -= 1  # another's win on the same tile came first, so this choice made no difference
    if trajectory.count and table.source == seat != named and trajectory.risk[trajectory.count - 1]:
        trajectory.risk[trajectory.count - 1] -= game.stages == trajectory.stage + 1
    return points


@kernel
def one_step(trajectory: Packed, number: int, then: float) -> float:
    """Return the points that a sample should have forecast, if what followed it is worth `then`.

    Whether a discard is won on is mostly luck, so a small win on it counts by its chance alone.
    """
    given = trajectory.workspace.prices.ending[Fate.GIVES_IT.value * GRADES]
    then += trajectory.risk[number] * (given - trajectory.chosen[number, POINTS])
    corrected = then + trajectory.regret[number, POINTS] - trajectory.luck[number, POINTS]
    return float(corrected - trajectory.earned[number])


@kernel
def look_back(trajectory: Packed, samples: Packed) -> None:
    """Set the targets of a hand that is settled, from the last to the first."""
    later, then = trajectory.outcome, trajectory.outcome[POINTS]
    for i in range(trajectory.count - 1, -1, -1):
        sample = samples[i]
        sample.lead += one_step(trajectory, i, then)
        then = trajectory.chosen[i, POINTS]
        for j in range(FORECAST):
            sample.prices[j] = trajectory.workspace.prices.ending[j]
            sample.target[j] = later[j] + trajectory.regret[i, j] - trajectory.luck[i, j]
            later[j] = TRUST * sample.target[j] + (1 - TRUST) * trajectory.chosen[i, j]
        sample.target[POINTS] -= trajectory.earned[i]
