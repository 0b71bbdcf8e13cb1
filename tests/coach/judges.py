"""Stand-ins for the expert, so that no test depends on its weights."""

from random import Random

from zhaniao.bots.base import true_offers
from zhaniao.bots.forecast import Forecast, Reading
from zhaniao.coach.values import margin
from zhaniao.engine.actions import Chow, Declare, Discard, Pung, Win
from zhaniao.hand.distance import distance
from zhaniao.hand.melds import Meld
from zhaniao.tiles import TILES, count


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

    def forecasts(self, view, offers, *, without=(), safe=False, read=True, unclaimed=False):
        found = {}
        for action in true_offers(self.rules, view, offers):
            points = self.points(self.rules, view, action)
            if (
                self.cause in without
                or (safe and self.cause == "safety")
                or (unclaimed and self.cause == "feeding")
                or (not read and self.cause == "reading")
            ):
                points = -999
            found[action] = Forecast(
                view.points[view.seat] + points,
                0.25,
                0,
                min(0.9, 0.17 - points / 10) if self.cause == "safety" else 0.1,
                self.sequel(view, action) if isinstance(action, Chow | Pung) else None,
                gain=(points - 99) * {"speed": 0, "safety": 0, "feeding": 0, None: 0.5}.get(self.cause, 1),
                risk=min(0.9, 0.02 - points / 10) if self.cause == "safety" else 0,
                claimed=min(0.9, 0.05 - points / 2) if self.cause == "feeding" else 0,
            )
        return found

    def reading(self, view):
        """The wall holds every unseen dot, and the others throw low tiles."""
        unseen = [4 - seen - held for seen, held in zip(view.seen, count(view.hand), strict=True)]
        in_wall = [copies * (tile.suit == 1) for tile, copies in zip(TILES, unseen, strict=True)]
        return Reading(tuple(in_wall), tuple(1 / tile.rank for tile in TILES), (0,) * 34, (0,) * 4)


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
