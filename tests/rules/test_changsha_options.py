"""Every option changes the outcome of some scripted hand."""

import pytest

from tests.support.changsha import ALSO_READY, FAR, KONG_READY, READY, flipped, game, to_last_tiles
from zhaniao import queries
from zhaniao.engine.actions import TAKE, WIN, Declare, Kong, Pung
from zhaniao.errors import InputError
from zhaniao.rules import PRESETS, get_rules, idle_options, option_table, resolved
from zhaniao.tiles import BY_CODE as T


def self_draw(hand=READY, tile="5s", **options):
    """The points for seat 1's self-draw, or None if it is no win."""
    script = game([FAR, hand], "9s" + tile, **options).to_turn(1)
    return script.act(1, WIN).points if WIN in script.offers(1) else None


def birded(tiles, **given):
    def play(**options):
        script = game([FAR, READY], "9s5s" + tiles, **{"birds": 2} | given | options)
        return script.to_turn(1).act(1, WIN).points

    return play


def stacked(**options):
    """清一色 and 碰碰胡."""
    return self_draw("222555666888p3p", "3p", **options)


def opened(hand, **given):
    def play(**options):
        script = game([FAR, hand], "9s", dice=[(2, 6)], **given | options)
        return script.act(1, Declare("opening")).points if script.offers(1) else None

    return play


def double_win(**options):
    script = game([FAR, READY, "", ALSO_READY], "5s", **options).discard(0, "5s").act(1, WIN, 3, WIN)
    return script.points, script.table.ending.next_dealer


def kong_styles(hand):
    return lambda **options: [o.style for o in game([hand], "9m", **options).offers(0) if isinstance(o, Kong)]


def bloom(**options):
    return flipped("3s7s", hand="999m222m555p33s77s", **options).act(0, WIN).settlement.scores[0].value


def seabed_takers(**options):
    script = to_last_tiles(game([FAR, READY], tail="9s", **options), 1)
    script.until(lambda: any(TAKE in offers for offers in script.deal.offers.values()))
    return list(script.deal.offers)


def second_chance(**options):
    return WIN in game([FAR, "", "", READY], "5s5s", **options).discard(0, "5s").discard(1, "5s").offers(3)


def false_call(**options):
    script = game([FAR], "5s", assist=False, **options).act(0, WIN)
    return script.points, WIN in script.offers(0)


def locked_kong(**options):
    script = flipped("1m7m", hand="999m111p456p22s34s", draws="1p", **options).discard(1, "1p")
    return Kong(T["1p"], "flip") in script.offers(0)


def declined_seabed(**options):
    return (script := game([FAR], **options)).until(lambda: script.deal.over).table.ending.next_dealer


def all_melded(**options):
    hand = {"hand": "3p", "melds": ["chow 123m", "pung 444p", "chow 678s", "pung 999s"], "win": "3p"}
    return queries.score(queries.request_of(hand | {"options": options})).big


def dealer_opens(**options):
    return Declare("opening") in game([KONG_READY], "9m", opening_wins=["four_alike"], **options).offers(0)


SMALL = [-2, 4, -1, -1]
TWO_BIG = [-14, 38, -12, -12]

