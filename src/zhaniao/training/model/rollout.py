"""Whole hands of the expert against greedy in the model, and the lessons that they leave."""

from typing import Final

import numpy as np

from zhaniao.bots.expert.kernels.appraisal import appraise, set_out
from zhaniao.bots.expert.kernels.inputs import INPUTS
from zhaniao.bots.expert.kernels.layout import DRAWN, FORECAST, INT, NONE, POINTS, REAL, Record, Verb, record
from zhaniao.bots.expert.kernels.prices import certain, gain, set_prices
from zhaniao.kernels import kernel
from zhaniao.training.model.game import Stage, answer, deal
from zhaniao.training.model.luck import add_luck, just_taken
from zhaniao.training.model.offers import offer
from zhaniao.training.model.rival import greedy_choice

TRUST: Final = 0.5
"""The λ of TD(λ): how far a lesson trusts what really followed, as against the next forecast."""
LONGEST_HAND: Final = 128
"""No seat has more choices than this in one hand."""

LESSON: Final = record(inputs=(REAL, INPUTS), prices=(REAL, FORECAST), target=(REAL, FORECAST))
"""A position that was reached, and the forecast that it should have had."""

NOTEBOOK: Final = record(
    count=INT,  # lessons of the hand in play
    stage=INT,  # in which the last of them was noted
    chosen=(REAL, (LONGEST_HAND, FORECAST)),  # each one's forecast
    regret=(REAL, (LONGEST_HAND, FORECAST)),  # what exploring gave away before the next
    luck=(REAL, (LONGEST_HAND, FORECAST)),  # what the wall gave before the next
    noise=(REAL, 4096),
    noise_used=INT,
    outcome=(REAL, FORECAST),
)


@kernel
def _explore(desk: Record, notebook: Record) -> int:
    """The place of the move to make: the best, once noise is added."""
    best, chosen, top = 0, 0, -np.inf
    for i in range(desk.move_count):
        notebook.noise_used += 1
        noisy = desk.forecasts[i, POINTS] + notebook.noise[notebook.noise_used % len(notebook.noise)]
        if noisy > top:
            chosen, top = i, noisy
        if desk.forecasts[i, POINTS] > desk.forecasts[best, POINTS]:
            best = i
    if notebook.count:
        for j in range(FORECAST):
            notebook.regret[notebook.count - 1, j] += desk.forecasts[best, j] - desk.forecasts[chosen, j]
    return chosen


@kernel
def _note(game: Record, desk: Record, place: int, notebook: Record, lesson: Record) -> None:
    inputs = desk.features.view(np.float32)
    for i in range(INPUTS):
        lesson.inputs[i] = inputs[i]
    for j in range(FORECAST):
        lesson.prices[j] = desk.prices.ending[j]
        notebook.chosen[notebook.count, j] = desk.forecasts[place, j]
        notebook.regret[notebook.count, j] = notebook.luck[notebook.count, j] = 0
    notebook.count += 1
    notebook.stage = game.stages


@kernel
def _settle(terms: Record, game: Record, seat: int, desk: Record, outcome: Record) -> float:
    """The seat's points, and its ending as a forecast. Of several wins, its own or else the highest names that."""
    table, named, points = game.table, NONE, 0.0
    set_prices(terms, table, seat, desk.prices)
    for winner in range(terms.players):
        if game.wins[winner] != NONE:
            points += gain(terms, table, seat, game.wins[winner], winner, table.source)
            if named == NONE or winner == seat or (named != seat and game.wins[winner] > game.wins[named]):
                named = winner
    if named == NONE:
        for j in range(FORECAST):
            outcome[j] = j == DRAWN
    else:
        certain(terms, table, desk.prices, game.wins[named], named, table.source, outcome)
        outcome[POINTS] = points / desk.prices.unit
    return points


@kernel
def _look_back(game: Record, notebook: Record, lessons: Record, first: int) -> None:
    """Set the hand's targets, from the last to the first."""
    if notebook.count and notebook.stage == game.stages and not notebook.outcome[DRAWN]:
        notebook.count -= 1  # another's win on the same tile came first, so this choice made no difference
    later = notebook.outcome
    for i in range(notebook.count - 1, -1, -1):
        target = lessons[first + i].target
        for j in range(FORECAST):
            target[j] = later[j] + notebook.regret[i, j] - notebook.luck[i, j]
            later[j] = TRUST * target[j] + (1 - TRUST) * notebook.chosen[i, j]


@kernel
def play_hand(
    terms: Record,
    shapes: Record,
    plain: Record,
    network: Record,
    game: Record,
    seat: int,
    desk: Record,
    notebook: Record,
    lessons: Record,
    first: int,
) -> float:
    """Play with the network in `seat`, and write `notebook.count` lessons from `first` on. Its points, less luck."""
    notebook.count = 0
    deal(terms, shapes, game)
    while game.stage != Stage.OVER:
        offer(terms, shapes, game, desk)
        if game.asked != seat or (desk.move_count == 1 and game.stage != Stage.TURN):
            place = greedy_choice(terms, shapes, plain, game, desk)
        else:
            appraise(terms, shapes, network, game.table, seat, desk)
            place = _explore(desk, notebook)
            move = desk.moves[place]
            # A chow or pung is learned from the move that follows it.
            if move.verb != Verb.WIN and move.verb != Verb.CHOW and move.verb != Verb.PUNG:
                set_out(terms, shapes, game.table, game.table.hands[seat], move, desk)
                _note(game, desk, place, notebook, lessons[first + notebook.count])
        answer(terms, shapes, game, desk.moves[place])
        if notebook.count and just_taken(game):
            add_luck(
                terms, game, desk, notebook.chosen[notebook.count - 1], notebook.luck[notebook.count - 1]
            )
    points = _settle(terms, game, seat, desk, notebook.outcome)
    _look_back(game, notebook, lessons, first)
    for i in range(notebook.count):
        points -= notebook.luck[i, POINTS] * desk.prices.unit
    return points
