"""A family outside the package works once it is registered. The engine's property tests play it too."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

import zhaniao
from tests.support.registry import registered
from tests.support.script import Script
from zhaniao import queries
from zhaniao.bots.levels import has_expert
from zhaniao.engine.actions import PASS, Kong, Pung
from zhaniao.engine.events import Refused
from zhaniao.errors import InputError
from zhaniao.hand.distance import distance
from zhaniao.rules import FAMILIES, PRESETS, book_rules, get_rules, register
from zhaniao.tiles import BY_CODE as T
from zhaniao.tiles import count

SCRIPT = """
from tests.support.outside_family import FAMILY
from zhaniao.cli import main
from zhaniao.rules import register

register(FAMILY)
raise SystemExit(main())
"""


@pytest.fixture(autouse=True)
def rules():
    with registered() as name:
        yield get_rules(name)


def asked(question, hand, **fields):
    return getattr(queries, question)(
        queries.request_of({"rules": "hongzhong-example", "hand": hand} | fields)
    )


def test_it_is_scored_in_its_own_unit():
    answer = asked("score", "123m456p789s99m2s7z", win="3s", birds="5p2m")
    assert (answer.value, answer.unit, answer.big, answer.payments) == (2, "points", None, [-4, 12, -4, -4])
    assert [bird.hit for bird in answer.settlement.pointers] == [True, False]
    assert asked("score", "123m456p789s99m23s", win="4s").value == 4
    assert repr(asked("waits", "123m456p789s99m23s").waits) == "[1s, 4s, 7z]"
    with pytest.raises(InputError, match="1z"):
        asked("waits", "123m456p789s99m2s1z")


def test_a_discard_is_neither_chowed_nor_won_on_and_a_kong_is_paid():
    hands = ["", "123m456p789s99m34s", "555s147m258p3679s"]
    script = Script(hands, "5s", preset="hongzhong-example").discard(0, "5s")
    assert len(script.deal.wall.tiles) == 112
    assert script.deal.offers == {2: (Pung(T["5s"]), Kong(T["5s"]), PASS)}
    assert [(event.seat, event.refusal.reason) for event in script.events(Refused)] == [(1, "self_draw_only")]
    assert script.act(2, Kong(T["5s"])).points == [-3, 0, 3, 0]


def test_greedy_wins_it_and_both_distances_agree(rules):
    bot, wins = zhaniao.make_bot("greedy", rules), 0
    for seed in range(20):
        deal = zhaniao.new_deal(rules, seed=seed)
        hand = deal.table.hands[1]
        assert zhaniao.distance(zhaniao.write_tiles(hand), rules) == distance(count(hand), (), rules.forms)
        while not deal.over:
            seat, offers = next(iter(deal.offers.items()))
            deal.act(seat, bot.choose(deal.view(seat), offers))
        wins += len(deal.table.ending.winners)
    assert wins >= 18


def test_what_it_lacks_is_said(rules):
    assert (has_expert("hongzhong-example"), has_expert("changsha")) == (False, True)
    with pytest.raises(InputError, match=r"^These rules have no score book"):
        book_rules(rules)
    with pytest.raises(InputError, match=r"^These rules have no trained expert"):
        zhaniao.simulate(["expert"] * 4, 1, rules=rules)


@pytest.mark.parametrize(("name", "preset"), [("changsha", "changsha"), ("mine", "changsha-full")])
def test_a_name_that_is_taken_is_refused_and_changes_nothing(name, preset):
    family, before = FAMILIES["hongzhong-example"], (dict(FAMILIES), dict(PRESETS))
    (options,) = family.presets.values()
    with pytest.raises(ValueError, match=f"{preset}.* is taken"):
        register(replace(family, name=name, presets={name: options, preset: options}))
    assert before == (FAMILIES, PRESETS)


def test_one_line_gives_it_the_commands():
    def run(*arguments):
        command = [sys.executable, "-c", SCRIPT, *arguments]
        return subprocess.run(command, capture_output=True, encoding="utf-8", cwd=Path(__file__).parents[2])

    assert "无红中" in run("score", "123m456p789s99m23s4s", "--rules", "hongzhong-example").stdout
    assert json.loads(run("rules", "--json").stdout)["presets"]["hongzhong-example"]["name"] == "红中示例"
    advised = run("advise", "123m456p789s99m23s7s", "--rules", "hongzhong-example")
    assert (advised.returncode > 0, "no trained expert" in advised.stderr) == (True, True)
