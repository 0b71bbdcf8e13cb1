from functools import cache
from random import Random

import numpy as np
import pytest

import zhaniao
from tests.hand.slow_search import awkward_hand, slow_distance, slow_need
from zhaniao.engine.scoring import Claim
from zhaniao.hand import distance as plain
from zhaniao.hand.efficiency import EVERY_KIND, IMPOSSIBLE, PlainEfficiency
from zhaniao.kernels import distance as compiled
from zhaniao.kernels import needs
from zhaniao.kernels.distance_tables import tables_for
from zhaniao.kernels.greedy import CompiledEfficiency
from zhaniao.kernels.hands import hand_of, meld_bytes, with_melds
from zhaniao.notation import parse_meld, parse_tiles
from zhaniao.rules import PRESETS, get_rules
from zhaniao.tiles import GREEN, TILES, count, spread

RULES = {preset: get_rules(preset) for preset in PRESETS} | {
    "hongzhong": get_rules("hongzhong", {"four_wilds": False}),  # distance does not count on four wilds
    "honours with 258": get_rules("changsha", {"honours": True}),
    "no big hands": get_rules("changsha", {"big_hands": []}),
    "two suits": get_rules("changsha", {"players": 2, "two_suits": True, "all_melded_needs_258": True}),
}
each_rules = pytest.mark.parametrize("name", RULES)


@cache
def hands(name, size=13):
    random = Random(f"{name}{size}")
    return [awkward_hand(random, RULES[name].forms, size) for _ in range(120)]


def in_kernel(forms, counts, melds):
    tables = tables_for(forms)[0]
    return tables, with_melds(tables, hand_of(tables, counts), meld_bytes(melds))


def kinds(bits):
    return [tile for tile in TILES if bits >> tile & 1]


def draws(counts, melds, forms):
    """Each kind that is still to be had, with the hand that drawing it makes."""
    laid = count(tile for meld in melds for tile in meld.tiles)
    return [(tile, count((*spread(counts), tile))) for tile in forms.kinds if counts[tile] + laid[tile] < 4]


@each_rules
@pytest.mark.parametrize("size", [13, 14])
def test_distance_equals_a_slow_search(name, size):
    forms, cases = RULES[name].forms, hands(name, size)
    expected = [slow_distance(counts, melds, forms) for counts, melds in cases]
    assert len(set(expected)) >= 4
    assert [plain.distance(counts, melds, forms) for counts, melds in cases] == expected
    assert [compiled.measure(forms)(counts, melds) for counts, melds in cases] == expected
    counts, melds = zip(*cases, strict=True)
    assert compiled.distances(np.array(counts), forms, melds).tolist() == expected


@each_rules
def test_each_form_equals_a_slow_search(name):
    forms = RULES[name].forms
    for counts, melds in hands(name)[:40]:
        tables, hand = in_kernel(forms, counts, melds)
        for place, form in enumerate(forms.forms):
            need = needs.nearest_forms(tables, hand, 1 << place)[0]
            useful = 0 if need == IMPOSSIBLE else needs.useful_kinds(tables, hand, need, 1 << place)
            assert need == (slow_need(counts, melds, form, forms) or IMPOSSIBLE)
            nearer = [
                tile
                for tile, more in draws(counts, melds, forms)
                if needs.nearest_forms(*in_kernel(forms, more, melds), 1 << place)[0] < need
            ]
            assert kinds(useful) == nearer


@each_rules
def test_useful_tiles_are_those_that_lower_the_distance(name):
    forms = RULES[name].forms
    for counts, melds in hands(name)[:20]:
        now = compiled.measure(forms)(counts, melds)
        expected = [
            tile for tile, more in draws(counts, melds, forms) if compiled.measure(forms)(more, melds) < now
        ]
        assert plain.useful(counts, melds, forms) == expected
        assert kinds(needs.useful(*in_kernel(forms, counts, melds))[1]) == expected


