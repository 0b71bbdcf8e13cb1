"""Learn Changsha mahjong by PPO on the batch environment, in NumPy alone, and play the policy as a bot.

python examples/ppo.py                        # writes ppo.npz
zhaniao duel examples.ppo:Policy novice
zhaniao serve --bot examples.ppo:Policy
"""

import argparse
import time

import numpy as np

import zhaniao
from zhaniao.env import batch
from zhaniao.env.actions import ACTIONS, mask
from zhaniao.env.observations import encode, field

GAMES, STEPS, EPOCHS = 256, 32, 2
CLIP, ENTROPY, TRUST, RATE, PROGRESS = 0.2, 0.003, 0.7, 3e-3, 1.0

# An action is known by its kind and by the tiles round its own, so that every suit shares the same weights.
MOVES = ACTIONS[:244]
NAMES = [
    (type(move).__name__, getattr(move, "style", ""), move.tile - move.low if hasattr(move, "low") else 0)
    for move in MOVES
]
KINDS = list(dict.fromkeys(NAMES))
TILE = np.array([getattr(move, "tile", -1) for move in MOVES])
RANKS = TILE[:, None] % 9 + np.arange(-3, 4)
NEAR = np.where((RANKS >= 0) & (RANKS < 9) & (TILE[:, None] >= 0), TILE[:, None] + np.arange(-3, 4), 33).clip(
    0, 33
)
FIXED = np.hstack(
    [
        np.eye(len(KINDS))[list(map(KINDS.index, NAMES))],
        (TILE[:, None] >= 0) & (TILE[:, None] % 9 == np.arange(9)),
    ]
)


def features(observations, masks):
    """Return the inputs of each game, and for each legal action its inputs, its game and its number."""
    hands = field(observations, "hand")
    suits = hands[:, :27].reshape(-1, 3, 9)
    held, pairs = suits > 0, suits > 1
    sides = held[..., 1:] & held[..., :-1]
    counts = [
        held,
        pairs,
        suits > 2,
        pairs[..., 1::3],
        held[..., 1::3],
        sides,
        held[..., 2:] & held[..., :-2],
        sides[..., 1:] & sides[..., :-1],
    ]
    melds, wall = field(observations, "meld_kinds")[:, 0] > 0, field(observations, "wall")
    far = distances(observations)[:, None] > np.arange(-1, 5)
    whole = np.column_stack([far, *(each.sum(axis=(1, 2)) / 3 for each in counts), melds, wall / 50]).astype(
        np.float32
    )
    game, action = masks.nonzero()
    near = hands[game[:, None], NEAR[action]]
    seen = field(observations, "seen")[game[:, None], NEAR[action, 2:5]] / 2
    inputs = np.hstack([FIXED[action], near > 0, near > 1, near > 2, seen, whole[game]], dtype=np.float32)
    return whole, inputs, game, action


def distances(observations):
    """Return about how far each hand is from ready, with its melds taken back in as three tiles each."""
    chows, *alike = field(observations, "melds")[:, 0].transpose(1, 0, 2)
    melded = 3 * sum(alike) + sum(np.roll(chows, place, axis=1) for place in range(3))
    return zhaniao.distances((field(observations, "hand") + melded).astype(np.uint8))


def scores(weights, inputs):
    """Return the outputs and the hidden layer of a network of two layers."""
    hidden = np.maximum(inputs @ weights[0] + weights[1], 0)
    return hidden @ weights[2], hidden


class Network:
    """The weights of such a network, which learn by Adam."""

    def __init__(self, inputs, random, width=64):
        shapes = {(inputs, width): inputs**-0.5, (width,): 0.1, (1, width): 0.01}
        self.weights = [
            random.normal(0, size, shape).squeeze().astype(np.float32) for shape, size in shapes.items()
        ]
        self.moments, self.steps = [np.zeros((2, *each.shape), np.float32) for each in self.weights], 0

    def climb(self, inputs, hidden, slope, rate):
        """Take one step up an objective, given its slope at each output."""
        slope, self.steps = slope.astype(np.float32), self.steps + 1
        back = np.outer(slope, self.weights[2]) * (hidden > 0)
        for weight, (mean, square), own in zip(
            self.weights, self.moments, (inputs.T @ back, back.sum(axis=0), slope @ hidden), strict=True
        ):
            mean += 0.1 * (
                own + 1e-20 - mean
            )  # the constants keep an unused weight's moments from going subnormal
            square += (own * own + 1e-10 - square) / min(self.steps, 1000)
            weight += rate * mean / np.sqrt(square)


