"""How far a hand is from ready (向听), exactly and in plain Python. `kernels` has the same, compiled.

A hand lacks, for a form, all the tiles of the nearest winning hand that it does not hold. So the search is for
the most tiles that can be kept, suit by suit. Groups that keep none are taken to have room somewhere, as they
do in any form of at least one whole suit.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from itertools import starmap
from typing import Final

from zhaniao.hand.forms import Form, Forms, Grouping
from zhaniao.hand.melds import Meld
from zhaniao.hand.suit_forms import SuitForm, open_forms, suit_forms
from zhaniao.tiles import COPIES, Counts, Tile, changed_by, count

Kept = frozenset[tuple[tuple[int, int], int]]
"""For so many sets and pairs, the most tiles that they keep. Few of these differ, so their sums are remembered."""

_Measure = tuple[int, Form, list[tuple[SuitForm, bytes, bytes]], tuple[Kept, ...]]
"""The tiles that a form lacks; the form; by suit, its part with the held and melded counts; and what each keeps."""

_UNLIMITED: Final = 14
_NOTHING: Final[Kept] = frozenset({((0, 0), 0)})
_LESS: Final = [bytes(n if n == _UNLIMITED else max(0, n - runs) for n in range(256)) for runs in range(3)]
"""What is left of each count after so many runs, for `bytes.translate`."""


def distance(counts: Counts, melds: Sequence[Meld], forms: Forms) -> int:
    """Return the fewest exchanges that make a hand of 3n + 1 tiles ready, never needing a fifth copy; 0 if it is.

    For 3n + 2 tiles it is the distance after the best discard, or -1 if they already win.
    """
    return min(lacking for lacking, *_ in _measured(counts, melds, forms)) - 1


def useful(counts: Counts, melds: Sequence[Meld], forms: Forms, aside: Iterable[Tile] = ()) -> list[Tile]:
    """Return the kinds whose draw brings 3n + 1 tiles nearer to a win. For a ready hand these are its waits.

    Kinds of which the player has all four, in the hand, in `melds` or set `aside`, are left out.
    """
    measured, owned = _measured(counts, melds, forms), count([*aside, *_melded(melds)])
    least, found = min(lacking for lacking, *_ in measured), {forms.wild}
    drawable = [tile for tile in forms.kinds if counts[tile] + owned[tile] < COPIES]
    for lacking, form, suits, kept in measured:
        # One tile brings a form one step nearer at most, so only the nearest can count.
        most = _most_kept(form.grouping, kept, len(melds))
        for tile in drawable if lacking == least else ():
            suit, rank = divmod(tile, 9)
            suit_form, held, laid = suits[suit]
            grown = _kept_in_suit(suit_form, changed_by(held, rank, 1), laid)
            if _most_kept(form.grouping, (*kept[:suit], grown, *kept[suit + 1 :]), len(melds)) > most:
                found.add(tile)
    return [tile for tile in drawable if tile in found]


def _melded(melds: Sequence[Meld]) -> list[Tile]:
    return [tile for meld in melds for tile in meld.tiles]


def _measured(counts: Counts, melds: Sequence[Meld], forms: Forms) -> list[_Measure]:
    held, laid = _by_suit(bytes(list(counts))), _by_suit(bytes(count(_melded(melds))))
    places = 14 - 3 * len(melds) - (0 if forms.wild is None else int(counts[forms.wild]))
    measured = []
    for form in open_forms(forms, melds):
        suits = list(zip(suit_forms(form, forms.kinds, forms.wild), held, laid, strict=True))
        kept = tuple(starmap(_kept_in_suit, suits))
        measured.append((places - _most_kept(form.grouping, kept, len(melds)), form, suits, kept))
    return measured


def _by_suit(counts: bytes) -> tuple[bytes, ...]:
    return counts[:9], counts[9:18], counts[18:27], counts[27:]


@lru_cache(maxsize=1 << 12)
def _most_kept(grouping: Grouping, suits: tuple[Kept, ...], melds: int) -> int:
    if grouping == "sets":
        return max(tiles for (sets, _), tiles in reduce(_joined, suits) if sets + melds <= 4)
    kept = sum(tiles for suit in suits for _, tiles in suit)
    # Each of seven pairs keeps one tile, and a second where there is a pair.
    return (
        min(kept, 7 + sum(pairs for suit in suits for (_, pairs), _ in suit)) if grouping == "pairs" else kept
    )


def _allowed(form: SuitForm, counts: bytes) -> bytes:
    return bytes(copies if form.ranks >> rank & 1 else 0 for rank, copies in enumerate(counts))


def _kept_apart(form: SuitForm, counts: bytes) -> int:
    kept = free = 0
    for rank, copies in enumerate(_allowed(form, counts)):
        if copies and rank >= free:
            kept, free = kept + 1, rank + (3 if form.ordered else 1)
    return kept


@lru_cache(maxsize=1 << 13)
def _kept_in_suit(form: SuitForm, held: bytes, laid: bytes) -> Kept:
    if form.grouping == "sets":
        room = _allowed(form, bytes(COPIES - copies if form.capped else _UNLIMITED for copies in laid))
        return _kept(_allowed(form, held), room, form.pairs, form.ordered)
    if form.grouping == "scattered":
        return _shared(frozenset({((0, 0), _kept_apart(form, held))}))
    allowed = _allowed(form, held)
    return _shared(frozenset({((0, sum(copies // 2 for copies in allowed)), sum(allowed))}))


@lru_cache(maxsize=1 << 14)
def _kept(held: bytes, room: bytes, pairs: int, runs: bool) -> Kept:
    """Try all that can start at the lowest rank, and go on with the ranks above it."""
    if not any(held):
        return _NOTHING
    best: dict[tuple[int, int], int] = {}
    # Three like runs are also three triplets.
    for started in range(1 + min(2, *room[:3], max(held[:3])) if runs and len(held) >= 3 else 1):
        above = _kept(_above(held, started), _above(room, started), pairs >> 1, runs)
        in_runs, spare = min(held[1], started) + min(held[2], started) if started else 0, held[0] - started
        for pair in range(2 if spare > 0 and pairs & 1 else 1):
            for triplets in range(max(0, spare - 2 * pair + 2) // 3 + 1):
                used = started + 3 * triplets + 2 * pair
                if used <= room[0]:
                    _add(best, started + triplets, pair, min(held[0], used) + in_runs, above)
    return _shared(frozenset(best.items()))


def _above(counts: bytes, runs: int) -> bytes:
    """Return what the higher ranks have left once so many runs have started at the lowest."""
    return counts[1:3].translate(_LESS[runs]) + counts[3:]


def _add(best: dict[tuple[int, int], int], sets: int, pairs: int, tiles: int, others: Kept) -> None:
    """Note in `best` what some groups keep together with each choice of the `others`."""
    for (more_sets, more_pairs), more_tiles in others:
        groups = (sets + more_sets, pairs + more_pairs)
        if groups[0] <= 4 and groups[1] <= 1 and tiles + more_tiles > best.get(groups, -1):
            best[groups] = tiles + more_tiles


@lru_cache(maxsize=1 << 12)
def _shared(kept: Kept) -> Kept:
    """Return one object for all that are equal, which the caches then compare at once and store once."""
    return kept


@lru_cache(maxsize=1 << 13)
def _joined(first: Kept, second: Kept) -> Kept:
    best: dict[tuple[int, int], int] = {}
    for (sets, pairs), tiles in first:
        _add(best, sets, pairs, tiles, second)
    return _shared(frozenset(best.items()))