# option, another value, the hand to play, its outcome by default, and its outcome with that value
CHANGES = [
    ("players", 3, self_draw, SMALL, [-2, 3, -1]),
    ("players", 2, self_draw, SMALL, [-2, 2]),
    ("two_suits", True, lambda **options: len(game([], players=3, **options).table.wall), 68, 32),
    ("all_melded_needs_258", True, all_melded, 1, None),
    (
        "small_win_on_discard",
        False,
        lambda **options: WIN in game([FAR, READY], "5s", **options).discard(0, "5s").offers(1),
        True,
        False,
    ),
    ("opening_dealer_tiles", 13, dealer_opens, True, False),
    ("kong_points", True, lambda **options: flipped("1m7m", **options).points, [0, 0, 0, 0], [6, -2, -2, -2]),
    ("declined_seabed_dealer", "first_offered", declined_seabed, 2, 3),
    ("small_self_draw_points", 3, self_draw, SMALL, [-4, 10, -3, -3]),
    ("big_self_draw_points", 10, stacked, TWO_BIG, [-22, 62, -20, -20]),
    ("birds_never_miss", True, birded("8p8p", players=3), [-2, 3, -1], [-6, 9, -3]),
    ("cap_points", 13, stacked, TWO_BIG, [-13, 37, -12, -12]),
    ("honours", True, lambda **options: len(game([], **options).table.wall), 55, 83),
    ("pair_258", False, lambda **options: self_draw("123m456m789p99s34s", **options), None, SMALL),
    ("big_hands", ["one_suit"], stacked, TWO_BIG, [-7, 19, -6, -6]),
    ("stack_big_hands", False, stacked, TWO_BIG, [-7, 19, -6, -6]),
    ("false_pair", True, kong_styles("999m123p456p99s34s"), ["tail"], ["tail", "flip"]),
    ("opening_wins", ["golden_couple"], opened("22p22s147m369p58s9m"), None, SMALL),
    (
        "mid_wins",
        ["four_alike"],
        lambda **options: Declare("mid") in game([FAR, KONG_READY], "9s9m", **options).to_turn(1).offers(1),
        False,
        True,
    ),
    ("quad_as_triplet", True, opened("9999m222p14m258s8p", opening_wins=["two_triplets"]), None, SMALL),
    (
        "opening_birds",
        True,
        opened("9999m222p14m258s8p", opening_wins=["four_alike"]),
        SMALL,
        [-6, 12, -3, -3],
    ),
    ("kong_style", "draw", kong_styles(KONG_READY), ["tail", "flip"], ["tail", "dice"]),
    ("kong_tiles", 4, lambda **options: len(flipped("5s1m", **options).table.centre), 2, 4),
    ("kong_tiles_mode", "double", bloom, 3, 4),
    (
        "claim_kong_tiles",
        False,
        lambda **options: Pung(T["7p"]) in flipped("1m7p", ["", "77p258m369s369p11s"], **options).offers(2),
        True,
        False,
    ),
    ("locked_closed_kong", True, locked_kong, False, True),
    ("seabed_needs_ready", False, seabed_takers, [1], [3]),
    ("passed_win", "off", second_chance, False, True),
    (
        "follow_discard",
        True,
        lambda **options: WIN in game([READY], "5s5s", **options).discard(0, "5s").discard(1, "5s").offers(0),
        False,
        True,
    ),
    ("multiple_winners", False, double_win, ([-4, 2, 0, 2], 0), ([-2, 2, 0, 0], 1)),
    ("dealer_after_multiple", "random_winner", double_win, ([-4, 2, 0, 2], 0), ([-4, 2, 0, 2], 3)),
    ("small_points", 3, self_draw, SMALL, [-4, 10, -3, -3]),
    ("big_points", 10, stacked, TWO_BIG, [-22, 62, -20, -20]),
    ("dealer_bonus", 0, self_draw, SMALL, [-1, 3, -1, -1]),
    ("dealer_bonus_once", True, stacked, TWO_BIG, [-13, 37, -12, -12]),
    ("all_pay", True, double_win, ([-4, 2, 0, 2], 0), ([-4, 3, -2, 3], 0)),
    ("base", 5, self_draw, SMALL, [-10, 20, -5, -5]),
    ("birds", 4, birded("2p6p2m6m"), [-6, 12, -3, -3], [-10, 20, -5, -5]),
    ("bird_mode", "double", birded("2p6p"), [-6, 12, -3, -3], [-8, 16, -4, -4]),
    ("bird_mode", "flat", birded("2p6p"), [-6, 12, -3, -3], [-4, 10, -3, -3]),
    ("birds_from", "winner", birded("2p6p"), [-6, 12, -3, -3], [-2, 6, -3, -1]),
    ("payer_birds", False, birded("3p3p"), [-2, 6, -3, -1], SMALL),
    ("cap", 1, stacked, TWO_BIG, [-7, 19, -6, -6]),
    ("piao", 2, self_draw, SMALL, [-6, 16, -5, -5]),
    ("outside_birds", 1, birded("2p", birds=0, outsiders=1), [*SMALL, 0], [-4, 4, -2, -2, 4]),
    (
        "outside_birds_lose",
        True,
        birded("1p", birds=0, outsiders=1, outside_birds=1),
        [*SMALL, 0],
        [-2, 6, -1, -1, -2],
    ),
    ("assist", False, lambda **options: WIN in game([FAR], "5s", **options).offers(0), False, True),
    ("false_win", "pay", false_call, ([0, 0, 0, 0], True), ([-6, 2, 2, 2], True)),
    ("false_win", "pay_and_bar", false_call, ([0, 0, 0, 0], True), ([-6, 2, 2, 2], False)),
]


@pytest.mark.parametrize(
    ("key", "value", "play", "before", "after"), CHANGES, ids=[row[0] for row in CHANGES]
)
def test_an_option_changes_the_outcome(key, value, play, before, after):
    assert (play(), play(**{key: value})) == (before, after)


def test_no_option_goes_untested():
    assert {row[0] for row in CHANGES} == set(option_table(get_rules()))


@pytest.mark.parametrize("preset", PRESETS)
def test_resolved_options_name_the_same_rules(preset):
    rules = get_rules(preset)
    assert get_rules(rules.family, resolved(rules)).options == rules.options


def test_options_that_mean_nothing_are_known():
    assert idle_options(get_rules("changsha-basic"))["kong_tiles"] == ("kong_style",)
    assert "kong_tiles" not in idle_options(get_rules())


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"brids": 2}, ["brids", "“birds”"]),
        ({"birds": 5}, ["birds", "nearest is “4”"]),
        ({"birds": True}, ["birds", "true"]),
        ({"bird_mode": "dubble"}, ["bird_mode", "nearest is “double”"]),
        ({"cap": 500}, ["cap", "from 1 to 100"]),
        ({"big_hands": ["seven_pair"]}, ["big_hands", "nearest is “seven_pairs”"]),
        ({"big_hands": "seven_pairs"}, ["big_hands", "list"]),
    ],
)
def test_a_bad_option_names_the_key_and_the_nearest_that_is_valid(options, words):
    with pytest.raises(InputError) as error:
        get_rules("changsha", options)
    assert all(word in str(error.value) for word in words), str(error.value)


def test_the_game_of_1990_has_honours_a_258_pair_and_a_giver_who_pays_alone():
    def paid(hand, win):
        fields = {"rules": "changsha-1990", "hand": hand, "win": win, "how": "discard", "from": 2}
        return queries.score(queries.request_of(fields)).payments

    assert paid("12355m456p23s111z", "4s") == [0, 1, -1, 0]
    assert paid("12399m456p23s111z", "4s") is None
    assert paid("1133m4477p22669s", "9s") == [0, 6, -6, 0]
