"""补张, 开杠, robbing and the lock, on scripted walls."""

import pytest

from tests.support.changsha import FAR, KONG_READY, flipped, game, to_last_tiles
from zhaniao.engine.actions import PASS, WIN, Chow, Declare, Discard, Kong, Pung
from zhaniao.engine.events import Offered, Rolled, Turned
from zhaniao.tiles import BY_CODE as T

TAIL, FLIP = Kong(T["9m"], "tail"), Kong(T["9m"], "flip")


def test_a_win_on_a_tail_tile_is_an_ordinary_self_draw():
    script = game([KONG_READY], "9m", tail="5s").act(0, TAIL).act(0, WIN)
    assert script.patterns == {"small_win": 0}
    assert script.points == [6, -2, -2, -2]


def test_only_a_ready_hand_may_flip_and_the_reason_is_given():
    script = game(["999m147p258p1479s"], "9m")
    assert [offer for offer in script.offers(0) if isinstance(offer, Kong)] == [TAIL]
    assert script.rules.withheld(script.deal.view(0), script.offers(0)) == [(FLIP, "not_ready")]


def test_the_dice_count_stacks_from_the_tail_and_the_gap_closes():
    script = game([KONG_READY], "9m", dice=[(3, 4)])
    wall = list(script.table.wall)
    turned = script.act(0, FLIP).events(Turned)[0]
    assert (turned.place, list(turned.tiles)) == (41, wall[41:43])
    assert script.table.wall[-13:] == wall[40:41] + wall[43:]


@pytest.mark.parametrize(
    ("turned", "patterns"), [("5s1m", {}), ("5s2s", {"kong_tiles": 1}), ("5s5s", {"kong_tiles": 1})]
)
def test_the_konger_has_first_call_and_then_nobody_else_wins(turned, patterns):
    script = flipped(turned, ["234m678m789p88s67s"])
    assert script.deal.offers == {0: (WIN, PASS)}
    assert script.act(0, WIN).patterns == {"kong_bloom": 1} | patterns
    assert script.table.ending.winners == (0,)


def test_each_other_player_may_win_on_their_own_turned_tile():
    script = flipped("8s6p", ["234m678m789p88s67s", "123m456m78p555s22m"]).act(1, WIN, 2, WIN)
    assert [score.tiles for score in script.settlement.scores] == [(T["8s"],), (T["6p"],)]
    assert script.points == [-14, 7, 7, 0]


def test_one_turned_tile_may_be_melded_and_the_other_is_a_discard():
    script = flipped("1m7p", ["23m258p258s11p11s9s", "", "77p258m369s369p11m"])
    script.act(1, Chow(T["1m"], T["1m"]), 3, Pung(T["7p"]))
    assert script.table.players[0].river == (T["1m"],)
    assert (script.table.turn, script.table.centre) == (3, ())


def test_a_locked_hand_discards_what_it_draws_and_melds_nothing():
    script = flipped("1m7m", draws="2s8m8m7p", passed_win="off").discard(1, "2s")
    assert script.offers(0) == (WIN, PASS)
    assert script.to_turn(0).offers(0) == (Discard(T["7p"]),)
    assert script.deal.view(2).players[0].marks == ("locked",)


def test_passing_a_bloom_is_a_passed_win():
    script = flipped("5s1m", draws="5s").passes().discard(1, "5s")
    assert WIN not in script.offers(0)


def with_pung(draws, hand="77p999m456p22s34s1m", others=("", ""), **settings):
    """Seat 1 has punged 7p, is ready for 2s and 5s, and has just drawn the fifth tile of `draws`."""
    script = game([FAR.replace("7", "6"), hand, *others], draws, **settings)
    return script.discard(0, "7p").act(1, Pung(T["7p"])).discard(1, "1m").to_turn(1)


def test_a_turned_tile_that_matches_the_kongers_pung_lets_them_go_on():
    script = with_pung("7p8m8m8m9m", turned="7p1m" + "5s1m", others=("23m258p258s11p11s9s", "")).act(1, FLIP)
    assert script.deal.offers == {1: (Kong(T["7p"], "flip"), PASS)}
    script.act(1, Kong(T["7p"], "flip")).act(1, WIN)
    assert [meld.kind for meld in script.table.players[1].melds] == ["kong", "closed"]
    assert script.table.players[1].river == (T["1m"], T["1m"])


def test_if_the_konger_does_not_go_on_the_tiles_may_still_be_melded():
    script = with_pung("7p8m8m8m9m", turned="7p1m", others=("23m258p258s11p11s9s", "")).act(1, FLIP).passes()
    assert Chow(T["1m"], T["1m"]) in script.offers(2)


@pytest.mark.parametrize("style", ["tail", "flip"])
def test_an_added_tile_may_be_robbed_before_any_dice(style):
    script = with_pung("7p8m8m8m7p", others=("123m456m555s22m89p", ""), passed_win="off")
    wall = len(script.table.wall)
    script.act(1, Kong(T["7p"], style)).act(2, WIN)
    assert script.patterns == {"rob_kong": 1}
    assert script.points == [0, -6, 6, 0]
    assert [meld.kind for meld in script.table.players[1].melds] == ["pung"]
    assert (len(script.table.wall), len(script.events(Rolled))) == (wall, 1)


