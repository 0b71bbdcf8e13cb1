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
from zhaniao.hand.forms import PLAIN, Forms
from zhaniao.hand.melds import Meld
from zhaniao.hand.suit_forms import open_forms
from zhaniao.queries import Wait, valued_waits
from zhaniao.rules import bot_model_of
from zhaniao.rules.bot_model import BotModel, Target
from zhaniao.tiles import COPIES, HONOUR_SUIT, SUITS, Counts, Tile, changed_by, count, spread, without

_FEW_WILDS: Final = 1
"""With more, scoring every hand that is one draw away takes seconds."""

Measure = Callable[[Counts, Sequence[Meld]], int]
"""The distance of a hand with its melds."""


def runs_with(tile: Tile) -> list[Meld]:
    """List every run that holds `tile`."""
    if tile.suit == HONOUR_SUIT:
        return []
    return [Meld("chow", low) for low in SUITS[tile.suit][:7] if 0 <= tile - low <= 2]


@dataclass(frozen=True)
class Outlook:
    """One seat's tiles after a choice, with all that can be counted about them."""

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
        """Make the outlook of a seat's hand as it stands. Without a compiled `measure` it is all plain Python."""
        assert view.seat is not None
        player = view.players[view.seat]
        return cls(rules, view, view.seat, view.hand, player.melds, len(player.aside), measure)

    @cached_property
    def measure(self) -> Measure:
        return self.compiled or partial(distance, forms=self.rules.forms)

    def after(self, action: Action | None) -> Self:
        """Return the outlook once `action` has taken its tiles out of the hand, and before any is drawn."""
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
        """Count the copies of these kinds that the seat cannot see. No choice of its own changes that."""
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

    def others_tiles_win(self, how: str) -> bool:
        """Say whether these rules let anyone win on another's tile in this way, as tried with a rich hand."""
        *hand, last = (self.rules.forms.kinds[rank] for rank in (0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 4, 7, 7, 5))
        claim = Claim(tuple(hand), (), (last,), how, 1, 0)
        return how in self.rules.ways and isinstance(self.rules.score(claim), Score)

    def points(self, score: Score) -> int:
        """Return what the seat gains by a win if no bird hits."""
        return self.rules.settle([score], stakes=self.stakes).payments(self.rules.players)[self.seat]

    def wins_by(self, how: str, chain: int = 0) -> dict[Tile, Score]:
        """Find the unseen kinds that would win if they came to the seat from the wall in this way."""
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

    @property
    def best_pay(self) -> int:
        """The most that a self-draw of a tile that is left would pay before birds; 0 if none would win."""
        return max((wait.self_draw.points for wait in self.winners), default=0)

    @property
    def discard_wins(self) -> list[Tile]:
        """The kinds of `winners` that would also win as another's discard."""
        return [wait.tile for wait in self.winners if wait.discard.score]

    def level_with(self, other: Self) -> bool:
        """Say whether the useful tiles of two hands can be compared.

        A hand that is owed a draw has yet to throw its worst tile.
        """
        return self.steps == other.steps and (not self.steps or self.owed == other.owed)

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
        counts, kinds = bytes(count(self.hand)), self.live(self.rules.forms.kinds)
        if not self.compiled:
            return self.live(useful(counts, self.melds, self.rules.forms))
        return [tile for tile in kinds if self.compiled(changed_by(counts, tile, 1), self.melds) < self.steps]

    @cached_property
    def left(self) -> int:
        return self.unseen(self.helpful)

    @cached_property
    def pungable(self) -> list[Tile]:
        """Those of `helpful` that would also bring the hand nearer as a pung."""
        pairs = [tile for tile in self.helpful if tile in self.pairs and self.rules.can_meld(tile)]
        return [tile for tile in pairs if self.after(Pung(tile)).steps < self.steps]

    @cached_property
    def kongs(self) -> list[Tile]:
        """The kinds of which the seat has all four, or has a set that an unseen fourth would make a kong."""
        punged = [meld.tile for meld in self.melds if meld.kind == "pung"]
        # Only 开杠 is worth holding the fourth tile of a pung for, and some tables forbid a late kong.
        punged = [tile for tile in punged if tile not in self.hand or self.model.flow.flip_tiles]
        owned = [tile for tile in self.pairs if self.hand.count(tile) >= 3] + punged
        return [
            tile
            for tile in owned
            if self.rules.can_meld(tile)
            and self.hand.count(tile) + 3 * (tile in punged) + self.unseen([tile]) == COPIES
            and (not self.unseen([tile]) or self.after(Kong(tile)).steps <= self.steps)
        ]

    @cached_property
    def enough(self) -> list[Tile] | None:
        """The draws that can lead to a wait worth the minimum.

        None unless there is a minimum, the hand cannot win yet, and ready is at most a step away.
        """
        if not self.rules.minimum or self.winners or self.steps > 1 or self.wilds > _FEW_WILDS:
            return None
        draws = self.helpful if self.steps else self.live(self.rules.forms.kinds)
        return [tile for tile in draws if any(self._wins_after(tile))]

    def _wins_after(self, drawn: Tile) -> Iterator[bool]:
        """Yield whether it would win, for each wait that drawing a tile and discarding another can lead to."""
        full = changed_by(count(self.hand), drawn, 1)
        for tile in set(self.hand) - {drawn}:
            if self.measure(rest := changed_by(full, tile, -1), self.melds) == 0:
                held = Claim(spread(rest), self.melds, (), winner=self.seat, aside=self.aside)
                for wait in self.rules.waits(held):
                    if self.unseen([wait]) > (wait == drawn):
                        yield isinstance(self.rules.score(structs.replace(held, tiles=(wait,))), Score)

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
        """Those of `roads` that win in some other way than the ordinary one, the nearest first."""
        big = [road for road in self.roads if road != PLAIN and self.target(road).role == "wins"]
        return {name: self.roads[name] for name in sorted(big, key=self.roads.__getitem__)}

    @property
    def ordinary(self) -> bool:
        """Whether no hand is nearer than the ordinary win."""
        return self.roads[PLAIN] == self.steps

    def left_to(self, road: str) -> int:
        """Count the unseen tiles that would bring the hand a step nearer by this road."""
        return self.unseen(useful(count(self.hand), self.melds, self._forms(self.target(road))))

    def target(self, road: str) -> Target:
        return next(target for target in self.model.targets if target.id == road)

    def _forms(self, target: Target) -> Forms:
        return structs.replace(self.rules.forms, forms=target.forms)
