"""The shipped expert's points a hand against greedy, in compiled play and with each wall played from every seat.

This takes out some of the luck of the wall, and is several times quicker than the referee.
"""

import argparse

import numpy as np

from zhaniao.bots.expert import weights
from zhaniao.cli.parameters import chosen_rules
from zhaniao.engine.rules import Rules
from zhaniao.rules import get_rules, resolved
from zhaniao.training.practice import PracticeBatch, practise

BATCH_HANDS = 1200
SEED = 99


def wall_scores(rules: Rules, network: weights.Network, hands: int) -> np.ndarray:
    batches = [
        PracticeBatch(rules.family, resolved(rules), network, BATCH_HANDS, (SEED, number), exploration=0)
        for number in range(-(-hands // BATCH_HANDS))
    ]
    return (
        np.concatenate([practise(batch).points for batch in batches]).reshape(-1, rules.players).mean(axis=1)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", default="changsha")
    parser.add_argument("--option", action="append", default=[])
    parser.add_argument("--hands", type=int, default=18_000)
    arguments = parser.parse_args()
    rules = get_rules(*chosen_rules(arguments.rules, tuple(arguments.option)))
    scores = wall_scores(rules, weights.shipped_for(rules), arguments.hands)
    print(f"{scores.mean():+.3f} ± {scores.std() / len(scores) ** 0.5:.3f}")


if __name__ == "__main__":
    main()
