"""How far a hand is from ready (向听), exactly and in plain Python. `kernels` has the same, compiled.

A hand lacks, for a form, all the tiles of the nearest winning hand that it does not hold. So the search is for
the most tiles that can be kept, suit by suit. Groups that keep none are taken to have room somewhere, as they
do in any form of at least one whole suit.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from itertools import product

from zhaniao.hand.forms import Form, Forms
from zhaniao.hand.melds import Meld
from zhaniao.hand.suit_forms import SuitForm, open_forms, suit_forms
from zhaniao.tiles import COPIES, Counts, Tile, changed_by, count

Kept = frozenset[tuple[tuple[int, int], int]]
"""For so many sets and pairs, the most tiles that they keep. Few of these differ, so their sums are remembered."""

_UNLIMITED = 14


def distance(counts: Counts, melds: Sequence[Meld], forms: Forms) -> int:
    """The fewest exchanges that make a hand of 3n + 1 tiles ready, never needing a fifth copy; 0 if it is.

    For 3n + 2 tiles it is the distance after the best discard, or -1 if they already win.
    """
    held, laid = bytes(list(counts)), _laid(melds)
    return min(_lacking(held, laid, len(melds), form, forms) for form in open_forms(forms, melds)) - 1


def useful(counts: Counts, melds: Sequence[Meld], forms: Forms, aside: Iterable[Tile] = ()) -> list[Tile]:
    """The kinds whose draw brings 3n + 1 tiles nearer to a win. For a ready hand these are its waits.

    Kinds of which the player has all four, in the hand, in `melds` or set `aside`, are left out.
    """
    held, laid, beside = bytes(list(counts)), _laid(melds), count(aside)
    lacking = {form: _lacking(held, laid, len(melds), form, forms) for form in open_forms(forms, melds)}
    least = min(lacking.values())
    # One tile brings a form one step nearer at most, so only the nearest can count.
    nearest = [form for form in lacking if lacking[form] == least]

    def helps(tile: Tile) -> bool:
        drawn = changed_by(held, tile, 1)
        return any(_lacking(drawn, laid, len(melds), form, forms) < least for form in nearest)

    return [tile for tile in forms.kinds if held[tile] + laid[tile] + beside[tile] < COPIES and helps(tile)]


def _laid(melds: Sequence[Meld]) -> bytes:
    return bytes(count(tile for meld in melds for tile in meld.tiles))


def _lacking(held: bytes, laid: bytes, melds: int, form: Form, forms: Forms) -> int:
    suits = [
        (suit_form, held[9 * suit : 9 * suit + 9], laid[9 * suit : 9 * suit + 9])
        for suit, suit_form in enumerate(suit_forms(form, forms.kinds, forms.wild))
    ]
    if form.grouping == "sets":
        ways = reduce(_joined, (_kept_in_suit(*suit) for suit in suits))
        kept = max(tiles for (sets, _), tiles in ways if sets + melds <= 4)
    elif form.grouping == "scattered":
        kept = sum(_kept_apart(suit_form, counts) for suit_form, counts, _ in suits)
    else:
        allowed = [copies for suit_form, counts, _ in suits for copies in _allowed(suit_form, counts)]
        kept = sum(allowed)
        if form.grouping == "pairs":
            # Each of the seven keeps one tile, and a second where there is a pair.
            kept = min(kept, 7 + sum(copies // 2 for copies in allowed))
    return 14 - 3 * melds - kept - (0 if forms.wild is None else held[forms.wild])


@lru_cache(maxsize=1 << 12)
def _allowed(form: SuitForm, counts: bytes) -> bytes:
    return bytes(copies if form.ranks >> rank & 1 else 0 for rank, copies in enumerate(counts))


@lru_cache(maxsize=1 << 12)
def _kept_apart(form: SuitForm, counts: bytes) -> int:
    kept = free = 0
    for rank, copies in enumerate(_allowed(form, counts)):
        if copies and rank >= free:
            kept, free = kept + 1, rank + (3 if form.ordered else 1)
    return kept


@lru_cache(maxsize=1 << 12)
def _kept_in_suit(form: SuitForm, held: bytes, laid: bytes) -> Kept:
    room = _allowed(form, bytes(COPIES - copies if form.capped else _UNLIMITED for copies in laid))
    return _kept(held, room, form.pairs, form.ordered)


@lru_cache(maxsize=1 << 14)
def _kept(held: bytes, room: bytes, pairs: int, runs: bool) -> Kept:
    """Try all that can start at the lowest rank, and go on with the ranks above it."""
    best = {(0, 0): 0}
    if not any(held):
        return frozenset(best.items())
    # Three like runs are also three triplets.
    most_runs = min(2, *room[:3], max(held[:3])) if runs and len(held) >= 3 else 0
    choices = product(range(most_runs + 1), range(min(held[0], 2) + 1), range(min(held[0], pairs & 1) + 1))
    for started, triplets, pair in choices:
        used = started + 3 * triplets + 2 * pair
        if used > room[0]:
            continue
        kept = min(held[0], used) + sum(min(copies, started) for copies in held[1:3])
        above = _kept(_above(held, started), _above(room, started), pairs >> 1, runs)
        for groups, tiles in _joined(frozenset({((started + triplets, pair), kept)}), above):
            best[groups] = max(tiles, best.get(groups, 0))
    return frozenset(best.items())


def _above(counts: bytes, runs: int) -> bytes:
    """What the higher ranks have left once so many runs have started at the lowest."""
    return bytes(max(0, copies - runs) for copies in counts[1:3]) + counts[3:]


@lru_cache(maxsize=1 << 13)
def _joined(first: Kept, second: Kept) -> Kept:
    best: dict[tuple[int, int], int] = {}
    for (sets, pairs), tiles in first:
        for (more_sets, more_pairs), more_tiles in second:
            groups = (sets + more_sets, pairs + more_pairs)
            if groups[0] <= 4 and groups[1] <= 1:
                best[groups] = max(tiles + more_tiles, best.get(groups, 0))
    return frozenset(best.items())
