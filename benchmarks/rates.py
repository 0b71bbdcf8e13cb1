"""Rates that have no peer to stand beside, on one core in CPU time. Each is the median of five rounds."""

import json
import time
from collections.abc import Callable
from statistics import median

import numpy as np

import zhaniao
from zhaniao.env import single


def rate(work: Callable[[int], int]) -> int:
    def timed(seed: int) -> float:
        start = time.process_time()
        return work(seed) / (time.process_time() - start)

    # The first round is for loading and compiling.
    _, *rounds = map(timed, range(6))
    return round(median(rounds))


def learner_steps(seed: int) -> int:
    """A random learner among three `greedy`, with masks and resets."""
    game, chance, steps = single("changsha", "greedy"), np.random.default_rng(seed), 4000
    game.reset(seed=seed)
    for draw in chance.random(steps):
        legal = game.action_masks().nonzero()[0]
        if game.step(legal[int(draw * len(legal))])[2]:
            game.reset()
    return steps


def greedy_hands(seed: int) -> int:
    return zhaniao.simulate(["greedy"] * 4, 400, seed=seed).hands


def main() -> None:
    chance = np.random.default_rng(0)
    batches = [
        chance.multivariate_hypergeometric([4] * 27 + [0] * 7, 14, 300_000, method="count") for _ in range(6)
    ]
    batches = [batch.astype(np.uint8) for batch in batches]
    figures = {
        "learner_steps": rate(learner_steps),
        "greedy_hands": rate(greedy_hands),
        "batch_distances": rate(lambda seed: len(zhaniao.distances(batches[seed]))),
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
