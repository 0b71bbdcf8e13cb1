"""A beginner's opponent: it knows what it is building, but often misses the best way there."""

from collections.abc import Sequence
from typing import Final

from zhaniao.bots.greedy import Greedy, PlainGreedy
from zhaniao.engine.actions import PASS, Action, Chow, Discard, Kong, Pung
from zhaniao.engine.view import View

_MISSED_CLAIMS: Final = 0.4
_SECOND_BEST: Final = 0.3


class Novice(Greedy):
    """Greedy, except that it overlooks some claims and some best discards. It never misses a win."""

    def choose(self, view: View, offers: Sequence[Action]) -> Action:
        best = super().choose(view, offers)
        if isinstance(best, Chow | Pung | Kong) and PASS in offers and self.random.random() < _MISSED_CLAIMS:
            return PASS
        others = [offer for offer in offers if isinstance(offer, Discard) and offer != best]
        # Where a hand must reach a minimum, one without wilds counts for more. Elsewhere nobody throws one.
        if not self.rules.minimum:
            others = [offer for offer in others if offer.tile != self.rules.forms.wild]
        if isinstance(best, Discard) and others and self.random.random() < _SECOND_BEST:
            return super().choose(view, others)
        return best


class PlainNovice(Novice, PlainGreedy):
    """The same choices with no compiled kernel."""
