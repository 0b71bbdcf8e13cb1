"""Drills under random house rules. Each hand is typed out and put to the commands' own scorer, which also checks it."""

from collections import Counter
from random import Random
from statistics import mean

import pytest

from tests.support.typed_claims import typed
from zhaniao import queries
from zhaniao.bots.expert import Expert
from zhaniao.coach import advise
from zhaniao.codec import decode, encode
from zhaniao.engine.actions import Chow, Discard, Kong, Pung
from zhaniao.errors import InputError
from zhaniao.learning import choice_drills
from zhaniao.learning.drills import drill
from zhaniao.learning.exercises import Exercise
from zhaniao.learning.made_hands import LEVELS
from zhaniao.notation import write_tiles
from zhaniao.rules import PRESETS, get_rules
from zhaniao.tiles import COPIES

CHANGES = {
    "changsha": {
        "players": [2, 3],
        "two_suits": [True],
        "honours": [True],
        "pair_258": [False],
        "big_hands": [[], ["seven_pairs"], ["all_258", "all_melded", "all_concealed"]],
        "stack_big_hands": [False],
        "false_pair": [True],
        "kong_style": ["draw"],
        "all_pay": [True],
        "base": [2, 100],
        "birds": [0, 1, 6],
        "bird_mode": ["double", "flat"],
        "birds_from": ["winner"],
        "cap": [1],
        "piao": ["free", 5],
        "small_win_on_discard": [False],
        "assist": [False],
    },
    "suanfan": {"minimum_fan": [0, 15, 20], "stack_lazi": [True], "fa_is_kong": [False], "assist": [False]},
}


def cases(kind, number=250):
    random = Random(kind)
    for seed in range(number):
        preset = random.choice([*(name for name in PRESETS if PRESETS[name] in CHANGES), "suanfan"])
        changes = CHANGES[PRESETS[preset]]
        options = {key: random.choice(values) for key, values in changes.items() if random.random() < 0.25}
        if options.get("two_suits"):
            options.setdefault("players", 3)
        rules = get_rules(preset, options)
        yield rules, drill(rules, kind, random.choice(list(LEVELS)), seed)


def test_a_win_is_what_the_scorer_calls_one():
    verdicts = Counter()
    for rules, exercise in cases("win"):
        answer = queries.score(typed(rules, exercise.claim))
        assert (exercise.score is not None, exercise.refusal) == (answer.win, answer.refusal)
        verdicts[answer.reason] += 1
        if not answer.win:
            grouped = sorted(tile for group in exercise.groups for tile in group.tiles)
            assert grouped == sorted(exercise.claim.hand + exercise.claim.tiles)
    assert 100 < verdicts[None] < 150
    assert {"no_shape", "no_258_pair", "below_minimum"} <= set(verdicts)


def test_the_waits_are_the_tiles_on_which_the_scorer_finds_a_reading():
    for rules, exercise in cases("waits", 60):
        claim, completing = exercise.claim, []
        held = [*claim.hand, *(tile for meld in claim.melds for tile in meld.tiles)]
        for tile in set(rules.forms.kinds) - {rules.forms.wild}:
            assert held.count(tile) < COPIES
            answer = queries.score(typed(rules, claim, win=repr(tile)))
            if answer.win or answer.reason == "below_minimum":
                completing.append(tile)
        assert [wait.tile for wait in exercise.waits] == sorted(completing)
        assert set() < set(completing) <= set(exercise.among)


def test_the_count_is_the_scorers():
    places = Counter()
    for rules, exercise in cases("value", 120):
        assert exercise.score.value == queries.score(typed(rules, exercise.claim)).value
        places[exercise.options.index(exercise.score.value)] += 1
    assert max(places.values()) < 60


def test_the_payments_are_the_scorers():
    for rules, exercise in cases("pays"):
        birds = {"birds": write_tiles(exercise.birds or ())}
        stakes = {"piao": list(exercise.stakes)} if any(exercise.stakes) else {}
        payments = queries.score(typed(rules, exercise.claim, **birds, **stakes)).payments
        assert list(exercise.payments) == payments
        assert {-gain for gain in payments if gain <= 0} < set(exercise.options)


