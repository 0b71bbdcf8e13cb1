"""Every step of every lesson, put to the referee, has the answer that its words rely on."""

import re

import pytest

from zhaniao import locales
from zhaniao.engine.actions import Discard, Win
from zhaniao.engine.events import Marked, Outranked, Paid, Refused, feed
from zhaniao.engine.marks import PASSED
from zhaniao.engine.scoring import Claim
from zhaniao.hand.melds import Meld
from zhaniao.learning.courses import FindStep, HandStep, PickStep, TableStep, WallStep, courses
from zhaniao.learning.exercises import HearPhrases, PickAnswer, PlayHand
from zhaniao.learning.scripts import play_hand
from zhaniao.notation import parse_tiles
from zhaniao.rules import get_rules
from zhaniao.tiles import SUITS

STEPS = {
    f"{family}.{name}.{step.id}": (family, name, step)
    for family, lessons in courses().items()
    for name, lesson in lessons.items()
    for step in lesson.steps
}


def steps(*kinds):
    chosen = {key: (family, step) for key, (family, _, step) in STEPS.items() if isinstance(step, kinds)}
    return pytest.mark.parametrize(("family", "step"), chosen.values(), ids=chosen)


def posed(key):
    family, _, step = STEPS[key]
    return step.posed(family)


@steps(HandStep)
def test_the_scorer_gives_the_answer_that_a_lesson_expects(family, step):
    exercise = step.posed(family)
    match step.ask:
        case "win":
            assert (exercise.score is not None) is step.expect
        case "waits":
            assert tuple(wait.tile for wait in exercise.waits) == parse_tiles(step.expect)
        case "value":
            assert exercise.score.value == step.expect
        case "pays":
            assert list(exercise.payments) == step.expect


@steps(TableStep)
def test_the_referee_offers_each_move_that_a_lesson_asks_for(family, step):
    deal = step.dealt(family)
    hand = play_hand(step.id, deal, step.seat, step.moves)
    assert [cue.action for cue in hand.cues] == [move.do for move in step.moves if move.seat is None]
    assert deal.points[step.seat] == step.gains
    assert hand.cues[-1].end == len(hand.events)

    # From the first cue on, nothing is decided for the learner.
    again, asked = step.dealt(family), []
    for move in deal.moves:
        if move.seat == step.seat:
            asked.append((len(feed(again.table.log, step.seat)), again.offers[move.seat]))
        again.act(move.seat, move.action)
    assert asked[-len(hand.cues) :] == [(cue.start, cue.offers) for cue in hand.cues]


@steps(FindStep, PickStep)
def test_an_answer_is_among_the_choices_and_not_all_of_them(family, step):
    exercise = step.posed(family)
    if isinstance(exercise, PickAnswer):
        assert {exercise.answer} < set(exercise.options)
    else:
        assert set(exercise.answer) < set(exercise.among)
        assert len(set(exercise.among)) == len(exercise.among)


@pytest.mark.parametrize("step", ["triplet", "run", "edge"])
def test_the_tiles_that_finish_a_set_are_those_that_the_referee_would_take(step):
    exercise = posed(f"changsha.sets.{step}")
    melds = tuple(Meld("chow", tile) for tile in parse_tiles("1m1p1s"))
    claim = Claim(tuple(sorted(exercise.shown + parse_tiles("22p"))), melds, ())
    assert set(get_rules().waits(claim)) & set(exercise.among) == set(exercise.answer)


def test_the_birds_that_the_lesson_gives_the_dealer_point_at_the_dealer():
    rules, score = get_rules(), posed("changsha.sets.shape").score
    found = [tile for tile in SUITS[1] if rules.settle([score], [tile, tile]).pointers[0].seat == 0]
    assert tuple(found) == posed("changsha.paying.birds").answer


@steps(WallStep)
def test_the_wall_is_broken_as_the_words_say(family, step):
    exercise = step.posed(family)
    assert (exercise.seat, exercise.stack) == ((sum(step.dice) - 1) % 4, sum(step.dice))
    assert exercise.stacks == (14, 13, 14, 13)


