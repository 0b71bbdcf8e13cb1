"""Winning hands from simulated play, for the benchmarks that time a scorer."""

from concurrent.futures import ProcessPoolExecutor
from random import Random

import zhaniao
from zhaniao.arena.play import play


def greedy_hand(rules: zhaniao.Rules, random: Random) -> zhaniao.Deal:
    bots = [zhaniao.make_bot("greedy", rules).choose for _ in range(rules.players)]
    return play(rules, zhaniao.Wall.shuffled(rules.forms.kinds, random), bots)


def fresh_wins(preset: str, number: int, seed: int) -> list[zhaniao.Claim]:
    """Another process plays the hands, so that this one has never scored them."""
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(_wins, preset, number, seed).result()


def _wins(preset: str, number: int, seed: int) -> list[zhaniao.Claim]:
    rules, random = zhaniao.get_rules(preset), Random(seed)
    claims: list[zhaniao.Claim] = []
    while len(claims) < number:
        table = greedy_hand(rules, random).table
        if table.ending and table.ending.winners and (claim := table.view(table.ending.winners[0]).claim()):
            claims.append(claim)
    return claims
