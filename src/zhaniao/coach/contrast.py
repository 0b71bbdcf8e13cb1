"""All that can be counted in favour of one choice over another, by the cause that it speaks to."""

from collections.abc import Iterator
from typing import Final

from zhaniao.coach.candidates import Candidate
from zhaniao.coach.outlook import PLAIN, Outlook
from zhaniao.coach.reasons import SAFETY, SIZE, SPEED, Edge
from zhaniao.coach.safety_edges import safer
from zhaniao.coach.size_edges import fine_size, in_sight, over_a_win, plain_size, toward
from zhaniao.coach.speed_edges import fine_speed, kong_speed, plain_speed
from zhaniao.engine.actions import Win

FARTHEST: Final = 5
"""A big hand that is further than this is never named."""
_DETOUR: Final = 3
"""One that is more than this behind the nearest hand is named only where nothing else explains a choice."""


def edges(ours: Candidate, theirs: Candidate, cause: str) -> Iterator[Edge]:
    """What `ours` has over `theirs` under one cause, the weightiest first."""
    if isinstance(theirs.action, Win):
        yield from (edge for edge in over_a_win(ours) if edge.cause == cause)
    elif cause == SPEED:
        yield from plain_speed(ours.outlook, theirs.outlook)
        yield from kong_speed(ours, theirs)
        yield from fine_speed(ours, theirs)
    elif cause == SIZE:
        yield from plain_size(ours, theirs)
        for road in _in_sight(ours.outlook):
            yield from (edge for edge in toward(ours.outlook, theirs.outlook, road) if edge.plain)
        yield from fine_size(ours, theirs)
    elif cause == SAFETY:
        yield from safer(ours, theirs)
    else:
        yield from toward(ours.outlook, theirs.outlook, cause)


def plain_edges(ours: Candidate, theirs: Candidate) -> Iterator[Edge]:
    """What any player would see in favour of `ours`."""
    if isinstance(theirs.action, Win) or isinstance(ours.action, Win):
        return
    near, far = ours.outlook, theirs.outlook
    yield from plain_speed(near, far)
    found = [plain_size(ours, theirs), kong_speed(ours, theirs)]
    found += [toward(near, far, road) for road in _in_sight(near)]
    for some in (*found, safer(ours, theirs)):
        if (edge := next(some, None)) and edge.plain:
            yield edge


def every_edge(ours: Candidate, theirs: Candidate) -> Iterator[Edge]:
    """All that a player could point to with no forecast to go by, the plainest first."""
    yield from plain_edges(ours, theirs)
    for cause in (SPEED, SIZE, *roads_within(ours.outlook, 1), SAFETY):
        yield from edges(ours, theirs, cause)


def _in_sight(outlook: Outlook) -> list[str]:
    return [road for road, away in outlook.big_roads.items() if in_sight(outlook, away)]


def roads_within(outlook: Outlook, detour: int = _DETOUR) -> list[str]:
    """The targets other than the ordinary win that are at most so many exchanges further than the nearest."""
    near = min(outlook.steps + detour, FARTHEST)
    return [road for road, away in outlook.roads.items() if road != PLAIN and away <= near]
