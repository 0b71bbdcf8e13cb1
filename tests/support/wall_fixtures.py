"""Hands with their revealed walls, honest and rigged, for the client's `proof.test.ts`.

Run as ``python -m tests.support.wall_fixtures``.
"""

import json
from random import Random
from unittest.mock import patch

from tests.support.random_play import lumpy_wall, played, step
from zhaniao.app.rooms.public import rule_facts
from zhaniao.codec import plain
from zhaniao.engine import phases
from zhaniao.engine.deal import Deal
from zhaniao.engine.events import feed
from zhaniao.engine.wall import break_point, side_lengths
from zhaniao.record import commitment, committed_text
from zhaniao.record.shuffle import shuffled_wall
from zhaniao.rules import FAMILIES, PRESETS, get_rules
from zhaniao.rules.changsha import kongs

SIZES = (72, 108, 112, 136)
SHARES = ("a" * 64, None, "b" * 64, None)


def told(deal, viewer):
    return {
        "text": committed_text(deal.wall, "salt"),
        "commitment": commitment(deal.wall, "salt"),
        "facts": plain(rule_facts(deal.rules)),
        "events": plain(feed(deal.table.log, viewer)),
    }


def rigged(module, name, shift):
    """A whole hand from a referee that takes tiles from the wrong place, and says truly where it took them."""
    honest = getattr(module, name)
    with patch.object(module, name, side_effect=lambda *given: honest(*given) + shift) as cheat:
        for seed in range(200):
            random, rules = Random(seed), get_rules()
            deal = Deal(rules, lumpy_wall(rules, random))
            while not deal.over:
                step(deal, random)
            if cheat.called:
                return told(deal, 0)
    raise AssertionError(name)


def fixtures():
    deals = [
        played(family, seed)
        for family, seeds in (dict.fromkeys(FAMILIES, 16) | {"changsha": 80}).items()
        for seed in range(seeds)
    ]
    return {
        "honest": [told(deal, [0, 1, None][number % 3]) for number, deal in enumerate(deals)],
        "rigged": {"break": rigged(phases, "break_point", 17), "kong": rigged(kongs, "dice_place", 2)},
        "shuffled": [
            {"text": committed_text(shuffled_wall(kinds, "salt", SHARES), "salt"), "shares": SHARES}
            for kinds in {get_rules(preset).forms.kinds for preset in PRESETS}
        ],
        "breaks": [
            [side_lengths(tiles), total, break_point(tiles, (total // 2, total - total // 2))]
            for tiles in SIZES
            for total in range(2, 13)
        ],
    }


if __name__ == "__main__":
    print(json.dumps(fixtures()))
