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


def scoring(points, sequel=lambda view, claim: Discard(kept_after(view, claim)[-1])):
    """A judge that gives `points(rules, view, action)`. After a claim it throws the last tile, unless told another."""

    def judge(rules, view, offers):
        return {
            action: Forecast(
                view.points[view.seat] + points(rules, view, action),
                0.25,
                0,
                0.1,
                sequel(view, action) if isinstance(action, Chow | Pung) else None,
            )
            for action in true_offers(rules, view, offers)
        }

    return judge


def preferring(*actions, gap=3):
    """Ranks `actions` so many margins apart, and all others far behind."""
    return scoring(
        lambda rules, view, action: (
            -margin(rules) * (gap * actions.index(action) if action in actions else 99)
        )
    )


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


whimsical = scoring(_whim, lambda view, claim: Discard(Random(repr(view)).choice(kept_after(view, claim))))
"""Ranks at random, but always alike for one view. The reasons have to be true even so."""

hasty = scoring(_nearness)
"""Five points for a win, and one off for each exchange that a discard leaves."""
