"""Positions in which the coach once advised a pointless move, or hid its reason or its price."""

import pytest
from msgspec.structs import replace

from benchmarks.coaching import faults
from tests.coach.cases import BAMBOO, GREEN, TWO_LOOSE, chow, kong, pung
from tests.coach.facts import check
from tests.coach.judges import preferring, scoring
from tests.coach.positions import altered, out, seabed, suanfan, typed, with_player, written
from tests.support.changsha import READY
from zhaniao import coach
from zhaniao.coach.words import sentence
from zhaniao.engine.actions import PASS, TAKE, WIN
from zhaniao.hand.melds import Meld
from zhaniao.tiles import BY_CODE as T


def said(found, judge, *also):
    advice = coach.advise(*found, judge, also)
    return {
        choice.action: written(sentence("en", advice.family, choice.reasons)) for choice in advice.choices
    }


@pytest.mark.parametrize(
    ("found", "detour", "sequel", "direct"),
    [
        (typed("22777m35567p345s 7m", source=0), pung("7m"), kong("7m", "flip"), kong("7m", "flip")),
        (suanfan("22777m35567p345s 7m", source=0), pung("7m"), kong("7m"), kong("7m")),
        (typed("22m3556999p1345s 9p", source=2), pung("9p"), out("9p"), kong("9p")),
        (typed("1245668m4678p46s 8p", source=0), chow("8p", "6p"), out("8p"), PASS),
    ],
)
def test_no_claim_is_advised_on_the_way_to_what_can_be_had_at_once(found, detour, sequel, direct):
    judge = preferring(detour, direct, out("9p"), out("8p"), then=sequel)
    best, *others = coach.advise(*found, judge, also=[detour]).choices
    (other,) = (choice for choice in others if choice.action == detour)
    assert best.action == direct
    assert other.points <= best.points
    assert not other.close


@pytest.mark.parametrize(
    ("found", "pointless", "plain"),
    [
        (typed(f"{READY} 9s"), out("4s"), out("9s")),
        (typed("999m123p456p22s13s 9m", seen="22s"), kong("9m", "flip"), kong("9m")),
        (seabed("1378m1479p13678s", seabed_needs_ready=False), TAKE, PASS),
        (typed("123m456m789p22s34s 5s"), out("5s"), WIN),
    ],
)
def test_a_move_with_nothing_in_its_favour_is_never_first(found, pointless, plain):
    assert coach.advise(*found, preferring(pointless, plain)).choices[0].action == plain


@pytest.mark.parametrize(("cause", "advised"), [("safety", "1s"), ("speed", "8s"), ("size", "8s")])
def test_a_wait_that_another_includes_needs_a_reason_of_its_own(cause, advised):
    found, judge = suanfan("46m1223456s8s 7z", "chow 567p"), preferring(out("1s"), out("8s"), by=cause)
    assert coach.advise(*found, judge).choices[0].action == out(advised)
    assert "can pay" not in said(found, judge)[out(advised)]


def test_a_claim_is_passed_for_a_far_big_hand_where_nothing_else_explains_it():
    found, claim = typed("12888m28p234789s 1s", source=0), chow("1s", "1s")
    told = said(found, preferring(PASS, claim, by="all_258", then=out("4s")))
    assert "keeps All 2·5·8 open, 5 from ready" in told[PASS]


def test_a_ready_hand_is_broken_for_a_named_big_hand_and_the_ready_discard_is_listed():
    found = typed("2345558m88p2678s 4s", seat=0)
    told = said(found, preferring(out("4s"), out("4m"), out("6s"), out("8m"), by="all_258"))
    assert told[out("4s")].endswith(
        "goes for All 2·5·8: 4 from ready, against 5 after discarding 8m; "
        "but gives up being ready, with 4 to win on after discarding 8m."
    )
    assert told[out("8m")].startswith("Waits on 3s (4 left)")


def test_a_discard_that_gives_up_a_distant_big_hand_says_so():
    told = said(typed("568m235669p2278s 8p"), preferring(out("9p"), out("8p"), by="all_258"))
    assert "gives up All 2·5·8: 6 from ready, against 5 after discarding 9p" in told[out("8p")]


def test_the_what_if_decides_between_two_true_facts():
    found, ranked = typed("12345556778m23p 9m"), (out("2p"), out("7m"))
    assert "goes for One suit" in said(found, preferring(*ranked, by="one_suit"))[out("2p")]
    assert coach.advise(*found, preferring(*ranked, by="speed")).choices[0].action == out("7m")


