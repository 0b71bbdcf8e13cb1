"""What the expert may know, and that it plays every table."""

import subprocess
import sys
from copy import deepcopy
from math import isfinite
from random import Random

import pytest

from tests.support.hidden import reshuffle_hidden
from zhaniao.arena.duel import duel
from zhaniao.bots import make_bot, true_offers
from zhaniao.bots.expert.kernels.appraisal import WORKSPACE, appraise
from zhaniao.bots.expert.kernels.layout import NONE, blank
from zhaniao.bots.expert.kernels.packed_rules import kernel_rules
from zhaniao.bots.expert.position import move_of, table_of
from zhaniao.bots.expert.weights import shipped, shipped_for
from zhaniao.bots.levels import LEVELS, has_expert, shipped_path
from zhaniao.engine.actions import Discard
from zhaniao.engine.deal import Deal
from zhaniao.engine.events import CalledFalsely
from zhaniao.engine.wall import Wall
from zhaniao.rules import FAMILIES, PRESETS, get_rules
from zhaniao.training.variety import random_rules


def prompts(rules, number, name="expert"):
    """Each question of one hand in which a bot has every seat, with its answer."""
    deal, bot = Deal(rules, Wall.shuffled(rules.forms.kinds, Random(number))), make_bot(name, rules)
    while deal.offers:
        seat, offers = next(iter(deal.offers.items()))
        choice = bot.choose(deal.view(seat), offers)
        yield deal, seat, offers, choice
        deal.act(seat, choice)


@pytest.mark.parametrize("preset", ["changsha-full", "suanfan"])
def test_swapping_hidden_tiles_changes_neither_its_choice_nor_its_values(preset):
    rules, chance, swaps = get_rules(preset), Random(0), 0
    for deal, seat, offers, choice in prompts(rules, 1):
        swapped = deepcopy(deal.table)
        reshuffle_hidden(swapped, seat, chance)
        swaps += swapped.hands != deal.table.hands
        bot = make_bot("expert", rules, seed=chance.randrange(100))
        assert bot.choose(swapped.view(seat), offers) == choice
        assert bot.values(swapped.view(seat), offers) == bot.values(deal.view(seat), offers)
    assert swaps > 20


@pytest.mark.parametrize("preset", ["changsha", "suanfan"])
def test_the_kernels_ignore_the_other_hands_that_training_keeps_beside_its_own(preset):
    rules = get_rules(preset)
    _, packed_rules, distance_tables = kernel_rules(rules)
    for deal, seat, offers, _ in prompts(rules, 2):
        moves = [move_of(offer, NONE, False) for offer in offers if isinstance(offer, Discard)]
        table, forecasts = table_of(deal.view(seat), seat), []
        for _ in range(2):
            workspace = blank(WORKSPACE)
            workspace["move_count"] = len(moves)
            workspace["moves"][: len(moves)] = moves
            appraise(packed_rules, distance_tables, shipped_for(rules)[0], table, seat, workspace)
            forecasts.append(workspace["forecasts"].tobytes())
            table["hands"]["counts"] = deal.table.counts
        assert forecasts[0] == forecasts[1]


TABLES = {preset: get_rules(preset) for preset in PRESETS if has_expert(PRESETS[preset])} | {
    f"{family}-{number}": random_rules(family, Random(number))
    for family in filter(has_expert, FAMILIES)
    for number in range(4)
}
TABLES |= {
    "two-unassisted": get_rules("changsha-full", {"players": 2, "assist": False, "opening_birds": True}),
    "dear": get_rules(
        "changsha", {"players": 3, "big_points": 100, "birds": 6, "bird_mode": "double", "cap": None}
    ),
    "suanfan-unassisted": get_rules("suanfan", {"assist": False}),
}


@pytest.mark.parametrize("name", TABLES)
def test_it_takes_the_offer_that_it_values_most_at_any_table(name):
    rules = TABLES[name]
    bot = make_bot("expert", rules)
    for number in range(3):
        for deal, seat, offers, choice in prompts(rules, number):
            view = deal.view(seat)
            forecasts = bot.forecasts(view, offers)
            assert list(forecasts) == list(true_offers(rules, view, offers))
            assert all(
                isfinite(each.points) and 0 <= each.win + each.deal_in < 1.001 for each in forecasts.values()
            )
            assert forecasts[choice].points == pytest.approx(max(each.points for each in forecasts.values()))
        assert deal.over
        assert not any(isinstance(event, CalledFalsely) for event in deal.table.log)


def test_it_beats_greedy_at_suanfan_in_the_referee():
    result = duel(get_rules("suanfan"), "expert", "greedy", 400, seed=1)
    assert result.points_per_hand > 2 * result.standard_error


def test_the_novice_loses_to_the_veteran():
    result = duel(get_rules("changsha-1980s"), LEVELS["novice"], LEVELS["veteran"], 1200, seed=1)
    assert result.points_per_hand < -2 * result.standard_error


@pytest.mark.parametrize(
    ("preset", "options", "name"),
    [
        ("changsha", {}, "usual"),
        ("changsha", {"birds": 2}, "usual"),
        ("changsha", {"players": 3}, ""),
        ("changsha", {"big_hands": ["all_concealed"]}, "concealed"),
        ("changsha-1980s", {}, ""),
        ("suanfan", {}, ""),
    ],
)
def test_a_shipped_fit_plays_only_where_it_was_fitted(preset, options, name):
    rules = get_rules(preset, options)
    assert shipped_for(rules) == shipped(rules.family, name)


def test_the_weights_are_small():
    paths = [path for family in FAMILIES for path in shipped_path(family).parent.glob("*.npz")]
    assert 0 < sum(path.stat().st_size for path in paths) < 1_250_000


def test_playing_does_not_load_the_trainer():
    code = "import sys, zhaniao.bots.expert; assert not [name for name in sys.modules if 'training' in name]"
    subprocess.run([sys.executable, "-c", code], check=True)
