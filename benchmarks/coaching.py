"""How long the coach takes, in processor time, over hands that `novice` played."""

import argparse
import json
import time
from random import Random
from statistics import fmean

from zhaniao import coach
from zhaniao.bots import make_bot, warm_up
from zhaniao.coach.review import decisions
from zhaniao.engine.deal import Deal
from zhaniao.engine.wall import Wall
from zhaniao.record import Record, dumps, loads
from zhaniao.rules import FAMILIES, get_rules


def timed(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def measure(family, hands):
    rules, random, records = get_rules(family), Random(0), []
    warm_up(rules)
    bot = make_bot("novice", rules)
    for _ in range(hands):
        deal = Deal(rules, Wall.shuffled(rules.forms.kinds, random))
        while deal.offers:
            seat, offers = next(iter(deal.offers.items()))
            deal.act(seat, bot.choose(deal.view(seat), offers))
        records.append(dumps(Record.of(deal)))
    own = [made for data in records for made in decisions(loads(data)) if made.seat == 0]
    hints = [timed(coach.advise, rules, made.view, made.offers) for made in own]
    return {
        "hints": len(hints),
        "hint_mean_ms": round(fmean(hints)),
        "hint_worst_ms": round(max(hints)),
        "match_review_ms": round(timed(lambda: [coach.review(loads(data), 0) for data in records])),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=16)
    hands = parser.parse_args().hands
    print(json.dumps({family: measure(family, hands) for family in FAMILIES}, indent=2))
