"""Zhaniao beside mahjong packages from PyPI, on one core, in one run.

The peers play other rules (riichi, or RLCard's simplified game), so a ratio compares the cost of like work, not
of the same work. Each side is timed in CPU time, in alternating rounds, and the median round counts. No hand is
used twice, so a cache of whole hands cannot answer.
"""

import argparse
import json
import os
import platform
import time
from collections.abc import Callable, Iterator
from itertools import count, islice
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
from wins import fresh_wins, greedy_hand

import zhaniao
from zhaniao.bots import warm_up

Round = Callable[[], float]
"""Prepares fresh input, does the work, and gives its rate."""

CHANGSHA = zhaniao.get_rules("changsha")
SUANFAN = zhaniao.get_rules("suanfan")
HANDS = 200
random = Random(2027)
seeds = count()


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


def our_random_hand() -> int:
    """Plays one; the actions that it took."""
    deal = zhaniao.new_deal(CHANGSHA, next(seeds))
    while deal.offers:
        seat, offers = next(iter(deal.offers.items()))
        deal.act(seat, random.choice(offers))
    return len(deal.moves)


def riichienv_hand() -> int:
    steps = 0
    env = riichienv.RiichiEnv(game_mode="4p-red-single", skip_mjai_logging=True, seed=next(seeds))
    asked = env.reset()
    while not env.done():
        actions = {seat: random.choice(seen.legal_actions()) for seat, seen in asked.items()}
        steps += len(actions)
        asked = env.step(actions)
    return steps


def steps_of(hand: Callable[[], int]) -> Round:
    return lambda: rate(lambda: sum(hand() for _ in range(HANDS)))


def hands_of(hand: Callable[[], object]) -> Round:
    return lambda: calls(hand, [()] * HANDS)


def rlcard_steps() -> float:
    env = rlcard.make("mahjong", {"seed": next(seeds)})

    def work() -> int:
        steps = 0
        for _ in range(15):
            state, _ = env.reset()
            while not env.is_over():
                state, _ = env.step(random.choice(list(state["legal_actions"])))
                steps += 1
        return steps

    return rate(work)


def random_hands(hands: int) -> np.ndarray:
    """Rows of fourteen of the 108 suited tiles, each numbered as four times its kind plus its copy."""
    walls = np.tile(np.arange(108, dtype=np.uint8), (hands, 1))
    return np.random.default_rng(next(seeds)).permuted(walls, axis=1)[:, :14]


def random_counts(hands: int) -> np.ndarray:
    counts = np.zeros((hands, 34), np.uint8)
    for column in random_hands(hands).T:
        counts[np.arange(hands), column // 4] += 1
    return counts


def our_distance() -> float:
    return calls(zhaniao.distance, [(row.tobytes(), CHANGSHA) for row in random_counts(100_000)])


def xiangting_distance() -> float:
    four = xiangting.PlayerCount.FOUR
    return calls(
        xiangting.calculate_replacement_number, [(row, four) for row in random_counts(100_000).tolist()]
    )


def our_batch() -> float:
    counts = random_counts(300_000)
    return rate(lambda: len(zhaniao.distances(counts, CHANGSHA)))


def riichienv_distance() -> float:
    return calls(riichienv.calculate_shanten, [(row,) for row in random_hands(100_000).tolist()])


def our_score(rules: zhaniao.Rules) -> Round:
    def paid(claim: zhaniao.Claim, birds: list[zhaniao.Tile]) -> list[int]:
        score = rules.score(claim)
        assert isinstance(score, zhaniao.Score)
        return rules.settle([score], birds).payments(rules.players)

    def one_round() -> float:
        claims = fresh_wins(rules.family, 1000, next(seeds))
        birds = zhaniao.TILES[:27]
        return calls(paid, [(claim, random.choices(birds, k=rules.birds.turned)) for claim in claims])

    return one_round


def complete_riichi_hands() -> Iterator[tuple[list[int], int]]:
    """Concealed hands of four sets and a pair, and a winning tile."""
    while True:
        kinds = [random.randrange(34)] * 2
        for low in random.choices(range(34), k=4):
            run = low < 27 and low % 9 < 7 and random.random() < 0.85
            kinds += [low, low + 1, low + 2] if run else [low] * 3
        if max(map(kinds.count, kinds)) <= 4:
            tiles = [4 * kind + kinds[:place].count(kind) for place, kind in enumerate(kinds)]
            yield tiles, random.choice(tiles)


def mahjong_score() -> float:
    config = HandConfig(is_tsumo=True)

    def paid(tiles: list[int], win: int) -> None:
        assert HandCalculator.estimate_hand_value(tiles, win, config=config).error is None

    return calls(paid, list(islice(complete_riichi_hands(), 2000)))


PAIRS: dict[str, tuple[Round, Round]] = {
    "steps_vs_riichienv": (steps_of(our_random_hand), steps_of(riichienv_hand)),
    "steps_vs_rlcard": (steps_of(our_random_hand), rlcard_steps),
    "hands_vs_riichienv": (hands_of(lambda: greedy_hand(CHANGSHA, random)), hands_of(riichienv_hand)),
    "distance_vs_xiangting": (our_distance, xiangting_distance),
    "batch_distance_vs_riichienv": (our_batch, riichienv_distance),
    "score_vs_mahjong": (our_score(CHANGSHA), mahjong_score),
    "suanfan_score_vs_mahjong": (our_score(SUANFAN), mahjong_score),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    for rules in (CHANGSHA, SUANFAN):
        warm_up(rules, ["greedy"])
    rates = {}
    for name, sides in track(
        PAIRS.items(), "Timing", console=Console(stderr=True), transient=True, auto_refresh=False
    ):
        # The first round is for loading and compiling, and does not count.
        _, *rounds = [[side() for side in sides] for _ in range(arguments.rounds + 1)]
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