def test_what_the_lessons_say_will_happen_does():
    def events(key, kind):
        return [event for event in posed(key).events if isinstance(event, kind)]

    def patterns(key):
        return [line.id for line in events(key, Paid)[-1].settlement.scores[0].patterns]

    assert events("changsha.claims.outranked", Outranked)
    assert PASSED in [event.mark for event in events("changsha.customs.passing", Marked)]
    assert [event.refusal.reason for event in events("changsha.customs.passing", Refused)] == ["passed_win"]
    assert patterns("changsha.customs.opening") == ["missing_suit"]
    assert patterns("changsha.customs.flip") == ["kong_bloom"]
    assert patterns("changsha.customs.seabed") == ["seabed"]
    assert posed("changsha.sets.pair").refusal.reason == "no_258_pair"
    assert posed("suanfan.fan.short").refusal.have == 4


def test_the_tile_that_the_safety_lesson_keeps_back_would_have_lost_to_a_big_hand():
    _, _, step = STEPS["changsha.safety.fold"]
    deal = step.dealt("changsha")
    (cue,) = play_hand(step.id, deal, step.seat, step.moves).cues
    rival = deal.view(2)
    claim = Claim(rival.hand, rival.players[2].melds, (cue.view.drawn,), "discard", 2, 0)
    assert [line.id for line in deal.rules.score(claim).patterns] == ["one_suit"]


def test_the_first_hand_runs_from_the_deal_to_a_win():
    cues = posed("changsha.first_hand.hand").cues
    assert (cues[0].view.discards, type(cues[0].action), cues[-1].action) == ((), Discard, Win())


def leaves(node, path=()):
    if isinstance(node, str):
        return {".".join(path): node}
    return {key: text for step, child in node.items() for key, text in leaves(child, (*path, step)).items()}


@pytest.mark.parametrize("family", courses())
def test_every_step_has_its_words_and_no_words_are_left_over(family):
    needed, optional = {"title", "about"}, set()
    for name, lesson in courses()[family].items():
        needed |= {f"lesson.{name}.title", f"lesson.{name}.remember"}
        for step in lesson.steps:
            key, exercise = f"lesson.{name}.{step.id}", step.posed(family)
            if isinstance(exercise, PlayHand):
                needed |= {f"{key}.{cue.id}.ask" for cue in exercise.cues} | {
                    f"{key}.{exercise.cues[-1].id}.why"
                }
                optional |= {f"{key}.{cue.id}.why" for cue in exercise.cues}
                continue
            needed |= {f"{key}.ask", f"{key}.why"}
            if isinstance(exercise, PickAnswer):
                needed |= {f"{key}.option.{option}" for option in exercise.options}
                needed |= {f"phrase.{exercise.heard}.words"} if exercise.heard else set()
            if isinstance(exercise, HearPhrases):
                needed |= {
                    f"phrase.{it}.{part}" for it in exercise.phrases for part in ("words", "pinyin", "means")
                }
    assert needed <= set(leaves(locales.area("en", f"course_{family}"))) <= needed | optional


@pytest.mark.parametrize("key", [key for key, found in STEPS.items() if isinstance(found[2], TableStep)])
def test_the_tiles_that_a_cue_speaks_of_are_in_sight(key):
    family, name, step = STEPS[key]
    words = locales.area("en", f"course_{family}")["lesson"][name][step.id]
    rules = get_rules(family)
    for cue in step.posed(family).cues:
        view, seat = cue.view, cue.view.seat
        waits = rules.waits(Claim(view.hand, view.players[seat].melds, ())) if len(view.hand) % 3 == 1 else []
        for written in re.findall(r"\{(\w+)\}", words[cue.id]["ask"]):
            assert all(tile in (*view.hand, *waits) or view.seen[tile] for tile in parse_tiles(written)), (
                cue.id
            )
