"""Turns, claims, 过手, declarations, the seabed and false calls, on scripted walls."""

import pytest

from tests.support.changsha import ALSO_READY, FAR, KONG_READY, READY, game, to_last_tiles
from zhaniao.engine.actions import PASS, TAKE, WIN, Chow, Declare, Discard, Kong, Pung, Stake
from zhaniao.engine.events import CalledFalsely, Dealt, Marked, Outranked, Paid, Refused, feed
from zhaniao.hand.melds import Meld
from zhaniao.tiles import BY_CODE as T

OPENING, MID = Declare("opening"), Declare("mid")


def test_the_dealer_starts_with_fourteen_and_the_others_with_thirteen():
    script = game([READY], "9s")
    assert [len(hand) for hand in script.table.hands] == [14, 13, 13, 13]
    assert len(script.table.wall) == 55
    assert list(script.deal.offers) == [0]


def test_a_self_draw_is_paid_by_all_and_the_winner_deals_next():
    script = game([FAR, READY], "9s5s").to_turn(1).act(1, WIN)
    assert script.points == [-2, 4, -1, -1]
    assert (script.table.ending.winners, script.table.ending.next_dealer) == ((1,), 1)


def test_only_the_next_player_may_chow_and_each_run_is_offered():
    script = game([FAR, "3467s147m147p99p9m", "3467s258m258p11p1m"], "5s").discard(0, "5s")
    assert script.offers(1) == (*(Chow(T["5s"], T[low]) for low in ("3s", "4s", "5s")), PASS)
    assert not [offer for offer in script.offers(2) if isinstance(offer, Chow)]


def test_a_pung_outranks_a_chow_and_the_loser_alone_is_told():
    script = game([FAR, "34s147m147p99p99m9s", "55s258m258p11p11m1s"], "5s").discard(0, "5s")
    script.act(1, Chow(T["5s"], T["3s"]), 2, Pung(T["5s"]))
    assert script.table.players[2].melds == (Meld("pung", T["5s"], 0, T["5s"]),)
    assert script.table.players[0].river == ()
    told = [
        seat
        for seat in (0, 1, 2, 3, None)
        if any(isinstance(e, Outranked) for e in feed(script.table.log, seat))
    ]
    assert told == [1]


def test_a_win_outranks_a_pung():
    script = (
        game([FAR, "55s258m258p11p11m1s", "", READY], "5s").discard(0, "5s").act(1, Pung(T["5s"]), 3, WIN)
    )
    assert script.points == [-2, 0, 0, 2]


def test_after_a_pung_a_player_may_kong_but_not_win():
    script = game([FAR, "55s9999m78m123p22s"], "5s").discard(0, "5s").act(1, Pung(T["5s"]))
    assert WIN not in script.offers(1)
    assert script.events(Refused)[-1].refusal.reason == "just_melded"
    assert Kong(T["9m"]) in script.offers(1)


def test_two_winners_are_paid_separately_and_the_discarder_deals():
    script = game([FAR, READY, "", ALSO_READY], "5s").discard(0, "5s").act(3, WIN, 1, WIN)
    assert script.points == [-4, 2, 0, 2]
    assert (script.table.ending.winners, script.table.ending.next_dealer) == ((1, 3), 0)


def test_a_shape_without_a_258_pair_is_refused_with_its_reason():
    script = game([FAR, "", "123m456m789p99s34s"], "5s").discard(0, "5s")
    assert WIN not in script.offers(2)
    assert [(event.seat, event.refusal.reason) for event in script.events(Refused)] == [(2, "no_258_pair")]


def test_a_passed_win_bars_wins_until_the_next_draw():
    script = game([FAR, "", "", READY], "5s5s9m9m2s").discard(0, "5s").passes().discard(1, "5s")
    assert WIN not in script.offers(3)
    assert script.events(Refused)[-1].refusal.reason == "passed_win"
    assert WIN in script.discard(0, "2s").offers(3)


def test_a_passed_win_never_bars_a_self_draw():
    assert WIN in game([FAR, READY], "5s5s").discard(0, "5s").to_turn(1).offers(1)


def test_a_pung_in_place_of_a_win_is_a_pass():
    script = game([FAR, "", "", READY], "2s").discard(0, "2s").act(3, Pung(T["2s"]))
    assert script.deal.view(3).marks == {"passed": 0}
    assert script.deal.view(0).players[3].marks == ()


@pytest.mark.parametrize(
    ("draws", "giver", "tile", "spared"),
    [("5s5s", 1, "5s", True), ("5s2s", 1, "2s", False), ("5s9m5s", 2, "5s", False)],
)
def test_following_spares_only_the_same_tile_from_the_next_player(draws, giver, tile, spared):
    script = game([READY], draws, follow_discard=True).discard(0, "5s").discard(giver, tile)
    assert (WIN in script.offers(0)) == spared


