"""Each fan, 辣子 and option: a hand that earns it, and a near miss."""

from collections import Counter
from itertools import combinations_with_replacement
from random import Random

import pytest

from tests.support.scoring import claim, lines
from zhaniao.engine.scoring import Claim, Score
from zhaniao.hand.groupings import part_tiles, splits, wild_splits
from zhaniao.rules import get_rules, option_table
from zhaniao.rules.suanfan.fan import FAN
from zhaniao.rules.suanfan.limits import DOUBLERS, LIMITS
from zhaniao.tiles import RED, TILES, count

PLAIN = "234m678p444s23s33p + 4s"
GIVEN = {"source": 0}


def fan(text, options=None, **manner):
    return lines("suanfan", text, {"minimum_fan": 0} | (options or {}), **manner)


def with_runs(runs):
    """Three groups beside a triplet and a pair that earn nothing with them."""
    return f"{runs}3p, pung 333z + 3p"


# name, value, a hand that earns it, a near miss; a hand may come with its manner of winning
EARNED = [
    ("all_runs", 2, "234m678p567s23s33p + 4s", PLAIN),
    ("no_wilds", 2, PLAIN, "234m678p444s2s7z33p + 4s"),
    ("no_terminals", 2, PLAIN, "123m678p444s23s33p + 4s"),
    ("one_terminal", 1, "123m678p444s23s33p + 4s", "123m789p444s23s33p + 4s"),
    ("void", 2, "234m678p444p23m33p + 4m", "234m678p444s23s11z + 4s"),
    ("no_characters", 3, "234p678p444s23s33p + 4s", "234p678p444s23s11z + 4s"),
    ("leading_pair", 1, "234m678p444s23s55z + 4s", "234m678p444s23s66z + 4s"),
    ("fa", 2, (PLAIN, {"aside": 2}), "234m678p666z23s33p + 4s"),
    ("terminal_gap", 2, "234m678p555s13s33p + 2s", "234m678p555s24s33p + 3s"),
    ("centre_five", 3, "234m678p888s46s33p + 5s", "234m678p888s35s33p + 4s"),
    ("small_gap", 1, "234m678p888s35s33p + 4s", "234m678p888s34s33p + 5s"),
    ("edge", 2, "234m678p888s12s33p + 3s", "234m678p888s23s33p + 1s"),
    ("pair_wait", 1, "234m678p888s234s3p + 3p", PLAIN),
    ("only_wait", 1, "234m678p888s12s33p + 7z", "234m678p888s23s33p + 7z"),
    ("concealed_self_draw", 3, "234m678p23s33p, closed 8888s + 4s", "234m678p23s33p, kong 8888s + 4s"),
    ("self_draw", 1, "234m678p23s33p, pung 888s + 4s", PLAIN),
    ("concealed", 1, (PLAIN, GIVEN), ("234m678p23s33p, pung 888s + 4s", GIVEN)),
    ("kong_bloom", 2, (PLAIN, {"how": "kong_bloom", "aside": 2, "chain": 2}), (PLAIN, {"aside": 2})),
    ("twin_runs", 2, with_runs("234234m678s"), with_runs("234345m678s")),
    ("meeting", 1, with_runs("234m234s678s"), with_runs("234m345s678p")),
    ("link", 1, with_runs("234567m678s"), with_runs("234678m567s")),
    ("old_and_young", 1, with_runs("123789m678s"), with_runs("123m789s678p")),
    ("three_meetings", 3, with_runs("678m678s678p"), with_runs("678m678s567p")),
    ("twin_links", 4, with_runs("234567567m"), with_runs("234678678m")),
    ("twin_meetings", 4, with_runs("567567m567s"), with_runs("567567m678s")),
    ("dragon", 5, with_runs("123456789m"), with_runs("123456678m")),
    ("mixed_dragon", 3, with_runs("123m456s789p"), with_runs("123m456s789s")),
    ("white_pung", 3, "234m678p555z23s33p + 4s", "234m678p666z23s33p + 4s"),
    ("terminal_pung", 1, "234m678p666z23s33p + 4s", "234m678p555z23s33p + 4s"),
    ("four_pung", 1, PLAIN, "234m678p555s23s33p + 4s"),
    ("six_pung", 1, "234m678p666s23s33p + 4s", "234m678p777s23s33p + 4s"),
    ("brother_pungs", 3, "777m777p777s23s33p + 4s", "777m888p111z23s33p + 4s"),
    ("sister_pungs", 1, "777888m678p23s33p + 4s", "999m111p678p23s33p + 4s"),
    ("heaven_earth_pungs", 1, "111999m678p23s33p + 4s", "111m999s678p23s33p + 4s"),
    ("three_pungs", 1, "777m888p111z23s33p + 4s", "777m678p111z23s33p + 4s"),
    ("open_kong", 1, "234m678p23s33p, kong 8888s + 4s", "234m678p444s23s33p + 4s"),
    ("closed_kong", 2, "234m678p23s33p, closed 8888s + 4s", "234m678p23s33p, kong 8888s + 4s"),
    ("seven_pairs", 40, "1111m4477p2299s6s + 6s", "1111m4477p2299s6s + 5s"),
    ("seven_pairs", 20, "1111m4477p2299s6s + 7z", "1114m4477p2299s6s + 7z"),
    ("all_pungs", 40, "222m444p777s33s66p + 6p", "234m444p777s33s66p + 6p"),
    ("all_terminals", 40, "1199m199p19s1127z + 3z", "1189m199p19s1127z + 3z"),
    ("all_terminals", 20, "1199m199p19s1177z + 3z", "1199m199p19s1177z + 2s"),
    ("scattered", 40, "147m258p36s12347z + 9s", "147m258p36s12347z + 8s"),
    ("scattered", 20, "147m258p36s12377z + 9s", "147m258p36s11377z + 9s"),
    ("seven_honours", 40, "147m258p1234567z + 9s", "147m258p3s123456z + 9s"),
    ("matched_ranks", 40, "147m147p14s12345z + 7s", "147m147p14s12345z + 8s"),
    ("one_suit", 40, "1123456789s, chow 345s + 1s", "1123456789s, chow 345p + 1s"),
    ("all_characters", 40, "23456m11122z, chow 789m + 7m", "23456m11155z, chow 789m + 7m"),
    ("outside_hand", 40, "123m789m123p78s11z + 9s", "123m789m123p78s11z + 6s"),
    ("four_meetings", 40, "234234m234p23s66p + 4s", "234234m234234p6p + 6p"),
    (
        "all_melded",
        20,
        "7z, chow 123m, pung 444p, kong 7777s, closed 9999m + 3s",
        "7z345s, chow 123m, pung 444p, kong 7777s + 8p",
    ),
    ("half_suit", 10, "23456p11155z, chow 789p + 7p", "23456p11166z, chow 789p + 7p"),
]


