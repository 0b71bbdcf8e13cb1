"""Zhaniao beside mahjong packages from PyPI, on one core, in one run.

The peers play other rules (riichi, or RLCard's simplified game), so the answers differ. But in each round
both sides get the same hands in the same form, and do the same job: both build what a player sees at every step,
and both are called once a hand. Each is timed in CPU time, in alternating rounds, and the median round counts. No
side sees a hand twice, so a cache of whole hands cannot answer.
"""

import argparse
import json
import os
import platform
import time
from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from statistics import median

import numpy as np
import riichienv
import rlcard
import xiangting
from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table

import zhaniao
from zhaniao.env.observations import encode

Round = Callable[[int], float]
"""Prepares the input that a seed gives, does the work, and gives its rate."""

CHANGSHA = zhaniao.get_rules("changsha")
SUANFAN = zhaniao.get_rules("suanfan", {"minimum_fan": 0})
HANDS = 200


def rate(work: Callable[[], int]) -> float:
    start = time.process_time()
    done = work()
    return done / (time.process_time() - start)


def calls(function: Callable[..., object], arguments: list[tuple[object, ...]]) -> float:
    def work() -> int:
        for each in arguments:
            function(*each)
        return len(arguments)

    return rate(work)


def our_steps(observe: Callable[[zhaniao.View], object] | None) -> Round:
    def work(random: Random) -> int:
        steps = 0
        for _ in range(HANDS):
            deal = zhaniao.new_deal(CHANGSHA, random.getrandbits(32))
            while deal.offers:
                seat, offers = next(iter(deal.offers.items()))
                view = deal.view(seat)
                if observe:
                    observe(view)
                deal.act(seat, random.choice(offers))
            steps += len(deal.moves)
        return steps

    return lambda seed: rate(lambda: work(Random(seed)))


def riichienv_steps(seed: int) -> float:
    def work(random: Random) -> int:
        steps = 0
        for _ in range(HANDS):
            env = riichienv.RiichiEnv(
                game_mode="4p-red-single", skip_mjai_logging=True, seed=random.getrandbits(32)
            )
            asked = env.reset()
            while not env.done():
                actions = {seat: random.choice(seen.legal_actions()) for seat, seen in asked.items()}
                steps += len(actions)
                asked = env.step(actions)
        return steps

    return rate(lambda: work(Random(seed)))


def rlcard_steps(seed: int) -> float:
    env, random = rlcard.make("mahjong", {"seed": seed}), Random(seed)

    def work() -> int:
        steps = 0
        for _ in range(15):
            state, _ = env.reset()
            while not env.is_over():
                state, _ = env.step(random.choice(list(state["legal_actions"])))
                steps += 1
        return steps

    return rate(work)


def random_hands(seed: int) -> np.ndarray:
    """Rows of fourteen of the 108 suited tiles, each numbered as four times its kind plus its copy."""
    walls = np.tile(np.arange(108, dtype=np.uint8), (100_000, 1))
    return np.random.default_rng(seed).permuted(walls, axis=1)[:, :14]


