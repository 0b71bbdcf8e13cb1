"""What every bot is: something that sees one seat's view and takes one of its offers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from zhaniao.engine.actions import Action, Count, Declare, Win
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Score
from zhaniao.engine.view import View
from zhaniao.engine.wall import seeded


class Bot(ABC):
    """A player. All its chance should come from `self.random`, so that a seed repeats its play."""

    def __init__(self, rules: Rules, seed: int = 0) -> None:
        self.rules = rules
        self.random = seeded(seed)

    @abstractmethod
    def choose(self, view: View, offers: Sequence[Action]) -> Action:
        """Return one of `offers`, which is never empty."""


def true_offers(rules: Rules, view: View, offers: Sequence[Action]) -> Sequence[Action]:
    """Return `offers` without the false calls that a table without `assist` lets a player make."""
    if rules.assist:
        return offers
    claim = view.claim()
    counts = [offer for offer in offers if isinstance(offer, Count)]
    if counts:
        score = rules.score(claim) if claim else None
        worth = score.value if isinstance(score, Score) else 0
        return [min(counts, key=lambda count: abs(count.value - worth))]

    def true(offer: Action) -> bool:
        if isinstance(offer, Win):
            return claim is not None and isinstance(rules.score(claim), Score)
        return not isinstance(offer, Declare) or isinstance(rules.declarations.judge(offer.kind, view), Score)

    return [offer for offer in offers if true(offer)]
