"""A whole run of training: rounds of practice and study, which can stop and go on without changing the result."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from hashlib import sha256
from pathlib import Path
from random import Random
from time import monotonic
from typing import Final, NamedTuple, Self

import numpy as np
from msgspec import Struct

from zhaniao.arena.executors import Executor, interrupts_held
from zhaniao.arena.runs import Progress
from zhaniao.bots.expert import weights
from zhaniao.bots.expert.kernels.network import NETWORK
from zhaniao.bots.expert.weights import Network
from zhaniao.codec import encode
from zhaniao.engine.rules import Rules
from zhaniao.errors import InputError
from zhaniao.rules import FAMILIES, get_rules, resolved
from zhaniao.rules.options import OptionValue
from zhaniao.training.gradient import flat
from zhaniao.training.learner import LEARNER, Learner, Part, starting_from, study, with_random_units
from zhaniao.training.practice import PracticeBatch, practise, watch
from zhaniao.training.variety import random_rules, usual_rules

BATCHES: Final = 8
BATCH_HANDS: Final = 240
ROUND_HANDS: Final = BATCHES * BATCH_HANDS

_RANDOM_TABLES: Final = 160
_LAST_RATE: Final = 3e-5
_READER_ROUNDS: Final = 300
_VARIED_HANDS: Final = 3_200_000
_FIT_HANDS: Final = 240_000
_SAVE_SECONDS: Final = 20
_CURVE_POINTS: Final = 12


class TrainingStage(NamedTuple):
    """A stretch of rounds, over which the learning rate falls from `rate` to almost nothing."""

    rounds: range
    part: Part
    rate: float
    exploration: float
    own_batches: int
    """Of a round's batches, those against greedy under the plan's rules, or by turns the family's games.

    One more is against itself. Any others are under the family's usual tables and random rules.
    """


class TrainingPlan(Struct, frozen=True):
    """Everything that the trained weights depend on, but for those that it starts from."""

    family: str
    options: dict[str, OptionValue]
    rounds: int
    seed: int
    varied: bool
    """Over varied rules too, as the shipped weights are made. If not, it is a fit to the plan's rules alone."""

    @classmethod
    def of(cls, rules: Rules, hands: int | None, seed: int, varied: bool) -> Self:
        if hands is None:
            hands = _VARIED_HANDS if varied else _FIT_HANDS
        return cls(rules.family, resolved(rules), -(-hands // ROUND_HANDS), seed % 2**64, varied)

    @property
    def hands(self) -> int:
        return self.rounds * ROUND_HANDS

    def stages(self, from_scratch: bool) -> list[TrainingStage]:
        """Divide the rounds into stages. The reader comes first, as the values rest on it.

        The last stage explores little, so that the moves that seem best are those put to the test.
        """
        read = min(_READER_ROUNDS, self.rounds // 6)
        if not self.varied:
            return [
                TrainingStage(range(read), "reader", 3e-3, 1, BATCHES - 1),
                TrainingStage(range(read, self.rounds), "values", 4e-4, 0.3, BATCHES - 1),
            ]
        broad = 3 * self.rounds // 4 if from_scratch else read
        return [
            TrainingStage(range(read), "reader", 1e-2, 1, 4),
            TrainingStage(range(read, broad), "values", 2.5e-3, 1, 3),
            TrainingStage(range(broad, self.rounds), "values", 7e-4, 0.3, 5),
        ]


class CurvePoint(NamedTuple):
    hands: int
    points_per_hand: float
    """Against greedy under the plan's rules since the point before, in the model and while exploring."""
    standard_error: float


@dataclass
class TrainingRun:
    plan: TrainingPlan
    stages: list[TrainingStage]
    checkpoint: Path
    learner: Learner
    scores: list[tuple[float, float, float]]
    """For each finished round: the count, sum and sum of squares of the scores under the plan's rules."""

    @classmethod
    def open(cls, plan: TrainingPlan, start: Network | None, folder: Path) -> Self:
        """Open the run as it was last saved in `folder`, or a new one if there is none that can be read.

        Without `start` it begins with random weights.
        """
        first = with_random_units(
            np.zeros(1, NETWORK) if start is None else start, np.random.default_rng(plan.seed)
        )
        name = sha256(encode(plan) + first.tobytes()).hexdigest()[:12]
        checkpoint, stages = folder / f"unfinished-{plan.family}-{name}.npz", plan.stages(start is None)
        with suppress(FileNotFoundError, InputError), weights.read_arrays(checkpoint) as saved:
            scores = [tuple(row) for row in saved["scores"].tolist()]
            return cls(plan, stages, checkpoint, saved["learner"].view(LEARNER).reshape(1), scores)
        return cls(plan, stages, checkpoint, starting_from(first), [])

    @property
    def hands(self) -> int:
        """Count the hands played so far."""
        return len(self.scores) * ROUND_HANDS

    @property
    def network(self) -> Network:
        return self.learner["average"].copy()

    def save(self) -> None:
        weights.write_arrays(self.checkpoint, learner=self.learner, scores=self.scores)

    def run(self, executor: Executor, progress: Progress = lambda hands: None) -> Network:
        """Finish the plan. It is saved every so often, and also when Ctrl-C or an error stops it."""
        self.save()  # a folder that cannot be written to should be heard of now
        saved = monotonic()
        try:
            executor.prepare(partial(_warm_up, next(self._batches(self.stages[-1]))._replace(hands=1)))
            while len(self.scores) < self.plan.rounds:
                self._round(executor)
                progress(ROUND_HANDS)
                if monotonic() - saved > _SAVE_SECONDS:
                    self.save()
                    saved = monotonic()
        finally:
            with interrupts_held():
                self.save()
        return self.network

    def curve(self) -> list[CurvePoint]:
        points, rounds = [], len(self.stages[0].rounds)  # the reader's keep no score
        scores = np.array(self.scores[rounds:])
        for part in np.array_split(scores, min(_CURVE_POINTS, len(scores))):
            rounds += len(part)
            count, total, squares = part.sum(axis=0).tolist()
            error = ((squares - total**2 / count) / (count * (count - 1))) ** 0.5
            points.append(CurvePoint(rounds * ROUND_HANDS, total / count, error))
        return points

    def _stage(self) -> TrainingStage:
        return next(stage for stage in self.stages if len(self.scores) in stage.rounds)

    def _batches(self, stage: TrainingStage) -> Iterator[PracticeBatch]:
        plan, number = self.plan, len(self.scores)
        chance, network = Random(f"{plan.seed}/{number}"), self.network
        tables = [plan.options] * (stage.own_batches + 1)
        if plan.varied:
            games = [resolved(get_rules(preset)) for preset in FAMILIES[plan.family].games]
            tables = [games[(number + place) % len(games)] for place in range(len(tables))]
            tables.append(resolved(chance.choice(usual_rules(plan.family))))
            tables += chance.sample(_random_tables(plan.family, plan.seed), BATCHES - len(tables))
        for place, options in enumerate(tables):
            seed, self_play = (plan.seed, number, place), place == stage.own_batches
            yield PracticeBatch(
                plan.family, options, network, BATCH_HANDS, seed, stage.exploration, self_play
            )

    def _round(self, executor: Executor) -> None:
        number, stage = len(self.scores), self._stage()
        results = list(executor.map(watch if stage.part == "reader" else practise, self._batches(stage)))
        points = np.concatenate([result.points for result in results[: stage.own_batches]])
        samples = np.concatenate([flat(result.samples) for result in results]).view(results[0].samples.dtype)
        rate = stage.rate + (_LAST_RATE - stage.rate) * stage.rounds.index(number) / len(stage.rounds)
        chance = np.random.default_rng((self.plan.seed, number, BATCHES))
        with interrupts_held():
            if number == stage.rounds.start:
                self.learner = starting_from(self.network)
            study(self.learner, stage.part, samples[:, 0], rate, chance)
            self.scores.append((len(points), float(points.sum()), float(points @ points)))


def _warm_up(batch: PracticeBatch) -> None:
    practise(batch)


@lru_cache(maxsize=1)
def _random_tables(family: str, seed: int) -> list[dict[str, OptionValue]]:
    """Draw a fixed number of random tables, because each takes as long to prepare as to practise on."""
    chance = Random(f"training/{seed}")
    return [resolved(random_rules(family, chance)) for _ in range(_RANDOM_TABLES)]
