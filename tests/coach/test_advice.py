"""Advice over played positions: it is true, it is ranked, and it knows only what the seat knows."""

from copy import deepcopy
from random import Random

import pytest
from msgspec.structs import replace

from tests.coach.facts import check
from tests.coach.judges import preferring, whimsical
from tests.support.changsha import READY, game
from tests.support.hidden import reshuffle_hidden
from tests.support.random_play import random_deal, step
from zhaniao import coach
from zhaniao.bots import make_bot
from zhaniao.bots.levels import has_expert
from zhaniao.coach.typed import position
from zhaniao.coach.values import margin
from zhaniao.engine.actions import PASS, WIN, Chow, Discard, Kong, Pung, Take
from zhaniao.engine.deal import Deal
from zhaniao.engine.wall import Wall
from zhaniao.errors import InputError
from zhaniao.rules import FAMILIES, bot_model_of, get_rules
from zhaniao.tiles import BY_CODE as T


def prompts(family, seeds, share):
    """Some prompts of random play under random rules, and most of those with a kong or the seabed."""
    for seed in seeds:
        deal, random = random_deal(family, seed)
        while not deal.over:
            seat, offers = next(iter(deal.offers.items()))
            rare = any(isinstance(offer, Kong | Take) for offer in offers)
            if random.random() < (0.5 if rare else share):
                yield deal, seat
            step(deal, random)


@pytest.mark.parametrize("family", [*filter(has_expert, FAMILIES)])
def test_every_reason_is_true_whatever_the_ranking(family):
    given = []
    for deal, seat in prompts(family, range(16), 0.05):
        position = deal.rules, deal.view(seat), deal.offers[seat]
        causes = [
            None,
            "speed",
            "size",
            "safety",
            *(target.id for target in bot_model_of(deal.rules).targets[1:]),
        ]
        advice = coach.advise(*position, whimsical(Random(len(given)).choice(causes)))
        check(*position, advice)
        given += [reason.id for choice in advice.choices for reason in choice.reasons]
    assert len(given) > 300
    assert len(set(given)) > 20


@pytest.mark.parametrize("family", [*filter(has_expert, FAMILIES)])
def test_the_advice_is_true_and_mostly_what_the_expert_plays(family):
    rules, random, asked, agreed = get_rules(family), Random(1), 0, 0
    expert = make_bot("expert", rules)
    for _ in range(3):
        deal = Deal(rules, Wall.shuffled(rules.forms.kinds, random))
        while not deal.over:
            seat, offers = next(iter(deal.offers.items()))
            view = deal.view(seat)
            action = expert.choose(view, offers)
            if seat == 0:
                advice = coach.advise(rules, view, offers)
                check(rules, view, offers, advice)
                agreed += advice.choices[0].action == action
                asked += 1
            deal.act(seat, action)
    assert agreed > asked / 2 > 5


@pytest.mark.parametrize("family", [*filter(has_expert, FAMILIES)])
def test_hidden_tiles_change_no_advice(family):
    changed = 0
    for deal, seat in prompts(family, range(20, 24), 0.06):
        other = deepcopy(deal.table)
        reshuffle_hidden(other, seat, Random(0))
        changed += other.hands != deal.table.hands
        first, second = (
            coach.advise(deal.rules, table.view(seat), deal.offers[seat]) for table in (deal.table, other)
        )
        assert first == second
    assert changed > 10


def test_a_check_of_the_facts_can_fail():
    rules = get_rules("changsha")
    view, offers = position(rules, coach.Question(hand=READY, win="9s"))
    judge = preferring(Discard(T["9s"]))
    advice = coach.advise(rules, view, offers, judge)
    seen = bytearray(view.seen)
    seen[T["5s"]] += 1
    with pytest.raises(AssertionError):
        check(rules, replace(view, seen=bytes(seen)), offers, advice)


@pytest.mark.parametrize(
    ("gap", "close"),
    [(0.4, [True, True, True]), (0.9, [True, True, False]), (3, [False] * 3), (6, [False] * 2)],
)
def test_close_calls_are_marked_and_a_hopeless_third_is_left_out(gap, close):
    best = [Discard(T[tile]) for tile in ("9s", "1m", "2m")]
    advice = coach.advise_typed(coach.Question(hand=READY, win="9s"), preferring(*best, gap=gap))
    assert [choice.action for choice in advice.choices] == best[: len(close)]
    assert [choice.close for choice in advice.choices] == close
    assert advice.choices[1].cost == round(gap * margin(get_rules("changsha")), 2)


def test_the_margin_follows_the_size_of_the_payments():
    assert margin(get_rules("changsha", {"base": 10})) == pytest.approx(10 * margin(get_rules("changsha")))


def test_a_false_call_is_never_advised():
    script = game([READY], "9s", assist=False)
    assert WIN in script.offers(0)
    advice = coach.advise(script.rules, script.deal.view(0), script.offers(0), also=[WIN])
    assert all(isinstance(choice.action, Discard) for choice in advice.choices)


@pytest.mark.parametrize(
    ("source", "tile", "offers"),
    [
        (0, "2s", {WIN, Chow(T["2s"], T["2s"]), Pung(T["2s"]), PASS}),
        (2, "2s", {WIN, Pung(T["2s"]), PASS}),
        (2, "9s", {PASS}),
    ],
)
def test_a_typed_discard_gets_the_referees_offers(source, tile, offers):
    question = coach.Question(hand=READY, win=tile, how="discard", source=source)
    assert set(position(get_rules("changsha"), question)[1]) == offers


def test_a_typed_hand_says_what_it_assumed_and_counts_what_was_seen():
    judge = preferring(Discard(T["9s"]))
    plain = coach.advise_typed(coach.Question(hand=READY, win="9s"), judge)
    told = coach.advise_typed(coach.Question(hand=READY, win="9s", seen="五条 5s", wall=12, winner=0), judge)
    assert [(advice.seat, advice.wall, advice.seen) for advice in (plain, told)] == [(1, 40, 0), (0, 12, 2)]
    assert [advice.choices[0].reasons[0].numbers["left"] for advice in (plain, told)] == [6, 4]


@pytest.mark.parametrize(
    ("fields", "key"),
    [
        ({"seen": "222s"}, "queries.fifth_copy"),
        ({"wall": 56}, "coach.error.wall"),
        ({"wall": -1}, "coach.error.wall"),
        ({"how": "seabed"}, "coach.error.way"),
        ({"win": ""}, "queries.no_winning_tile"),
        ({"seen": "123456789m123456789p1346789s" * 3}, "coach.error.too_many_seen"),
    ],
)
def test_an_impossible_typed_table_is_refused(fields, key):
    with pytest.raises(InputError) as refusal:
        coach.advise_typed(coach.Question(**{"hand": READY, "win": "9s"} | fields))
    assert refusal.value.key == key
