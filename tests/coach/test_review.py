import pytest
from msgspec.structs import replace

from tests.coach.hands import blundered
from tests.coach.judges import hasty, scoring
from tests.support.changsha import READY, game
from tests.support.random_play import played
from tests.support.script import Script
from zhaniao import coach, codec
from zhaniao.bots import make_bot
from zhaniao.bots.levels import has_expert
from zhaniao.engine.actions import WIN, Count, Discard, Stake
from zhaniao.engine.deal import Deal
from zhaniao.engine.events import Discarded
from zhaniao.errors import InputError
from zhaniao.record import Record, decisions
from zhaniao.rules import FAMILIES
from zhaniao.tiles import BY_CODE as T


def test_mistakes_come_worst_first_with_their_costs():
    hand = blundered()
    found = coach.review(hand, 0, hasty)
    assert [(mistake.turn, mistake.action, mistake.cost) for mistake in found.mistakes] == [
        (3, Discard(T["5s"]), 5),
        (1, Discard(T["1m"]), 1),
    ]
    assert (found.lost, found.decisions - found.sound) == (6, 2)
    for mistake in found.mistakes:
        assert hand.moves[mistake.move].action == mistake.action
        assert hand.events[mistake.event] == Discarded(0, mistake.action.tile, "discard")


def test_only_three_are_listed_but_all_are_counted():
    script = game([READY], "1p 777s1p 888s1p 111s9s 666s9m")
    for tile in ("1m", "4m", "7p", "3s", "2s"):
        script.to_turn(0).discard(0, tile)
    hand = Record.of(script.until(lambda: script.deal.over).deal)
    own = [made for made in decisions(hand) if made.seat == 0]
    costs = [
        next(
            each.cost
            for each in coach.advise_at(hand, made.move, hasty).choices
            if each.action == made.action
        )
        for made in own
    ]
    found = coach.review(hand, 0, hasty)
    assert sum(map(bool, costs)) > 3
    assert [mistake.cost for mistake in found.mistakes] == sorted(costs, reverse=True)[:3]
    assert found.lost == sum(costs)


def test_a_mistake_can_be_posed_again_from_its_json_alone():
    hand = blundered()
    mistake = codec.decode(codec.encode(coach.review(hand, 0, hasty).mistakes[1]), coach.Mistake)
    again = coach.advise(
        mistake.position.rules(), mistake.position.view, mistake.offers, hasty, [mistake.action]
    )
    assert again == coach.advise_at(hand, mistake.move, hasty)
    assert mistake.answers == (Discard(T["9s"]),)


def test_to_follow_the_coach_is_no_mistake_even_where_it_overrules_the_expert():
    script = game([READY], "9s").discard(0, "9s")
    hand = Record.of(script.until(lambda: script.deal.over).deal)
    first = next(made for made in decisions(hand) if made.seat == 0)
    judge = scoring(lambda rules, view, action: 5 * (view == first.view and action == Discard(T["4s"])))
    assert coach.review(hand, 0, judge).mistakes == ()


def test_a_close_call_is_no_mistake():
    slight = scoring(lambda rules, view, action: -0.01 * (action == Discard(T["1m"])))
    found = coach.review(blundered(), 0, slight)
    assert (found.lost, found.mistakes, found.sound) == (0, (), found.decisions)


def test_hidden_tiles_change_no_review():
    first, second = blundered(seed=1), blundered(seed=2)
    assert first.events[-1].hands[1:] != second.events[-1].hands[1:]

    def seen(hand):
        found = coach.review(hand, 0)
        told = [coach.advise_at(hand, mistake.move) for mistake in found.mistakes]
        # Moves and events are numbered through the whole record, the others' private ones too.
        return told, replace(found, mistakes=[replace(one, move=0, event=0) for one in found.mistakes])

    assert seen(first) == seen(second)


@pytest.mark.parametrize("family", [*filter(has_expert, FAMILIES)])
def test_any_hand_can_be_reviewed_and_the_expert_finds_no_fault_with_itself(family):
    for seed in range(6):
        deal = played(family, seed)
        assert coach.review(Record.of(deal), seed % 2).lost >= 0
        again, expert = Deal(deal.rules, deal.wall), make_bot("expert", deal.rules)
        while not again.over:
            seat, offers = next(iter(again.offers.items()))
            # A stake is not judged, and is the expert's slowest choice.
            again.act(
                seat, offers[0] if isinstance(offers[0], Stake) else expert.choose(again.view(seat), offers)
            )
        assert coach.review(Record.of(again), 0).mistakes == ()


def test_the_answer_has_the_best_the_played_and_the_tried():
    hand = blundered()
    move = coach.review(hand, 0, hasty).mistakes[1].move
    choices = coach.advise_at(hand, move, hasty, also=[Discard(T["8p"])]).choices
    costs = {choice.action: choice.cost for choice in choices}
    assert choices[0].action == Discard(T["9s"])
    assert (costs[Discard(T["1m"])], costs[Discard(T["8p"])]) == (1, 1)


def test_a_false_call_costs_its_fine():
    script = game([READY], "9s", assist=False, false_win="pay").act(0, WIN)
    fine = -script.points[0]
    hand = Record.of(script.until(lambda: script.deal.over).deal)
    found = coach.review(hand, 0, scoring(lambda *_: 0))
    assert fine > 0
    assert [(mistake.action, mistake.cost) for mistake in found.mistakes] == [(WIN, fine)]


def test_a_miscount_costs_the_fan_that_was_not_claimed():
    script = Script(["111222m333444p5s"], "5s", preset="suanfan", options={"assist": False})
    script.act(0, WIN).act(0, Count(30))
    judge = scoring(lambda rules, view, action: 120 * isinstance(action, Count | type(WIN)))
    (mistake,) = coach.review(Record.of(script.deal), 0, judge).mistakes
    assert (mistake.action, mistake.cost) == (Count(30), 30)


def test_moves_that_a_bot_made_for_the_player_are_not_reviewed():
    hand = blundered()
    whole = coach.review(hand, 0, hasty)
    found = coach.review(replace(hand, automatic=(whole.mistakes[0].move,)), 0, hasty)
    assert (found.mistakes, found.lost, found.decisions) == (whole.mistakes[1:], 1, whole.decisions - 1)


def test_a_stake_is_not_judged():
    script = game([READY], "5s", piao="free").passes().act(0, WIN)
    bold = scoring(lambda rules, view, action: action.points if isinstance(action, Stake) else 0)
    found = coach.review(Record.of(script.deal), 0, bold)
    assert (found.decisions, found.lost) == (1, 0)


def test_a_match_has_three_costliest_decisions_too():
    found = coach.review(blundered(), 0, hasty)
    assert [(place, mistake.cost) for place, mistake in coach.costliest([found] * 2)] == [
        (0, 5),
        (1, 5),
        (0, 1),
    ]


def test_a_record_that_the_rules_dispute_is_not_reviewed():
    with pytest.raises(InputError, match=r"cannot be reviewed\. The record gives the points"):
        coach.review(replace(blundered(), points=(1, -1, 0, 0)), 0)


def test_what_was_lost_is_split_by_kind_and_the_table_s_scale_is_given():
    found = coach.review(blundered(), 0, scoring(hasty(None).points, cause="speed"))
    assert (found.kinds, found.scale) == ({"wins": 5, "speed": 1}, pytest.approx(0.65, abs=0.15))
    assert coach.review(blundered(), 0, scoring(hasty(None).points, cause="safety")).kinds["safety"] == 1
