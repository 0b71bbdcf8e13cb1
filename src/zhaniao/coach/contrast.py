"""What can be counted in favour of one choice over another, and which of it the expert's forecasts bear out."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Final

from zhaniao.bots.forecast import Forecast
from zhaniao.coach.candidates import Candidate
from zhaniao.coach.reasons import SAFETY, SIZE, SPEED, Cause, Edge
from zhaniao.coach.safety_edges import safety_edges
from zhaniao.coach.size_edges import over_a_win, size_edges
from zhaniao.coach.speed_edges import speed_edges
from zhaniao.coach.values import Forecaster
from zhaniao.engine.actions import WIN, Action, Win

_EDGES: Final = {SPEED: speed_edges, SIZE: size_edges, SAFETY: safety_edges}
_LEAST_SHARE: Final = 0.25
"""A cause counts if it brings this share of the lead, and of a close call, below which lies noise."""


def edges(ours: Candidate, theirs: Candidate, cause: Cause) -> Iterator[Edge]:
    """Yield what `ours` has over `theirs` under one cause, the weightiest first."""
    if not isinstance(theirs.action, Win):
        yield from _EDGES[cause](ours, theirs)
    elif cause == SIZE:
        yield from over_a_win(ours)


def plain_edges(ours: Candidate, theirs: Candidate) -> Iterator[Edge]:
    """Yield what any player would see in favour of `ours`."""
    if ours.plays_on:
        yield from (edge for cause in _EDGES for edge in edges(ours, theirs, cause) if edge.plain)


def merits(
    expert: Forecaster, forecasts: Mapping[Action, Forecast], close: float, ours: Candidate, theirs: Candidate
) -> Iterator[tuple[Cause, Edge]]:
    """Yield the facts in favour of `ours` whose cause brings a real part of its lead, the largest cause first.

    `close` is the lead that makes a close call.
    """
    view, own, other = ours.outlook.view, forecasts[ours.action], forecasts[theirs.action]
    least = _LEAST_SHARE * max(own.points - other.points, close)

    @cache
    def owed_to(road: str) -> float:
        # A win that is let go must stay among the offers, since passing it bars the next.
        offers = [action for action in forecasts if action in (ours.action, theirs.action, WIN)]
        then = expert.forecasts(view, offers, without=[road])
        return own.points - then[ours.action].points - max(0, other.points - then[theirs.action].points)

    left, far = ours.outlook, []
    for cause, points in shares_of_lead(own, other, view.points[left.seat]).items():
        for edge in edges(ours, theirs, cause) if points >= least else ():
            if edge.road and left.roads[edge.road] > left.steps + 1:
                far.append((cause, edge.road, edge))
            elif edge.road is None or owed_to(edge.road) >= least:
                yield cause, edge
    # A far hand is the last thing to put a choice down to.
    yield from ((cause, edge) for cause, road, edge in far if owed_to(road) >= least)


def shares_of_lead(ours: Forecast, theirs: Forecast, so_far: float) -> dict[Cause, float]:
    """Split the lead of `ours` into the points that come from each cause, the largest first.

    `so_far` is what the seat has already gained in this hand.
    """
    own_win, other_win = (each.gain / each.win if each.win else 0.0 for each in (ours, theirs))
    usual_loss = (so_far + ours.gain - ours.points) / max(1 - ours.win, 0.01)
    size = (own_win - other_win) * min(ours.win, theirs.win)
    speed = (ours.win - theirs.win) * ((own_win if ours.win > theirs.win else other_win) + usual_loss)
    shares = {SPEED: speed, SIZE: size, SAFETY: ours.points - theirs.points - size - speed}
    return dict(sorted(shares.items(), key=lambda share: -share[1]))
