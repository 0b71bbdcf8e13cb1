"""A seat's aids: what its hand waits for, now and after each discard, worked out from its view alone."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final

from zhaniao.app.protocol.play import CountedWait, Prompt, WaitsAfter, WaitWorth, Withheld
from zhaniao.app.protocol.server import Aids
from zhaniao.app.runtime import Runtime
from zhaniao.engine.actions import Action, Declare, Discard
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Claim, Score, Seat
from zhaniao.engine.view import View
from zhaniao.queries import Worth, valued_waits
from zhaniao.rules import get_rules, resolved
from zhaniao.tiles import COPIES, Tile

NO_AIDS: Final = Aids((), None, (), ())

_Valued = list[tuple[Tile, WaitWorth, WaitWorth]]
"""A hand's waits, each with its worth if drawn and if given. Others' moves change only how many are left."""


class SeatAids:
    """Keeps one seat's aids up to date through a hand."""

    def __init__(
        self, rules: Rules, seat: Seat, runtime: Runtime, tell: Callable[[Seat, Aids], None]
    ) -> None:
        self.latest = NO_AIDS
        self._rules = rules
        self._seat = seat
        self._runtime = runtime
        self._tell = tell
        self._waits: dict[Claim, _Valued] = {}
        self._position: tuple[View, Prompt | None] | None = None
        self._busy = False

    def follow(self, view: View, prompt: Prompt | None) -> None:
        before, self._position = self._position, (view, prompt)
        # Most updates are of other seats' moves, and most hands are not ready.
        idle = before and before[0].hand == view.hand and not prompt and not any(self._waits.values())
        if not self._busy and not (idle and self.latest == NO_AIDS):
            self._refresh(view, prompt)

    def stop(self) -> None:
        self._position = None

    def _refresh(self, view: View, prompt: Prompt | None) -> None:
        hands = _hands(self._seat, view, prompt.offers if prompt else ())
        # Finding that a hand has no waits takes microseconds. Valuing those of one with wilds can take long.
        known = self._waits
        unvalued = {hand for hand in hands.values() if hand not in known and self._rules.waits(hand)}
        self._waits = {hand: known.get(hand, []) for hand in hands.values() if hand not in unvalued}
        if unvalued:
            self._busy = True
            self._runtime.spawn(self._value(unvalued, [player.stake for player in view.players]))
            return
        aids = _aids(self._rules, view, prompt, {tile: self._waits[hand] for tile, hand in hands.items()})
        if aids != self.latest:
            self.latest = aids
            self._tell(self._seat, aids)

    async def _value(self, hands: set[Claim], stakes: list[int]) -> None:
        rules = self._rules
        self._waits |= await self._runtime.workers.run(
            "waits", lambda: {hand: _valued(rules, hand, stakes) for hand in hands}
        )
        self._busy = False
        if self._position:
            self._refresh(*self._position)


def aids_at(rules: Rules, view: View, prompt: Prompt) -> Aids:
    """The aids for one prompt, worked out at once."""
    assert view.seat is not None
    hands = _hands(view.seat, view, prompt.offers)
    return _aids(rules, view, prompt, {discard: _valued(rules, hand) for discard, hand in hands.items()})


def _aids(rules: Rules, view: View, prompt: Prompt | None, valued: Mapping[Tile | None, _Valued]) -> Aids:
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


def _hands(seat: Seat, view: View, offers: Sequence[Action]) -> dict[Tile | None, Claim]:
    """The hand that each discard would leave, and under None the hand as it waits now."""
    player = view.players[seat]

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


def _valued(rules: Rules, hand: Claim, stakes: Sequence[int] | None = None) -> _Valued:
    waits = valued_waits(rules, hand, stakes)
    refusals = (worth.refusal for wait in waits for worth in (wait.self_draw, wait.discard))
    minimum = next((it.option for it in refusals if it and it.have is not None), None)
    # A hand that falls short still shows what it has, as it would be scored with no minimum.
    lenient = (
        valued_waits(get_rules(rules.family, resolved(rules) | {minimum: 0}), hand) if minimum else waits
    )
    return [
        (wait.tile, _worth(wait.self_draw, other.self_draw), _worth(wait.discard, other.discard))
        for wait, other in zip(waits, lenient, strict=True)
    ]


def _worth(worth: Worth, lenient: Worth) -> WaitWorth:
    if worth.score is None:
        patterns = tuple(pattern.id for pattern in lenient.score.patterns) if lenient.score else ()
        return WaitWorth(None, patterns, worth.refusal, 0)
    patterns = tuple(pattern.id for pattern in worth.score.patterns)
    return WaitWorth(worth.score.value, patterns, None, worth.points)
