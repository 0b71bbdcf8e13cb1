"""The ways to split concealed tiles, with any wilds among them, into sets and one pair."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import permutations, product
from typing import Final, Literal

from zhaniao.tiles import HONOUR_SUIT, TILES, Tile, changed_by

Part = tuple[Tile, Literal["run", "triplet", "pair"]]
"""The lowest tile of a set or pair, and its kind."""

Split = tuple[Part, ...]

_CACHED_SUITS: Final = 1 << 15
_NEVER: Final = 99
_WAITING_SUITS: Final = {
    over: [(suit, [other for other in range(4) if other != suit]) for suit in range(4) if over[suit]]
    for over in {*permutations((1, 0, 0, 0)), *permutations((2, 2, 0, 0))}
}
"""By the tiles that each suit has over a multiple of three: each suit that may wait, with those that must be whole."""


@cache
def part_tiles(part: Part) -> tuple[Tile, ...]:
    low, kind = part
    return TILES[low : low + 3] if kind == "run" else (low,) * (3 if kind == "triplet" else 2)


@cache
def _parts_at(suit: int, rank: int) -> list[tuple[Part, tuple[int, ...]]]:
    """List each part that holds `rank`, with the ranks of its tiles."""
    first = suit * 9
    parts: list[Part] = [(TILES[first + rank], "pair"), (TILES[first + rank], "triplet")]
    if suit != HONOUR_SUIT:
        parts += [(TILES[first + low], "run") for low in range(max(0, rank - 2), min(rank, 6) + 1)]
    return [(part, tuple(tile - first for tile in part_tiles(part))) for part in parts]


def _parts_with(suit: int, counts: bytes, rank: int, most: int = 3) -> Iterator[tuple[Part, bytes, int]]:
    """Give each part that holds `rank` and needs at most `most` wilds, the tiles that it leaves, and those wilds."""
    for part, ranks in _parts_at(suit, rank):
        rest, wilds = bytearray(counts), 0
        for each in ranks:
            if rest[each]:
                rest[each] -= 1
            elif (wilds := wilds + 1) > most:
                break
        else:
            yield part, bytes(rest), wilds


def _lowest(counts: bytes) -> int:
    return len(counts) - len(counts.lstrip(b"\0"))


@lru_cache(maxsize=_CACHED_SUITS)
def suit_splits(suit: int, counts: bytes, wilds: int) -> tuple[Split, ...]:
    """List each split of one suit and exactly `wilds` wilds into sets, with one pair if two tiles are over."""
    total = sum(counts) + wilds
    if total == 0:
        return ((),)
    if total % 3 == 1:
        return ()
    found: dict[Split, None] = {}
    # The lowest real tile is in some part. Wilds that are left to themselves may be anything.
    for rank in [_lowest(counts)] if total > wilds else range(len(counts)):
        for part, rest, used in _parts_with(suit, counts, rank, wilds):
            if part[1] != "pair" or total % 3 == 2:
                for others in suit_splits(suit, rest, wilds - used):
                    found[tuple(sorted((part, *others)))] = None
    return tuple(found)


def splits(counts: bytes) -> list[Split]:
    """List each split of 3n + 2 tiles, none of them wild, into n sets and a pair."""
    if not (
        (characters := suit_splits(0, counts[:9], 0))
        and (dots := suit_splits(1, counts[9:18], 0))
        and (bamboo := suit_splits(2, counts[18:27], 0))
        and (honours := suit_splits(3, counts[27:], 0))
    ):
        return []
    found = [a + b + c + d for a in characters for b in dots for c in bamboo for d in honours]
    # Every suit may bring a pair of its own, and four pairs also come to 3n + 2 tiles.
    return found if 3 * len(found[0]) - 1 == sum(counts) else []


def completions(counts: bytes) -> list[Tile]:
    """Return the kinds that make sets and a pair of 3n + 1 tiles, none of them wild."""
    suits = counts[:9], counts[9:18], counts[18:27], counts[27:]
    over = sum(suits[0]) % 3, sum(suits[1]) % 3, sum(suits[2]) % 3, sum(suits[3]) % 3
    found: list[Tile] = []
    for suit, others in _WAITING_SUITS.get(over, ()):
        for other in others:
            if not suit_splits(other, suits[other], 0):
                break
        else:
            found += _suit_completions(suit, suits[suit])
    return found


@lru_cache(maxsize=_CACHED_SUITS)
def _suit_completions(suit: int, counts: bytes) -> list[Tile]:
    # The new tile needs a neighbour, or another of its kind.
    ranks = [rank for rank in range(len(counts)) if any(counts[max(0, rank - 1) : rank + 2])]
    return [TILES[9 * suit + rank] for rank in ranks if suit_splits(suit, changed_by(counts, rank, 1), 0)]


@lru_cache(maxsize=_CACHED_SUITS)
def _least_wilds(suit: int, counts: bytes) -> tuple[int, int]:
    """Return the wilds that one suit needs to be all sets, and to be sets and a pair."""
    if not any(counts):
        return 0, 2
    sets = paired = _NEVER
    for part, rest, used in _parts_with(suit, counts, _lowest(counts)):
        rest_sets, rest_paired = _least_wilds(suit, rest)
        if part[1] == "pair":
            paired = min(paired, used + rest_sets)
        else:
            sets, paired = min(sets, used + rest_sets), min(paired, used + rest_paired)
    return sets, paired


def wilds_needed(counts: bytes) -> int:
    """Return the fewest wilds that make sets and a pair of these real tiles."""
    a, a_paired = _least_wilds(0, counts[:9])
    b, b_paired = _least_wilds(0, counts[9:18])
    c, c_paired = _least_wilds(0, counts[18:27])
    d, d_paired = _least_wilds(HONOUR_SUIT, counts[27:])
    return a + b + c + d + min(a_paired - a, b_paired - b, c_paired - c, d_paired - d)


def wild_completions(counts: bytes, wilds: int) -> list[Tile]:
    """List the kinds that make sets and a pair of these real tiles and so many wilds, 3n + 1 in all."""
    if not wilds:
        return completions(counts)
    suits = counts[:9], counts[9:18], counts[18:27], counts[27:]
    least = (
        _least_wilds(0, suits[0]),
        _least_wilds(0, suits[1]),
        _least_wilds(0, suits[2]),
        _least_wilds(3, suits[3]),
    )
    for_sets = least[0][0] + least[1][0] + least[2][0] + least[3][0]
    pair_costs = sorted([paired - sets for sets, paired in least])
    found: list[Tile] = []
    for suit, (sets, paired) in enumerate(least):
        spare = wilds - for_sets + sets
        cheapest_other = pair_costs[paired - sets == pair_costs[0]]
        # One more tile saves one wild at most.
        if sets - 1 <= spare - cheapest_other or paired - 1 <= spare:
            found += _affordable(suit, suits[suit], spare - cheapest_other, spare)
    return found


@lru_cache(maxsize=_CACHED_SUITS)
def _affordable(suit: int, counts: bytes, for_sets: int, for_paired: int) -> tuple[Tile, ...]:
    """List the kinds with which one suit needs no more wilds than it may have: as sets, or as sets and the pair."""
    like = suit if suit == HONOUR_SUIT else 0
    needs = [_least_wilds(like, changed_by(counts, rank, 1)) for rank in range(len(counts))]
    return tuple(
        TILES[9 * suit + rank]
        for rank, (sets, paired) in enumerate(needs)
        if sets <= for_sets or paired <= for_paired
    )


def wild_splits(counts: bytes, wilds: int) -> Iterator[Split]:
    """Give each split of real tiles and up to four wilds, 3n + 2 in all, with the wilds as what they stand for."""
    suits = [counts[first : first + 9] for first in range(0, 36, 9)]
    least = [_least_wilds(suit if suit == HONOUR_SUIT else 0, tiles) for suit, tiles in enumerate(suits)]
    for pair_suit in range(4):
        shares = [needs[suit == pair_suit] for suit, needs in enumerate(least)]
        spare = wilds - sum(shares)
        if spare < 0:
            continue
        # Three wilds may be over, and then any one suit can use them.
        for lucky in range(4 if spare else 1):
            choices = [
                suit_splits(suit, suits[suit], shares[suit] + spare * (suit == lucky)) for suit in range(4)
            ]
            for a, b, c, d in product(*choices):
                yield a + b + c + d