@each_rules
def test_the_best_discard_is_the_same_compiled_and_plain(name):
    forms, random = RULES[name].forms, Random(0)
    for counts, melds in hands(name, 14)[:40]:
        seen = bytes(random.randint(0, 4 - copies) for copies in counts)
        question = bytes(spread(counts)), melds, seen, random.choice([EVERY_KIND, random.getrandbits(34)])
        assert CompiledEfficiency(forms).best_discard(*question) == PlainEfficiency(forms).best_discard(
            *question
        )


@each_rules
def test_a_hand_is_ready_for_just_the_waits_of_the_referee(name):
    rules, ready = RULES[name], 0
    for counts, melds in hands(name):
        need, useful = needs.useful(*in_kernel(rules.forms, counts, melds))
        assert rules.waits(Claim(spread(counts), melds, ())) == (kinds(useful) if need == 1 else [])
        ready += need == 1
    assert ready > 10


@each_rules
def test_a_batch_equals_single_calls(name):
    forms, random = RULES[name].forms, Random(0)
    wall = forms.kinds * 4
    batch = [count(random.sample(wall, 13 + number % 2)) for number in range(1000)]
    batch += [counts for size in (13, 14) for counts, melds in hands(name, size) if not melds]
    expected = [compiled.measure(forms)(counts, ()) for counts in batch]
    assert compiled.distances(np.array(batch, np.uint8), forms).tolist() == expected


@pytest.mark.parametrize(
    ("name", "hand", "melds", "distance", "useful"),
    [
        ("changsha", "123456789m11p23s", [], 1, None),  # no 258 pair
        ("changsha-1980s", "123456789m11p23s", [], 0, "14s"),
        ("changsha-1980s", "123456789m1111p", [], 1, None),  # waits only for a fifth copy
        ("changsha", "13m55p456s789s", ["kong 2222m"], 1, None),
        ("changsha", "13m55p456s789s", ["pung 222m"], 0, "2m"),
        ("changsha", "1111m3344p66799s", [], 0, "7s"),
        ("changsha", "2258m2588p25s", ["pung 888s"], 0, "258m258p258s"),
        ("changsha", "1p", ["pung 333m", "chow 123s", "chow 456s", "pung 999p"], 0, "1p"),
        ("suanfan", "123456789m1111p", [], 0, "7z"),  # a wild may be the fifth
        ("suanfan", "37m37p37s1234567z", [], 0, "7z"),
        ("suanfan", "147m258p369s1234z", [], 0, "567z"),
        ("suanfan", "1m112s337777z", ["closed 9999m"], 0, "123m1234s3z"),
    ],
)
def test_worked_hands(name, hand, melds, distance, useful):
    forms, counts, melds = RULES[name].forms, count(parse_tiles(hand)), [parse_meld(meld) for meld in melds]
    assert plain.distance(counts, melds, forms) == compiled.measure(forms)(counts, melds) == distance
    if useful:
        assert plain.useful(counts, melds, forms) == list(parse_tiles(useful))


def test_tiles_set_aside_count_toward_the_four():
    forms, counts = RULES["suanfan"].forms, count(parse_tiles("333999m123p55s66z"))
    assert GREEN in plain.useful(counts, (), forms, [GREEN])
    assert GREEN not in plain.useful(counts, (), forms, [GREEN, GREEN])


@pytest.mark.parametrize("preset", ["changsha", "changsha-1980s", "suanfan"])
def test_numbered_tiles_have_the_distance_of_their_counts(preset):
    rules, random = zhaniao.get_rules(preset), Random(3)
    wall = [4 * kind + copy for kind in rules.forms.kinds for copy in range(4)]
    for size in (13, 14) * 200:
        tiles = random.sample(random.choice([wall, wall[:36], wall[-40:]]), size)
        counts = [sum(tile // 4 == kind for tile in tiles) for kind in range(34)]
        assert zhaniao.numbered_distance(tiles, rules) == zhaniao.distance(counts, rules)


@pytest.mark.parametrize(
    ("last", "fault"),
    [(0, "numbered"), (136, "numbered"), (-1, "numbered"), ("1m", "numbered"), (135, "unused")],
)
def test_a_tile_with_no_number_of_its_own_is_refused(last, fault):
    with pytest.raises(zhaniao.InputError) as refused:
        zhaniao.numbered_distance([*range(12), last])
    assert refused.value.key == f"bots.counts.{fault}"
