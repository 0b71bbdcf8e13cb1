"""转转 and 红中 on scripted walls: what is offered, what is paid and who deals, under each option."""

import pytest

from tests.support.script import Script
from zhaniao.engine.actions import PASS, WIN, Discard, Kong, Pung, Stake
from zhaniao.engine.events import CalledFalsely, Paid, Refused
from zhaniao.tiles import BY_CODE as T

READY = "12399m456p23789s"
"""Waits on 1s and 4s."""
ALSO_READY = "234567m11777p56s"
"""Waits on 4s and 7s."""
WILD_READY = "12399m456p2789s7z"
JUNK = "147m258p369s"


def game(hands, draws="", preset="zhuanzhuan", tail="", **options):
    return Script(hands, draws, preset=preset, options=options, tail=tail)


def red(hands, draws="", **options):
    return game(hands, draws, "hongzhong", **options)


def to_last_tile(script):
    return script.until(lambda: not script.table.wall)


def to_the_end(script):
    return script.until(lambda: script.deal.over)


def about_to_add(preset="zhuanzhuan", robber=READY, late=False, birds="2m3p8p", **options):
    """Seat 2 has punged 4s, and holds the fourth on its next turn: just drawn, or kept from the deal."""
    holder = "1478m2588p6s444s9p" if late else "1478m2588p69s44s9p"
    draws = f"4s 8m6m6m {'7p' if late else '4s'} {birds}"
    script = game(["", robber, holder], draws, preset, tail="3m", **options).discard(0, "4s")
    return script.act(2, Pung(T["4s"])).discard(2, "1m").to_turn(2)


def test_nobody_chows_and_after_a_pung_the_player_only_discards():
    script = game(["", "23s" + JUNK + "19p", "44s8888m" + "2569p369s"], "4s").discard(0, "4s")
    assert script.deal.offers == {2: (Pung(T["4s"]), PASS)}
    script.act(2, Pung(T["4s"]))
    assert all(isinstance(offer, Discard) for offer in script.offers(2))
    assert Kong(T["8m"]) in script.discard(2, "2p").to_turn(2).offers(2)


def test_a_win_comes_before_a_kong_and_the_winner_deals():
    script = game(["", "444s" + JUNK + "1p", "", READY], "4s 2m3m").discard(0, "4s")
    script.act(1, Kong(T["4s"]), 3, WIN)
    assert (script.points, script.table.ending.next_dealer) == ([-1, 0, 0, 1], 3)


@pytest.mark.parametrize(
    ("several", "points", "dealer"), [(True, [-4, 2, 2, 0], 0), (False, [-2, 2, 0, 0], 1)]
)
def test_several_winners_share_the_birds_and_the_giver_deals(several, points, dealer):
    script = game(["", READY, ALSO_READY], "4s 5m8m", multiple_winners=several).discard(0, "4s")
    script.act(1, WIN, 2, WIN)
    assert (script.points, script.table.ending.next_dealer) == (points, dealer)
    assert [bird.hit for bird in script.settlement.pointers] == [True, False]


def test_birds_by_seat_count_from_the_giver_when_several_win():
    script = (
        game(["", READY, ALSO_READY], "4s 5m6m", bird_hits="by_seat").discard(0, "4s").act(1, WIN, 2, WIN)
    )
    assert script.points == [-5, 3, 2, 0]


def test_only_the_winner_without_a_wild_counts_the_further_bird():
    script = red(["", WILD_READY, ALSO_READY], "4s 8m8p5m", discard_wins="always").discard(0, "4s")
    assert script.act(1, WIN, 2, WIN).points == [-6, 2, 4, 0]
    assert [(bird.tile, bird.seat) for bird in script.settlement.pointers][-1] == (T["5m"], 2)


def test_golden_birds_are_judged_for_each_winner():
    options = {"discard_wins": "always", "no_hit_is_all": True}
    script = red(["", WILD_READY, ALSO_READY], "4s 8m8p5m", **options).discard(0, "4s")
    assert script.act(1, WIN, 2, WIN).points == [-10, 6, 4, 0]


@pytest.mark.parametrize(("birds", "turned", "each"), [(0, 0, 2), (1, 1, 12), (8, 1, 12)])
def test_one_bird_is_worth_its_rank_whatever_the_count(birds, turned, each):
    script = red([READY], "4s 7z9m", bird_hits="by_rank", birds=birds).act(0, WIN)
    assert (len(script.settlement.pointers), script.points[1]) == (turned, -each)