def earned(name, case):
    text, manner = case if isinstance(case, tuple) else (case, {})
    found = fan(text, **manner)
    return found.get(name) if isinstance(found, dict) else None


@pytest.mark.parametrize(("name", "value", "hit", "miss"), EARNED, ids=[row[0] for row in EARNED])
def test_earned_and_nearly_earned(name, value, hit, miss):
    assert (earned(name, hit), earned(name, miss)) == (value, None)


def test_every_fan_and_limit_hand_is_tested():
    assert len(FAN) == 37
    assert {row[0] for row in EARNED} == {*FAN, *LIMITS, *DOUBLERS, "half_suit"}


def value(text, options, **manner):
    found = fan(text, options, **manner)
    return found if isinstance(found, str) else sum(found.values())


CHANGES = [
    ("minimum_fan", 11, PLAIN, {}, 10, "below_minimum"),
    ("wind_pair_breaks_all_runs", True, "234m678p567s23s11z + 4s", {}, 10, 8),
    ("fa_is_kong", False, "234m678p567s23s33p + 4s", {"aside": 1}, 9, 13),
    ("outside_hand_pungs", True, "123m999m123p78s11z + 9s", {}, 8, 40),
    ("double_links", False, with_runs("567567m567s"), {}, 10, 9),
    ("stack_lazi", True, "222555666888p3p + 3p", {}, 40, 80),
]


