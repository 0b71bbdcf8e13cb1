"""A seat's best choices, each with its expected points and the clauses of one sentence."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Final

from msgspec import Struct

from zhaniao.bots.forecast import Forecast
from zhaniao.coach import action_reasons
from zhaniao.coach.contrast import Candidate, for_best, for_other
from zhaniao.coach.hand_reasons import standing
from zhaniao.coach.outlook import Outlook
from zhaniao.coach.reasons import Reason, because
from zhaniao.coach.values import Judge, expert_judge, margin
from zhaniao.engine.actions import (
    TAKE,
    Action,
    Chow,
    Count,
    Declare,
    Discard,
    Kong,
    Pass,
    Pung,
    SetAside,
    Stake,
    Take,
    Win,
)
from zhaniao.engine.marks import NO_WINS
from zhaniao.engine.rules import Rules
from zhaniao.engine.view import View

_HOPELESS: Final = 10
"""A third choice that is so many margins behind the best is not worth reading."""


class Choice(Struct, frozen=True):
    action: Action
    points: float
    """The seat's expected score for the whole hand."""
    win: float
    """Its chance of winning the hand."""
    cost: float
    """How far `points` falls short of the best choice."""
    close: bool
    """差不多: it is too near the best to call worse. The best is close if another is."""
    reasons: tuple[Reason, ...]


class Advice(Struct, frozen=True):
    family: str
    """For looking up words."""
    choices: tuple[Choice, ...]
    """The best first."""


def advise(
    rules: Rules,
    view: View,
    offers: Sequence[Action],
    judge: Judge = expert_judge,
    also: Collection[Action] = (),
) -> Advice:
    """The best two or three of `offers`, and those in `also` however poor they are, but never a false call."""
    forecasts = judge(rules, view, offers)
    ranked = sorted(forecasts, key=lambda action: -forecasts[action].points)
    if not ranked:
        return Advice(rules.family, ())
    costs = {action: forecasts[ranked[0]].points - forecasts[action].points for action in ranked}
    third = [action for action in ranked[2:3] if costs[action] <= _HOPELESS * margin(rules)]
    shown = [action for action in ranked if action in (*ranked[:2], *third, *also)]
    close = [action for action in shown if costs[action] <= margin(rules)]
    teller = _Teller(Outlook.of(rules, view), forecasts, shown)
    choices = tuple(
        Choice(
            action,
            round(forecasts[action].points, 2),
            round(forecasts[action].win, 3),
            round(costs[action], 2),
            action in close and len(close) > 1,
            tuple(teller.reasons(action)),
        )
        for action in shown
    )
    return Advice(rules.family, choices)


class _Teller:
    """Finds the reasons for the choices at one prompt. Forecasts decide what is compared, and never a fact."""

    def __init__(self, now: Outlook, forecasts: Mapping[Action, Forecast], ranked: Sequence[Action]) -> None:
        self._now = now
        self._offers = list(forecasts)
        self._forecasts = forecasts
        self._wins = isinstance(ranked[0], Win)
        left = {action: now.after(action).after(forecasts[action].sequel) for action in ranked}
        self._options: dict[Action, Candidate] = {
            action: Candidate(action, outlook)
            for action, outlook in left.items()
            if isinstance(action, Discard | Chow | Pung | Pass) and len(outlook.hand) % 3 == 1
        }

    def reasons(self, action: Action) -> Iterator[Reason]:
        now, offers = self._now, self._offers
        match action:
            case Win() | Count():
                yield from action_reasons.winning(now)
            case Declare():
                yield action_reasons.declaring(now, action)
            case Stake(points):
                yield action_reasons.staking(now, points)
            case Take():
                yield from action_reasons.taking(now)
            case Pass() if TAKE in offers:
                yield because("declines")
            case _ if NO_WINS in now.view.marks:
                yield because("cannot_win")
            case Kong() | SetAside():
                yield from action_reasons.letting_go(now, action, offers)
                yield from action_reasons.replacing(now, action, offers)
            case _:
                yield from self._playing_on(action)

    def _playing_on(self, action: Action) -> Iterator[Reason]:
        now, offers = self._now, self._offers
        yield from action_reasons.letting_go(now, action, offers)
        if isinstance(action, Pass) and any(isinstance(offer, Declare) for offer in offers):
            return
        if action not in self._options:
            # The dealer, asked about an opening win that it does not hold.
            yield because("nothing_to_show")
            return
        if sequel := self._forecasts[action].sequel:
            yield because("then", action=sequel)
        elif (
            isinstance(action, Discard) and action.tile == now.rules.aside and SetAside(action.tile) in offers
        ):
            yield because("wastes_aside")
        contrast = list(self._contrast(action))
        # The big hand that is within reach is named once: not again in the contrast, nor for each choice.
        best = next(iter(self._options.values()))
        said = [] if action == best.action else list(standing(best.outlook))
        compared = {line for reason in contrast if "steps" in reason.numbers for line in reason.patterns}
        for reason in standing(self._options[action].outlook):
            if reason.id != "option" or (reason not in said and compared.isdisjoint(reason.patterns)):
                yield reason
        yield from action_reasons.barring(now, action, offers)
        yield from contrast

    def _contrast(self, action: Action) -> Iterator[Reason]:
        if self._wins:
            # Beside a win that should be taken, how the ways of letting it go differ is no help.
            return
        mine, (best, *rest) = self._options[action], self._options.values()
        if mine is not best:
            yield from for_other(mine, best, self._close(mine, best))
        elif rest:
            yield from for_best(best, rest, self._close(rest[0], best))

    def _close(self, option: Candidate, best: Candidate) -> bool:
        points = [self._forecasts[each.action].points for each in (best, option)]
        return points[0] - points[1] <= margin(self._now.rules)