@pytest.mark.parametrize(
    ("discard_wins", "hand", "discard", "robbed"),
    [
        ("always", WILD_READY, True, True),
        ("without_wilds", WILD_READY, False, False),
        ("without_wilds", READY, True, True),
        ("never", WILD_READY, False, True),
    ],
)
def test_anothers_tile_wins_only_as_the_options_allow(discard_wins, hand, discard, robbed):
    script = red(["", hand], "4s", discard_wins=discard_wins).discard(0, "4s")
    assert (script.offers(1) == (WIN, PASS)) is discard
    script = about_to_add("hongzhong", hand, discard_wins=discard_wins).act(2, Kong(T["4s"]))
    assert (script.offers(1) == (WIN, PASS)) is robbed


@pytest.mark.parametrize(
    ("rob_kong", "points"), [("as_discard", [0, 8, -8, 0]), ("pays_all", [0, 20, -20, 0])]
)
def test_a_robbed_kong_stays_a_pung_and_stakes_are_not_multiplied(rob_kong, points):
    script = about_to_add(rob_kong=rob_kong, birds="5m8p", piao=1, base=2, discard_points=2)
    script.act(2, Kong(T["4s"])).act(1, WIN)
    assert (script.points, script.table.players[2].melds[0].kind) == (points, "pung")


def test_a_kong_that_cannot_be_robbed_stands_and_takes_the_tail():
    script = about_to_add(rob_kong="off").act(2, Kong(T["4s"]))
    assert (script.points, script.table.drawn) == ([-1, -1, 3, -1], T["3m"])


@pytest.mark.parametrize(("late_kong", "gain"), [("paid", 3), ("unpaid", 0)])
def test_a_late_kong_can_be_robbed_and_is_paid_or_not(late_kong, gain):
    script = about_to_add(late=True, late_kong=late_kong).act(2, Kong(T["4s"]))
    assert script.offers(1) == (WIN, PASS)
    assert script.passes().points[2] == gain
    assert about_to_add(late_kong=late_kong).act(2, Kong(T["4s"])).passes().points[2] == 3


def test_a_forbidden_late_kong_is_withheld_even_without_kong_points():
    options = {"late_kong": "forbidden", "kong_points": False}
    script = about_to_add(late=True, **options)
    assert script.rules.withheld(script.deal.view(2), script.offers(2)) == [(Kong(T["4s"]), "late_kong")]
    assert Kong(T["4s"]) not in script.offers(2)
    assert about_to_add(**options).act(2, Kong(T["4s"])).passes().points == [0, 0, 0, 0]


@pytest.mark.parametrize("players", [4, 3, 2])
def test_kongs_are_paid_by_the_base_alone(players):
    options, rest = {"players": players, "base": 2, "dealer_bonus": 5, "piao": 3}, [0] * (players - 2)
    claimed = game(["", "444s" + JUNK + "1p"], "4s", **options).discard(0, "4s").act(1, Kong(T["4s"]))
    assert claimed.points == [-2 * (players - 1), 2 * (players - 1), *rest]
    closed = game(["444s" + JUNK + "1p"], "4s", **options).act(0, Kong(T["4s"]))
    assert closed.points == [4 * (players - 1), *[-4] * (players - 1)]


def test_a_win_on_a_kongs_tile_is_a_plain_self_draw():
    script = game(["12399m777p23789s"], "7p 2m3p", tail="4s").act(0, Kong(T["7p"])).act(0, WIN)
    assert (script.settlement.scores[0].how, script.points) == ("self_draw", [12, -4, -4, -4])


@pytest.mark.parametrize(("kongs_in_draw", "points"), [("kept", [6, -2, -2, -2]), ("void", [0, 0, 0, 0])])
def test_a_drawn_hand_keeps_its_kongs_or_pays_them_back(kongs_in_draw, points):
    script = game(["444s" + JUNK + "1p"], "4s", kongs_in_draw=kongs_in_draw).act(0, Kong(T["4s"]))
    assert to_the_end(script).points == points