def test_following_spares_any_258_for_a_hand_of_258s():
    script = game(["2258m2258p22588s"], "5s8p", follow_discard=True).discard(0, "5s").discard(1, "8p")
    assert WIN in script.offers(0)


@pytest.mark.parametrize(
    ("first", "second", "spared"), [("2m", "3m", True), ("3m", "2m", False), ("2m", "2m", False)]
)
def test_same_or_lower_spares_only_a_bigger_win(first, second, spared):
    hands = [FAR, "", "", "3444m555p888p777s"]  # 2m is a small win, 3m 碰碰胡
    script = game(hands, first + second, passed_win="same_or_lower", pair_258=False)
    assert WIN in script.discard(0, first).offers(3)
    assert (WIN in script.passes().discard(1, second).offers(3)) == spared


def test_opening_wins_are_paid_in_seat_order_and_play_goes_on():
    hands = ["111m333p4679s468m", "9999m123p4567s78p"]
    script = game(hands, "2p", opening_wins=["four_alike", "two_triplets"]).act(1, OPENING, 0, OPENING)
    shown = [[group.tiles for group in paid.settlement.scores[0].groups] for paid in script.events(Paid)]
    assert shown == [[(T["1m"],) * 3, (T["3p"],) * 3], [(T["9m"],) * 4]]
    assert script.points == [4, 2, -3, -3]
    assert Discard(T["2p"]) in script.offers(0)


def test_an_opening_win_that_is_not_shown_is_lost():
    script = game([FAR, "9999m123p4567s78p"], "2p", opening_wins=["four_alike"]).passes().to_turn(1)
    assert script.points == [0, 0, 0, 0]
    assert not [offer for offer in script.offers(1) if isinstance(offer, Declare)]


def test_an_opening_win_is_paid_besides_a_heavenly_hand():
    script = game(["123456m11199p11s"], "1s", "changsha-basic", opening_wins=["two_triplets"])
    script.act(0, OPENING).act(0, WIN)
    assert script.patterns == {"heavenly": 1}
    assert script.points == [27, -9, -9, -9]


def test_an_earthly_hand_is_won_on_the_first_discard_or_the_first_draw():
    hands = [FAR, "", "123m456m789p99s34s"]
    assert game(hands, "5s", "changsha-basic").discard(0, "5s").act(2, WIN).points == [-7, 0, 7, 0]
    assert game(hands, "9m9m5s", "changsha-basic").to_turn(2).act(2, WIN).points == [-7, -6, 19, -6]


def test_a_meld_at_the_table_ends_earthly_hands():
    script = game([FAR, "99m258p258s11p11m8m", READY], "9m5s", "changsha-basic").discard(0, "9m")
    script.act(1, Pung(T["9m"])).discard(1, "8m").to_turn(2).act(2, WIN)
    assert script.patterns == {"small_win": 0}


def test_a_mid_hand_win_is_paid_once_and_its_tiles_stay_free():
    script = game([FAR, KONG_READY], "9s9m", mid_wins=["four_alike"]).to_turn(1).act(1, MID)
    assert script.points == [-2, 4, -1, -1]
    assert MID not in script.offers(1)
    assert Kong(T["9m"], "flip") in script.offers(1)


def test_a_mid_hand_win_is_settled_before_a_win_on_its_tile():
    script = game([FAR, "888m123p456p22s55s"], "9s5s", mid_wins=["two_triplets"]).to_turn(1).act(1, WIN)
    assert [paid.settlement.kind for paid in script.events(Paid)] == ["mid", "win"]


def test_the_dealers_fourteenth_tile_is_no_mid_hand_win():
    assert MID not in game([KONG_READY], "9m", mid_wins=["four_alike"]).offers(0)


def test_triplets_shown_at_the_opening_do_not_serve_again():
    wins = {"opening_wins": ["two_triplets"], "mid_wins": ["two_triplets"]}
    script = game([FAR, "222m888p44s55s168m"], "9s4s9p9p9m5s", **wins).act(1, OPENING).to_turn(1)
    assert MID not in script.offers(1)
    assert MID in script.discard(1, "1m").to_turn(1).offers(1)


def seabed(hands, tile, **settings):
    """Seat 3 is due to draw the last tile."""
    script = to_last_tiles(game(hands, tail=tile, **settings), 1)
    return script.until(
        lambda: any(TAKE in offers for offers in script.deal.offers.values()) or script.deal.over
    )


