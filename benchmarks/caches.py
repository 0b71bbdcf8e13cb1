"""Works out how much memory a server's caches would hold if each were full.

The expert plays hands of each game while every seat is given its aids, as at a table. Each cache is then emptied
in turn, and what that frees for an entry is multiplied by the most entries that it may have.
"""

import argparse
import gc
import tracemalloc
from functools import partial
from random import Random

import zhaniao
from zhaniao.app.live.aids import aids_at
from zhaniao.app.protocol.play import Prompt
from zhaniao.arena.play import play

GAMES = ("changsha", "suanfan", "hongzhong")
FEWEST_ENTRIES = 30
"""A cache with fewer is keyed by rules or words, and does not grow with play."""


def choose(rules, bot, view, offers):
    aids_at(rules, view, Prompt("", tuple(offers), False, None))
    return bot.choose(view, offers)


def play_hands(hands: int) -> None:
    for rules in map(zhaniao.get_rules, GAMES):
        seats = [partial(choose, rules, zhaniao.make_bot("expert", rules))] * rules.players
        for seed in range(hands):
            play(rules, zhaniao.Wall.shuffled(rules.forms.kinds, Random(f"{hands} {seed}")), seats)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=40, help="of each game")
    hands = parser.parse_args().hands
    play_hands(1)
    kind = type(zhaniao.hand.groupings.suit_splits)
    caches = [one for one in gc.get_objects() if type(one) is kind and one.__module__.startswith("zhaniao.")]
    caches = [one for one in caches if (one.cache_info().maxsize or 0) >= 256]
    for cache in caches:
        cache.cache_clear()
    tracemalloc.start()
    play_hands(hands)
    total = 0.0
    for cache in caches:
        info, before = cache.cache_info(), tracemalloc.get_traced_memory()[0]
        cache.cache_clear()
        if info.currsize >= FEWEST_ENTRIES:
            full = (before - tracemalloc.get_traced_memory()[0]) / info.currsize * info.maxsize / 1e6
            total += full
            print(
                f"{full:6.1f} MB  {cache.__module__}.{cache.__name__}, from {info.currsize} of {info.maxsize}"
            )
    print(f"{total:6.1f} MB  in all")


if __name__ == "__main__":
    main()
