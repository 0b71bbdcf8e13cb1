"""Checks each clause of some advice against its position."""

from tests.coach.facts.after import After
from tests.coach.facts.alone import holds_of_groups, holds_of_hand, holds_of_move
from tests.coach.facts.compared import MIRRORS, holds_against
from zhaniao.engine.actions import WIN, Kong, SetAside
from zhaniao.engine.scoring import Score


def check(rules, view, offers, advice):
    """Assert that all that `advice` says is so."""
    choices = {choice.action: choice for choice in advice.choices}

    def after(action):
        return After(
            rules, view, action, *(said.action for said in choices[action].reasons if said.id == "then")
        )

    offered = view.claim() and rules.score(view.claim())
    assert sum(choice.natural for choice in advice.choices) == 1
    for choice in advice.choices:
        assert choice.reasons
        mine = after(choice.action)
        for reason in choice.reasons:
            if reason.id == "then":
                continue
            if reason.action:
                sides = (mine, after(reason.action))[:: -1 if reason.id in MIRRORS else 1]
                holds = holds_against(MIRRORS.get(reason.id, reason.id), reason, *sides)
            else:
                holds = holds_of_hand(reason, mine)
                holds = holds_of_move(reason, mine, offers) if holds is None else holds
            assert holds, (reason, choice.action, view)
        assert len(_aims(choice.reasons)) < 2, choice
        if WIN in offers and len(mine.hand) % 3 == 1 and choice.action != WIN and isinstance(offered, Score):
            assert {"passes_win", "declare"} & {reason.id for reason in choice.reasons}, choice
        if (wins := mine.wins()) and "ready" in [reason.id for reason in choice.reasons]:
            warned = {"self_draw_only", "drawn_only"} & {reason.id for reason in choice.reasons}
            assert bool(warned) == bool(set(wins) - set(mine.discard_wins())), choice
    assert {offer for offer in offers if isinstance(offer, Kong | SetAside)} <= choices.keys()
    check_simple(rules, view, offers, advice.simple, after)
    assert len(_aims([*advice.simple.reasons, *advice.choices[0].reasons])) < 2, advice


def _aims(reasons):
    """The hands that some clauses head for, where "this or that" goes with whichever the others name."""
    aiming = ("heading", "nearer", "keeps_road", "wider_road", "doubles", "aims")
    named = [{line.id for line in reason.patterns} for reason in reasons if reason.id in aiming]
    return [] if not named or set.intersection(*named) else named


def check_simple(rules, view, offers, hint, after=None):
    """Assert that all that a beginner's hint says is so."""
    said = {reason.id: reason for reason in hint.reasons}
    mine = After(rules, view, hint.action, said["then"].action if "then" in said else None)
    assert hint.action in offers
    assert sorted(tile for group in hint.groups for tile in group.tiles) == sorted(view.hand)
    for reason in hint.reasons:
        if reason.action and reason.id != "then":
            holds = holds_against(reason.id, reason, mine, after(reason.action))
        elif (holds := holds_of_groups(reason, mine, offers, hint.groups)) is None:
            holds = holds_of_hand(reason, mine)
            holds = holds_of_move(reason, mine, offers) if holds is None else holds
        assert holds, (reason, hint.action, view)
    if "then_wins" in said:
        assert ("drawn_only" in said) == bool(set(mine.wins()) - set(mine.discard_wins()))
