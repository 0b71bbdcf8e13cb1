from zhaniao.bots.base import Bot, true_offers
from zhaniao.engine.actions import PASS, WIN, Discard


class Puppet(Bot):
    """Takes a win, and otherwise never changes its hand, so that a scripted wall decides all that it does."""

    def choose(self, view, offers):
        offers = true_offers(self.rules, view, offers)
        return next((action for action in (WIN, PASS, Discard(view.drawn)) if action in offers), offers[0])


PUPPETS = dict.fromkeys(("novice", "veteran", "expert"), "tests.browser.puppet:Puppet")
