"""Questions about hands, asked in Python's terms."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Final, Self

from msgspec import Struct

from zhaniao import queries
from zhaniao._api.drawing import drawing
from zhaniao._api.named_rules import as_rules
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import DISCARD, SELF_DRAW
from zhaniao.engine.view import View
from zhaniao.errors import InputError
from zhaniao.hand.melds import Meld
from zhaniao.notation import parse_hand, parse_meld, write_meld, write_tiles
from zhaniao.queries.typed import with_winning_tile
from zhaniao.rules import DEFAULT_PRESET, resolved
from zhaniao.tiles import HAND_SIZE, Counts, Tile, count

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from zhaniao.kernels.distance import Measure

Tiles = str | Tile | Iterable[Tile]
"""Tiles in any form that people type, or as they are."""

_FARTHEST: Final = 13


class Hand(Struct, frozen=True):
    """Concealed tiles and melds. In a notebook it draws itself."""

    tiles: tuple[Tile, ...]
    melds: tuple[Meld, ...] = ()

    @classmethod
    def parse(cls, tiles: str, *melds: str) -> Self:
        """Read typed tiles and melds, as in `Hand.parse("123456万 22条 34s", "pung 777p")`."""
        held, called, marked = parse_hand(tiles, HAND_SIZE - 3 * len(melds))
        return cls(tuple(sorted(held + marked)), called + tuple(map(parse_meld, melds)))

    @classmethod
    def of(cls, view: View) -> Self:
        """Return the tiles of the seat that has this view."""
        return cls(view.hand, () if view.seat is None else view.players[view.seat].melds)

    @property
    def counts(self) -> bytearray:
        """How many of each of the 34 kinds are concealed."""
        return count(self.tiles)

    def __repr__(self) -> str:
        return f"Hand.parse({', '.join(map(repr, [write_tiles(self.tiles), *map(write_meld, self.melds)]))})"

    def _repr_svg_(self) -> str:
        return drawing(self.tiles, self.melds)


def score(
    hand: Hand | str,
    win: Tiles = "",
    *,
    rules: Rules | str = DEFAULT_PRESET,
    how: str | None = None,
    winner: int | str = 1,
    source: int | str | None = None,
    birds: Tiles = "",
    piao: Sequence[int] | None = None,
    fa: int = 0,
    chain: int = 1,
) -> queries.ScoreAnswer:
    """Say whether `hand` wins on `win`, with its patterns and payments. `source` is the seat that gave the tile."""
    fields = {"how": how, "winner": winner, "from": source, "piao": piao, "fa": fa, "chain": chain}
    request = _request(hand, rules, win=_written(win), birds=_written(birds), **fields)
    # A `Hand` is sorted, so its last tile is not the one that won.
    return queries.score(request if request.win or isinstance(hand, Hand) else with_winning_tile(request))


def waits(hand: Hand | str, *, rules: Rules | str = DEFAULT_PRESET, fa: int = 0) -> queries.WaitsAnswer:
    """Find the tiles that complete thirteen and what each is worth, or the distance and the draws that help."""
    return queries.waits(_request(hand, rules, fa=fa))


def opening(
    hand: Hand | str, *, rules: Rules | str = DEFAULT_PRESET, winner: int | str = 1, birds: Tiles = ""
) -> queries.OpeningAnswer:
    """Find the opening wins (起手胡) in the tiles that seat `winner` was dealt."""
    return queries.opening(_request(hand, rules, winner=winner, birds=_written(birds)))


def distance(hand: Hand | str | Counts, rules: Rules | str = DEFAULT_PRESET) -> int:
    """Count the fewest exchanges that make a hand ready, over all winning forms; 0 if it is.

    With a fourteenth tile it is the distance after the best discard, or -1 for a win. Counts of the 34 kinds, as
    bytes, are quickest.
    """
    if type(hand) is bytes or type(hand) is list or type(hand) is bytearray:
        try:
            found = _unmelded_measure(rules)(bytearray(hand) if type(hand) is list else hand)
            if found <= _FARTHEST:
                return found
        except (TypeError, ValueError):
            pass  # the slower way below says what is wrong
    elif isinstance(hand, (str, Hand)):
        held = Hand.parse(hand) if isinstance(hand, str) else hand
        return _measure(rules)(held.counts, held.melds)
    return _measure(rules)(hand, ())


def numbered_distance(tiles: Sequence[int], rules: Rules | str = DEFAULT_PRESET) -> int:
    """Give the `distance` of a list of 13 or 14 tiles, each numbered as four times its kind plus its copy."""
    try:
        found = _numbered_measure(rules)(bytearray(tiles if type(tiles) is list else list(tiles)))
        if found <= _FARTHEST:
            return found
        if len(set(tiles)) == len(tiles):
            # This names the fault.
            return distance(count([tile >> 2 for tile in tiles]), rules)
    except InputError:
        raise
    except (TypeError, ValueError, IndexError):
        pass
    raise InputError("bots.counts.numbered")


def distances(
    counts: ArrayLike, rules: Rules | str = DEFAULT_PRESET, melds: Sequence[Sequence[Meld]] | None = None
) -> NDArray[np.int8]:
    """Return the `distance` of each row of an integer array of shape (n, 34). Quickest for `uint8`."""
    from zhaniao.kernels.distance import distances

    return distances(counts, as_rules(rules).forms, melds)


@lru_cache(maxsize=8)
def _measure(rules: Rules | str) -> Measure:
    # Numba takes most of a second to import, which only those who ask for a distance should pay.
    from zhaniao.kernels.distance import measure

    return measure(as_rules(rules).forms)


@lru_cache(maxsize=8)
def _unmelded_measure(rules: Rules | str) -> Callable[[Any], int]:
    from zhaniao.kernels.distance import unmelded_measure

    return unmelded_measure(as_rules(rules).forms)


@lru_cache(maxsize=8)
def _numbered_measure(rules: Rules | str) -> Callable[[Any], int]:
    from zhaniao.kernels.distance import numbered_measure

    return numbered_measure(as_rules(rules).forms)


def _written(tiles: Tiles) -> str:
    return (
        tiles if isinstance(tiles, str) else "".join(map(repr, [tiles] if isinstance(tiles, Tile) else tiles))
    )


def _request(hand: Hand | str, rules: Rules | str, **fields: object) -> queries.Request:
    if isinstance(rules, str):
        fields["rules"] = rules
    else:
        fields |= {"rules": rules.family, "options": resolved(rules)}
    if isinstance(hand, Hand):
        fields["melds"] = [write_meld(meld) for meld in hand.melds]
    return queries.request_of(
        {"hand": hand if isinstance(hand, str) else _written(hand.tiles), **fields},
        SELF_DRAW if fields.get("from") is None else DISCARD,
    )
