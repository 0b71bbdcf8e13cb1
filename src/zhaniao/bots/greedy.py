"""The fixed baseline against which every other bot is measured. Its play must never change."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from zhaniao.bots.base import Bot, true_offers
from zhaniao.engine.actions import (
    DISCARDS,
    PASS,
    TAKE,
    Action,
    Chow,
    Declare,
    Discard,
    Kong,
    Pung,
    SetAside,
    Stake,
    Take,
    Win,
)
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Claim, Score
from zhaniao.engine.view import Player, View
from zhaniao.hand.efficiency import EVERY_KIND, Efficiency, PlainEfficiency
from zhaniao.hand.melds import Meld
from zhaniao.tiles import COPIES, TILES, Tile

_READY: Final = 1
_ALWAYS: Final = (Declare, Win, SetAside)
"""In this order: a declaration leaves a win on the same tile open, but not the other way round."""


class Greedy(Bot):
    """Plays for tile efficiency alone.

    It discards for the fewest exchanges to ready over all winning forms, and then for the most unseen useful
    tiles. It claims when that distance falls, and takes every win and declaration. It makes every 开杠, and any
    other kong that does not raise the distance; it takes the seabed when ready, and stakes nothing.

    Where the rules have them, it sets tiles aside at once, keeps its wilds, and gives up a wait that cannot
    reach the minimum for one that can.
    """

    def __init__(self, rules: Rules, seed: int = 0) -> None:
        super().__init__(rules, seed)
        self._efficiency = self._new_efficiency()
        # A ready hand asks about the same waits at every turn.
        self._score = lru_cache(maxsize=256)(rules.score) if rules.minimum else rules.score

    def _new_efficiency(self) -> Efficiency:
        from zhaniao.kernels.greedy import CompiledEfficiency

        return CompiledEfficiency(self.rules.forms)

    def choose(self, view: View, offers: Sequence[Action]) -> Action:
        offers = true_offers(self.rules, view, offers)
        if len(offers) == 1:
            return offers[0]
        assert view.seat is not None
        player = view.players[view.seat]
        discards = 0
        others = []
        for offer in offers:
            if type(offer) is Discard:
                discards |= 1 << offer.tile
            elif offer is not PASS:
                others.append(offer)
        chosen = self._instead(view, player, others) if others else None
        if chosen is not None:
            return chosen
        return self._discard(view, player, discards) if discards else PASS

    def _instead(self, view: View, player: Player, offers: list[Action]) -> Action | None:
        """Return the offer to take in place of a discard or a pass, if there is one."""
        kinds = [type(offer) for offer in offers]
        for kind in _ALWAYS:
            if kind in kinds:
                return offers[kinds.index(kind)]
        if Stake in kinds:
            return min(
                (offer for offer in offers if isinstance(offer, Stake)), key=lambda stake: stake.points
            )
        if Take in kinds:
            return TAKE if self._efficiency.need(bytes(view.hand), player.melds) == _READY else None
        return self._meld(view, player, offers)

    def _meld(self, view: View, player: Player, offers: list[Action]) -> Action | None:
        """Choose a meld: a 开杠 first, and then by the least distance, a kong, the most useful tiles and a pung."""
        efficiency = self._efficiency
        before = efficiency.need(bytes(view.hand), player.melds)
        ranked: dict[Action, tuple[int, ...]] = {}
        for offer in offers:
            if type(offer) is Kong:
                need, useful = efficiency.useful(*_after(view, player, offer))
                if need <= before or offer.flips:
                    ranked[offer] = (not offer.flips, need, 0, -useful)
            elif type(offer) is Pung or type(offer) is Chow:
                tiles, melds, seen = _after(view, player, offer)
                if efficiency.need(tiles, melds) < before:
                    _, need, useful, _ = efficiency.best_discard(tiles, melds, seen, EVERY_KIND)
                    ranked[offer] = (True, need, 1, -useful, type(offer) is Chow)
        return min(ranked, key=ranked.__getitem__) if ranked else None

    def _discard(self, view: View, player: Player, allowed: int) -> Discard:
        best_discard, tiles = self._efficiency.best_discard, bytes(view.hand)
        best, need, _, waits = best_discard(tiles, player.melds, view.seen, allowed)
        tile = best
        while self.rules.minimum and need == _READY and (tile == best or tile != self.rules.forms.wild):
            if self._can_win(view, player, tile, waits):
                return DISCARDS[tile]
            allowed &= ~(1 << tile)
            tile, need, _, waits = best_discard(tiles, player.melds, view.seen, allowed)
        return DISCARDS[best]

    def _can_win(self, view: View, player: Player, tile: int, waits: int) -> bool:
        """Tell whether a wait that is left after discarding `tile` would reach the minimum if self-drawn."""
        place = view.hand.index(TILES[tile])
        hand = view.hand[:place] + view.hand[place + 1 :]

        def wins(wait: Tile) -> bool:
            return isinstance(self._score(Claim(hand, player.melds, (wait,), aside=len(player.aside))), Score)

        # A hand with wilds has many waits, and none of them is worth more than one more wild.
        wild = self.rules.forms.wild
        if wild is not None and 0 < hand.count(wild) < COPIES and not wins(wild):
            return False
        unseen = [
            wait for wait in TILES if waits >> wait & 1 and view.seen[wait] + view.hand.count(wait) < COPIES
        ]
        return any(map(wins, sorted(unseen, key=lambda wait: wait != wild)))


class PlainGreedy(Greedy):
    """The same choices with no compiled kernel: at once after an install, and in a browser."""

    def _new_efficiency(self) -> Efficiency:
        return PlainEfficiency(self.rules.forms)


def _after(view: View, player: Player, offer: Chow | Pung | Kong) -> tuple[bytes, Sequence[Meld], bytes]:
    """Return the concealed tiles, the melds and the counts of face-up tiles, once the meld is made."""
    tile, tiles, melds, seen = offer.tile, bytearray(view.hand), player.melds, bytearray(view.seen)
    if type(offer) is Kong:
        meld, laid = Meld("kong", tile), [tile] * tiles.count(tile)
        melds = tuple(other for other in melds if (other.kind, other.tile) != ("pung", tile))
    else:
        meld = Meld("chow", offer.low) if type(offer) is Chow else Meld("pung", tile)
        laid = list(meld.tiles)
        laid.remove(tile)
    for own in laid:
        tiles.remove(own)
        seen[own] += 1
    return bytes(tiles), (*melds, meld), bytes(seen)
