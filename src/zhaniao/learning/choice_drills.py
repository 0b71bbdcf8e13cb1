"""Drills that pose one decision from a hand among bots, and mark it by the coach."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Final, Literal

from zhaniao.bots import make_bot
from zhaniao.bots.base import true_offers
from zhaniao.bots.levels import LEVELS, PLAIN_LEVELS
from zhaniao.coach import advise, expert_judge
from zhaniao.coach.outlook import Outlook
from zhaniao.coach.ranking import Ranking, compiled_measure
from zhaniao.coach.reasons import SAFETY, SIZE
from zhaniao.engine.actions import Action, Chow, Discard, Kong, Pung
from zhaniao.engine.deal import Deal
from zhaniao.engine.rules import Rules
from zhaniao.engine.view import View
from zhaniao.engine.wall import Wall
from zhaniao.errors import InputError
from zhaniao.learning.exercises import ChooseMove, Exercise

ChoiceKind = Literal["discard", "claim", "kong", "big", "safety"]

_MOST_DEALS: Final = 40
_SUBTLE_FROM: Final = 4
"""From this level a drill looks for a position in which the usual play is not the best."""
_COMPARED: Final = {"discard": 6, "claim": 4, "kong": 1, "big": 16, "safety": 16}
"""So many positions at most are put to the expert for one that shows the drill's point."""


def choice_drill(kind: ChoiceKind, rules: Rules, level: int, random: Random) -> Exercise:
    """Find a decision of this kind in which there is a wrong choice to make, the later the higher the level."""
    expert = expert_judge(rules)
    rankings = (
        Ranking(rules, view, offers, expert) for view, offers in _decisions(kind, rules, level, random)
    )
    share = 2 if kind in ("claim", "kong") else 3
    telling = (ranking for ranking in rankings if share * len(ranking.sound) <= len(ranking.forecasts))
    ranking = None
    for ranking in islice(telling, _COMPARED[kind]):
        if _shows_its_point(kind, ranking, level):
            break
    if ranking is None:
        raise InputError("learn.error.no_drill")
    view, offers = ranking.now.view, tuple(ranking.forecasts)
    return ChooseMove(kind, view, offers, ranking.sound, advise(rules, view, offers))


def _shows_its_point(kind: ChoiceKind, ranking: Ranking, level: int) -> bool:
    usual_is_sound = ranking.natural.action in ranking.sound
    if kind not in ("big", "safety"):
        return usual_is_sound == (level < _SUBTLE_FROM)
    best, *others = ranking.order
    rival = others[0] if best is ranking.natural else ranking.natural
    if rival.action in ranking.sound:
        return False
    cause, edge = next(ranking.merits(best, rival), (None, None))
    return cause == SAFETY if kind == "safety" else bool(edge and (edge.road or cause == SIZE))


def _decisions(
    kind: ChoiceKind, rules: Rules, level: int, random: Random
) -> Iterator[tuple[View, list[Action]]]:
    measure = compiled_measure(rules)
    # Both choose alike, and each is much the quicker where it is used.
    bot = make_bot((LEVELS if measure else PLAIN_LEVELS)["veteran"], rules, random.getrandbits(32))
    for _ in range(_MOST_DEALS):
        deal = Deal(rules, Wall.shuffled(rules.forms.kinds, random))
        while not deal.over:
            seat, offered = next(iter(deal.offers.items()))
            view = deal.view(seat)
            offers = list(true_offers(rules, view, offered))
            if len(offers) > 1 and _fits(kind, Outlook.of(rules, view, measure), offers, level):
                yield view, offers
            deal.act(seat, bot.choose(view, offered))


def _fits(kind: ChoiceKind, now: Outlook, offers: list[Action], level: int) -> bool:
    """Say whether a decision looks like one of this kind, by what can be told without the expert."""
    turn, players = len(now.view.players[now.seat].river), now.view.players
    if kind == "kong":
        return any(isinstance(offer, Kong) for offer in offers)
    if kind == "claim":
        return turn >= level - 1 and any(isinstance(offer, Chow | Pung) for offer in offers)
    if not all(isinstance(offer, Discard) for offer in offers):
        return False
    if kind == "safety":
        shown = [
            [meld.tile.suit for meld in other.melds] for other in players if other is not players[now.seat]
        ]
        threat = any(len(suits) > 2 or (len(suits) == 2 and len(set(suits)) == 1) for suits in shown)
        return (threat or now.draws <= turn + 2) and now.steps > 0
    if kind == "big":
        return (
            turn >= level - 1
            and 0 < now.steps < 3
            and min(now.big_roads.values(), default=9) <= now.steps + 1
        )
    return turn > level
