from random import Random

import pytest

from tests.support.changsha import FAR, KONG_READY, READY, game, to_last_tiles
from tests.support.hidden import reshuffle_hidden
from tests.support.random_play import lumpy_wall, random_deal, random_rules, step
from tests.support.script import Script
from zhaniao.bots import make_bot
from zhaniao.engine.actions import PASS, TAKE, WIN, Chow, Declare, Discard, Kong, Pung, SetAside, Stake
from zhaniao.engine.deal import Deal
from zhaniao.engine.events import CalledFalsely
from zhaniao.hand.distance import distance, useful
from zhaniao.rules import FAMILIES
from zhaniao.tiles import BY_CODE as T
from zhaniao.tiles import count

NO_258 = "1347m1479p13679s"


def choice(script, seat=0):
    assert len(script.offers(seat)) > 1
    return make_bot("greedy", script.rules).choose(script.deal.view(seat), script.offers(seat))


def on_discard(hand, tile, **settings):
    return choice(game([FAR, hand], tile, **settings).discard(0, tile), 1)


def suanfan(hand, draw, **options):
    return choice(Script([hand], draw, preset="suanfan", options=options))


@pytest.mark.parametrize(
    ("hand", "draw", "discard"),
    [
        (READY, "7m", "1m"),  # 1m, 4m and 7m all leave the same wait
        ("123m456m789p22s46s", "7s", "4s"),  # two waits are better than one
        ("1133m4466p7799s5m", "9p", "9p"),  # seven pairs
        ("2255m2588p2258s4m", "8m", "4m"),  # 将将胡
        ("1112345678999m", "5p", "5p"),  # 清一色
    ],
)
def test_it_discards_for_distance_over_all_forms_and_then_for_useful_tiles(hand, draw, discard):
    assert choice(game([hand], draw)) == Discard(T[discard])


@pytest.mark.parametrize(
    ("spare", "discard"), [("3m9s", "9s"), ("2m7s", "7s"), ("1s9m", "9m"), ("3s7m", "7m"), ("2s8m", "8m")]
)
def test_ties_go_to_terminals_first_to_258_last_and_then_to_the_lowest(spare, discard):
    assert choice(game(["113344667799p" + spare[:2]], spare[2:], big_hands=["seven_pairs"])) == Discard(
        T[discard]
    )


def test_it_counts_only_useful_tiles_that_are_unseen():
    hand = "113344667799p3m"
    assert choice(game([hand], "9s")) == Discard(T["9s"])
    script = game([hand, "3m"], "1s1s1s1s9s").discard(0, "1s").discard(1, "3m").to_turn(0)
    assert choice(script) == Discard(T["3m"])


def test_its_discards_follow_the_definition_in_play():
    checked = 0
    for seed in range(40):
        deal, random = random_deal("changsha", seed)
        for _ in range(random.randrange(40)):
            if not deal.over:
                step(deal, random)
        for seat, offers in deal.offers.items():
            if len(offers) > 1 and all(isinstance(offer, Discard) for offer in offers):
                view = deal.view(seat)
                expected = min(offers, key=lambda offer: by_definition(deal.rules, view, offer.tile))
                assert make_bot("greedy", deal.rules).choose(view, offers) == expected
                checked += 1
    assert checked > 12


def by_definition(rules, view, tile):
    counts, melds = count(view.hand), view.players[view.seat].melds
    counts[tile] -= 1
    unseen = sum(4 - view.seen[kind] - view.hand.count(kind) for kind in useful(counts, melds, rules.forms))
    order = 1 if tile.suit == 3 else 0 if tile.rank in (1, 9) else 2 if tile.rank in (2, 5, 8) else 1
    return distance(counts, melds, rules.forms), -unseen, order, tile


@pytest.mark.parametrize(
    ("hand", "tile", "expected"),
    [
        ("123m44m789p22s34s9p", "4m", Pung(T["4m"])),
        ("123m456m79p22s34s9p", "4m", PASS),
        (READY, "1s", PASS),
        ("12346m789p22s34s9p", "5m", Chow(T["5m"], T["4m"])),
    ],
)
def test_it_claims_when_the_distance_falls(hand, tile, expected):
    assert on_discard(hand, tile) == expected


def test_it_takes_every_win():
    assert choice(game([READY], "5s")) == WIN
    assert on_discard(READY, "5s") == WIN


