"""How long the Suanfan scorer takes: on average over wins from play, and at worst with four wilds.

Readings multiply when the real tiles share a suit. So every ten tiles of one suit are ranked by their readings with
four wilds, and the top hundred are timed, with hands of mixed suits, each from empty caches. Times are CPU time.
"""

import argparse
import json
import time
from itertools import combinations_with_replacement
from random import Random

from wins import fresh_wins

import zhaniao
from zhaniao.hand import groupings
from zhaniao.rules.suanfan import fan
from zhaniao.tiles import COPIES, RED, SUITS, TILES, count

RULES = zhaniao.get_rules("suanfan")


def milliseconds(claims: list[zhaniao.Claim]) -> float:
    start = time.process_time()
    for claim in claims:
        RULES.score(claim)
    return 1000 * (time.process_time() - start) / len(claims)


def from_cold(real: tuple[zhaniao.Tile, ...]) -> float:
    for function in (*vars(groupings).values(), *vars(fan).values()):
        if hasattr(function, "cache_clear"):
            function.cache_clear()
    return milliseconds([zhaniao.Claim((*real, RED, RED, RED), (), (RED,))])


def readings(real: tuple[zhaniao.Tile, ...]) -> int:
    return sum(1 for _ in groupings.wild_splits(bytes(count(real)), COPIES))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    as_json = parser.parse_args().json
    mean = milliseconds(fresh_wins("suanfan", 5000, seed=1))
    one_suit = [real for real in combinations_with_replacement(SUITS[0], 10) if max(count(real)) <= COPIES]
    random = Random(1)
    mixed = [tuple(sorted(random.sample(TILES[:RED] * COPIES, 10))) for _ in range(1000)]
    worst, hand = max((from_cold(real), real) for real in sorted(one_suit, key=readings)[-100:] + mixed)
    written = zhaniao.write_tiles((*hand, *[RED] * COPIES))
    if as_json:
        print(json.dumps({"mean_ms": round(mean, 3), "worst_ms": round(worst, 1), "worst_hand": written}))
    else:
        print(
            f"Wins from play: {mean:.3f} ms on average. Four wilds: {worst:.1f} ms at worst, for {written}."
        )


if __name__ == "__main__":
    main()
