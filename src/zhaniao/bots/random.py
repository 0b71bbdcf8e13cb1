"""The bot that knows nothing."""

from collections.abc import Sequence

from zhaniao.bots.base import Bot
from zhaniao.engine.actions import Action
from zhaniao.engine.view import View


class RandomBot(Bot):
    """Takes any offer, each as likely as the next: it passes wins, and without `assist` it calls falsely."""

    def choose(self, view: View, offers: Sequence[Action]) -> Action:
        return offers[int(self.random.random() * len(offers))]
