"""Learn Changsha mahjong by self-play, with REINFORCE and NumPy alone, and then play three random players.

python examples/learn.py [--hands 10000] [--test-hands 2000] [--seed 0]
"""

import argparse

import numpy as np

from zhaniao.env import env
from zhaniao.env.observations import field

game = env(rules="changsha")
ACTIONS = game.unwrapped.actions
KINDS = sorted({type(action).__name__ for action in ACTIONS})
KIND = np.array([KINDS.index(type(action).__name__) for action in ACTIONS])
TILE = np.array([getattr(action, "tile", 0) for action in ACTIONS])
HAS_TILE = np.array([hasattr(action, "tile") for action in ACTIONS])

RANK = np.arange(34) % 9 + 1
SAME_SUIT = np.arange(34)[:, None] // 9 == np.arange(34) // 9
NEAR = [SAME_SUIT & (abs(RANK[:, None] - RANK) == gap) for gap in (1, 2)]
FEATURES = 8


def features(observation, legal):
    """For each legal action, how its tile sits in the hand. Every tile shares the same few weights."""
    hand = field(observation, "hand")
    held = (hand > 0).astype(int)
    leader, terminal = RANK % 3 == 2, RANK % 8 == 1
    tiles = np.array(
        [hand >= 2, hand >= 3, NEAR[0] @ held, NEAR[1] @ held, leader, leader & (hand == 2), terminal]
    )
    return np.column_stack([np.ones(len(legal)), tiles.T[TILE[legal]] * HAS_TILE[legal, None]])


def play(weights, learners, random):
    """One hand, in which the other seats play at random. Each seat's points, and its policy gradient."""
    game.reset(seed=int(random.integers(2**63)))
    points, gradients = np.zeros(4), np.zeros((4, *weights.shape))
    for agent in game.agent_iter():
        observation, reward, over, _, _ = game.last()
        seat = game.possible_agents.index(agent)
        points[seat] += reward
        legal = np.flatnonzero(observation["action_mask"])
        if over or seat not in learners:
            game.step(None if over else legal[random.integers(len(legal))])
            continue
        inputs = features(observation["observation"], legal)
        logits = (inputs * weights[KIND[legal]]).sum(axis=1)
        choice = np.argmax(logits + random.gumbel(size=len(legal)))
        chances = np.exp(logits - np.logaddexp.reduce(logits))
        np.add.at(
            gradients[seat], KIND[legal], ((np.arange(len(legal)) == choice) - chances)[:, None] * inputs
        )
        game.step(legal[choice])
    return points, gradients


def train(hands, random, batch=50, rate=0.1):
    weights, spread = np.zeros((2, len(KINDS), FEATURES))
    for step in range(1, hands // batch + 1):
        results = [play(weights, range(4), random) for _ in range(batch)]
        # Payments vary a hundredfold, and their sign is a far steadier teacher.
        gradient = sum(np.tensordot(np.sign(points), gradients, 1) for points, gradients in results)
        spread += (gradient**2 - spread) / min(step, 20)
        weights += rate * gradient / (np.sqrt(spread) + 1e-8)
    return weights


def measure(weights, hands, random):
    """The mean points a hand against three random players, from each seat in turn, and its standard error."""
    points = [play(weights, [hand % 4], random)[0][hand % 4] for hand in range(hands)]
    return np.mean(points), np.std(points, ddof=1) / np.sqrt(hands)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=10_000)
    parser.add_argument("--test-hands", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    random = np.random.default_rng(arguments.seed)
    for name, hands in (("untrained", 0), ("trained", arguments.hands)):
        mean, error = measure(train(hands, random), arguments.test_hands, random)
        print(f"{name}: {mean:+.2f} ± {error:.2f} points a hand against random", flush=True)
