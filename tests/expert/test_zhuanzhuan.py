"""What the expert knows of 转转 and 红中."""

from itertools import product
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from tests.support.script import Script
from zhaniao.bots import make_bot
from zhaniao.bots.expert import Expert
from zhaniao.bots.expert.weights import shipped_for
from zhaniao.engine.actions import WIN, Discard
from zhaniao.engine.deal import Deal
from zhaniao.engine.scoring import Claim
from zhaniao.engine.wall import Wall
from zhaniao.notation import parse_tiles
from zhaniao.rules import bot_model_of, get_rules, resolved
from zhaniao.tiles import RED
from zhaniao.training.practice import PracticeBatch, practise


@pytest.mark.parametrize(
    "options",
    [{}, {"no_hit_is_all": True}, {"bird_hits": "by_seat", "dealer_bonus": 1}, {"bird_hits": "by_rank"}],
)
@pytest.mark.parametrize(("how", "source"), [("self_draw", None), ("rob_kong", 0)])
@pytest.mark.parametrize("hand", ["123456m789p2255s", "123456m789p225s7z"])
def test_a_win_is_worth_the_referees_mean_payment_over_the_birds(options, how, source, hand):
    rules = get_rules("hongzhong", {"birds": 1, "players": 3} | options)
    score = rules.score(Claim(parse_tiles(hand), (), parse_tiles("5s"), how, 1, source))
    rows = product(rules.forms.kinds, repeat=rules.birds.counted(score))
    mean, model = (
        np.mean([rules.settle([score], birds).payments(3) for birds in rows], axis=0),
        bot_model_of(rules),
    )
    assert model.gains(model.value_of(score), 1, source) == pytest.approx(mean)


def asked(hand, drawn):
    script = Script([hand], drawn, preset="hongzhong")
    return Expert(script.rules), script.deal.view(0), script.offers(0)


def test_it_takes_four_wilds_and_never_wants_to_throw_one():
    bot, view, offers = asked("159m159p1359s777z", "7z")
    assert bot.choose(view, offers) == WIN
    bot, view, offers = asked("1259m1589p2359s7z", "4m")
    values = bot.values(view, offers)
    assert min(values, key=values.get) == Discard(RED)


def test_at_the_last_discard_it_counts_kong_points_in_full_only_if_a_draw_keeps_them():
    def worth_of_six(kongs_in_draw):
        rules = get_rules("zhuanzhuan", {"kongs_in_draw": kongs_in_draw})
        deal, greedy = Deal(rules, Wall.shuffled(rules.forms.kinds, Random(0))), make_bot("greedy", rules)
        while deal.table.wall:
            seat, offers = next(iter(deal.offers.items()))
            deal.act(seat, greedy.choose(deal.view(seat), [offer for offer in offers if offer != WIN]))
        view, last = deal.view(deal.table.turn), deal.offers[deal.table.turn][-1]
        without, paid = (Expert(rules).values(replace(view, points=(n,) * 4), [last])[last] for n in (0, 6))
        return paid - without

    assert worth_of_six("kept") == pytest.approx(6)
    assert worth_of_six("void") < 2


@pytest.mark.parametrize("preset", ["zhuanzhuan", "hongzhong"])
def test_it_beats_greedy_in_compiled_play(preset):
    rules = get_rules(preset)
    batch = PracticeBatch(rules.family, resolved(rules), shipped_for(rules), 1600, (99,), exploration=0)
    walls = practise(batch).points.reshape(-1, 4).mean(axis=1)
    assert walls.mean() > 2 * walls.std() / len(walls) ** 0.5
