"""The exact facts about the thirteen tiles that a choice would leave, as far as its seat can know them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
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
from zhaniao.tiles import COPIES, HONOUR_SUIT, SUITS, Counts, Tile, changed_by, count, spread, without

PLAIN: Final = "plain"
_FEW_WILDS: Final = 1
"""With more, scoring every hand that is one draw away takes seconds."""

Measure = Callable[[Counts, Sequence[Meld]], int]
"""The distance of a hand with its melds."""


def runs_with(tile: Tile) -> list[Meld]:
    """Every run that holds `tile`."""
    if tile.suit == HONOUR_SUIT:
        return []
    return [Meld("chow", low) for low in SUITS[tile.suit][:7] if 0 <= tile - low <= 2]


@dataclass(frozen=True)
class Outlook:
    rules: Rules
    view: View
    seat: Seat
    hand: tuple[Tile, ...]
    melds: tuple[Meld, ...]
    aside: int
    compiled: Measure | None
    owed: bool = False
    """A kong or a tile set aside has earned a draw, after which a tile is still to be thrown."""

    @classmethod
    def of(cls, rules: Rules, view: View, measure: Measure | None = None) -> Self:
        """Without a compiled `measure` it is all plain Python."""
        assert view.seat is not None
        player = view.players[view.seat]
        return cls(rules, view, view.seat, view.hand, player.melds, len(player.aside), measure)

    @cached_property
    def measure(self) -> Measure:
        return self.compiled or partial(distance, forms=self.rules.forms)

    def after(self, action: Action | None) -> Self:
        """The tiles once `action` has taken its own out of the hand, and before any is drawn."""
        match action:
            case Discard(tile):
                return replace(self, hand=without(self.hand, [tile]))
            case SetAside(tile):
                return replace(self, hand=without(self.hand, [tile]), aside=self.aside + 1, owed=True)
            case Chow(tile, low):
                run = Meld("chow", low)
                own = [other for other in run.tiles if other != tile]
                return replace(self, hand=without(self.hand, own), melds=(*self.melds, run))
            case Pung(tile):
                return replace(
                    self, hand=without(self.hand, [tile] * 2), melds=(*self.melds, Meld("pung", tile))
                )
            case Kong(tile):
                held = self.hand.count(tile)
                others = [meld for meld in self.melds if (meld.kind, meld.tile) != ("pung", tile)]
                kong = Meld("closed" if held == COPIES else "kong", tile)
                return replace(self, hand=without(self.hand, [tile] * held), melds=(*others, kong), owed=True)
        return self

    @property
    def model(self) -> BotModel:
        return bot_model_of(self.rules)

    @property
    def draws(self) -> int:
        """About how many more tiles the seat will draw."""
        return (self.view.wall - self.rules.reserve) // self.rules.players

    @property
    def concealed(self) -> bool:
        return all(meld.kind == "closed" for meld in self.melds)

    @property
    def suits(self) -> set[int]:
        return {tile.suit for tile in (*self.hand, *(meld.tile for meld in self.melds))} - {HONOUR_SUIT}

    @property
    def pairs(self) -> list[Tile]:
        return [tile for tile in dict.fromkeys(self.hand) if self.hand.count(tile) >= 2]

    @property
    def stakes(self) -> list[int]:
        return [player.stake for player in self.view.players]

    @property
    def wilds(self) -> int:
        return sum(tile == self.rules.forms.wild for tile in self.hand)

    def unseen(self, tiles: Iterable[Tile]) -> int:
        """How many copies of these kinds the seat cannot see. No choice of its own changes that."""
        return sum(map(self._unseen.__getitem__, tiles))

    @cached_property
    def _unseen(self) -> list[int]:
        return [
            COPIES - seen - held for seen, held in zip(self.view.seen, count(self.view.hand), strict=True)
        ]

    def live(self, tiles: Iterable[Tile]) -> list[Tile]:
        return [tile for tile in tiles if self.unseen([tile])]

    def claim(self, tile: Tile, how: str, source: Seat | None = None, chain: int = 0) -> Claim:
        return Claim(self.hand, self.melds, (tile,), how, self.seat, source, self.aside, chain)

    def points(self, score: Score) -> int:
        """What the seat gains by a win if no bird hits."""
        return self.rules.settle([score], stakes=self.stakes).payments(self.rules.players)[self.seat]

    def wins_by(self, how: str, chain: int = 0) -> dict[Tile, Score]:
        """The unseen kinds that would win if they came to the seat from the wall in this way."""
        verdicts = {
            tile: self.rules.score(self.claim(tile, how, chain=chain))
            for tile in self.live(self.rules.forms.kinds)
        }
        return {tile: verdict for tile, verdict in verdicts.items() if isinstance(verdict, Score)}

    @cached_property
    def steps(self) -> int:
        """Exchanges to ready, by the nearest form."""
        return self.measure(count(self.hand), self.melds)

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

    def covers(self, other: Self) -> bool:
        """Whether this hand wins on all that a ready `other` does, for as much, and on more besides."""
        more, fewer = ({wait.tile: wait.self_draw.points for wait in each.winners} for each in (self, other))
        return bool(fewer) and fewer.keys() < more.keys() and all(more[tile] >= fewer[tile] for tile in fewer)

    @cached_property
    def short(self) -> int:
        """The most fan of a hand that is ready in shape but below the minimum on every tile left; else 0."""
        refusals = [wait.self_draw.refusal for wait in self.waits if self.unseen([wait.tile])]
        return 0 if self.winners else max((refusal.have or 0 for refusal in refusals if refusal), default=0)

    @cached_property
    def helpful(self) -> list[Tile]:
        """The unseen kinds that would win, or for a hand that is not ready would bring it a step nearer."""
        if not self.steps:
            return [wait.tile for wait in self.winners]
        return self._advancing(bytes(count(self.hand)), self.steps, self._live_kinds)

    @cached_property
    def _live_kinds(self) -> list[Tile]:
        return self.live(self.rules.forms.kinds)

    def _advancing(self, counts: bytes, steps: int, kinds: Iterable[Tile]) -> list[Tile]:
        if self.compiled:
            return [tile for tile in kinds if self.compiled(changed_by(counts, tile, 1), self.melds) < steps]
        nearer = useful(counts, self.melds, self.rules.forms)
        return [tile for tile in kinds if tile in nearer]

    @cached_property
    def left(self) -> int:
        return self.unseen(self.helpful)

    @cached_property
    def mean_pay(self) -> int:
        """What a self-draw pays before birds, on average over the tiles left."""
        paid = sum(wait.self_draw.points * self.unseen([wait.tile]) for wait in self.winners)
        return round(paid / self.left) if self.winners else 0

    @cached_property
    def claimable(self) -> list[Tile]:
        """Those of `helpful` that would also help as a discard: by a win, or else by a pung or chow."""
        if not self.steps:
            return [wait.tile for wait in self.winners if wait.discard.score]
        return [
            tile for tile in self.helpful if any(after.steps < self.steps for after in self._claims(tile))
        ]

    @cached_property
    def pungable(self) -> list[Tile]:
        """Those of `claimable` that can be taken from any player."""
        pairs = [tile for tile in self.claimable if tile in self.pairs]
        return [tile for tile in pairs if self.after(Pung(tile)).steps < self.steps]

    def _claims(self, tile: Tile) -> Iterator[Self]:
        if tile in (self.rules.forms.wild, self.rules.aside) or len(self.hand) < 4:
            return
        if tile in self.pairs:
            yield self.after(Pung(tile))
        for run in runs_with(tile):
            if all(other == tile or other in self.hand for other in run.tiles):
                yield self.after(Chow(tile, run.tile))

    def _onward(self, drawn: Tile, steps: int) -> Iterator[bytes]:
        """The counts that drawing a tile and discarding another can leave, if they are `steps` from ready."""
        full = changed_by(count(self.hand), drawn, 1)
        for tile in dict.fromkeys(self.hand):
            if tile != drawn and self.measure(rest := changed_by(full, tile, -1), self.melds) == steps:
                yield rest

    def _widest(self, drawn: Tile, steps: int) -> int:
        kinds = [tile for tile in self._live_kinds if self.unseen([tile]) > (tile == drawn)]
        helpful = (self._advancing(rest, steps, kinds) for rest in self._onward(drawn, steps))
        return max((self.unseen(tiles) - (drawn in tiles) for tiles in helpful), default=0)

    @cached_property
    def next_left(self) -> float:
        """The mean of `left` once a helpful tile has come: for a hand one from ready, the size of its wait."""
        if not self.steps or not self.left:
            return 0
        widths = (self.unseen([tile]) * self._widest(tile, self.steps - 1) for tile in self.helpful)
        return sum(widths) / self.left

    @cached_property
    def widening(self) -> list[Tile]:
        """改良: the unseen kinds that bring the hand no nearer, but would leave it more tiles to draw."""
        others = [tile for tile in self._live_kinds if tile not in self.helpful]
        return [tile for tile in others if self._widest(tile, self.steps) > self.left]

    @cached_property
    def kongs(self) -> list[Tile]:
        """The kinds of which the seat has all four, or has a set that an unseen fourth would make a kong."""
        punged = [meld.tile for meld in self.melds if meld.kind == "pung"]
        owned = [tile for tile in self.pairs if self.hand.count(tile) >= 3] + punged
        return [
            tile
            for tile in owned
            if tile not in (self.rules.forms.wild, self.rules.aside)
            and self.hand.count(tile) + 3 * (tile in punged) + self.unseen([tile]) == COPIES
            and (not self.unseen([tile]) or self.after(Kong(tile)).steps <= self.steps)
        ]

    @cached_property
    def prospects(self) -> dict[Tile, int] | None:
        """For each draw that would leave the hand ready, the most fan that a wait could then be worth.

        It is 0 where none would reach the minimum. None unless fan are counted and ready is at most a step away.
        """
        if not self.model.counting or self.steps > 1 or self.wilds > _FEW_WILDS:
            return None
        draws = (
            self.helpful if self.steps else [tile for tile in self._live_kinds if tile not in self.helpful]
        )
        return {tile: max(self._values(tile), default=0) for tile in draws}

    def _values(self, drawn: Tile) -> Iterator[int]:
        for rest in self._onward(drawn, 0):
            held = Claim(spread(rest), self.melds, (), winner=self.seat, aside=self.aside)
            for wait in self.rules.waits(held):
                if self.unseen([wait]) > (wait == drawn):
                    verdict = self.rules.score(structs.replace(held, tiles=(wait,)))
                    if isinstance(verdict, Score):
                        yield verdict.value

    @cached_property
    def enough(self) -> list[Tile] | None:
        """The draws that can lead to a wait worth the minimum. None unless that is the question."""
        if not self.rules.minimum or self.winners or self.prospects is None:
            return None
        return [tile for tile, value in self.prospects.items() if value]

    @cached_property
    def fan(self) -> int:
        """The most that a self-draw is worth, or on average will be once the hand is ready; 0 if not known."""
        if self.winners:
            return max(wait.self_draw.score.value for wait in self.winners if wait.self_draw.score)
        values = {tile: value for tile, value in (self.prospects or {}).items() if value}
        total = sum(value * self.unseen([tile]) for tile, value in values.items())
        return round(total / self.unseen(values)) if values else 0

    @property
    def raising(self) -> list[Tile]:
        """The draws that would let a ready hand wait for more fan."""
        return [tile for tile, value in (self.prospects or {}).items() if value > self.fan]

    @cached_property
    def roads(self) -> dict[str, int]:
        """Exchanges to ready for each hand that this table counts and the melds leave open."""
        counts = count(self.hand)
        return {
            target.id: distance(counts, self.melds, forms)
            for target in self.model.targets
            if target.counts and target.named and open_forms(forms := self._forms(target), self.melds)
        }

    @property
    def big_roads(self) -> dict[str, int]:
        """Those of `roads` that lead to a big hand, the nearest first."""
        big = [target.id for target in self.model.targets if target.value and target.id in self.roads]
        return {name: self.roads[name] for name in sorted(big, key=self.roads.__getitem__)}

    def helpful_to(self, road: str) -> list[Tile]:
        return self.live(useful(count(self.hand), self.melds, self._forms(self.target(road))))

    def target(self, road: str) -> Target:
        return next(target for target in self.model.targets if target.id == road)

    def _forms(self, target: Target) -> Forms:
        return structs.replace(self.rules.forms, forms=target.forms)
