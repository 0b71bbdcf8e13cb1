"""In every family, under random options, a drill shows a hand that could be held, and answers as `score` does."""

from random import Random

import pytest

from tests.support.random_play import random_rules
from tests.support.typed_claims import typed
from zhaniao import queries
from zhaniao.learning.drills import drill
from zhaniao.learning.made_hands import LEVELS
from zhaniao.notation import write_tiles


@pytest.mark.parametrize("kind", ["win", "waits", "pays", "value"])
def test_a_drill_is_legal_and_true(family, kind):
    random = Random(kind)
    for seed in range(15):
        rules = random_rules(family, random)
        exercise = drill(rules, kind, random.choice(list(LEVELS)), seed)
        request = typed(rules, exercise.claim)
        if kind == "waits":
            waits = [tile for tile in queries.waits(request).waits if tile != rules.forms.wild]
            assert waits == [wait.tile for wait in exercise.waits]
        elif kind == "pays":
            request = typed(
                rules, exercise.claim, birds=write_tiles(exercise.birds or ()), piao=exercise.stakes
            )
            assert queries.score(request).payments == list(exercise.payments)
            assert len(exercise.birds or ()) in (0, rules.birds.counted(exercise.settlement.scores[0]))
        else:
            assert queries.score(request).value == (exercise.score and exercise.score.value)
