"""How two sets of weights do against greedy on the same walls, in the model."""

from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from zhaniao.arena.executors import Executor
from zhaniao.bots.expert.weights import Network
from zhaniao.rules import get_rules
from zhaniao.training.practice import Drill, practise
from zhaniao.training.run import DRILL_HANDS, DRILLS, Plan

_MOST_DRILLS: Final = 100


class Exam(NamedTuple):
    hands: int
    new: float
    old: float
    """Points a hand."""
    standard_error: float
    """Of the difference."""

    @property
    def worse(self) -> bool:
        """Whether the new weights are behind by more than chance explains."""
        return self.new < self.old - 2 * self.standard_error


def wall_scores(plan: Plan, network: Network, drills: int, executor: Executor) -> NDArray[np.float64]:
    """The mean over all seats of each of some walls that the plan does not practise on."""
    tasks = (
        Drill(plan.family, plan.options, network, DRILL_HANDS, (plan.seed, number, DRILLS + 1), exploration=0)
        for number in range(drills)
    )
    points = np.concatenate([result.points for result in executor.map(practise, tasks)])
    scores: NDArray[np.float64] = points.reshape(-1, get_rules(plan.family, plan.options).players).mean(
        axis=1
    )
    return scores


def examine(plan: Plan, new: Network, old: Network, executor: Executor) -> Exam:
    drills = min(_MOST_DRILLS, plan.rounds * DRILLS)
    ours, theirs = (wall_scores(plan, network, drills, executor) for network in (new, old))
    error = float((ours - theirs).std(ddof=1)) / len(ours) ** 0.5
    return Exam(drills * DRILL_HANDS, float(ours.mean()), float(theirs.mean()), error)
