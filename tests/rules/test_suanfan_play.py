"""发财, wilds, the dead wall and called wins, on scripted walls."""

from collections import Counter

import pytest

from tests.support.script import Script, scripted_wall
from zhaniao.engine.actions import PASS, WIN, Count, Discard, Kong, Pung, SetAside
from zhaniao.engine.events import Outranked, Refused
from zhaniao.engine.match import Match
from zhaniao.engine.rules import turtles
from zhaniao.rules import get_rules
from zhaniao.tiles import BY_CODE as T

FA = SetAside(T["6z"])
FAR = "1378m1479p13679s"
DRAGON = "123456789m46s55p"
"""Waits for 5s, and is worth 17 on another's tile."""


def game(hands, draws="", tail="", **options):
    return Script(hands, draws, preset="suanfan", options=options, tail=tail)


def test_all_three_pay_for_a_win_on_a_discard():
    script = game([FAR, "", DRAGON], "5s").discard(0, "5s").act(2, WIN)
    assert script.points == [-17, -17, 51, -17]
    assert script.table.ending.next_dealer == 2


def test_only_the_nearest_player_wins():
    script = game([FAR, "", "223344p223344s5s", DRAGON], "5s").discard(0, "5s").act(3, WIN, 2, WIN)
    assert script.table.ending.winners == (2,)
    assert script.events(Outranked) == [Outranked(3, WIN)]


def test_passing_a_win_bars_nothing():
    assert WIN in game([FAR, "", "", DRAGON], "5s5s").discard(0, "5s").discard(1, "5s").offers(3)


def test_a_hand_below_the_minimum_is_told_by_how_much():
    script = game([FAR, "", "234m678p444s23s33p"], "4s").discard(0, "4s")
    assert WIN not in script.offers(2)
    refusal = script.events(Refused)[0].refusal
    assert (refusal.reason, refusal.have, refusal.need) == ("below_minimum", 8, 10)


def test_a_chain_of_fa_counts_each_link_and_doubles_the_hand():
    script = game([DRAGON], "6z", tail="6z7z").act(0, FA).act(0, FA).act(0, WIN)
    counted = Counter(line.id for line in script.settlement.scores[0].patterns)
    assert (counted["fa"], counted["kong_bloom"], script.patterns["kong_bloom_double"]) == (2, 2, 17)
    assert script.points == [102, -34, -34, -34]


def test_a_discard_ends_the_chain():
    script = (
        game([DRAGON], "6z1z1z1z6z", tail="2z5s")
        .act(0, FA)
        .discard(0, "2z")
        .to_turn(0)
        .act(0, FA)
        .act(0, WIN)
    )
    assert [line.id for line in script.settlement.scores[0].patterns].count("kong_bloom") == 1


def test_a_fa_may_be_robbed_which_cancels_it():
    script = game([FAR, "1133m2244p5577s6z"], "6z").act(0, FA).act(1, WIN)
    assert script.points == [-40, 120, -40, -40]
    assert script.table.players[0].aside == ()


def test_a_fa_may_be_set_down_after_a_pung():
    script = game([FAR, "11z6z123m456p789s9m"], "1z").discard(0, "1z").act(1, Pung(T["1z"]))
    assert FA in script.offers(1)


@pytest.mark.parametrize("tile", ["6z", "7z"])
def test_fa_and_the_wild_make_no_meld(tile):
    three = tile * 3 + "1258m269p258s"
    assert set(game([FAR, three], tile).discard(0, tile).deal.offers.get(1, ())) <= {
        PASS,
        *map(Discard, T.values()),
        FA,
    }
    assert not [offer for offer in game([three], tile).offers(0) if isinstance(offer, Kong)]


def test_the_wild_does_not_fill_a_meld():
    script = game([FAR, "", "1z77z1259m269p258s"], "1z").discard(0, "1z")
    assert script.offers(2) == ()


def test_at_seven_stacks_nothing_more_is_melded_and_the_dealer_stays():
    script = game([FAR, "6z1133m2244p5577s", "55z147m258p369s11p"])
    script.until(lambda: len(script.table.wall) == 14)
    assert script.table.turn == 1
    assert all(isinstance(offer, Discard) or offer == WIN for offer in script.offers(1))
    script.discard(1, "1m")
    assert (script.table.ending.winners, script.table.ending.next_dealer) == ((), 0)


@pytest.mark.parametrize(("counted", "paid"), [(12, 12), (17, 17), (40, 17)])
def test_a_winner_who_counts_is_paid_the_lower_of_that_and_the_truth(counted, paid):
    script = game([FAR, "", DRAGON], "5s", assist=False).discard(0, "5s").act(2, WIN)
    assert script.offers(2)[0] == Count(10)
    assert script.act(2, Count(counted)).points[0] == -paid


def test_a_false_win_bars_this_hand_and_the_next_but_no_more():
    script = game([FAR, "", DRAGON], "5s", assist=False).act(0, WIN)
    assert WIN not in script.offers(0)
    script.discard(0, "5s").act(2, WIN).act(2, Count(16))
    match = Match((0, 0, 0, 0)).after(script.deal)
    script.deal = match.deal(script.rules, scripted_wall(script.rules, [DRAGON], "5s"))
    assert [player.marks for player in script.deal.table.players] == [(), (), ("no_wins",), ()]
    assert match.after(script.act(0, WIN).act(0, Count(10)).deal).carried == ()


def test_a_turtle_is_earned_for_every_hundred_down():
    assert [turtles(get_rules("suanfan"), total) for total in (150, -99, -100, -250)] == [0, 0, 1, 2]
    assert turtles(get_rules("changsha"), -250) == 0
