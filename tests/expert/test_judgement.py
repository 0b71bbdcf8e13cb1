"""Positions in which the right choice, or the right number, is not in doubt."""

from itertools import product
from random import Random
from statistics import fmean

import pytest
from msgspec.structs import replace

from tests.support.script import Script
from zhaniao.bots.expert import Expert
from zhaniao.engine.actions import PASS, WIN, Declare, Discard, Kong, Pung, SetAside, Stake
from zhaniao.engine.deal import Deal
from zhaniao.engine.marks import NO_WINS
from zhaniao.engine.scoring import DISCARD, Score
from zhaniao.engine.wall import Wall
from zhaniao.notation import parse_tiles
from zhaniao.rules import bot_model_of, get_rules
from zhaniao.tiles import BY_CODE, GREEN, RED, TILES, count

QUIET = {"opening_wins": []}


def asked(script, seat=0):
    return Expert(script.rules), script.deal.view(seat), script.offers(seat)


def choice(script, seat=0):
    bot, view, offers = asked(script, seat)
    return bot.choose(view, offers)


def forecasts(script, seat=0):
    bot, view, offers = asked(script, seat)
    return bot.forecasts(view, offers)


def discard(tile):
    return Discard(BY_CODE[tile])


def without(*big_hands):
    return QUIET | {"big_hands": [name for name in get_rules().options.big_hands if name not in big_hands]}


def test_it_heads_for_one_suit_only_where_that_counts():
    hand = ["1234456789m55p9m"]
    assert choice(Script(hand, "7m", options=QUIET)) == discard("5p")
    assert choice(Script(hand, "7m", options=without("one_suit"))) != discard("5p")


def test_it_heads_for_seven_pairs_only_where_they_count():
    hand = ["1199m1199p11s456s"]
    runs = {discard(tile) for tile in ("4s", "5s", "6s")}
    assert choice(Script(hand, "5p", options=QUIET)) in runs | {discard("5p")}
    counted, uncounted = (
        max(each.points for each in forecasts(Script(hand, "5p", options=options)).values())
        for options in (QUIET, without("seven_pairs"))
    )
    assert counted > uncounted + 1
    assert choice(Script(hand, "5p", options=without("seven_pairs"))) not in runs


def test_what_if_one_suit_were_out_of_reach():
    bot, view, offers = asked(Script(["1234456789m55p9m"], "7m", options=QUIET))
    what_if = bot.forecasts(view, offers, without=["one_suit"])
    real = bot.forecasts(view, offers)
    assert max(real, key=lambda offer: real[offer].points) == discard("5p")
    assert max(what_if, key=lambda offer: what_if[offer].points) != discard("5p")
    assert what_if[discard("5p")].gain < real[discard("5p")].gain / 2
    assert 0 < real[discard("5p")].deal_in_loss < 3
    with pytest.raises(ValueError, match="one_suit"):
        bot.forecasts(view, offers, without=["flush"])


def test_it_turns_kong_tiles_on_a_wide_wait():
    script = Script(["999m34567p55s123s"], "9m", options=QUIET)
    assert choice(script) == Kong(BY_CODE["9m"], "flip")


def test_it_takes_a_big_win_and_prices_it_over_the_birds():
    script = Script(["112233m4455p778s"], "8s", options=QUIET)
    score = script.rules.score(script.deal.view(0).claim())
    paid = [script.rules.settle([score], birds).payments(4)[0] for birds in product(TILES[:9], repeat=2)]
    assert choice(script) == WIN
    assert forecasts(script)[WIN].points == pytest.approx(fmean(paid), rel=1e-5)
    assert (forecasts(script)[WIN].win, forecasts(script)[WIN].win_value) == (1, 1)


@pytest.mark.parametrize(
    "options",
    [
        {"bird_mode": "double", "cap": 3, "base": 2},
        {"players": 3, "birds_from": "winner", "payer_birds": False, "all_pay": True},
        {"players": 2, "honours": True, "bird_mode": "flat", "dealer_bonus_once": True},
    ],
)
def test_mean_payments_are_the_referees_over_every_pair_of_birds(options):
    rules = get_rules("changsha", options)
    birds = list(product(rules.forms.kinds, repeat=2))
    for value, winner, source in ((0, 0, None), (2, 1, 0), (1, 1, None)):
        paid = [
            rules.settle([Score(winner, source, DISCARD, value, ())], two).payments(rules.players)
            for two in birds
        ]
        means = [fmean(seat) for seat in zip(*paid, strict=True)]
        assert bot_model_of(rules).gains(value, winner, source) == pytest.approx(means)


