"""A driver that plays scripted walls."""

from zhaniao.engine.actions import PASS, Discard, Stake
from zhaniao.engine.deal import Deal
from zhaniao.engine.events import Paid
from zhaniao.learning.scripts import idle_move, scripted_wall
from zhaniao.rules import get_rules
from zhaniao.tiles import BY_CODE


class Script:
    """A hand on a scripted wall. Whoever is not told what to do passes, or discards the tile just drawn."""

    def __init__(self, hands, draws="", *, preset="changsha", options=None, outsiders=0, **wall):
        self.rules = get_rules(preset, options)
        self.deal = Deal(self.rules, scripted_wall(self.rules, hands, draws, **wall), outsiders)
        self.table = self.deal.table

    def offers(self, seat):
        return self.deal.offers.get(seat, ())

    def idle(self, seat):
        self.deal.act(seat, idle_move(self.deal, seat))

    def passes(self):
        """Everyone who is asked now passes."""
        for seat in list(self.deal.offers):
            assert PASS in self.offers(seat) or Stake(0) in self.offers(seat), self.deal.offers
            self.idle(seat)
        return self

    def to_turn(self, seat):
        """Idle until `seat` has to discard."""
        return self.until(lambda: any(isinstance(offer, Discard) for offer in self.offers(seat)))

    def until(self, reached):
        while not reached():
            assert not self.deal.over
            self.idle(next(iter(self.deal.offers)))
        return self

    def act(self, seat, action, *others):
        """`seat` acts, and so do `others`, given as seat and action in turn. Anyone else asked with them passes."""
        replies = dict(zip((seat, *others[::2]), (action, *others[1::2]), strict=True))
        for asked in [asked for asked in self.deal.offers if asked not in replies]:
            self.idle(asked)
        for asked, reply in replies.items():
            self.deal.act(asked, reply)
        return self

    def discard(self, seat, tile):
        return self.to_turn(seat).act(seat, Discard(BY_CODE[tile]))

    def events(self, kind):
        return [event for event in self.table.log if isinstance(event, kind)]

    @property
    def settlement(self):
        return self.events(Paid)[-1].settlement

    @property
    def patterns(self):
        return {line.id: line.value for line in self.settlement.scores[0].patterns}

    @property
    def points(self):
        return list(self.deal.points)
