"""In every family, under random options, the calculator accepts what play allows and nothing else."""

from collections import Counter
from random import Random

import pytest

from tests.support.random_play import random_deal, random_rules, step
from tests.support.typed_claims import typed
from zhaniao import queries
from zhaniao.engine.events import Melded, Paid
from zhaniao.errors import InputError
from zhaniao.hand.melds import MELD_KINDS, Meld
from zhaniao.notation import write_meld, write_tiles
from zhaniao.queries.form_spec import form_spec
from zhaniao.queries.validation import held_tiles
from zhaniao.rules import resolved
from zhaniao.tiles import SUITED_KINDS, TILES

HANDS = 120


def test_a_win_at_the_table_is_paid_the_same_when_it_is_typed(family):
    compared = 0
    for seed in range(HANDS):
        deal, random = random_deal(family, seed)
        rules, claims = deal.rules, {}
        while not deal.over:
            claims = {seat: deal.view(seat).claim() or claims.get(seat) for seat in range(rules.players)}
            step(deal, random)
        wins = [
            one.settlement for one in deal.table.log if isinstance(one, Paid) and one.settlement.role == "win"
        ]
        for settlement in wins:
            birds = write_tiles([bird.tile for bird in settlement.pointers if bird.owner is None])
            stakes = [player.stake for player in deal.table.players]
            answers = [
                queries.score(typed(rules, claims[score.winner], birds=birds, piao=stakes))
                for score in settlement.scores
            ]
            assert all(answer.win for answer in answers), seed
            # A request has one winner and no outsider, and nobody miscounts it aloud.
            if len(answers) == 1 and not deal.outsiders and rules.assist:
                assert answers[0].payments == settlement.payments(rules.players), seed
                compared += 1
    assert compared > HANDS // 8


def test_the_kinds_of_meld_that_play_makes_are_those_that_the_rules_name(family):
    made, named = Counter(), set()
    for seed in range(HANDS // 2):
        deal, random = random_deal(family, seed)
        named |= set(deal.rules.melds)
        while not deal.over:
            for meld in (event.meld for event in step(deal, random) if isinstance(event, Melded)):
                assert meld.kind in deal.rules.melds and deal.rules.can_meld(meld.tile)
                made[meld.kind] += 1
    assert set(made) == named


@pytest.mark.parametrize("seed", range(4))
def test_a_meld_that_play_forbids_is_refused(family, seed):
    rules = random_rules(family, Random(seed))
    asked = {"rules": family, "options": resolved(rules), "hand": ""}
    assert form_spec(queries.request_of(asked)).melds == rules.melds
    for meld in (Meld(kind, tile) for kind in MELD_KINDS for tile in TILES):
        if meld.kind == "chow" and (meld.tile >= SUITED_KINDS or meld.tile.rank > 7):
            continue
        request = queries.request_of(asked | {"melds": [write_meld(meld)]})
        if meld.kind in rules.melds and meld.tile in rules.forms.kinds and rules.can_meld(meld.tile):
            assert held_tiles(rules, request).melds == (meld,)
        else:
            with pytest.raises(InputError):
                held_tiles(rules, request)