def test_folding_names_the_danger_and_the_loss_of_ready():
    found = with_player(typed(f"{READY} 9s"), 0, melds=BAMBOO)
    ranks = {out("1m"): 0, out("9s"): -2.5}
    judge = scoring(lambda rules, view, action: ranks.get(action, -5), cause="safety")
    assert said(found, judge)[out("1m")].endswith(
        "holds back 9s, because one player’s 3 melds are all of that suit; "
        "but gives up being ready, with 6 to win on after discarding 9s."
    )


def test_both_styles_of_added_kong_warn_of_robbing_and_a_closed_one_does_not():
    both = preferring(kong("3s", "flip"), kong("3s"), by="size")
    added, closed = typed("123m23p55s 3s", "pung 333s", "kong 6666s"), typed("123m23p33355s 3s", "kong 6666s")
    for style in ("flip", "tail"):
        assert "it can be robbed" in said(added, both)[kong("3s", style)]
        assert "robbed" not in said(closed, both)[kong("3s", style)]


def test_the_discard_after_a_claim_is_the_one_that_the_next_hint_gives():
    found = typed("123m456m78p22s34s9m 9p", source=0)
    judge = preferring(chow("9p", "7p"), PASS, out("4s"), then=out("4s"))
    assert said(found, judge)[chow("9p", "7p")].startswith("Followed by discarding 9m; waits on 25s")


def test_the_benchmarks_count_can_fail():
    found = typed("2345558m88p2678s 4s", seat=0)
    advice = coach.advise(*found, preferring(out("4s"), out("8m"), by="all_258"))
    best, usual = advice.choices

    def with_clauses(*kept):
        reasons = tuple(reason for reason in best.reasons if reason.id in kept)
        return set(faults(*found, replace(advice, choices=(replace(best, reasons=reasons), usual))))

    assert with_clauses("nearer", "unready") == set()
    assert with_clauses("unready") == {"argues_against", "no_reason"}
    assert with_clauses("nearer") == {"price_unsaid"}
    assert "natural_move_missing" in faults(*found, replace(advice, choices=(replace(best, reasons=()),)))


def told_simply(found, judge):
    return written(sentence("en", found[0].family, coach.advise(*found, judge).simple.reasons))


def test_the_simple_hint_says_when_only_a_self_draw_wins():
    found = suanfan("333m22p68s 2p", "chow 456p", "chow 345s")
    assert told_simply(found, preferring(out("2p"))).endswith("after that 7s would win, by self-draw only.")


def test_the_simple_hint_says_that_a_pung_lets_a_win_go():
    found = typed("11p22678s 1p", "chow 789m", "chow 345m", source=2)
    judge = preferring(pung("1p"), WIN, out("6s"), by="size", then=out("6s"))
    assert told_simply(found, judge).startswith("You could win now for 1, and this lets it go; ")


@pytest.mark.parametrize(
    ("seat", "shown"),
    [(1, {"river": (T["1m"],)}), (2, {"melds": (Meld("chow", T["1m"], 0, T["1m"]),)})],
)
def test_a_tile_that_i_threw_or_that_was_claimed_is_not_called_fresh(seat, shown):
    found = with_player(with_player(typed(TWO_LOOSE, seen="9s1m"), 0, river=(T["9s"],)), seat, **shown)
    assert "thrown" not in "".join(said(found, preferring(out("9s"), out("1m"), by="safety")).values())


def test_a_typed_hand_with_no_discards_gets_the_wider_wait():
    question = coach.Question(hand="23455m45899p678s", win="3p", wall=8)
    assert coach.advise_typed(question).choices[0].action == out("9p")


def test_late_in_a_hand_safety_is_not_put_down_to_a_far_big_hand():
    found = altered(typed("2345558m88p2678s 4s", seat=0, seen="44s"), wall=22)
    told = said(found, preferring(out("4s"), out("8m"), by="safety"))[out("4s")]
    assert "others are less likely to need 4s" in told
    assert "2·5·8" not in told


@pytest.mark.parametrize("cause", ["size", "speed", "no_terminals", "half_suit", "scattered"])
def test_a_hand_that_heads_for_seven_pairs_gets_reasons_of_that_hand(cause):
    found = suanfan("2233m4455p677s1z6z 9s")
    advice = coach.advise(*found, preferring(out("1z"), out("6s"), out("9s"), by=cause))
    check(*found, advice)
    assert GREEN in [choice.action for choice in advice.choices]
    assert {line.id for reason in advice.simple.reasons for line in reason.patterns} == {"seven_pairs"}
