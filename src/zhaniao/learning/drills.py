"""Drills without end. The same rules, kind, level and seed always give the same one, so a missed one can come back."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from random import Random
from typing import Final, Literal, get_args

from msgspec.structs import replace

from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import SELF_DRAW, Claim, Score
from zhaniao.engine.wall import seeded
from zhaniao.errors import InputError
from zhaniao.learning import exercises
from zhaniao.learning.choice_drills import ChoiceKind, choice_drill
from zhaniao.learning.exercises import Exercise
from zhaniao.learning.made_hands import LEVELS, complete_hand, held, spoiled
from zhaniao.tiles import COPIES

DrillKind = Literal["win", "waits", "pays", "value", ChoiceKind]

_MOST_HANDS: Final = 3000
"""Rules under which so many hands hold no fit one have no such drill."""
_BIRDS_FROM: Final = 2
_STAKES_FROM: Final = 4


def drill(rules: Rules, kind: DrillKind, level: int, seed: int) -> Exercise:
    return _MAKERS[kind](rules, level, seeded(seed))


def _hands(rules: Rules, level: int, random: Random, any_pair: bool = False) -> Iterator[Claim]:
    for _ in range(_MOST_HANDS):
        if claim := complete_hand(rules, LEVELS[level], random, any_pair):
            yield claim
    raise InputError("learn.error.no_drill")


def _wins(rules: Rules, level: int, random: Random) -> Iterator[tuple[Claim, Score]]:
    for claim in _hands(rules, level, random):
        if isinstance(score := rules.score(claim), Score):
            yield claim, score


def _win(rules: Rules, level: int, random: Random) -> Exercise:
    if random.random() < 0.5:
        return exercises.judge_win("win", rules, next(_wins(rules, level, random))[0])
    near_misses = (
        spoiled(rules, claim, random) if random.random() < 0.6 else claim
        for claim in _hands(rules, level, random, any_pair=True)
    )
    miss = next(claim for claim in near_misses if claim and not isinstance(rules.score(claim), Score))
    return exercises.judge_win("win", rules, miss)


def _waits(rules: Rules, level: int, random: Random) -> Exercise:
    """Ask for a hand's waits. The higher the level, the more hands are compared for the one with the most waits."""
    wild = rules.forms.wild
    # With all four of a kind in the hand, a tile may complete it and still be no wait.
    hands = (
        replace(claim, tiles=(), how=SELF_DRAW, source=None, chain=0)
        for claim in _hands(rules, level, random)
        if max(held(claim)) < COPIES and claim.hand.count(wild) <= 1
    )
    counted = ((len(set(rules.waits(claim)) - {wild}), claim) for claim in hands)
    fair = (found for found in counted if 0 < found[0] <= 9)
    return exercises.name_waits("waits", rules, max(islice(fair, level), key=lambda found: found[0])[1])


def _value(rules: Rules, level: int, random: Random) -> Exercise:
    """Ask what a win is worth.

    The higher the level, the more wins may be compared for the one with the most to count.
    """
    wins = islice(_wins(rules, level, random), random.randint(1, level * (level + 2)))
    claim, _ = max(wins, key=lambda win: (len(win[1].patterns), win[1].value))
    return exercises.count_value("value", rules, claim)


def _pays(rules: Rules, level: int, random: Random) -> Exercise:
    claim, score = next(_wins(rules, level, random))
    copies = held(claim)
    wall = [tile for tile in rules.forms.kinds for _ in range(COPIES - copies[tile])]
    birds = random.sample(wall, rules.birds.counted(score)) if level >= _BIRDS_FROM else []
    stakes = random.choices(rules.stakes, k=rules.players) if level >= _STAKES_FROM else None
    return exercises.name_payments("pays", rules, claim, birds, stakes)


_MAKERS: Final[dict[DrillKind, Callable[[Rules, int, Random], Exercise]]] = {
    "win": _win,
    "waits": _waits,
    "pays": _pays,
    "value": _value,
    **{kind: partial(choice_drill, kind) for kind in get_args(ChoiceKind)},
}
