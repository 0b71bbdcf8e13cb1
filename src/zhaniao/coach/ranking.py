"""The coach's order of a seat's choices. It is the expert's, but for a first choice that cannot be shown to be good."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from msgspec.structs import replace

from zhaniao.coach.candidates import Candidate, natural
from zhaniao.coach.contrast import merits
from zhaniao.coach.outlook import Measure, Outlook
from zhaniao.coach.reasons import Cause, Edge
from zhaniao.coach.values import Forecaster, margin
from zhaniao.engine.actions import DISCARDS, TAKE, Action, Chow, Discard, Pung, Win
from zhaniao.engine.marks import NO_WINS
from zhaniao.engine.rules import Rules
from zhaniao.engine.view import View
from zhaniao.tiles import count


def compiled_measure(rules: Rules) -> Measure | None:
    """Return the compiled distance, or None on a host that can only interpret it, where plain Python is quicker."""
    # A host without Numba still names the coach's types.
    from zhaniao.kernels.compiling import INTERPRETED
    from zhaniao.kernels.distance import measure

    return None if INTERPRETED else measure(rules.forms)


class Ranking:
    """Asks the expert about a seat's offers, and puts them in the coach's order."""

    def __init__(self, rules: Rules, view: View, offers: Sequence[Action], expert: Forecaster) -> None:
        self.now = Outlook.of(rules, view, compiled_measure(rules))
        self.forecasts = expert.forecasts(view, offers)
        self._expert = expert
        self.margin = margin(rules, max((each.gain for each in self.forecasts.values()), default=0))

    @cached_property
    def _by_points(self) -> list[Candidate]:
        ranked = sorted(self.forecasts, key=lambda action: -self.forecasts[action].points)
        return [Candidate.of(self.now, action, self._sequel(action)) for action in ranked]

    @cached_property
    def order(self) -> list[Candidate]:
        """All choices, the best first."""
        best = next(filter(self._advisable, self._by_points), None)
        return sorted(self._by_points, key=lambda each: each is not best)

    @cached_property
    def natural(self) -> Candidate:
        """The usual play."""
        return natural(self.now, [each for each in self._by_points if not self._pointless(each)])

    @cached_property
    def sound(self) -> tuple[Action, ...]:
        """The best choice, and those that are too near it to call worse."""
        near = [each for each in self.order[1:] if self.cost(each.action) <= self.margin]
        return (self.order[0].action, *(each.action for each in near if not self._pointless(each)))

    def cost(self, action: Action) -> float:
        return self.points(self.order[0].action) - self.points(action)

    def points(self, action: Action) -> float:
        """Return a move's expected points. One that the coach passed over is worth no more than its first choice."""
        return min(self.forecasts[action].points, self.forecasts[self.order[0].action].points)

    def comparable(self, first: Candidate, second: Candidate) -> bool:
        """Say whether both are played on, or the second is the win that the first lets go."""
        return (
            TAKE not in self.forecasts
            and first.plays_on
            and (second.plays_on or isinstance(second.action, Win))
        )

    def merits(self, better: Candidate, worse: Candidate) -> Iterator[tuple[Cause, Edge]]:
        return merits(self._expert, self.forecasts, self.margin, better, worse)

    def _advisable(self, choice: Candidate) -> bool:
        """Say whether it may go first. To go before the usual play, it must have something to count for it."""
        usual = self.natural
        if self._pointless(choice):
            return False
        if choice is usual or NO_WINS in self.now.view.marks or not self.comparable(choice, usual):
            return True
        return any(self.merits(choice, usual))

    def _pointless(self, choice: Candidate) -> bool:
        """Say whether another choice comes to the same with less risk, whatever the hidden tiles are."""
        return choice.in_vain or any(choice.is_detour_to(other) for other in self._by_points)

    def _sequel(self, action: Action) -> Action | None:
        """Find the move that follows a claim: the discard that the coach itself would then advise."""
        sequel = self.forecasts[action].sequel
        if not isinstance(action, Chow | Pung) or not isinstance(sequel, Discard):
            return sequel
        view = _after_claim(self.now, action)
        offers = [DISCARDS[tile] for tile in dict.fromkeys(view.hand)]
        return Ranking(self.now.rules, view, offers, self._expert).order[0].action


def _after_claim(now: Outlook, claim: Chow | Pung) -> View:
    view, left = now.view, now.after(claim)
    players = list(view.players)
    players[now.seat] = replace(players[now.seat], concealed=len(left.hand), melds=left.melds)
    counts = zip(view.seen, count(view.hand), count(left.hand), strict=True)
    seen = bytes(face_up + held - kept for face_up, held, kept in counts)
    return replace(view, hand=left.hand, players=tuple(players), turn=now.seat, live=None, chain=0, seen=seen)