@pytest.mark.parametrize("kind", ["win", "waits", "pays", "value"])
def test_the_same_request_brings_the_same_drill_back(kind):
    rules = get_rules("suanfan")
    first = drill(rules, kind, 4, 7)
    assert decode(encode(first), Exercise) == first == drill(rules, kind, 4, 7) != drill(rules, kind, 4, 8)


@pytest.mark.parametrize("preset", ["changsha", "suanfan"])
def test_higher_levels_are_harder(preset):
    def at(level, kind, measure):
        return mean(measure(drill(get_rules(preset), kind, level, seed)) for seed in range(40))

    for kind, measure in {
        "win": lambda it: len(it.claim.hand),
        "waits": lambda it: len(it.waits),
        "value": lambda it: len(it.score.patterns),
    }.items():
        assert at(1, kind, measure) < at(3, kind, measure)
        assert at(1, kind, measure) < at(5, kind, measure)


def test_birds_and_then_stakes_come_in_with_the_levels():
    rules = get_rules("changsha-full")
    first, second, fourth = ([drill(rules, "pays", level, seed) for seed in range(5)] for level in (1, 2, 4))
    assert not any(it.birds or any(it.stakes) for it in first)
    assert all(len(it.birds) == 2 and not any(it.stakes) for it in second)
    assert any(any(it.stakes) for it in fourth)


@pytest.mark.parametrize(
    ("preset", "options", "level"),
    [("changsha", {}, 1), ("changsha", {"players": 2, "assist": False}, 5), ("suanfan", {}, 4)],
)
def test_a_discard_is_marked_by_the_coach(preset, options, level):
    rules = get_rules(preset, options)
    exercise = drill(rules, "discard", level, 3)
    assert all(isinstance(offer, Discard) for offer in exercise.offers)
    assert exercise.answers[0] == advise(rules, exercise.view, exercise.offers).choices[0].action
    assert 3 * len(exercise.answers) <= len(exercise.offers)
    assert exercise == drill(rules, "discard", level, 3)


@pytest.mark.parametrize(("kind", "offered"), [("claim", Chow | Pung), ("kong", Kong)])
def test_a_claim_or_a_kong_is_posed_with_a_wrong_choice_beside_the_right_one(kind, offered):
    exercise = drill(get_rules("changsha"), kind, 2, 1)
    assert any(isinstance(offer, offered) for offer in exercise.offers)
    assert set(exercise.answers) < set(exercise.offers)


@pytest.mark.parametrize(
    ("kind", "clauses"),
    [
        ("safety", {"holds_back", "safer_thrown", "safer_seen", "safer_outer"}),
        ("big", {"nearer", "keeps_road", "wider_road", "abandons", "closes_road", "narrower_road"}),
    ],
)
def test_a_drill_mostly_turns_on_its_own_point(kind, clauses):
    told = [drill(get_rules("changsha"), kind, 3, seed).advice.choices for seed in range(8)]
    said = [{reason.id for choice in choices for reason in choice.reasons} for choices in told]
    assert sum(bool(ids & clauses) for ids in said) >= 5


def test_a_hard_discard_drill_asks_little_of_the_expert(monkeypatch):
    asked, forecasts = [], Expert.forecasts
    monkeypatch.setattr(
        Expert, "forecasts", lambda *given, **more: asked.append(1) or forecasts(*given, **more)
    )
    drill(get_rules("changsha"), "discard", 5, 2)
    assert len(asked) < 40


def test_when_the_deals_run_out_the_last_fit_position_is_posed(monkeypatch):
    monkeypatch.setattr(choice_drills, "_MOST_DEALS", 1)
    monkeypatch.setitem(choice_drills._COMPARED, "discard", 1000)
    monkeypatch.setattr(choice_drills, "_shows_its_point", lambda *_: False)
    assert drill(get_rules("changsha"), "discard", 1, 0).answers
    monkeypatch.setattr(choice_drills, "_fits", lambda *_: False)
    with pytest.raises(InputError, match="drill"):
        drill(get_rules("changsha"), "discard", 1, 0)