@pytest.mark.parametrize(("dealer_after_draw", "dealer"), [("stays", 0), ("last_drawer", 3)])
def test_who_deals_after_a_drawn_hand(dealer_after_draw, dealer):
    assert to_the_end(game([], dealer_after_draw=dealer_after_draw)).table.ending.next_dealer == dealer


def test_a_kong_that_takes_the_last_tile_makes_its_player_the_last_drawer():
    script = game(["", "", "444s" + JUNK + "1p"], tail="8m4s", dealer_after_draw="last_drawer")
    script.until(lambda: Kong(T["4s"]) in script.offers(2)).act(2, Kong(T["4s"]))
    assert (script.table.wall, to_the_end(script).table.ending.next_dealer) == ([], 2)


def test_the_last_discard_is_won_on_but_not_melded_and_no_bird_is_left():
    script = to_last_tile(game(["", READY, "444s" + JUNK + "1p"], tail="4s")).discard(3, "4s")
    assert script.deal.offers == {1: (WIN, PASS)}
    assert (script.act(1, WIN).points, script.settlement.pointers) == ([0, 1, 0, -1], ())


def test_no_kong_is_made_without_a_tile_in_the_wall():
    assert Kong(T["4s"]) not in to_last_tile(game(["", "", "", "444s" + JUNK + "1p"], tail="4s")).offers(3)


def test_a_short_wall_gives_only_what_is_left():
    script = game(["", "", READY], tail="5m4s", birds=4)
    script.until(lambda: len(script.table.wall) == 1).act(2, WIN)
    assert script.points == [-3, -3, 9, -3]


@pytest.mark.parametrize("passed_win", [True, False])
def test_a_passed_win_bars_anothers_tile_until_the_next_draw(passed_win):
    script = game(["", "", "", READY], "4s1s8m8m1s", passed_win=passed_win).discard(0, "4s").passes()
    assert (WIN in script.discard(1, "1s").offers(3)) is not passed_win
    assert WIN in script.to_turn(3).discard(0, "1s").offers(3)


def test_a_self_draw_is_never_barred_and_ones_own_discard_is_no_pass():
    script = game(["", READY], "4s1s4s").discard(0, "4s").passes()
    assert WIN in script.offers(1)
    assert WIN in script.discard(1, "1s").discard(2, "4s").offers(1)


def test_a_wild_is_never_melded_or_won_on():
    script = red(["", READY, "77z" + JUNK + "19p"], "7z", discard_wins="always").discard(0, "7z")
    assert script.table.turn == 1
    assert Kong(T["7z"]) not in red(["777z" + JUNK + "1p"], "7z").offers(0)


@pytest.mark.parametrize("four_wilds", [True, False])
def test_four_wilds_win_on_any_tile_from_the_wall(four_wilds):
    script = red(["", "7777z" + JUNK], "2m 8m", four_wilds=four_wilds, discard_wins="always").discard(0, "2m")
    assert script.table.turn == 1
    assert (WIN in script.to_turn(1).offers(1)) is four_wilds


def test_a_ready_hand_is_not_told_at_each_discard_that_only_a_self_draw_wins():
    assert red(["", WILD_READY], "4s").discard(0, "4s").events(Refused) == []


def test_free_stakes_are_set_before_the_deal():
    script = game([READY], "4s 2m3p", piao="free")
    assert script.offers(0) == tuple(map(Stake, (0, 1, 2, 3, 5)))
    assert script.act(0, Stake(2), 1, Stake(5)).act(0, WIN).points == [17, -9, -4, -4]


def test_a_false_call_costs_nothing_claims_nothing_and_ends_the_players_wins():
    script = game(["", READY, "55s" + JUNK + "19p"], "5s 8m8m8m 4s", assist=False).discard(0, "5s")
    script.act(1, WIN, 2, Pung(T["5s"]))
    assert (len(script.events(CalledFalsely)), script.events(Paid), script.table.turn) == (1, [], 2)
    assert WIN not in script.discard(2, "1m").to_turn(1).offers(1)


def test_without_assistance_a_call_that_a_pass_bars_is_only_refused():
    script = (
        game(["", "", READY], "4s1s1s", assist=False).discard(0, "4s").passes().discard(1, "1s").act(2, WIN)
    )
    assert (script.events(CalledFalsely), script.act(2, WIN).table.ending.winners) == ([], (2,))
