"""Where the options that no preset plays meet the other rules. The worked cases have their arithmetic."""

from random import Random

import pytest

from tests.support.changsha import FAR, READY, flipped, game, to_last_tiles
from tests.support.random_play import played
from zhaniao import queries
from zhaniao.engine.actions import TAKE, WIN, Declare, Kong, Pung
from zhaniao.engine.events import CalledFalsely, Paid, Refused, Rolled
from zhaniao.engine.wall import Wall, break_point, side_lengths
from zhaniao.errors import InputError
from zhaniao.queries.house_rules import read_setting
from zhaniao.rules import book_rules, get_rules
from zhaniao.rules.changsha.options import BIG_HANDS
from zhaniao.rules.scorekeeping import Call
from zhaniao.tiles import BY_CODE as T

TWO_SUITS = {"players": 3, "two_suits": True}


def asked(question, hand, **fields):
    return getattr(queries, question)(queries.request_of({"hand": hand} | fields))


def test_two_suits_have_72_tiles_on_four_equal_sides():
    tiles = Wall.shuffled(get_rules("changsha", TWO_SUITS).forms.kinds, Random(0)).tiles
    assert (len(tiles), {tile.suit for tile in tiles}) == (72, {0, 2})
    assert side_lengths(72) == (9, 9, 9, 9)
    # Twelve stacks from the start of the second side in the wall's order reach into the third.
    assert break_point(72, (6, 6)) == 2 * (9 + 12)


def test_two_suits_are_refused_for_four_and_refuse_dots():
    with pytest.raises(InputError, match="only for two or three players"):
        get_rules("changsha", {"two_suits": True})
    with pytest.raises(InputError, match="5p"):
        asked("waits", "123456789m123s5p", options=TWO_SUITS)


def test_two_suits_never_wait_for_dots():
    assert repr(asked("waits", "222255m2225888s", options=TWO_SUITS).waits) == "[5m, 8m, 2s, 5s, 8s]"
    assert {draw.tile.suit for draw in asked("waits", "2258m1225588s19m", options=TWO_SUITS).useful} <= {0, 2}


def test_a_small_win_that_cannot_take_a_discard_is_no_pass():
    """七条 would be a small win, and 六条 makes 碰碰胡."""
    hands = [FAR, "", "", "222m888p4445556s"]
    script = game(hands, "7s6s", small_win_on_discard=False).discard(0, "7s")
    assert [event.refusal.reason for event in script.events(Refused)] == ["small_on_discard"]
    assert script.discard(1, "6s").act(3, WIN).patterns == {"all_pungs": 1}


def test_throwing_a_small_self_draw_is_no_pass_where_it_could_not_be_taken():
    script = game(["222m888p4445556s"], "7s6s", small_win_on_discard=False)
    assert WIN in script.offers(0)
    assert WIN in script.discard(0, "7s").discard(1, "6s").offers(0)


def test_calling_a_small_win_on_a_discard_is_a_false_call():
    script = game([FAR, READY], "5s", small_win_on_discard=False, assist=False).discard(0, "5s").act(1, WIN)
    assert [event.refusal.reason for event in script.events(CalledFalsely)] == ["small_on_discard"]


@pytest.mark.parametrize(("big_hands", "wins"), [(["kong_discard"], True), ([], False)])
def test_a_turned_tile_serves_a_small_win_only_where_that_makes_it_big(big_hands, wins):
    script = flipped("8s1m", ["234m678m123p88s67s"], small_win_on_discard=False, big_hands=big_hands)
    assert (WIN in script.offers(1)) == wins


def added_kong(robber="", **options):
    """Seat 1 pungs the dealer's 五条, and later draws the fourth."""
    script = game([FAR, "55s1147m258p3679s", robber], "5s1p9p9s5s", kong_points=True, **options)
    script.discard(0, "5s").act(1, Pung(T["5s"])).discard(1, "1m")
    script.until(lambda: Kong(T["5s"]) in script.offers(1))
    return script.act(1, Kong(T["5s"]))


def test_each_kind_of_kong_has_its_price_times_the_base():
    assert added_kong(base=2, piao=3, cap_points=1).points == [-2, 6, -2, -2]
    script = game([FAR, "555s147m258p3679s"], "5s", kong_points=True, outsiders=1, outside_birds=1)
    assert script.discard(0, "5s").act(1, Kong(T["5s"])).points == [-3, 3, 0, 0, 0]


def test_a_robbed_kong_earns_nothing():
    script = added_kong("123m456m789p22s46s", passed_win="off")
    assert script.points == [0, 0, 0, 0]
    assert [paid.settlement.role for paid in script.act(2, WIN).events(Paid)] == ["win"]


def test_kong_points_come_before_the_dice_and_outlast_a_drawn_hand():
    script = flipped("1m7m", kong_points=True)
    assert [type(event) for event in script.events(Paid | Rolled)] == [Rolled, Paid, Rolled]
    script.until(lambda: script.deal.over)
    assert (script.table.ending.winners, script.points) == ((), [6, -2, -2, -2])


def test_every_kong_that_stands_is_paid_once():
    seen = set()
    for deal in (played("changsha", seed) for seed in range(400)):
        kinds = [event.settlement.kind for event in deal.table.log if isinstance(event, Paid)]
        kongs = [meld for player in deal.table.players for meld in player.melds if len(meld.tiles) == 4]
        paid = [kind for kind in kinds if kind.endswith("_kong")]
        assert len(paid) == len(kongs) * deal.rules.options.kong_points
        seen.update(paid)
    assert seen == {"claimed_kong", "added_kong", "closed_kong"}


def test_all_concealed_counts_with_a_closed_kong_and_is_doubled_with_the_hand():
    script = flipped("2s5s", big_hands=BIG_HANDS, kong_tiles_mode="double").act(0, WIN)
    assert (script.patterns["all_concealed"], script.settlement.scores[0].value) == (1, 4)


def test_the_dealers_fourteenth_can_spoil_an_opening_win_only_where_it_counts():
    for tiles, opens in ((14, False), (13, True)):
        script = game([FAR.replace("8", "9")], "5s", opening_wins=["no_258"], opening_dealer_tiles=tiles)
        assert (Declare("opening") in script.offers(0)) == opens
    (group,) = script.act(0, Declare("opening")).settlement.scores[0].groups
    assert len(group.tiles) == 13 and T["5s"] not in group.tiles


def test_whoever_takes_the_seabed_in_vain_deals_all_the_same():
    script = to_last_tiles(game([FAR, READY], tail="9s", declined_seabed_dealer="first_offered"), 1)
    script.until(lambda: TAKE in script.offers(1)).act(1, TAKE)
    assert script.until(lambda: script.deal.over).table.ending.next_dealer == 1


def test_a_score_book_names_all_concealed_and_refuses_as_the_referee_does():
    book = book_rules(get_rules("changsha", {"big_hands": BIG_HANDS, "small_win_on_discard": False}))
    drawn, given, named = Call(1, None, "earthly"), Call(1, 0, "earthly"), {"all_concealed": 1}
    assert [book.by_chips(drawn, chips, 1).value for chips in ({}, named, {"seven_pairs": 1})] == [2, 2, 2]
    assert book.by_chips(given, named, 1).reason == "concealed_on_discard"
    assert book.by_chips(Call(1, 0, "discard"), {}, 1).reason == "small_on_discard"


def test_options_that_need_each_other_may_be_typed_in_any_order():
    settings = read_setting("changsha", "缺一门=是") | read_setting("changsha", "players=3")
    assert settings == TWO_SUITS
