from zhaniao.bots.base import Bot, true_offers
from zhaniao.engine.actions import PASS, WIN, Discard


class Puppet(Bot):
    """Takes a win, and otherwise never changes its hand, so that a scripted wall decides all that it does."""

    def choose(self, view, offers):
        offers = true_offers(self.rules, view, offers)
        return next((action for action in (WIN, PASS, Discard(view.drawn)) if action in offers), offers[0])


PUPPETS = dict.fromkeys(("novice", "veteran", "expert"), "tests.browser.puppet:Puppet")

JUNK = ["1479m 2589p 13469s", "2369m 1478p 12479s", "2478m 1369p 13468s"]
"""Three hands that are far from any win."""
NO_OPENING = {"opening_wins": []}
