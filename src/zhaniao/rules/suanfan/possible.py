"""Searches for four sets and a pair that score all the patterns which a winner has named.

A shape may score more than was named, since fan get overlooked. Copies are not counted, since a wild can be a fifth.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from typing import Final

from zhaniao.rules.suanfan.fan import FAN, shape_lines
from zhaniao.rules.suanfan.limits import DOUBLERS, HALF_SUIT, shape_limits
from zhaniao.rules.suanfan.options import Options
from zhaniao.rules.suanfan.readings import TERMINALS, Shape
from zhaniao.tiles import SUITS, WHITE, WINDS, Tile

_NAMES: Final = tuple(FAN)
_OF_RUNS: Final = _NAMES[_NAMES.index("twin_runs") : _NAMES.index("white_pung")]
_OF_TRIPLETS: Final = _NAMES[_NAMES.index("white_pung") : _NAMES.index("open_kong")]
_OF_THE_WHOLE: Final = _NAMES[: _NAMES.index("fa")]
_LIMITS: Final = ("all_pungs", "one_suit", "all_characters", "outside_hand", "four_meetings", HALF_SUIT.id)
_SHAPELESS: Final = ("seven_pairs", "all_terminals", "scattered", *DOUBLERS)
_WAITS: Final = {"terminal_gap": (1, 7), "edge": (1, 7), "centre_five": (4,), "small_gap": (2, 3, 5, 6)}
"""The ranks at which the run that was waited for can begin."""

_RUNS: Final = tuple(tile for suit in SUITS for tile in suit[:7])
_TRIPLETS: Final = (*(tile for suit in SUITS for tile in suit), *WINDS, WHITE)
_PAIRS: Final = (*(tile for suit in SUITS for tile in suit[:3]), WINDS[0], WHITE)
"""One of each sort that the fan tell apart."""

Sets = tuple[Tile, ...]


@lru_cache(maxsize=1024)
def has_shape_with(options: Options, chips: frozenset[tuple[str, int]]) -> bool:
    named = Counter(dict(chips))
    # Beside a 辣子 that needs no shape, the others are not a shape's either.
    limits = () if any(named[name] for name in _SHAPELESS) else _LIMITS
    wanted = _among(named, (*_OF_THE_WHOLE, *limits)) - Counter(no_wilds=named["no_wilds"])
    kongs = named["open_kong"] + named["closed_kong"]
    # Sets of four are by far the most, so they are tried last.
    for runs in (2, 3, 1, 4, 0):
        if 4 - runs < kongs or (named["all_runs"] and runs < 4):
            continue
        if runs < 2:
            some_runs = [*_runs(options, named, runs)]
            sets = ((one, other) for other in _triplets(options, named, 4 - runs) for one in some_runs)
            shapes = sets if some_runs else ()
        else:
            some_triplets = [*_triplets(options, named, 4 - runs)]
            sets = ((one, other) for one in _runs(options, named, runs) for other in some_triplets)
            shapes = sets if some_triplets else ()
        if any(wanted <= _scored(options, Shape(*both, pair)) for both in shapes for pair in _PAIRS):
            return True
    return False


def _among(named: Counter[str], names: Iterable[str]) -> Counter[str]:
    return Counter({name: named[name] for name in names if named[name]})


def _fan(options: Options, shape: Shape) -> Counter[str]:
    return Counter(line.id for line in shape_lines(options, shape, (), 0))


def _scored(options: Options, shape: Shape) -> Counter[str]:
    return _fan(options, shape) + Counter(line.id for (line,) in shape_limits(options, shape, 0, 0))


def _ways_to_name(options: Options, runs: Sets) -> Iterator[Counter[str]]:
    """Yield the fan of these runs, and again with each pattern of three runs counted by its parts."""
    fan = _fan(options, Shape(runs, (), WHITE))
    yield fan
    twice = 1 + options.double_links
    parts = {
        "dragon": Counter(link=2, old_and_young=1),
        "three_meetings": Counter(meeting=3),
        "twin_links": Counter(twin_runs=1, link=twice),
        "twin_meetings": Counter(twin_runs=1, meeting=twice),
    }
    if not fan.keys().isdisjoint(parts):
        yield sum((parts.get(name) or Counter([name]) for name in fan.elements()), Counter())


def _runs(options: Options, named: Counter[str], count: int) -> Iterator[Sets]:
    """Yield runs that score what is named of runs, one choice of each sort that the other patterns tell apart."""
    wanted, seen = _among(named, _OF_RUNS), set()
    waits = [ranks for name, ranks in _WAITS.items() if named[name]]
    for runs in combinations_with_replacement(_RUNS, count):
        ranks = [low.rank for low in runs]
        meet = len(set(ranks)) == 1 and len(set(runs)) == 3
        sort = frozenset(low.suit for low in runs), sum(rank in (1, 7) for rank in ranks), meet
        if sort in seen or any(set(wait).isdisjoint(ranks) for wait in waits):
            continue
        if not wanted or any(wanted <= told for told in _ways_to_name(options, runs)):
            seen.add(sort)
            yield runs


def _triplets(options: Options, named: Counter[str], count: int) -> Iterator[Sets]:
    """Yield triplets as `_runs` yields runs."""
    wanted, seen = _among(named, _OF_TRIPLETS), set()
    for triplets in combinations(_TRIPLETS, count):
        suits = frozenset(None if tile == WHITE else tile.suit for tile in triplets)
        sort = suits, TERMINALS.isdisjoint(triplets), TERMINALS.issuperset(triplets)
        if sort not in seen and (not wanted or wanted <= _fan(options, Shape((), triplets, WHITE))):
            seen.add(sort)
            yield triplets
