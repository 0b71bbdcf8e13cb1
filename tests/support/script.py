"""Scripted walls, and a driver that plays them."""

from collections import Counter
from random import Random

from zhaniao.engine.actions import PASS, Discard, Stake
from zhaniao.engine.deal import Deal
from zhaniao.engine.events import Paid
from zhaniao.engine.wall import Wall, dealt_places
from zhaniao.notation import parse_tile, parse_tiles
from zhaniao.rules import get_rules
from zhaniao.tiles import COPIES


def scripted_wall(rules, hands=(), draws="", tail="", turned="", dice=(), seed=0):
    """A wall with the given tiles in place and the rest shuffled around them.

    hands   up to thirteen tiles for each seat, from the dealer
    draws   from the head, starting with the dealer's fourteenth
    tail    from the tail backwards
    turned  what each 开杠 turns, if no tile has yet left the tail
    dice    the throws after the one that breaks the wall; later ones are all 1 and 1
    """
    size = len(rules.forms.kinds) * COPIES
    placed = {}
    for seat, hand in enumerate(hands):
        assert len(parse_tiles(hand)) <= 13
        placed.update(zip(dealt_places(seat, rules.players), parse_tiles(hand), strict=False))
    placed.update(enumerate(parse_tiles(draws), 13 * rules.players))
    placed.update((size - 1 - place, tile) for place, tile in enumerate(parse_tiles(tail)))
    each = rules.ways["kong_bloom"].tiles
    for place, tile in enumerate(parse_tiles(turned)):
        placed[size - 4 - place // each * each + place % each] = tile
    left = Counter(rules.forms.kinds * COPIES)
    left.subtract(placed.values())
    assert min(left.values()) >= 0, f"too many of {[tile for tile, copies in left.items() if copies < 0]}"
    rest = list(left.elements())
    Random(seed).shuffle(rest)
    tiles = [placed[place] if place in placed else rest.pop() for place in range(size)]
    return Wall.in_order(tiles, [(3, 4), *dice, *[(1, 1)] * 20])


class Script:
    """A hand on a scripted wall. Whoever is not told what to do passes, or discards the tile just drawn."""

    def __init__(self, hands, draws="", *, preset="changsha", options=None, outsiders=0, **wall):
        self.rules = get_rules(preset, options)
        self.deal = Deal(self.rules, scripted_wall(self.rules, hands, draws, **wall), outsiders)
        self.table = self.deal.table

    def offers(self, seat):
        return self.deal.offers.get(seat, ())

    def idle(self, seat):
        offers = self.offers(seat)
        quiet = [action for action in (PASS, Stake(0)) if action in offers]
        self.deal.act(seat, quiet[0] if quiet else Discard(self.table.drawn))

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
        return self.to_turn(seat).act(seat, Discard(parse_tile(tile)))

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
