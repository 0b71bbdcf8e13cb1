"""Drills without end. The same rules, kind, level and seed always give the same one, so a missed one can come back."""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from typing import Final, Literal

from msgspec.structs import replace

from zhaniao.bots import make_bot
from zhaniao.bots.base import true_offers
from zhaniao.bots.levels import PLAIN_LEVELS
from zhaniao.coach import advise, expert_judge
from zhaniao.coach.ranking import Ranking
from zhaniao.engine.actions import Action, Discard
from zhaniao.engine.deal import Deal
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import SELF_DRAW, Claim, Score
from zhaniao.engine.view import View
from zhaniao.engine.wall import Wall, seeded
from zhaniao.errors import InputError
from zhaniao.learning import exercises
from zhaniao.learning.exercises import ChooseMove, Exercise
from zhaniao.learning.made_hands import LEVELS, complete_hand, held, spoiled
from zhaniao.tiles import COPIES

DrillKind = Literal["win", "waits", "pays", "value", "discard"]

_MOST_HANDS: Final = 3000
"""Rules under which so many hands hold no fit one have no such drill."""
_MOST_DEALS: Final = 20
_BIRDS_FROM: Final = 2
_STAKES_FROM: Final = 4
_SUBTLE_FROM: Final = 4
"""From this level a discard drill looks for a hand in which the obvious discard is not the best."""
_COMPARED: Final = 6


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
    """The higher the level, the more hands are compared for the one with the most waits."""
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
    """The higher the level, the more wins may be compared for the one with the most to count."""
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


def _discard(rules: Rules, level: int, random: Random) -> Exercise:
    """A turn from a hand among bots, the later the higher the level, in which most discards are clearly worse."""
    expert = expert_judge(rules)
    rankings = (
        (view, offers, Ranking(rules, view, offers, expert)) for view, offers in _turns(rules, level, random)
    )
    telling = (turn for turn in rankings if 3 * len(turn[2].sound) <= len(turn[1]))
    for turn in islice(telling, _COMPARED):
        view, offers, ranking = turn
        if (ranking.natural.action in ranking.sound) == (level < _SUBTLE_FROM):
            break
    return ChooseMove("discard", view, offers, ranking.sound, advise(rules, view, offers))


def _turns(rules: Rules, level: int, random: Random) -> Iterator[tuple[View, tuple[Action, ...]]]:
    bot = make_bot(PLAIN_LEVELS["veteran"], rules, random.getrandbits(32))
    for _ in range(_MOST_DEALS):
        deal = Deal(rules, Wall.shuffled(rules.forms.kinds, random))
        while not deal.over:
            seat, offered = next(iter(deal.offers.items()))
            view = deal.view(seat)
            offers = tuple(true_offers(rules, view, offered))
            if len(view.players[seat].river) > level and all(isinstance(it, Discard) for it in offers):
                yield view, offers
            deal.act(seat, bot.choose(view, offered))
    raise InputError("learn.error.no_drill")


_MAKERS: Final[dict[DrillKind, Callable[[Rules, int, Random], Exercise]]] = {
    "win": _win,
    "waits": _waits,
    "pays": _pays,
    "value": _value,
    "discard": _discard,
}
