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
from zhaniao.bots.expert.weights import Network
from zhaniao.codec import encode
from zhaniao.engine.rules import Rules
from zhaniao.errors import InputError
from zhaniao.rules import FAMILIES, get_rules, resolved
from zhaniao.rules.options import OptionValue
from zhaniao.training.learner import LEARNER, Learner, random_network, starting_from, study
from zhaniao.training.practice import PracticeBatch, practise
from zhaniao.training.variety import random_rules

BATCHES: Final = 8
BATCH_HANDS: Final = 240
ROUND_HANDS: Final = BATCHES * BATCH_HANDS

_RANDOM_TABLES: Final = 160
_LAST_RATE: Final = 3e-5
_FIT_SHORTER: Final = 10
_SAVE_SECONDS: Final = 20
_CURVE_POINTS: Final = 12


class TrainingStage(NamedTuple):
    """A stretch of rounds, over which the learning rate falls from `rate` to almost nothing."""

    rounds: range
    rate: float
    exploration: float
    own_drills: int
    """Of a round's drills, those under the plan's rules. Of the others one is a preset, and the rest are random."""


class TrainingPlan(Struct, frozen=True):
    """Everything that the trained weights depend on."""

    family: str
    options: dict[str, OptionValue]
    rounds: int
    seed: int
    from_scratch: bool
    """From random weights and over varied rules, as the shipped weights are made. If not, those are fitted."""

    @classmethod
    def of(cls, rules: Rules, hands: int | None, seed: int, from_scratch: bool) -> Self:
        if hands is None:
            hands = weights.shipped_hands(rules.family) // (1 if from_scratch else _FIT_SHORTER)
        return cls(rules.family, resolved(rules), -(-hands // ROUND_HANDS), seed % 2**64, from_scratch)

    @property
    def hands(self) -> int:
        return self.rounds * ROUND_HANDS

    def term(self, number: int) -> TrainingStage:
        """The term of a round. The last explores little, so that the moves that seem best are those put to the test."""
        if not self.from_scratch:
            return TrainingStage(range(self.rounds), 4e-4, 0.3, BATCHES)
        broad = 3 * self.rounds // 4
        if number < broad:
            return TrainingStage(range(broad), 2.5e-3, 1, 4)
        return TrainingStage(range(broad, self.rounds), 8e-4, 0.3, 6)

    def checkpoint(self, folder: Path) -> Path:
        return folder / f"unfinished-{self.family}-{sha256(encode(self)).hexdigest()[:12]}.npz"


class CurvePoint(NamedTuple):
    hands: int
    points_per_hand: float
    """Against greedy under the plan's rules since the point before, in the model and while exploring."""
    standard_error: float


@dataclass
class TrainingRun:
    plan: TrainingPlan
    checkpoint: Path
    learner: Learner
    scores: list[tuple[float, float, float]]
    """For each finished round: the count, sum and sum of squares of the scores under the plan's rules."""

    @classmethod
    def open(cls, plan: TrainingPlan, folder: Path) -> Self:
        """The run as it was last saved in `folder`, or a new one if there is none that can be read."""
        checkpoint = plan.checkpoint(folder)
        with suppress(FileNotFoundError, InputError):
            saved = weights.read_arrays(checkpoint, learner=LEARNER)
            return cls(plan, checkpoint, saved["learner"], [tuple(row) for row in saved["scores"].tolist()])
        start = (
            random_network(np.random.default_rng(plan.seed))
            if plan.from_scratch
            else weights.shipped(plan.family)
        )
        return cls(plan, checkpoint, starting_from(start), [])

    @property
    def hands(self) -> int:
        """Played so far."""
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
            executor.prepare(partial(_warm_up, next(self._batches())._replace(hands=1)))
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
        points, rounds = [], 0
        for part in np.array_split(np.array(self.scores), min(_CURVE_POINTS, len(self.scores))):
            rounds += len(part)
            count, total, squares = part.sum(axis=0).tolist()
            error = ((squares - total**2 / count) / (count * (count - 1))) ** 0.5
            points.append(CurvePoint(rounds * ROUND_HANDS, total / count, error))
        return points

    def _batches(self) -> Iterator[PracticeBatch]:
        plan, number = self.plan, len(self.scores)
        term, chance, network = plan.term(number), Random(f"{plan.seed}/{number}"), self.network
        tables = [plan.options] * term.own_drills
        if others := BATCHES - term.own_drills:
            tables.append(resolved(get_rules(chance.choice(list(FAMILIES[plan.family].presets)))))
            tables += chance.sample(_random_tables(plan.family, plan.seed), others - 1)
        for place, options in enumerate(tables):
            yield PracticeBatch(
                plan.family, options, network, BATCH_HANDS, (plan.seed, number, place), term.exploration
            )

    def _round(self, executor: Executor) -> None:
        number = len(self.scores)
        term, results = self.plan.term(number), list(executor.map(practise, self._batches()))
        points = np.concatenate([result.points for result in results[: term.own_drills]])
        samples = np.concatenate([result.samples for result in results])
        rate = term.rate + (_LAST_RATE - term.rate) * term.rounds.index(number) / len(term.rounds)
        with interrupts_held():
            if number == term.rounds.start:
                self.learner = starting_from(self.network)
            study(self.learner, samples, rate, np.random.default_rng((self.plan.seed, number, BATCHES)))
            self.scores.append((len(points), float(points.sum()), float(points @ points)))


def _warm_up(batch: PracticeBatch) -> None:
    practise(batch)


@lru_cache(maxsize=1)
def _random_tables(family: str, seed: int) -> list[dict[str, OptionValue]]:
    """A fixed number of them, because each takes as long to prepare as to drill."""
    chance = Random(f"training/{seed}")
    return [resolved(random_rules(family, chance)) for _ in range(_RANDOM_TABLES)]
