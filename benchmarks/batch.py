"""The batch environment beside `single`, and with `--mahjax` beside mahjax, in processor time and in one run.

Each side plays 256 games with a random legal action in each, builds every observation and mask, and deals again when
a hand ends. Choosing the actions is not timed, and a step that only deals is not counted. Sides take turns for five
rounds after one to warm up, and each figure is the median. Beside mahjax, both sides play every seat; it plays riichi,
and is spared dealing.
"""

import argparse
import json
import time
from collections.abc import Callable
from statistics import median

import numpy as np

from zhaniao.env import batch, single

GAMES = 256
Side = Callable[[], int]
"""Plays some steps, and returns how many."""


class Stopwatch:
    """Adds up the processor time of all threads, and the time on the clock, inside `with`."""

    def __init__(self) -> None:
        self.seconds = np.zeros(2)

    def __enter__(self) -> None:
        self.seconds -= time.process_time(), time.perf_counter()

    def __exit__(self, *_: object) -> None:
        self.seconds += time.process_time(), time.perf_counter()


WATCH, CHANCE = Stopwatch(), np.random.default_rng(0)


def random_actions(masks: np.ndarray) -> np.ndarray:
    return ((CHANCE.random(masks.shape, np.float32) + 1) * masks).argmax(axis=-1)


def single_side(rules: str) -> Side:
    game = single(rules)
    game.reset(seed=0)

    def play() -> int:
        for _ in range(2000):
            action = random_actions(game.action_masks())
            with WATCH:
                if game.step(action)[2]:
                    game.reset()
        return 2000

    return play


def batch_side(rules: str, seed: int, **arguments: object) -> Side:
    """Make a side of the batch. Each needs a `seed` of its own, since all share what the kernels remember."""
    games = batch(rules, GAMES, **arguments)
    games.reset(seed=seed)

    def play() -> int:
        steps = 0
        for _ in range(150):
            actions = random_actions(games.action_masks())
            with WATCH:
                over = games.step(actions)[2]
            steps += GAMES - int(over.sum())
        return steps

    return play


def mahjax_side() -> Side:
    import jax
    import mahjax

    game, key = mahjax.make("no_red_mahjong", round_mode="single", observe_type="dict"), jax.random.PRNGKey(0)
    states = dealt = jax.jit(jax.vmap(game.init))(jax.random.split(key, GAMES))

    # Its own auto_reset deals every game at every step. Starting again from a kept deal spares it all dealing.
    def one_step(state, action, key, first):
        state = game.step(state, action, key)
        state = jax.tree.map(lambda new, old: jax.numpy.where(state.terminated, new, old), first, state)
        return state, game.observe(state)

    @jax.jit
    def step(states, actions, key, dealt):
        key, used = jax.random.split(key)
        return *jax.vmap(one_step)(states, actions, jax.random.split(used, GAMES), dealt), key

    def play() -> int:
        nonlocal states, key
        for _ in range(30):
            actions = random_actions(np.asarray(states.legal_action_mask)).astype(np.int32)
            with WATCH:
                states, _, key = jax.block_until_ready(step(states, actions, key, dealt))
        return 30 * GAMES

    return play


def rates(sides: dict[str, Side]) -> dict[str, dict[str, int]]:
    """Return each side's steps in a second of processor time, and in a second on the clock."""
    rounds: dict[str, list[np.ndarray]] = {name: [] for name in sides}
    for _ in range(6):
        for name, play in sides.items():
            WATCH.seconds[:] = 0
            rounds[name].append(play() / WATCH.seconds)
    return {
        name: {
            clock: round(median(each[place] for each in own[1:]))
            for place, clock in enumerate(("processor", "clock"))
        }
        for name, own in rounds.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mahjax", action="store_true", help="needs `pip install mahjax`")
    mahjax = parser.parse_args().mahjax
    for rules in ["changsha"] if mahjax else ["changsha", "zhuanzhuan", "hongzhong"]:
        sides = {"mahjax": mahjax_side()} if mahjax else {"single": single_side(rules)}
        sides["batch"] = batch_side(rules, 0, self_play=mahjax)
        sides["batch_on_one_core"] = batch_side(rules, 1, self_play=mahjax, jobs=1)
        other, ours, alone = (found := rates(sides)).values()
        ratios = {
            "ratio": ours["processor"] / other["processor"],
            "ratio_on_one_core": alone["processor"] / other["processor"],
            "gain_from_all_cores": ours["clock"] / alone["clock"],
        }
        print(json.dumps({rules: found | {name: round(ratio, 2) for name, ratio in ratios.items()}}))


if __name__ == "__main__":
    main()