@pytest.mark.parametrize(("key", "changed", "hand", "manner", "before", "after"), CHANGES)
def test_an_option_changes_the_value(key, changed, hand, manner, before, after):
    assert (value(hand, {}, **manner), value(hand, {key: changed}, **manner)) == (before, after)


def test_no_option_goes_untested():
    assert {row[0] for row in CHANGES} | {"assist"} == set(option_table(get_rules("suanfan")))


def test_a_fourth_run_keeps_its_own_fan_beside_a_dragon():
    found = fan("123123456789m3p + 3p")
    assert {
        name: found[name]
        for name in ("dragon", "twin_links", "link", "twin_runs", "old_and_young")
        if name in found
    } == {
        "dragon": 5,
        "twin_runs": 2,
        "link": 1,
        "old_and_young": 1,
    }


def test_a_bloom_doubles_only_what_has_met_the_minimum():
    bloom = {"how": "kong_bloom", "aside": 1}
    assert lines("suanfan", PLAIN, {"minimum_fan": 11}, **bloom) == "below_minimum"
    assert lines("suanfan", PLAIN, **bloom)["kong_bloom_double"] == 10


def test_a_discarded_wild_is_only_itself_and_makes_the_hand_soft():
    assert fan("234m678p444s23s33p + 7z", **GIVEN) == "discarded_wild"
    assert fan("222m444p777s333s7z + 7z", **GIVEN) == {"all_pungs": 20}


def test_a_wild_may_be_a_fifth_copy():
    assert "all_pungs" in fan("4444m222p777s33s7z + 7z")


def random_wild_hands(number):
    random = Random(3)
    while number:
        suit = TILES[: random.choice([9, 18, 34])]
        tiles = [random.choice(suit)] * 2
        for low in random.choices(suit, k=4):
            tiles += (
                TILES[low : low + 3] if low < 27 and low.rank < 8 and random.random() < 0.7 else [low] * 3
            )
        for place in random.sample(range(14), random.randint(1, 4)):
            tiles[place] = RED
        random.shuffle(tiles)
        if max(count(tiles)) <= 4:
            number -= 1
            yield tiles


def test_wild_splits_are_the_splits_of_every_meaning_of_the_wilds():
    for tiles in [tiles for tiles in random_wild_hands(80) if tiles.count(RED) < 4]:
        real = [tile for tile in tiles if tile != RED]
        meanings = combinations_with_replacement(TILES, 14 - len(real))
        slow = {split for meaning in meanings for split in splits(bytes(count([*real, *meaning])))}
        assert set(wild_splits(bytes(count(real)), 14 - len(real))) == slow
        assert all(sum(len(part_tiles(part)) for part in split) == 14 for split in slow)


def test_the_groups_of_a_score_are_the_hand_with_each_wild_and_the_winning_tile_marked():
    rules = get_rules("suanfan", {"minimum_fan": 0})
    for *hand, last in random_wild_hands(300):
        score = rules.score(Claim(tuple(sorted(hand)), (), (last,)))
        assert isinstance(score, Score)
        real = [
            [RED if place in g.wilds else tile for place, tile in enumerate(g.tiles)] for g in score.groups
        ]
        assert Counter(tile for group in real for tile in group) == Counter([*hand, last])
        winning = [
            tiles[g.winning] for tiles, g in zip(real, score.groups, strict=True) if g.winning is not None
        ]
        assert winning == [last]


def test_each_fan_names_the_groups_that_earned_it():
    score = get_rules("suanfan").score(claim("46m55s, chow 456p, kong 5555z, chow 456m + 7z"))
    lit = {line.id: [repr(score.groups[place].tiles[0]) for place in line.groups] for line in score.patterns}
    assert lit["twin_meetings"] == ["4m", "4m", "4p"]
    assert lit["white_pung"] == lit["open_kong"] == ["5z"]
    assert lit["leading_pair"] == ["5s"]
    (gap,) = next(line.groups for line in score.patterns if line.id == "centre_five")
    assert (score.groups[gap].meld, score.groups[gap].wilds, score.groups[gap].winning) == (None, (1,), 1)