def test_a_declaration_is_worth_its_payment_and_stays_in_the_score():
    script = Script(["1346m13467p1379s"], "9m")
    before = forecasts(script)
    assert choice(script) == Declare("opening")
    assert before[Declare("opening")].points - before[PASS].points == pytest.approx(6)
    script.act(0, Declare("opening"))
    assert max(each.points for each in forecasts(script).values()) > before[PASS].points


def test_a_claim_names_the_discard_that_would_follow():
    script = Script(["9m", "", "99m111p999s44s77p2m"], "3s", options=QUIET).discard(0, "9m")
    pung = Pung(BY_CODE["9m"])
    assert choice(script, 2) == pung
    assert forecasts(script, 2)[pung].sequel == discard("2m")


def test_values_grow_with_the_base():
    plain, tenfold = (
        forecasts(Script(["123m456p2388s469m"], "1p", options=QUIET | {"base": n})) for n in (1, 10)
    )
    assert [each.points for each in tenfold.values()] == pytest.approx(
        [10 * each.points for each in plain.values()], abs=1e-3
    )


def test_every_stake_has_a_value_of_its_own():
    values = forecasts(Script([], options={"piao": "free"}))
    assert list(values) == [Stake(points) for points in (0, 1, 2, 3, 5)]
    assert len({each.points for each in values.values()}) == 5


def test_a_seat_that_may_not_win_expects_to_lose():
    bot, view, offers = asked(Script(["123m456p2388s456m"], "9p", options=QUIET))
    assert max(bot.values(view, offers).values()) > 0
    assert max(bot.values(replace(view, marks={NO_WINS: 1}), offers).values()) < 0


def test_in_suanfan_it_sets_down_fa_and_keeps_its_wilds():
    script = Script(["234m456p67s28p677z"], "9s", preset="suanfan")
    values = {offer: each.points for offer, each in forecasts(script).items()}
    assert choice(script) == SetAside(GREEN)
    assert min(values, key=values.get) == Discard(RED)


def test_in_suanfan_it_keeps_fa_for_a_scattered_hand():
    assert choice(Script(["147m258p36s12346z"], "4m", preset="suanfan")) == discard("4m")


def test_a_kong_is_worth_its_points_at_once():
    def edge(**options):
        found = forecasts(Script(["9999m147p258s369s"], "1m", options=QUIET | options))
        return found[Kong(BY_CODE["9m"])].points - found[discard("9m")].points

    assert edge(kong_points=True) - edge() == pytest.approx(2 * 3, abs=1)


def test_it_keeps_a_hand_concealed_only_where_that_counts():
    def claims(options):
        return (
            choice(Script(["4m", "35m456p678p23s55s9s"], "1m", options=options).discard(0, "4m"), 1) != PASS
        )

    assert claims(QUIET)
    assert not claims(QUIET | {"big_hands": [*get_rules().options.big_hands, "all_concealed"]})


def test_with_two_suits_it_expects_no_dots():
    rules = get_rules("changsha", {"players": 3, "two_suits": True})
    view = Deal(rules, Wall.shuffled(rules.forms.kinds, Random(0))).view(0)
    in_wall = Expert(rules).reading(view).in_wall
    assert not any(in_wall[9:18])
    assert sum(in_wall) == pytest.approx(view.wall, rel=0.01)


def with_rival(view, seat, **changes):
    players = list(view.players)
    players[seat] = replace(players[seat], **changes)
    seen = count(tile for player in players for tile in player.river)
    return replace(view, players=tuple(players), seen=bytes(seen))


def test_a_river_says_what_is_safe_and_who_is_ready():
    bot, view, offers = asked(Script(["123m456p2388s469m"], "1p", options=QUIET))
    late = with_rival(view, 2, river=parse_tiles("1s9p9s7p3p5s6m"))
    before, after = bot.reading(view), bot.reading(late)
    assert after.ready[0] == 0
    assert after.ready[2] > 5 * before.ready[2]
    assert after.risk[BY_CODE["6m"]] < after.risk[BY_CODE["2s"]]
    real = bot.forecasts(late, offers)
    assert real[discard("6m")].deal_in < real[discard("2s")].deal_in


def test_tiles_shown_for_an_opening_win_are_not_expected_from_the_wall():
    script = Script(["123m456p12s88s469m", "333s777p1249m25p9s"], "1p")
    bot, unshown, three = Expert(script.rules), script.deal.view(0), BY_CODE["3s"]
    script.act(1, Declare("opening"))
    view = script.deal.view(0)
    assert bot.reading(view).in_wall[three] < 0.4 * bot.reading(unshown).in_wall[three]
