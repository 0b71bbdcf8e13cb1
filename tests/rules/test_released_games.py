"""No seeded game under a preset of release 0.1 may change. Run as a script, this prints the fingerprints."""

import json
from hashlib import sha256
from random import Random

import pytest

import zhaniao
from zhaniao.codec import plain

HANDS = 80
ADDED_SINCE = {"role", "hit"}

RELEASED = {
    ("changsha", "greedy"): "1ebea6ba89144a48",
    ("changsha", "random"): "6791b5d4fa25a1e4",
    ("changsha-full", "greedy"): "d4f619d72a7285d3",
    ("changsha-full", "random"): "af73d4fe3995844c",
    ("changsha-basic", "greedy"): "05ef43b721aea679",
    ("changsha-basic", "random"): "50056920ad6c1a36",
    ("changsha-1980s", "greedy"): "2dd3622370714bde",
    ("changsha-1980s", "random"): "1222d333b4d00043",
    ("suanfan", "greedy"): "79885cda92089d23",
    ("suanfan", "random"): "41a04a4390823a79",
}


def as_released(node):
    if isinstance(node, dict):
        return {key: as_released(value) for key, value in node.items() if key not in ADDED_SINCE}
    return [as_released(item) for item in node] if isinstance(node, list) else node


def fingerprint(preset, bot):
    """Covers every offer, move and event."""
    digest = sha256()
    for seed in range(HANDS):
        deal = zhaniao.new_deal(preset, seed=seed)
        player, order = zhaniao.make_bot(bot, deal.rules, seed), Random(seed)
        while not deal.over:
            digest.update(repr(deal.offers).encode())
            seat = order.choice(list(deal.offers))
            deal.act(seat, player.choose(deal.view(seat), deal.offers[seat]))
        digest.update(json.dumps(as_released(plain([deal.moves, deal.table.log, deal.points]))).encode())
    return digest.hexdigest()[:16]


@pytest.mark.parametrize(("preset", "bot"), RELEASED)
def test_seeded_games_are_as_released(preset, bot):
    assert fingerprint(preset, bot) == RELEASED[preset, bot]


if __name__ == "__main__":
    presets = ("changsha", "changsha-full", "changsha-basic", "changsha-1980s", "suanfan")
    print({(preset, bot): fingerprint(preset, bot) for preset in presets for bot in ("greedy", "random")})