def test_it_takes_every_opening_and_mid_hand_win():
    assert choice(game([READY, NO_258], "1p", opening_wins=["no_258"]), 1) == Declare("opening")
    script = game([FAR, "222m34m123p456p55s"], "9s2m", mid_wins=["four_alike"]).discard(0, "9s").to_turn(1)
    assert WIN in script.offers(1)
    assert choice(script, 1) == Declare("mid")


def test_it_turns_kong_tiles_whenever_it_may():
    assert choice(game([KONG_READY], "9m")) == Kong(T["9m"], "flip")
    assert on_discard(KONG_READY, "9m") == Kong(T["9m"], "flip")


@pytest.mark.parametrize("kong_style", ["flip", "draw"])
def test_it_makes_other_kongs_when_the_distance_does_not_rise(kong_style):
    assert choice(game(["999m123p22s46s19p3m"], "9m", kong_style=kong_style)) == Kong(T["9m"], "tail")
    assert on_discard("999m123p22s46s19p3m", "9m", kong_style=kong_style) == Kong(T["9m"], "tail")
    assert isinstance(choice(game(["78999m123p22s34s7p"], "9m", kong_style=kong_style)), Discard)
    assert on_discard("999m2244p2244s57s", "9m", kong_style=kong_style) == PASS


def test_it_adds_to_a_pung():
    script = game([FAR, "22m123p2246s19p79m"], "2m1s1s1s2m").discard(0, "2m").act(1, Pung(T["2m"]))
    assert choice(script.discard(1, "9m").to_turn(1), 1) == Kong(T["2m"], "tail")


@pytest.mark.parametrize(("hand", "expected"), [(READY, TAKE), (FAR, PASS)])
def test_it_takes_the_seabed_when_ready(hand, expected):
    script = to_last_tiles(game([hand], seabed_needs_ready=False), 1)
    assert choice(script.until(lambda: TAKE in script.offers(0))) == expected


def test_it_stakes_nothing():
    assert choice(game([READY], piao="free")) == Stake(0)


def test_it_sets_down_fa_unless_it_wins():
    assert suanfan("123m456m789p34s66z", "9s") == SetAside(T["6z"])
    assert suanfan("1133m5577p2244s6z", "6z") == WIN


def test_it_keeps_its_wilds():
    # Every discard leaves it ready, and no wait reaches twenty fan.
    assert suanfan("123m456p789s1177z", "7z", minimum_fan=20) != Discard(T["7z"])


def test_it_leaves_a_wait_that_cannot_reach_the_minimum_for_one_that_can():
    hand, draw = "234m345p678s33s46s", "7s"
    assert suanfan(hand, draw, minimum_fan=0) == Discard(T["4s"])
    assert suanfan(hand, draw, minimum_fan=13) == Discard(T["7s"])
    assert suanfan(hand, draw, minimum_fan=20) == Discard(T["4s"])


@pytest.mark.parametrize("family", FAMILIES)
def test_it_plays_any_rules_to_the_end_without_a_false_call_or_a_lost_wild(family):
    unassisted = 0
    for seed in range(40):
        random = Random(seed)
        rules = random_rules(family, random)
        bot, deal = make_bot("greedy", rules), Deal(rules, lumpy_wall(rules, random))
        while deal.offers:
            seat, offers = next(iter(deal.offers.items()))
            action = bot.choose(deal.view(seat), offers)
            assert action != Discard(rules.forms.wild) or set(deal.table.hands[seat]) == {rules.forms.wild}
            deal.act(seat, action)
        assert not any(isinstance(event, CalledFalsely) for event in deal.table.log)
        unassisted += not rules.assist
    assert unassisted > 3


@pytest.mark.parametrize("family", FAMILIES)
def test_hidden_tiles_never_change_its_choice(family):
    compared = 0
    for seed in range(40):
        deal, random = random_deal(family, seed)
        for _ in range(random.randrange(40)):
            if not deal.over:
                step(deal, random)
        for seat, offers in list(deal.offers.items())[:1]:
            before = make_bot("greedy", deal.rules).choose(deal.view(seat), offers)
            reshuffle_hidden(deal.table, seat, random)
            assert make_bot("greedy", deal.rules).choose(deal.view(seat), offers) == before
            compared += 1
    assert compared > 20
