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


def batch_side(rules: str, **arguments: object) -> Side:
    games = batch(rules, GAMES, **arguments)
    games.reset(seed=0)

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
    if parser.parse_args().mahjax:
        contests = {"self-play": {"mahjax": mahjax_side(), "batch": batch_side("changsha", self_play=True)}}
    else:
        presets = ("changsha", "zhuanzhuan", "hongzhong")
        contests = {name: {"single": single_side(name), "batch": batch_side(name)} for name in presets}
    for name, sides in contests.items():
        other, ours = (found := rates(sides)).values()
        print(json.dumps({name: found | {"ratio": round(ours["processor"] / other["processor"], 1)}}))


if __name__ == "__main__":
    main()