def test_a_closed_kong_cannot_be_robbed():
    script = game([KONG_READY, "123m78m789p88s567s"], "9m", tail="1s").act(0, TAIL)
    assert list(script.deal.offers) == [0]


def test_a_pung_never_takes_its_fourth_tile_from_a_discard():
    script = with_pung("7p8m8m8m1s7p").discard(1, "1s").discard(2, "7p")
    assert script.offers(1) == ()


def test_a_locked_player_may_flip_again_with_a_drawn_tile_for_their_pung():
    script = with_pung("7p8m8m8m9m1s1s1p7p", turned="1m3m").act(1, FLIP).to_turn(1)
    assert script.offers(1) == (Kong(T["7p"], "flip"), Discard(T["7p"]))


@pytest.mark.parametrize(
    ("hand", "tile", "allowed"), [("999m111p456p22s34s", "1p", True), ("999m3334p567s888s", "3p", False)]
)
def test_a_locked_closed_kong_must_keep_the_waits(hand, tile, allowed):
    script = flipped("1m7m", hand=hand, draws=tile, locked_closed_kong=True, pair_258=False).discard(1, tile)
    assert (Kong(T[tile], "flip") in script.offers(0)) == allowed


def test_a_locked_player_may_show_four_alike_but_not_two_triplets():
    wins = {"mid_wins": ["four_alike", "two_triplets"]}
    script = flipped("1m7m", hand="999m111p456p22s88s", draws="8m8m8m1p", **wins).to_turn(0)
    assert script.act(0, Declare("mid")).offers(0) == (Discard(T["1p"]),)
    script = flipped("1m7m", hand="999m111p456p22s88s", draws="8m8m8m8s", **wins).to_turn(0)
    assert script.offers(0) == (WIN, Discard(T["8s"]))


def test_a_hand_locked_on_a_false_pair_wins_only_in_the_big_ways():
    script = flipped("1m7m", hand="999m123p456p99s34s", draws="5s", false_pair=True).discard(1, "5s")
    assert WIN not in script.offers(0)
    assert script.deal.view(0).marks == {"locked": 1}
    assert flipped("5s7m", hand="999m123p456p99s34s", false_pair=True).act(0, WIN).patterns == {
        "kong_bloom": 1
    }


def test_drawn_kongs_bloom_by_tail_or_dice_and_lock_nobody():
    for style, tail in (("tail", "5s"), ("dice", "1m1m1m5s")):
        script = game([KONG_READY], "9m", "changsha-basic", tail=tail).act(0, Kong(T["9m"], style))
        assert script.table.players[0].marks == ()
        assert script.act(0, WIN).patterns == {"kong_bloom": 1}


def test_a_win_on_the_discard_after_a_drawn_kong_is_a_kong_discard():
    script = game([KONG_READY, "234m678m789p88s67s"], "9m", "changsha-basic", tail="8s").act(0, TAIL)
    assert script.discard(0, "8s").act(1, WIN).patterns == {"kong_discard": 1}


@pytest.mark.parametrize(
    ("tail", "left", "needs_ready", "styles"),
    [
        ("1m1m1m9m", 3, True, ["tail", "flip"]),
        ("1m1m9m", 2, True, ["tail"]),
        ("1m1m9m", 2, False, ["tail", "flip"]),
        ("1m9m", 1, True, []),
        ("1m9m", 1, False, ["tail"]),
    ],
)
def test_a_kong_needs_its_tiles_in_the_wall(tail, left, needs_ready, styles):
    seat = (55 - left) % 4
    script = to_last_tiles(game([""] * seat + [KONG_READY], tail=tail, seabed_needs_ready=needs_ready), left)
    assert [offer.style for offer in script.offers(seat) if isinstance(offer, Kong)] == styles


@pytest.mark.parametrize("kong_style", ["flip", "draw"])
def test_after_a_kong_takes_the_last_tile_the_discard_is_the_seabeds_alone(kong_style):
    hands = [FAR, "88s147m258p369p11p", KONG_READY, "234m678m789p55m67s"]
    script = game(hands, tail="8s9m", seabed_needs_ready=False, kong_style=kong_style, passed_win="off")
    to_last_tiles(script, 1).act(2, TAIL).discard(2, "8s")
    assert script.deal.offers == {3: (WIN, PASS)}
    assert script.act(3, WIN).patterns == {"seabed_discard": 1}


def test_after_a_flip_takes_the_last_tiles_nothing_is_melded_and_the_konger_deals():
    hands = [FAR, KONG_READY, "88s147m258p369p11s"]
    script = to_last_tiles(game(hands, tail="8s1p9m", seabed_needs_ready=False), 2).act(1, FLIP)
    assert (script.table.ending.winners, script.table.ending.next_dealer) == ((), 1)
    assert [offer.how for offer in script.events(Offered)] == ["kong_discard"]
