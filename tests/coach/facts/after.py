"""Counts what a choice leaves, by trying every tile and with none of the coach's own code."""

from collections import Counter
from copy import copy
from functools import cached_property

from msgspec.structs import replace

from zhaniao.engine.actions import Chow, Discard, Kong, Pung, SetAside
from zhaniao.engine.scoring import Claim, Score
from zhaniao.hand.distance import distance
from zhaniao.hand.melds import Meld
from zhaniao.hand.suit_forms import open_forms
from zhaniao.kernels.distance import measure
from zhaniao.rules import bot_model_of
from zhaniao.tiles import TILES, count


class After:
    """A seat's tiles after some actions."""

    def __init__(self, rules, view, *actions):
        self.rules, self.view, self.action = rules, view, actions[0] if actions else None
        self.last = next(filter(None, reversed(actions)), None)
        self.thrown = self.last.tile if isinstance(self.last, Discard) else None
        player = view.players[view.seat]
        tiles, self.melds, self.aside = Counter(view.hand), list(player.melds), len(player.aside)
        for action in actions:
            if isinstance(action, Discard | SetAside):
                tiles[action.tile] -= 1
                self.aside += isinstance(action, SetAside)
            elif isinstance(action, Chow | Pung):
                self.melds.append(
                    Meld("chow", action.low) if type(action) is Chow else Meld("pung", action.tile)
                )
                tiles[action.tile] += 1
                tiles.subtract(self.melds[-1].tiles)
            elif isinstance(action, Kong):
                self.melds = [meld for meld in self.melds if meld.tiles != (action.tile,) * 3]
                self.melds.append(Meld("closed" if tiles.pop(action.tile, 0) == 4 else "kong", action.tile))
        self.hand = sorted(tiles.elements())
        self.unseen = Counter(rules.forms.kinds * 4) - Counter(view.hand)
        self.unseen -= Counter(dict(zip(TILES, view.seen, strict=True)))

    def left(self, tiles):
        return sum(self.unseen[tile] for tile in tiles)

    def forms(self, road):
        targets = {target.id: target for target in bot_model_of(self.rules).targets if target.counts}
        return replace(self.rules.forms, forms=targets[road].forms) if road else self.rules.forms

    def steps(self, road=None, *drawn):
        if road is None:
            return measure(self.rules.forms)(count([*self.hand, *drawn]), self.melds)
        forms = self.forms(road)
        return (
            distance(count([*self.hand, *drawn]), self.melds, forms)
            if open_forms(forms, self.melds)
            else None
        )

    def useful(self, road=None):
        now = self.steps(road)
        return [tile for tile in self.unseen if self.steps(road, tile) < now]

    def verdict(self, tile, how="self_draw", source=None, chain=0, hand=None):
        held = tuple(sorted(hand or self.hand))
        return self.rules.score(
            Claim(held, tuple(self.melds), (tile,), how, self.view.seat, source, self.aside, chain)
        )

    def wins(self, how="self_draw", source=None, chain=0):
        verdicts = {tile: self.verdict(tile, how, source, chain) for tile in self.unseen}
        return {tile: score for tile, score in verdicts.items() if isinstance(score, Score)}

    def pay(self, score):
        stakes = [player.stake for player in self.view.players]
        return sum(paid.amount for paid in self.rules.settle([score], stakes=stakes).transfers)

    @cached_property
    def helpful(self):
        return self.useful() if self.steps() else list(self.wins())

    def exchanged(self, drawn, steps):
        """Each hand so far from ready that drawing a tile and throwing another can leave."""
        for thrown in set(self.hand) - {drawn}:
            other = copy(self)
            other.hand = sorted((Counter([*self.hand, drawn]) - Counter([thrown])).elements())
            other.unseen = self.unseen - Counter([drawn])
            if other.steps() == steps:
                yield other

    @cached_property
    def enough(self):
        """The draws that can lead to a wait that wins."""
        draws = self.helpful if self.steps() else self.unseen
        return [drawn for drawn in draws if any(other.wins() for other in self.exchanged(drawn, 0))]

    def short(self):
        return 0 if self.steps() or self.wins() else max(self.verdict(tile).have for tile in self.useful())

    def discard_wins(self):
        return list(self.wins("discard", (self.view.seat + 1) % self.rules.players))

    def pungable(self):
        """The useful tiles that would help as a pung, too."""
        pairs = {tile for tile in self.helpful if self.hand.count(tile) > 1}
        return [
            tile
            for tile in pairs - {self.rules.forms.wild, self.rules.aside}
            if distance(
                count((Counter(self.hand) - Counter([tile] * 2)).elements()),
                [*self.melds, Meld("pung", tile)],
                self.rules.forms,
            )
            < self.steps()
        ]

    def owned(self, tile):
        return self.hand.count(tile) + 3 * any(meld.tiles == (tile,) * 3 for meld in self.melds)

    def best_pay(self):
        return max(map(self.pay, self.wins().values()))


def chance_of(mine, wins, turned):
    """By counting the misses one draw at a time."""
    total, miss = mine.unseen.total(), 1
    for drawn in range(turned):
        miss *= (total - mine.left(wins) - drawn) / (total - drawn)
    return 100 * (1 - miss)


def kong_pay(side):
    options, others = side.rules.options, side.rules.players - 1
    claimed = 3 if side.rules.family == "changsha" else others
    return (
        options.kong_points
        * options.base
        * {1: others, 3: claimed, 4: 2 * others}[side.view.hand.count(side.action.tile)]
    )