def log_softmax(logits, game):
    return logits - np.log(np.bincount(game, np.exp(logits.astype(float))))[game]


def improve(policy, inputs, game, chosen, old, advantage, rate):
    """Take one step on PPO's clipped objective, with a bonus for entropy."""
    logits, hidden = scores(policy.weights, inputs)
    logs = log_softmax(logits, game)
    chances, ratio = np.exp(logs), np.exp(logs[chosen] - old)
    push = advantage * ratio * ((ratio - 1) * np.sign(advantage) < CLIP)
    slope = -chances * (push[game] + ENTROPY * (logs - np.bincount(game, chances * logs)[game]))
    slope[chosen] += push
    policy.climb(inputs, hidden, slope, rate)


def train(rounds, seed=0, report=print):
    games, random = batch("changsha", GAMES), np.random.default_rng(seed)
    observations, infos = games.reset(seed=seed)
    whole, inputs, game, action = features(observations, infos["action_mask"])
    policy, critic = Network(inputs.shape[1], random), Network(whole.shape[1], random)
    playing, totals, points = np.ones(GAMES, bool), np.zeros(GAMES), []
    for number in range(1, rounds + 1):
        steps, rate = [], RATE * (1 - (number - 1) / rounds)
        for _ in range(STEPS):
            logs = log_softmax(scores(policy.weights, inputs)[0], game)
            noisy = logs + random.gumbel(size=len(logs))
            chosen = np.flatnonzero(
                noisy == np.maximum.reduceat(noisy, game.searchsorted(range(GAMES)))[game]
            )
            before = distances(observations)
            observations, rewards, over, _, infos = games.step(action[chosen])
            # A beginner hardly ever wins, so it is also paid for each step nearer. Payments count by their sign.
            taught = np.sign(rewards) + PROGRESS * (before - distances(observations))
            steps.append((whole, inputs, game, chosen, logs[chosen], taught, over, playing))
            whole, inputs, game, action = features(observations, infos["action_mask"])
            totals += rewards
            points += totals[over].tolist()
            totals[over], playing = 0, ~over  # the step after a hand's end only deals the next
        samples, advantage, later = [], 0, scores(critic.weights, whole)[0]
        for state, *choice, reward, over, real in reversed(steps):
            value = scores(critic.weights, state)[0]
            advantage, later = real * (reward - value + ~over * (later + TRUST * advantage)), value
            samples.append((state, choice, advantage, value + advantage, real))
        for place in random.permutation(EPOCHS * STEPS) % STEPS:
            state, choice, advantage, target, real = samples[place]
            improve(policy, *choice, advantage, rate)
            value, hidden = scores(critic.weights, state)
            critic.climb(state, hidden, real * (target - value), rate)
        if number % max(1, rounds // 10) == 0:
            mean, error = np.mean(points), np.std(points) / len(points) ** 0.5
            played = f"{number * STEPS * GAMES:>10,} steps, {time.process_time():3.0f} s"
            report(f"{played}: {mean:+.2f} ± {error:.2f} a hand against greedy")
            points = []
    return policy.weights


class Policy(zhaniao.Bot):
    """The trained policy as a bot for the rules `changsha`. It takes the offer that it likes best."""

    def __init__(self, rules, seed=0):
        super().__init__(rules, seed)
        with np.load("ppo.npz") as saved:
            self.weights = list(saved.values())

    def choose(self, view, offers):
        offers = zhaniao.true_offers(self.rules, view, offers)
        if len(offers) == 1:
            return offers[0]
        _, inputs, _, action = features(encode(view)[None], mask(offers, len(MOVES))[None])
        return ACTIONS[action[scores(self.weights, inputs)[0].argmax()]]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    np.savez("ppo.npz", *train(arguments.rounds, arguments.seed))
