"""How two sets of weights do against greedy on the same walls, in the model."""

from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from zhaniao.arena.executors import Executor
from zhaniao.bots.expert.weights import Network
from zhaniao.rules import get_rules
from zhaniao.training.practice import PracticeBatch, practise
from zhaniao.training.run import BATCH_HANDS, BATCHES, TrainingPlan

_MOST_BATCHES: Final = 100


class Evaluation(NamedTuple):
    hands: int
    new: float
    old: float
    """Points a hand."""
    standard_error: float
    """Of the difference."""

    @property
    def worse(self) -> bool:
        """Tell whether the new weights are behind by more than chance explains."""
        return self.new < self.old - 2 * self.standard_error


def wall_scores(
    plan: TrainingPlan, network: Network, batches: int, executor: Executor
) -> NDArray[np.float64]:
    """Return the mean over all seats of each of some walls that the plan does not practise on."""
    tasks = (
        PracticeBatch(
            plan.family, plan.options, network, BATCH_HANDS, (plan.seed, number, BATCHES + 1), exploration=0
        )
        for number in range(batches)
    )
    points = np.concatenate([result.points for result in executor.map(practise, tasks)])
    scores: NDArray[np.float64] = points.reshape(-1, get_rules(plan.family, plan.options).players).mean(
        axis=1
    )
    return scores


def evaluate(plan: TrainingPlan, new: Network, old: Network | None, executor: Executor) -> Evaluation:
    """Play the new weights and the old on the same walls. Without `old`, the mark to beat is greedy's own 0."""
    batches = min(_MOST_BATCHES, plan.rounds * BATCHES)
    ours = wall_scores(plan, new, batches, executor)
    theirs = np.zeros_like(ours) if old is None else wall_scores(plan, old, batches, executor)
    error = float((ours - theirs).std(ddof=1)) / len(ours) ** 0.5
    return Evaluation(batches * BATCH_HANDS, float(ours.mean()), float(theirs.mean()), error)