def test_the_seabed_is_offered_to_ready_hands_in_turn_and_is_every_bird():
    script = seabed([FAR, READY, ALSO_READY], "5s", birds=2)
    assert list(script.deal.offers) == [1]
    assert list(script.passes().deal.offers) == [2]
    script.act(2, TAKE).act(2, WIN)
    assert script.patterns == {"seabed": 1}
    assert [(bird.tile, bird.seat) for bird in script.settlement.pointers] == [(T["5s"], 0)] * 2
    assert script.points == [-21, -6, 33, -6]


def test_the_others_may_win_on_a_seabed_tile_but_not_meld_it():
    script = seabed([FAR, READY, ALSO_READY], "8s", passed_win="off").act(1, TAKE)
    assert script.deal.offers == {2: (WIN, PASS)}
    assert script.act(2, WIN).points == [0, -6, 6, 0]
    assert script.patterns == {"seabed_discard": 1}


def test_a_seabed_tile_that_follows_a_thrown_win_may_be_won_on():
    script = game([FAR, "", READY], tail="5s5s", follow_discard=True, seabed_needs_ready=False)
    assert WIN in to_last_tiles(script, 1).discard(2, "5s").until(lambda: TAKE in script.offers(3)).act(
        3, TAKE
    ).offers(2)


def test_after_a_drawn_hand_the_last_to_take_a_tile_deals():
    taken = seabed([FAR, READY], "9s").act(1, TAKE)
    left = seabed([FAR, READY], "9s").passes()
    assert [(end.winners, end.next_dealer) for end in (taken.table.ending, left.table.ending)] == [
        ((), 1),
        ((), 2),
    ]


def test_stakes_are_set_before_the_deal_and_added_to_each_payment():
    script = game([FAR, READY], "9s5s", piao="free")
    assert not script.events(Dealt)
    script.act(0, Stake(1), 1, Stake(5), 3, Stake(2)).to_turn(1).act(1, WIN)
    assert script.points == [-8, 22, -6, -8]


def test_birds_come_from_the_head_once_for_all_winners():
    script = game([FAR, READY, "", ALSO_READY], "5s2p4p", birds=2).discard(0, "5s").act(1, WIN, 3, WIN)
    assert [bird.seat for bird in script.settlement.pointers] == [1, 3]
    assert script.points == [-8, 4, 0, 4]


def test_outsiders_turn_their_birds_after_the_tables_in_order():
    script = game([FAR, READY], "9s5s" + "3p" + "2p6p" + "3p2m", birds=1, outside_birds=2, outsiders=2)
    assert script.to_turn(1).act(1, WIN).points == [-8, 5, -5, -4, 8, 4]


def test_a_false_call_is_no_claim_and_shows_the_hand():
    script = (
        game([FAR, "147m258p369s99m99p", "", READY], "5s", assist=False).discard(0, "5s").act(1, WIN, 3, WIN)
    )
    assert [(event.seat, len(event.hand)) for event in script.events(CalledFalsely)] == [(1, 13)]
    assert script.points == [-2, 0, 0, 2]


def test_a_second_false_call_ends_a_players_wins():
    script = game([FAR], "5s", assist=False).act(0, WIN)
    assert WIN in script.offers(0)
    assert WIN not in script.act(0, WIN).offers(0)
    assert script.points == [0, 0, 0, 0]


def test_a_false_opening_win_is_fined_with_every_bird():
    script = game([FAR, READY], "5s", assist=False, opening_wins=["four_alike"], false_win="pay", birds=2)
    assert script.act(1, OPENING).points == [6, -12, 3, 3]


def test_a_true_call_after_a_pass_is_refused_without_penalty_and_the_pass_is_never_told():
    script = (
        game([FAR, "", "", READY], "5s5s", assist=False, false_win="pay_and_bar").discard(0, "5s").passes()
    )
    assert not [event for event in feed(script.table.log, 3) if isinstance(event, Marked | Refused)]
    script.discard(1, "5s").act(3, WIN)
    assert script.events(Refused)[-1].refusal.reason == "passed_win"
    assert (script.points, script.deal.over, script.events(CalledFalsely)) == ([0, 0, 0, 0], False, [])


def test_a_barred_player_may_not_flip_or_take_the_seabed():
    barred = {"assist": False, "false_win": "pay_and_bar"}
    assert Kong(T["9m"], "flip") not in game([KONG_READY], "9m", **barred).act(0, WIN).offers(0)
    script = game([READY, FAR], "9s", **barred).act(0, WIN)
    script.until(lambda: TAKE in script.offers(0) or script.deal.over)
    assert script.deal.over
