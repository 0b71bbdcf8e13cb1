"""The beginner's hint, which counts tiles in plain Python."""

import subprocess
import sys
from random import Random

import pytest

from tests.coach.facts import check_simple
from tests.coach.positions import suanfan, typed, written
from tests.coach.test_advice import prompts
from zhaniao import coach
from zhaniao.bots.levels import has_expert
from zhaniao.coach.words import sentence
from zhaniao.hand.distance import distance
from zhaniao.hand.forms import Form, Forms
from zhaniao.notation import write_tiles
from zhaniao.rules import FAMILIES
from zhaniao.tiles import TILES, count


@pytest.mark.parametrize(
    ("found", "groups", "words"),
    [
        (
            typed("123456m2234s78p9s 9p"),
            "123m 456m 789p 22s 34s *9s",
            "This 9s is on its own; after that 25s would win.",
        ),
        (typed("1268m2356p55s137s 9p"), "12m 68m 23p 56p *9p 13s 55s 7s", "This 9p is on its own."),
        (
            typed("1123m456p2278s78p 9s"),
            "*1m 123m 456p 78p 22s 789s",
            "This 1m is left over once its neighbours are in groups; after that 369p would win.",
        ),
        (
            typed("2367m1255p2378s9m 9m"),
            "23m 67m *99m 12p 55p 23s 78s",
            "A hand needs only five groups, and 99m is the one to spare.",
        ),
        (
            typed("68m124566p11579s 7m", source=0),
            "*68m 12p 456p 6p 11s 57s 9s",
            "It finishes the set 678m; followed by discarding 6p.",
        ),
        (
            typed("1133m5577p22s9s14p 9m"),
            "11m 33m *9m 1p 4p 55p 77p 22s 9s",
            "Heads for Seven pairs; this 9m has no twin.",
        ),
        (
            suanfan("147m258p369s123z9m 7z"),
            "147m258p369s123z *9m 7z",
            "Heads for Scattered; this 9m has no place in it; after that 4567z would win.",
        ),
    ],
)
def test_the_hand_is_shown_in_groups_with_one_sentence(found, groups, words):
    hint = coach.simple_hint(*found)
    shown = " ".join("*" * group.marked + write_tiles(group.tiles) for group in hint.groups)
    assert (shown, written(sentence("en", found[0].family, hint.reasons))) == (groups, words)


def test_the_groups_are_as_near_to_a_win_as_the_tiles_are():
    random, form = Random(0), Form("plain")
    for _ in range(150):
        hand = sorted(random.sample(TILES[: random.choice((18, 27))] * 3, 13))
        groups = coach.in_groups(hand, form)
        sets, twos = (sum(len(group.tiles) == size for group in groups) for size in (3, 2))
        head = any(group.kind == "pair" for group in groups)
        assert sorted(tile for group in groups for tile in group.tiles) == hand
        assert 8 - 2 * sets - min(twos, 4 - sets + head) == distance(count(hand), (), Forms((form,), TILES))


@pytest.mark.parametrize("family", [*filter(has_expert, FAMILIES)])
def test_any_prompt_has_a_hint_and_it_is_true(family):
    said = set()
    for deal, seat in prompts(family, range(8), 0.05):
        position = deal.rules, deal.view(seat), deal.offers[seat]
        hint = coach.simple_hint(*position)
        check_simple(*position, hint)
        said.update(reason.id for reason in hint.reasons)
    assert {"alone", "no_help"} <= said


def test_it_needs_neither_numpy_nor_numba():
    script = (
        "import sys; sys.modules['numpy'] = sys.modules['numba'] = None\n"
        "from zhaniao import coach, rules\n"
        "table = rules.get_rules('changsha')\n"
        "found = coach.typed.position(table, coach.Question(hand='123m456m789p22s34s', win='9s'))\n"
        "print(coach.simple_hint(table, *found).reasons[0].id)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "alone"
