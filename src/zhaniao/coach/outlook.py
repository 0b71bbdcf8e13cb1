"""The exact facts about the thirteen tiles that a choice would leave, as far as its seat can know them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Final, Self

from msgspec import structs

from zhaniao.engine.actions import Action, Chow, Discard, Kong, Pung, SetAside
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Claim, Score, Seat
from zhaniao.engine.view import View
from zhaniao.hand.distance import distance, useful
from zhaniao.hand.forms import Forms
from zhaniao.hand.melds import Meld
from zhaniao.hand.suit_forms import open_forms
from zhaniao.queries import Wait, valued_waits
from zhaniao.rules import bot_model_of
from zhaniao.rules.bot_model import BotModel, Target
from zhaniao.tiles import COPIES, Tile, count

PLAIN: Final = "plain"
_FEW_WILDS: Final = 1
"""With more, scoring every hand that is one draw away takes seconds."""

profile = lru_cache(maxsize=256)(bot_model_of)


@dataclass(frozen=True)
class Outlook:
    rules: Rules
    view: View
    seat: Seat
    hand: tuple[Tile, ...]
    melds: tuple[Meld, ...]
    aside: int

    @classmethod
    def of(cls, rules: Rules, view: View) -> Self:
        assert view.seat is not None
        player = view.players[view.seat]
        return cls(rules, view, view.seat, view.hand, player.melds, len(player.aside))

    def after(self, action: Action | None) -> Self:
        """The tiles once `action` has taken its own out of the hand, and before any is drawn."""
        match action:
            case Discard(tile):
                return replace(self, hand=self._less([tile]))
            case SetAside(tile):
                return replace(self, hand=self._less([tile]), aside=self.aside + 1)
            case Chow(tile, low):
                run = Meld("chow", low)
                own = [other for other in run.tiles if other != tile]
                return replace(self, hand=self._less(own), melds=(*self.melds, run))
            case Pung(tile):
                return replace(self, hand=self._less([tile] * 2), melds=(*self.melds, Meld("pung", tile)))
            case Kong(tile):
                held = self.hand.count(tile)
                others = [meld for meld in self.melds if (meld.kind, meld.tile) != ("pung", tile)]
                kong = Meld("closed" if held == COPIES else "kong", tile)
                return replace(self, hand=self._less([tile] * held), melds=(*others, kong))
        return self

    def _less(self, tiles: Iterable[Tile]) -> tuple[Tile, ...]:
        hand = list(self.hand)
        for tile in tiles:
            hand.remove(tile)
        return tuple(hand)

    @property
    def profile(self) -> BotModel:
        return profile(self.rules)

    @property
    def stakes(self) -> list[int]:
        return [player.stake for player in self.view.players]

    @property
    def wilds(self) -> int:
        return sum(tile == self.rules.forms.wild for tile in self.hand)

    def unseen(self, tiles: Iterable[Tile]) -> int:
        """How many copies of these kinds the seat cannot see. No choice of its own changes that."""
        return sum(COPIES - self.view.seen[tile] - self.view.hand.count(tile) for tile in tiles)

    def live(self, tiles: Iterable[Tile]) -> list[Tile]:
        return [tile for tile in tiles if self.unseen([tile])]

    def claim(self, tile: Tile, how: str, source: Seat | None = None, chain: int = 0) -> Claim:
        return Claim(self.hand, self.melds, (tile,), how, self.seat, source, self.aside, chain)

    def points(self, score: Score) -> int:
        """What the seat gains by a win if no bird hits."""
        return self.rules.settle([score], stakes=self.stakes).payments(self.rules.players)[self.seat]

    def wins_by(self, how: str, chain: int = 0) -> dict[Tile, Score]:
        """The unseen kinds that would win if they came to the seat from the wall in this way."""
        kinds = self.live(self.rules.forms.kinds)
        verdicts = {tile: self.rules.score(self.claim(tile, how, chain=chain)) for tile in kinds}
        return {tile: verdict for tile, verdict in verdicts.items() if isinstance(verdict, Score)}

    @cached_property
    def steps(self) -> int:
        """Exchanges to ready, by the nearest form."""
        return distance(count(self.hand), self.melds, self.rules.forms)

    @cached_property
    def waits(self) -> list[Wait]:
        if self.steps:
            return []
        held = Claim(self.hand, self.melds, (), winner=self.seat, aside=self.aside)
        return valued_waits(self.rules, held, self.stakes)

    @cached_property
    def winners(self) -> list[Wait]:
        """The waits that may yet be drawn, and would be worth enough to win."""
        return [wait for wait in self.waits if wait.self_draw.score and self.unseen([wait.tile])]

    @cached_property
    def helpful(self) -> list[Tile]:
        """The unseen kinds that would win, or for a hand that is not ready would bring it a step nearer."""
        if not self.steps:
            return [wait.tile for wait in self.winners]
        return self.live(useful(count(self.hand), self.melds, self.rules.forms))

    @cached_property
    def left(self) -> int:
        return self.unseen(self.helpful)

    @cached_property
    def enough(self) -> list[Tile] | None:
        """Those of `helpful` that can lead to a wait worth the minimum. None unless that is the question."""
        if not self.rules.minimum or self.steps != 1 or self.wilds > _FEW_WILDS:
            return None
        return [tile for tile in self.helpful if self._reaches_minimum(tile)]

    def _reaches_minimum(self, drawn: Tile) -> bool:
        full = replace(self, hand=tuple(sorted((*self.hand, drawn))))
        for tile in dict.fromkeys(self.hand):
            held = Claim(full._less([tile]), self.melds, (), winner=self.seat, aside=self.aside)
            for wait in self.rules.waits(held):
                available = self.unseen([wait]) > (wait == drawn)
                if available and isinstance(self.rules.score(structs.replace(held, tiles=(wait,))), Score):
                    return True
        return False

    @cached_property
    def roads(self) -> dict[str, int]:
        """Exchanges to ready for each hand that this table counts and the melds leave open."""
        counts = count(self.hand)
        return {
            target.id: distance(counts, self.melds, forms)
            for target in self.profile.targets
            if target.counts and target.named and open_forms(forms := self._forms(target), self.melds)
        }

    @property
    def big_roads(self) -> dict[str, int]:
        """Those of `roads` that lead to a big hand, the nearest first."""
        big = [target.id for target in self.profile.targets if target.value and target.id in self.roads]
        return {name: self.roads[name] for name in sorted(big, key=self.roads.__getitem__)}

    def helpful_to(self, road: str) -> list[Tile]:
        target = next(target for target in self.profile.targets if target.id == road)
        return self.live(useful(count(self.hand), self.melds, self._forms(target)))

    def _forms(self, target: Target) -> Forms:
        return structs.replace(self.rules.forms, forms=target.forms)
