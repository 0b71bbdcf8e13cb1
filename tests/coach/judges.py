"""Stand-ins for the expert, so that no test depends on its weights."""

from random import Random

from zhaniao.bots.base import true_offers
from zhaniao.bots.forecast import Forecast
from zhaniao.coach.values import margin
from zhaniao.engine.actions import Chow, Declare, Discard, Pung, Win
from zhaniao.hand.distance import distance
from zhaniao.hand.melds import Meld
from zhaniao.tiles import count


def kept_after(view, claim):
    """The concealed tiles once a chow or pung has been made."""
    hand = [*view.hand, claim.tile]
    for tile in (Meld("chow", claim.low) if isinstance(claim, Chow) else Meld("pung", claim.tile)).tiles:
        hand.remove(tile)
    return hand


class StandIn:
    """Gives `points(rules, view, action)`, all of it by one `cause`, or else half by speed and half by size."""

    def __init__(self, rules, points, sequel, cause):
        self.rules, self.points, self.sequel, self.cause = rules, points, sequel, cause

    def forecasts(self, view, offers, *, without=()):
        found, unit = {}, margin(self.rules)
        for action in true_offers(self.rules, view, offers):
            points = -999 if self.cause in without else self.points(self.rules, view, action)
            # Gains stay below the usual win, or they would widen the margin.
            lead = 0 if self.cause == "safety" else max(-29, min(points / unit, 3))
            win = (30 + lead * {"speed": 1, None: 0.5}.get(self.cause, 0)) / 100
            sequel = self.sequel(view, action) if isinstance(action, Chow | Pung) else None
            found[action] = Forecast(view.points[view.seat] + points, win, 0, 0.1, sequel, (30 + lead) * unit)
        return found


def _last_tile(view, claim):
    return Discard(kept_after(view, claim)[-1])


def scoring(points, sequel=_last_tile, cause=None):
    return lambda rules: StandIn(rules, points, sequel, cause)


def preferring(*actions, gap=3, by=None, then=None):
    """Ranks `actions` so many margins apart, and all others far behind. `then` follows any claim."""

    def points(rules, view, action):
        return -margin(rules) * (gap * actions.index(action) if action in actions else 99)

    return scoring(points, (lambda *_: then) if then else _last_tile, by)


def _whim(rules, view, action):
    return Random(repr((view, action))).uniform(0, 5 * margin(rules))


def _nearness(rules, view, action):
    if isinstance(action, Win | Declare):
        return 5
    if not isinstance(action, Discard):
        return 0
    hand = list(view.hand)
    hand.remove(action.tile)
    return -distance(count(hand), view.players[view.seat].melds, rules.forms)


def whimsical(cause=None):
    """Ranks at random, but always alike for one view. The reasons have to be true even so."""
    return scoring(_whim, cause=cause)


hasty = scoring(_nearness)
"""Five points for a win, and one off for each exchange that a discard leaves."""
