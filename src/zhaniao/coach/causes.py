"""Why the expert prefers one choice to another, found by asking it what-if."""

from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Final

from zhaniao.bots.forecast import Forecast
from zhaniao.coach.candidates import Candidate
from zhaniao.coach.contrast import FARTHEST, edges, roads_within
from zhaniao.coach.hand_reasons import MOST_SHOWN
from zhaniao.coach.reasons import SAFETY, SIZE, SPEED, Edge, because
from zhaniao.coach.speed_edges import plain_speed
from zhaniao.coach.values import Forecaster, margin
from zhaniao.engine.actions import WIN, Action

_READING: Final = "reading"
_FEEDING: Final = "feeding"
_MOST: Final = 0.5
_SOME: Final = 0.1
"""The shares of the gap for which a cause must account to decide it, and to be named at all."""
_SAME_CHANCE: Final = 0.005
_MORE_WANTED: Final = 5
"""In percentage points, the least difference in the chance of a claim that is worth telling."""
_NOISE: Final = 0.25
"""A what-if that moves the gap by less than this share of a close call shows nothing."""


def real_reason(
    expert: Forecaster, forecasts: Mapping[Action, Forecast], better: Candidate, worse: Candidate
) -> Edge | None:
    """A fact in favour of `better`, under the cause that accounts for most of its lead."""
    for cause in _by_weight(expert, forecasts, better, worse):
        if cause == _READING:
            found = _likelier(expert, better, worse)
        elif cause == _FEEDING:
            found = _less_wanted(forecasts, better, worse)
        elif cause == SAFETY:
            found = chain(edges(better, worse, cause), _less_risky(forecasts, better, worse))
        else:
            found = edges(better, worse, cause)
        if edge := next(found, None):
            return edge
    return None


def _likelier(expert: Forecaster, better: Candidate, worse: Candidate) -> Iterator[Edge]:
    """读牌: of the tiles that only one of the two needs, the rivers put more within reach of `better`."""
    ours, theirs = better.outlook, worse.outlook
    if not worse.plays_on or ours.steps != theirs.steps:
        return
    own, other = (
        [tile for tile in a.helpful if tile not in b.helpful] for a, b in ((ours, theirs), (theirs, ours))
    )
    if not (0 < len(own) <= MOST_SHOWN and other):
        return
    reading = expert.reading(ours.view)
    more, less = (sum(reading.in_wall[tile] for tile in tiles) for tiles in (own, other))
    if round(more) > round(less):
        yield Edge(SPEED, because("more_likely", own, more=round(more), less=round(less)), "less_likely")
    if sum(reading.thrown[tile] for tile in own) > sum(reading.thrown[tile] for tile in other):
        yield Edge(SPEED, because("more_thrown", own), "less_thrown")


def _less_risky(forecasts: Mapping[Action, Forecast], better: Candidate, worse: Candidate) -> Iterator[Edge]:
    less, more = (round(100 * forecasts[each.action].risk) for each in (better, worse))
    if less < more and worse.thrown is not None:
        yield Edge(SAFETY, because("safer", [worse.thrown], less=less, more=more), "riskier")


def _less_wanted(forecasts: Mapping[Action, Forecast], better: Candidate, worse: Candidate) -> Iterator[Edge]:
    """喂牌: the other discard is likelier to give a rival a meld."""
    less, more = (round(100 * forecasts[each.action].claimed) for each in (better, worse))
    if less + _MORE_WANTED <= more and better.thrown is not None and worse.thrown is not None:
        yield Edge(_FEEDING, because("withholds", [worse.thrown], less=less, more=more), "gives_meld")


def _by_weight(
    expert: Forecaster, forecasts: Mapping[Action, Forecast], better: Candidate, worse: Candidate
) -> Iterator[str]:
    ours, theirs, outlook = forecasts[better.action], forecasts[worse.action], better.outlook
    gap = ours.points - theirs.points
    if gap <= 0:
        return
    endings = _from_endings(ours, theirs)
    if endings[SPEED] >= _MOST * gap and worse.plays_on and any(plain_speed(outlook, worse.outlook)):
        yield SPEED
    # A win that is let go must stay among the offers, since passing it bars the next.
    offers = [action for action in forecasts if action in (better.action, worse.action, WIN)]

    def owed_to(road: str) -> float:
        then = expert.forecasts(outlook.view, offers, without=[road])
        return ours.points - then[better.action].points - max(0, theirs.points - then[worse.action].points)

    what_ifs = {road: owed_to(road) for road in roads_within(outlook)}
    otherwise = {
        SAFETY: expert.forecasts(outlook.view, offers, safe=True),
        _READING: expert.forecasts(outlook.view, offers, read=False),
    }
    if any(_less_wanted(forecasts, better, worse)):
        otherwise[_FEEDING] = expert.forecasts(outlook.view, offers, unclaimed=True)
    for cause, then in otherwise.items():
        what_ifs[cause] = gap - (then[better.action].points - then[worse.action].points)
    noise, near = margin(outlook.rules), (*otherwise, *roads_within(outlook, 1))
    # A hand that is far off must show clearly, or the what-if only stirs the noise in the forecasts.
    least = {cause: _NOISE * noise if cause in near else max(noise, _MOST * gap) for cause in what_ifs}
    weights = endings | {cause: weight for cause, weight in what_ifs.items() if weight >= least[cause]}
    # A big hand works through speed or size, so where it decides it is the deeper reason.
    for cause in sorted(weights, key=lambda cause: (what_ifs.get(cause, 0) < _MOST * gap, -weights[cause])):
        if weights[cause] >= _SOME * gap or (cause in endings and weights[cause] > 0):
            yield cause
        if cause == SIZE and weights[cause] >= _MOST * gap:
            # Big hands stand in for one another, so that no single one may show in its what-if.
            roads = [road for road in roads_within(outlook, 2) if what_ifs[road] > 0 or road in near]
            yield from sorted(roads, key=lambda road: -what_ifs[road])
    if worse.plays_on and not any(plain_speed(worse.outlook, outlook)):
        # Where it costs nothing, even a faint second way to win is a reason.
        faint = [road for road in roads_within(outlook) if what_ifs[road] >= _SOME * gap]
        yield from sorted(faint, key=lambda road: -what_ifs[road])
    if gap > noise:
        # 将将胡 takes any of so many tiles that it can decide from far off.
        far = [road for road in roads_within(outlook, FARTHEST) if road not in what_ifs]
        yield from (road for road in far if owed_to(road) >= max(noise, _MOST * gap))


def _from_endings(ours: Forecast, theirs: Forecast) -> dict[str, float]:
    """The points that come from winning more often, losses spared included, and from winning more."""
    sizes = [each.gain / each.win if each.win else 0.0 for each in (ours, theirs)]
    size = (sizes[0] - sizes[1]) * min(ours.win, theirs.win)
    if ours.win < theirs.win - _SAME_CHANCE:
        return {SPEED: 0.0, SIZE: size}
    spared = (ours.points - ours.gain) - (theirs.points - theirs.gain)
    return {SPEED: (ours.win - theirs.win) * sizes[0] + max(spared, 0), SIZE: size}
