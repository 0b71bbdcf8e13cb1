"""A seat's aids: what its hand waits for, now and after each discard, worked out from its view alone."""

import asyncio
import time
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Final

from zhaniao.app.live.audience import Audience
from zhaniao.app.live.prompts import Prompts
from zhaniao.app.protocol.play import CountedWait, Prompt, WaitsAfter, WaitWorth, Withheld
from zhaniao.app.protocol.server import Aids
from zhaniao.app.runtime import Runtime
from zhaniao.engine.actions import Action, Declare, Discard
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Claim, Refusal, Score, Seat
from zhaniao.engine.table import Table
from zhaniao.engine.view import View
from zhaniao.queries.wait_values import gain, ways_to_win
from zhaniao.rules import get_rules, resolved
from zhaniao.tiles import COPIES, Tile

NO_AIDS: Final = Aids((), None, (), ())

_SLICE: Final = 0.0005
"""Seconds of valuing after which the event loop does whatever else is ready."""

_ValuedWait = tuple[Tile, WaitWorth, WaitWorth]
"""A wait, with its worth if drawn and if given. Others' moves change only how many are left."""


class SeatAids:
    """Keeps one seat's aids up to date through a hand."""

    def __init__(
        self, rules: Rules, seat: Seat, shown: Table, prompts: Prompts, runtime: Runtime, audience: Audience
    ) -> None:
        self.latest = NO_AIDS
        self._rules = rules
        self._seat = seat
        self._shown = shown
        self._prompts = prompts
        self._runtime = runtime
        self._audience = audience
        self._waits: dict[Claim, Sequence[_ValuedWait]] = {}
        self._unready: list[Tile] | None = None
        """The seat's tiles, if they have been found to wait for nothing."""
        self._valuing: asyncio.Task[None] | None = None

    def follow(self) -> None:
        """Catch up with the hand as it is shown, and tell the seat if its aids have changed."""
        seat, tiles = self._seat, self._shown.hands[self._seat]
        # Most updates are of other seats' moves, and most hands are not ready.
        if self._valuing or (tiles == self._unready and seat not in self._prompts.open):
            return
        view, prompt = self._position()
        hands, known = _hands(seat, view, prompt), self._waits
        # Finding that a hand has no waits takes microseconds. Valuing those of one with wilds can take long.
        unvalued = {hand for hand in hands.values() if hand not in known and self._rules.waits(hand)}
        self._waits = {hand: known.get(hand, ()) for hand in hands.values() if hand not in unvalued}
        if unvalued:
            self._unready, self._valuing = None, self._runtime.spawn(self._value(unvalued))
            return
        aids = _aids(self._rules, view, prompt, {tile: self._waits[hand] for tile, hand in hands.items()})
        self._unready = tiles.copy() if aids == NO_AIDS and not any(self._waits.values()) else None
        if aids != self.latest:
            self.latest = aids
            self._audience.tell_seat(seat, aids)

    def stop(self) -> None:
        if self._valuing:
            self._valuing.cancel()
            self._valuing = None

    def _position(self) -> tuple[View, Prompt | None]:
        return self._shown.view(self._seat), self._prompts.told_to(self._seat)

    async def _value(self, hands: set[Claim]) -> None:
        """Value waits a slice at a time, one seat after another, so that every move that is waiting goes first."""
        async with self._runtime.valuing:
            stakes, due = [player.stake for player in self._shown.players], time.monotonic() + _SLICE
            # On a busy server the player may have discarded by now.
            for hand in hands.intersection(_hands(self._seat, *self._position()).values()):
                found = []
                for wait in _valued(self._rules, hand, stakes):
                    found.append(wait)
                    if time.monotonic() >= due:
                        await asyncio.sleep(0)
                        due = time.monotonic() + _SLICE
                self._waits[hand] = found
            # Or many small hands could be valued in one turn of the loop.
            await asyncio.sleep(0)
        self._valuing = None
        self.follow()


def aids_at(rules: Rules, view: View, prompt: Prompt) -> Aids:
    """The aids for one prompt, worked out at once."""
    assert view.seat is not None
    hands = _hands(view.seat, view, prompt)
    return _aids(rules, view, prompt, {tile: [*_valued(rules, hand)] for tile, hand in hands.items()})


def _aids(
    rules: Rules, view: View, prompt: Prompt | None, valued: Mapping[Tile | None, Sequence[_ValuedWait]]
) -> Aids:
    seen, held = view.seen, view.hand.count
    waits = {
        discard: tuple(
            [
                CountedWait(tile, COPIES - seen[tile] - held(tile), drawn, given)
                for tile, drawn, given in found
            ]
        )
        for discard, found in valued.items()
        if found
    }
    discards = tuple(WaitsAfter(tile, waits[tile]) for tile in waits if tile is not None)
    greyed = rules.withheld(view, prompt.offers) if prompt else ()
    withheld = tuple(Withheld(action, reason) for action, reason in greyed)
    declarable = _declarable(rules, view, prompt.offers) if prompt else None
    belongs_to = prompt.id if prompt and (discards or withheld or declarable) else None
    return Aids(waits.get(None, ()), belongs_to, discards, withheld, declarable)


def _declarable(rules: Rules, view: View, offers: Sequence[Action]) -> Score | None:
    judge = rules.declarations.judge
    scores = (judge(offer.kind, view) for offer in offers if isinstance(offer, Declare))
    return next((score for score in scores if isinstance(score, Score)), None)


def _hands(seat: Seat, view: View, prompt: Prompt | None) -> dict[Tile | None, Claim]:
    """The hand that each discard would leave, and under None the hand as it waits now."""
    player, offers = view.players[seat], prompt.offers if prompt else ()

    def without(tile: Tile | None) -> Claim:
        hand = view.hand
        if tile is not None:
            place = hand.index(tile)
            hand = hand[:place] + hand[place + 1 :]
        return Claim(hand, player.melds, (), winner=seat, aside=len(player.aside))

    hands: dict[Tile | None, Claim] = {
        offer.tile: without(offer.tile) for offer in offers if isinstance(offer, Discard)
    }
    if view.drawn is not None or len(view.hand) % 3 == 1:
        hands[None] = without(view.drawn)
    return hands


def _valued(rules: Rules, hand: Claim, stakes: Sequence[int] | None = None) -> Iterator[_ValuedWait]:
    for tile in rules.waits(hand):
        drawn, given = ways_to_win(rules, hand, tile)
        yield tile, _worth(rules, drawn, stakes), _worth(rules, given, stakes)


def _worth(rules: Rules, claim: Claim, stakes: Sequence[int] | None) -> WaitWorth:
    verdict = rules.bare_score(claim)
    if isinstance(verdict, Score):
        return WaitWorth(verdict.value, _names(verdict), None, gain(rules, verdict, stakes))
    # A hand that falls short still shows what it has, as it would be scored with no minimum.
    if verdict.option and verdict.have is not None:
        return WaitWorth(None, _names(_without(rules, verdict.option).bare_score(claim)), verdict, 0)
    return WaitWorth(None, (), verdict, 0)


def _names(verdict: Score | Refusal) -> tuple[str, ...]:
    return tuple([pattern.id for pattern in verdict.patterns]) if isinstance(verdict, Score) else ()


@lru_cache(maxsize=64)
def _without(rules: Rules, minimum: str) -> Rules:
    return get_rules(rules.family, resolved(rules) | {minimum: 0})
