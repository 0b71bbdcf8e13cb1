"""The coach's order of a seat's choices: the expert's, but never with a move first that another plainly beats."""

from collections.abc import Sequence
from functools import cached_property
from typing import Final

from msgspec.structs import replace

from zhaniao.coach.candidates import Candidate, natural
from zhaniao.coach.causes import real_reason
from zhaniao.coach.contrast import every_edge
from zhaniao.coach.outlook import Outlook
from zhaniao.coach.reasons import Edge, because
from zhaniao.coach.speed_edges import plain_speed
from zhaniao.coach.values import Forecaster, margin
from zhaniao.engine.actions import DISCARDS, PASS, TAKE, Action, Chow, Discard, Kong, Pung, Win
from zhaniao.engine.marks import NO_WINS
from zhaniao.engine.rules import Rules
from zhaniao.engine.view import View
from zhaniao.tiles import count

_DETOUR: Final = "detour"


class Ranking:
    def __init__(self, rules: Rules, view: View, offers: Sequence[Action], expert: Forecaster) -> None:
        # A host without Numba still names the coach's types.
        from zhaniao.kernels.compiling import INTERPRETED
        from zhaniao.kernels.distance import measure

        self.now = Outlook.of(rules, view, None if INTERPRETED else measure(rules.forms))
        self.forecasts = expert.forecasts(view, offers)
        self._expert = expert
        self.margin = margin(rules, max((each.gain for each in self.forecasts.values()), default=0))
        self._reasons: dict[tuple[Action, Action], Edge | None] = {}

    @cached_property
    def order(self) -> list[Candidate]:
        """The best first."""
        ranked = sorted(self.forecasts, key=lambda action: -self.forecasts[action].points)
        everyone = [Candidate.of(self.now, action, self._sequel(action)) for action in ranked]
        left = list(everyone)
        while len(left) > 1 and (better := self._better(left[0], left[1:])):
            first = left.pop(0)
            if self.close(first, better):
                left.sort(key=lambda each: each is not better)
        return sorted(everyone, key=lambda each: each is not left[0])

    @cached_property
    def natural(self) -> Candidate:
        return natural(self.now, self.order)

    @cached_property
    def sound(self) -> tuple[Action, ...]:
        """The best choice, and those that are too near it to call worse."""
        near = [each for each in self.order[1:] if self.cost(each.action) <= self.margin]
        return (self.order[0].action, *(each.action for each in near if not self.pointless(each)))

    def cost(self, action: Action) -> float:
        return self.points(self.order[0].action) - self.points(action)

    def points(self, action: Action) -> float:
        """The forecast, except that a move which was passed over is worth no more than the best."""
        return min(self.forecasts[action].points, self.forecasts[self.order[0].action].points)

    def close(self, first: Candidate, second: Candidate) -> bool:
        return abs(self._lead(first, second)) <= self.margin

    def pointless(self, candidate: Candidate) -> bool:
        """Whether another choice comes to the same with less risk, whatever the hidden tiles are."""
        return candidate.in_vain or any(self._detour(other, candidate) for other in self.order)

    def comparable(self, first: Candidate, second: Candidate) -> bool:
        """Whether both are played on, or the second is the win that the first lets go."""
        return (
            TAKE not in self.forecasts
            and first.plays_on
            and (second.plays_on or isinstance(second.action, Win))
        )

    def reason(self, better: Candidate, worse: Candidate) -> Edge | None:
        """Why `better` goes before `worse`. Where the forecasts cannot tell them apart, any fact in its favour."""
        found = self._detour(better, worse) or self._confirmed(better, worse)
        if not found and self._lead(better, worse) <= self.margin:
            return next(every_edge(better, worse), None)
        return found

    def _confirmed(self, better: Candidate, worse: Candidate) -> Edge | None:
        key = better.action, worse.action
        if key not in self._reasons:
            self._reasons[key] = real_reason(self._expert, self.forecasts, better, worse)
        return self._reasons[key]

    def _better(self, first: Candidate, others: Sequence[Candidate]) -> Candidate | None:
        """A choice that is to be preferred to `first`, whatever the forecasts say."""
        usual = natural(self.now, [first, *others])
        if first.in_vain:
            return usual
        if direct := next((other for other in others if self._detour(other, first)), None):
            return direct
        if NO_WINS in self.now.view.marks:
            return None
        rivals = [other for other in others if self.comparable(first, other) and not other.in_vain]
        for other in sorted(rivals, key=lambda other: other is not usual):
            plainly = other is usual or _plainly_faster(other, first)
            close, lead = self.close(first, other), self._lead(first, other)
            if not (plainly or (close and other is rivals[0])) or self._confirmed(first, other):
                continue
            # Within the noise of the forecasts, only a reason that they confirm leaves the usual way.
            if plainly and ((close and lead >= 0) or other.outlook.covers(first.outlook)):
                return other
            if not any(every_edge(first, other)) and (plainly or any(every_edge(other, first))):
                return other
        return None

    def _lead(self, first: Candidate, second: Candidate) -> float:
        return self.forecasts[first.action].points - self.forecasts[second.action].points

    def _detour(self, direct: Candidate, claim: Candidate) -> Edge | None:
        """A chow or pung whose next move only arrives, at a loss, where `direct` is at once."""
        if not isinstance(claim.action, Chow | Pung):
            return None
        tile = claim.action.tile
        kongs = isinstance(direct.action, Kong) and isinstance(claim.action, Pung)
        if kongs and direct.action == claim.sequel:
            return Edge(_DETOUR, because("direct_kong"), "same_kong")
        if claim.thrown == tile and (
            (kongs and not direct.flips) or (direct.action == PASS and len(claim.outlook.melds) < 3)
        ):
            return Edge(_DETOUR, because("no_detour", [tile]), "same_tile")
        return None

    def _sequel(self, action: Action) -> Action | None:
        """After a claim, the discard that the coach itself would then advise."""
        sequel = self.forecasts[action].sequel
        if not isinstance(action, Chow | Pung) or not isinstance(sequel, Discard):
            return sequel
        view = _after_claim(self.now, action)
        offers = [DISCARDS[tile] for tile in dict.fromkeys(view.hand)]
        return Ranking(self.now.rules, view, offers, self._expert).order[0].action


def _plainly_faster(other: Candidate, first: Candidate) -> bool:
    discards = isinstance(other.action, Discard) and isinstance(first.action, Discard)
    return discards and any(plain_speed(other.outlook, first.outlook))


def _after_claim(now: Outlook, claim: Chow | Pung) -> View:
    view, left = now.view, now.after(claim)
    players = list(view.players)
    players[now.seat] = replace(players[now.seat], concealed=len(left.hand), melds=left.melds)
    counts = zip(view.seen, count(view.hand), count(left.hand), strict=True)
    seen = bytes(face_up + held - kept for face_up, held, kept in counts)
    return replace(view, hand=left.hand, players=tuple(players), turn=now.seat, live=None, chain=0, seen=seen)