def random_counts(seed: int) -> np.ndarray:
    hands = random_hands(seed)
    counts = np.zeros((len(hands), 34), np.uint8)
    for column in hands.T:
        counts[np.arange(len(hands)), column // 4] += 1
    return counts


def on_counts(form: Callable[[np.ndarray], object]) -> tuple[Round, Round]:
    def side(function: Callable[..., int], rules: object) -> Round:
        return lambda seed: calls(function, [(form(row), rules) for row in random_counts(seed)])

    peer = side(xiangting.calculate_replacement_number, xiangting.PlayerCount.FOUR)
    return side(zhaniao.distance, CHANGSHA), peer


def on_tiles(function: Callable[..., int], *more: object) -> Round:
    return lambda seed: calls(function, [(row, *more) for row in random_hands(seed).tolist()])


def complete_hands(seed: int) -> Iterator[tuple[list[int], int]]:
    """Concealed suited hands of four sets and a 2, 5 or 8 pair, whose last tile wins in all three games."""
    random = Random(seed)
    while True:
        kinds = [random.randrange(1, 27, 3)] * 2
        for low in random.choices(range(27), k=4):
            kinds += [low, low + 1, low + 2] if low % 9 < 7 and random.random() < 0.85 else [low] * 3
        if max(map(kinds.count, kinds)) <= 4:
            tiles = [4 * kind + kinds[:place].count(kind) for place, kind in enumerate(kinds)]
            yield tiles, random.choice(tiles)


def on_wins(paid: Callable[[list[int], int], object]) -> Round:
    return lambda seed: calls(paid, list(islice(complete_hands(seed), 2000)))


def our_payments(rules: zhaniao.Rules) -> Callable[[list[int], int], object]:
    birds = zhaniao.parse_tiles("2p 7s")[: rules.birds.turned]

    def paid(tiles: list[int], win: int) -> list[int]:
        hand = tuple(sorted([zhaniao.TILES[tile >> 2] for tile in tiles if tile != win]))
        score = rules.score(zhaniao.Claim(hand, (), (zhaniao.TILES[win >> 2],)))
        assert isinstance(score, zhaniao.Score)
        return rules.settle([score], birds).payments(rules.players)

    return paid


def mahjong_payments(tiles: list[int], win: int) -> None:
    assert HandCalculator.estimate_hand_value(tiles, win, config=SELF_DRAWN).error is None


def riichienv_payments(tiles: list[int], win: int) -> None:
    assert riichienv.HandEvaluator(tiles, []).calc(win, [], TSUMO).is_win


SELF_DRAWN = HandConfig(is_tsumo=True)
TSUMO = riichienv.Conditions(tsumo=True)
PAIRS: dict[str, tuple[Round, Round]] = {
    "steps_vs_riichienv": (our_steps(None), riichienv_steps),
    "steps_vs_rlcard": (our_steps(encode), rlcard_steps),
    "distance_vs_xiangting": on_counts(np.ndarray.tolist),
    "bytes_distance_vs_xiangting": on_counts(np.ndarray.tobytes),
    "distance_vs_riichienv": (
        on_tiles(zhaniao.numbered_distance, CHANGSHA),
        on_tiles(riichienv.calculate_shanten),
    ),
    "score_vs_mahjong": (on_wins(our_payments(CHANGSHA)), on_wins(mahjong_payments)),
    "score_vs_riichienv": (on_wins(our_payments(CHANGSHA)), on_wins(riichienv_payments)),
    "suanfan_score_vs_mahjong": (on_wins(our_payments(SUANFAN)), on_wins(mahjong_payments)),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--only", default="", help="time only the ratios with this in their names")
    arguments = parser.parse_args()
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    rates = {}
    chosen = [(name, sides) for name, sides in PAIRS.items() if arguments.only in name]
    for name, sides in track(
        chosen, "Timing", console=Console(stderr=True), transient=True, auto_refresh=False
    ):
        # The first round is for loading and compiling, and does not count.
        _, *rounds = [[side(seed) for side in sides] for seed in range(arguments.rounds + 1)]
        rates[name] = {"ours": median(ours for ours, _ in rounds), "peer": median(peer for _, peer in rounds)}
    ratios = {name: round(each["ours"] / each["peer"], 3) for name, each in rates.items()}
    if arguments.json:
        machine = f"{platform.machine()}, Python {platform.python_version()}"
        print(json.dumps({"ratios": ratios, "per_second": rates, "machine": machine}))
        return
    table = Table(Column("Ratio", no_wrap=True), "Ours a second", "The peer's", "Ours over the peer's")
    for name, each in rates.items():
        table.add_row(name, f"{each['ours']:,.0f}", f"{each['peer']:,.0f}", f"{ratios[name]:.2f}")
    Console().print(table)


if __name__ == "__main__":
    main()
