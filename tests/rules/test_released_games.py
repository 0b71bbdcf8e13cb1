"""No seeded game under a preset of release 0.1 may change. The fingerprints were taken from that release."""

import json
from hashlib import sha256
from random import Random

import pytest

import zhaniao
from tests.support.random_play import played
from zhaniao.codec import decode, plain
from zhaniao.engine.events import Paid
from zhaniao.record.old_events import upgraded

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


def test_a_settlement_stored_by_the_release_gets_the_role_and_hits_that_the_referee_gives():
    deals = [deal for seed in range(250) if not (deal := played("changsha", seed)).rules.options.kong_points]
    paid = [event for deal in deals for event in deal.table.log if isinstance(event, Paid)]
    assert upgraded(tuple(decode(json.dumps(as_released(plain(event))), Paid) for event in paid)) == tuple(
        paid
    )
    assert {event.settlement.role for event in paid} == {"win", "declaration", "fine"}
    birds = {(bird.owner is None, bird.hit) for event in paid for bird in event.settlement.pointers}
    assert len(birds) == 4
