"""A hand laid out in its groups, as one would sort it for a beginner, and why a tile in it is the one to spare."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from zhaniao.coach.reasons import Reason, because
from zhaniao.hand.forms import Form
from zhaniao.tiles import HONOUR_SUIT, SETS_IN_A_HAND, SUITS, Tile, without

Kind = Literal["run", "triplet", "pair", "part", "kept", "single", "wild"]


class Cluster(Struct, frozen=True, omit_defaults=True):
    """Some tiles of a hand that belong together.

    `part` is two thirds of a run (搭子), and `kept` the tiles that suit a hand which needs no groups.
    """

    kind: Kind
    tiles: tuple[Tile, ...]
    needs: tuple[Tile, ...] = ()
    """The kinds that would finish a `part`."""
    marked: bool = False
    """The hint is about this one."""


class _Tally(NamedTuple):
    sets: int = 0
    twos: int = 0
    head: bool = False
    """One of the twos can be the hand's pair."""


def in_groups(
    hand: Sequence[Tile], form: Form, melds: int = 0, wild: Tile | None = None, spare: Tile | None = None
) -> tuple[Cluster, ...]:
    """Group the concealed tiles so as to come nearest to `form`, beside so many melds.

    Of equally good ways it takes one that leaves `spare` by itself. The group that holds `spare` is marked.
    """
    fitting = sorted(tile for tile in hand if tile != wild and tile in form.tiles)
    if form.grouping == "sets":
        found = _in_sets(fitting, form, melds, spare)
    elif form.grouping == "pairs":
        twins = [tile for tile in dict.fromkeys(fitting) for _ in range(fitting.count(tile) // 2)]
        found = [Cluster("pair", (tile, tile)) for tile in twins]
    else:
        kept = _apart(fitting, spare) if form.grouping == "scattered" else fitting
        found = [Cluster("kept", tuple(kept))] if kept else []
    rest = without(hand, [tile for cluster in found for tile in cluster.tiles])
    found += [Cluster("wild" if tile == wild else "single", (tile,)) for tile in rest]
    holders = [cluster for cluster in found if spare in cluster.tiles]
    if holders:
        smallest = min(holders, key=lambda cluster: len(cluster.tiles))
        found[found.index(smallest)] = replace(smallest, marked=True)
    return tuple(sorted(found, key=lambda cluster: (cluster.kind == "wild", cluster.tiles)))


def why_spare(tile: Tile, groups: Sequence[Cluster], form: Form, melds: int = 0) -> Reason:
    """Tell what throwing `tile` does to the groups that `in_groups` gave for it as `spare`."""
    own = next(cluster for cluster in groups if cluster.marked)
    others = [other for cluster in groups if cluster is not own for other in cluster.tiles]
    if own.kind == "wild":
        return because("loses_wild", [tile])
    if own.kind == "single":
        if tile not in form.tiles or form.grouping == "scattered":
            return because("no_place", [tile])
        if form.grouping == "pairs" or not form.runs:
            return because("left_over" if tile in others else "no_twin", [tile])
        reach = 0 if tile.suit == HONOUR_SUIT else 2
        near = any(other.suit == tile.suit and abs(other - tile) <= reach for other in others)
        return because("left_over" if near else "alone", [tile])
    started = melds + sum(len(cluster.tiles) > 1 for cluster in groups)
    if form.grouping == "sets" and len(own.tiles) == 2 and started > SETS_IN_A_HAND + 1:
        return because("surplus", own.tiles)
    return because("breaks_group", own.tiles)


def _in_sets(tiles: Sequence[Tile], form: Form, melds: int, spare: Tile | None) -> list[Cluster]:
    progress, groups = _best(tiles, form, melds)
    if spare is None or spare not in tiles:
        return groups
    others = without(tiles, [spare])
    progress_without, rest = _best(others, form, melds)
    if progress_without < progress:
        return groups
    singles = without(others, [tile for cluster in rest for tile in cluster.tiles])
    joined = (
        two
        for tile in singles
        for two in _starting_with(min(tile, spare), form)
        if two.tiles == (min(tile, spare), max(tile, spare))
    )
    return [*rest, *islice(joined, 1)]


def _best(tiles: Sequence[Tile], form: Form, melds: int) -> tuple[int, list[Cluster]]:
    """Find the groups that go furthest to a win, and how far: 2 for a set, and 1 for a pair or part that is needed."""

    def progress(tally: _Tally) -> int:
        return 2 * tally.sets + tally.head + min(tally.twos - tally.head, SETS_IN_A_HAND - melds - tally.sets)

    ways = _ways(tuple(tiles), form)
    best = max(ways, key=lambda tally: (progress(tally), tally.head, tally))
    return progress(best), list(ways[best])


@lru_cache(maxsize=1 << 12)
def _ways(tiles: tuple[Tile, ...], form: Form) -> dict[_Tally, tuple[Cluster, ...]]:
    """Find, for each tally that the tiles can make, the groups that leave most to draw for. Singles are left out."""
    if not tiles:
        return {_Tally(): ()}
    best: dict[_Tally, tuple[Cluster, ...]] = {}
    for first in _starting_with(tiles[0], form):
        if any(first.tiles.count(tile) > tiles.count(tile) for tile in first.tiles):
            continue
        for tally, others in _ways(without(tiles, first.tiles), form).items():
            more = _Tally(
                tally.sets + (len(first.tiles) == 3),
                tally.twos + (len(first.tiles) == 2),
                tally.head or (first.kind == "pair" and first.tiles[0] in form.pairs),
            )
            groups = others if first.kind == "single" else (first, *others)
            if more not in best or _openness(groups) > _openness(best[more]):
                best[more] = groups
    return best


def _openness(groups: Sequence[Cluster]) -> int:
    return sum(len(cluster.needs) for cluster in groups)


def _starting_with(tile: Tile, form: Form) -> Iterator[Cluster]:
    yield Cluster("triplet", (tile,) * 3)
    yield Cluster("pair", (tile,) * 2)
    if form.runs and tile.suit != HONOUR_SUIT:
        suit, place = SUITS[tile.suit], tile.rank - 1
        above = suit[place + 1 : place + 3]
        if len(above) == 2:
            yield Cluster("run", (tile, *above))
            yield Cluster("part", (tile, above[1]), above[:1])
        if above:
            yield Cluster("part", (tile, above[0]), (*suit[max(place - 1, 0) : place], *above[1:]))
    yield Cluster("single", (tile,))


def _apart(tiles: Sequence[Tile], spare: Tile | None) -> list[Tile]:
    """Pick the most tiles that are all different, and three apart within a suit."""

    def spaced(some: Sequence[Tile]) -> list[Tile]:
        kept: list[Tile] = []
        for tile in some:
            gap = 1 if tile.suit == HONOUR_SUIT else 3
            if not kept or kept[-1].suit != tile.suit or tile - kept[-1] >= gap:
                kept.append(tile)
        return kept

    return max(spaced([tile for tile in tiles if tile != spare]), spaced(tiles), key=len)
