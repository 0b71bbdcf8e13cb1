"""A winning form cut into its four suits, which distance weighs one at a time."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from zhaniao.hand.forms import Form, Forms, Grouping
from zhaniao.hand.melds import Meld
from zhaniao.tiles import HONOUR_SUIT, Tile


class SuitForm(NamedTuple):
    """What a form allows in one suit. Forms that ask the same of a suit share the work on it."""

    grouping: Grouping
    ranks: int
    """A bit for each rank that may be held, the lowest first."""
    pairs: int
    """A bit for each rank that may be the pair."""
    ordered: bool
    """Whether neighbouring ranks matter: they make runs, or must be kept apart."""
    capped: bool
    """Whether no more than four of a kind can be had. A wild may be a fifth."""


@cache
def suit_forms(form: Form, kinds: tuple[Tile, ...], wild: Tile | None) -> tuple[SuitForm, ...]:
    """Cut `form` into its suits. The wild is left out of them, since it fills whatever place is empty."""
    if form.grouping == "scattered" and wild is None:
        raise ValueError("the distance to a scattered form is known only where there is a wild")
    sets = form.grouping == "sets"
    ordered = form.runs if sets else form.grouping == "scattered"
    tiles = form.tiles.intersection(kinds) - {wild}
    return tuple(
        SuitForm(
            form.grouping,
            sum(1 << tile % 9 for tile in tiles if tile.suit == suit),
            sum(1 << tile % 9 for tile in tiles & form.pairs if sets and tile.suit == suit),
            ordered and suit != HONOUR_SUIT,
            sets and wild is None,
        )
        for suit in range(4)
    )


def admits(form: Form, meld: Meld) -> bool:
    """Tell whether a hand with `meld` on the table can still become `form`."""
    if form.grouping in ("pairs", "scattered") or (meld.kind == "chow" and not form.runs):
        return False
    return form.tiles.issuperset(meld.tiles)


def open_forms(forms: Forms, melds: Sequence[Meld]) -> list[Form]:
    """Return the forms that exchanging tiles can reach, with these melds on the table."""
    return [
        form for form in forms.forms if len(melds) >= form.melds and all(admits(form, meld) for meld in melds)
    ]
