"""One table's winning forms, laid out for the kernels in a single record."""

from collections import defaultdict
from functools import lru_cache
from typing import Any, Final, cast

import numpy as np
from numpy.typing import NDArray

from zhaniao.hand.forms import Form, Forms
from zhaniao.hand.melds import MELD_KINDS, Meld
from zhaniao.hand.suit_forms import admits, suit_forms
from zhaniao.kernels.columns import column, suit_codes
from zhaniao.kernels.compiling import INTERPRETED, kernel
from zhaniao.kernels.interpreted import fields_of
from zhaniao.kernels.rows import GROUPINGS, packed, suit_row
from zhaniao.tiles import HONOUR_SUIT, KINDS, TILES

MOST_FORMS: Final = 24
MEMO_BITS: Final = 20
_USUAL_MEMO_BITS: Final = 17
HONOURS_START: Final = 5**9
_MOST_COLUMNS: Final = 32
_MOST_CLASSES: Final = 1 << 16

CHOW, PUNG, KONG = range(3)
"""The first three of `MELD_KINDS`. To distance, a closed kong is a kong."""

_FORM_FIELDS: Final[list[Any]] = [
    ("forms", np.int64),
    ("kinds", np.int64),  # one more than the highest kind in play
    ("in_play", np.int64),  # a bit for each kind
    ("wild", np.int64),  # -1 if there is none
    ("widest", np.int64),  # a bit for each form that no other includes
    ("memo_mask", np.int64),  # one less than the slots of the memo that are in use
    ("grouping", np.int64, MOST_FORMS),
    ("least_melds", np.int64, MOST_FORMS),
    ("column", np.int64, (MOST_FORMS, 4)),  # by form and suit; 0, all empty rows, if it has no such tiles
    ("suit_form", np.int64, _MOST_COLUMNS),
    ("admitting", np.int64, (KONG + 1, KINDS)),  # by meld, a bit for each form that admits it
]
_LAYOUT: Final = np.dtype(
    [
        *_FORM_FIELDS,
        ("classes", np.uint16, 5**9 + 5**7),  # by code; holdings with the same rows are one class
        # Columns a power of two apart would compete for the same places in the processor's cache.
        ("rows", np.int64, (_MOST_COLUMNS, _MOST_CLASSES + 2120)),
        ("unmelded_forms", np.int64),  # this and the next two are filled in by `unmelded.with_steps`
        ("starts", np.uint32, 4 * _MOST_CLASSES * MOST_FORMS),
        ("pool", np.uint32, 1 << 22),
        ("memo", np.int64, (1 << MEMO_BITS, 2)),  # what `lookups` has lately worked out
    ],
    align=True,
)

DistanceTables = Any
"""The record, as a kernel sees it: a bare pointer, with each field as an attribute."""


@lru_cache(maxsize=32)
def tables_for(forms: Forms) -> NDArray[np.void]:
    """Return an array of one record. Give a kernel the array, which is quick to pass, and let it take item 0."""
    array = np.zeros(1, _FORM_FIELDS if INTERPRETED else _LAYOUT)
    tables = array[0]
    if len(forms.forms) > MOST_FORMS:
        raise ValueError(f"the kernels take at most {MOST_FORMS} forms")
    tables["forms"], tables["kinds"] = len(forms.forms), max(forms.kinds) + 1
    tables["in_play"] = sum(1 << tile for tile in forms.kinds)
    tables["wild"] = -1 if forms.wild is None else forms.wild
    tables["widest"], tables["memo_mask"] = _widest(forms.forms), (1 << _USUAL_MEMO_BITS) - 1
    columns: dict[tuple[int, int], int] = {}
    for place, form in enumerate(forms.forms):
        tables["grouping"][place] = GROUPINGS.index(form.grouping)
        tables["least_melds"][place] = form.melds
        for suit, suit_form in enumerate(suit_forms(form, forms.kinds, forms.wild)):
            if suit_form.ranks:
                key = (packed(suit_form), 7 if suit == HONOUR_SUIT else 9)
                tables["column"][place, suit] = columns.setdefault(key, len(columns) + 1)
        for number, kind in enumerate(MELD_KINDS[: KONG + 1]):
            tables["admitting"][number] |= [admits(form, Meld(kind, tile)) << place for tile in TILES]
    if len(columns) >= _MOST_COLUMNS:
        raise ValueError("the forms differ in more ways than the kernels have room for")
    for (packed_form, _), place in columns.items():
        tables["suit_form"][place] = packed_form
    if INTERPRETED:
        rows, classes = _RowsOnDemand(tables["suit_form"].tolist()), range(5**9 + 5**7)
        return cast(NDArray[np.void], [fields_of(tables, rows=rows, classes=classes, memo=defaultdict(int))])
    for ranks, start in ((9, 0), (7, HONOURS_START)):
        _fill(tables, ranks, start, {place: key[0] for key, place in columns.items() if key[1] == ranks})
    return array


def tables_for_many_games(forms: Forms) -> NDArray[np.void]:
    """Return the same tables, with all 16 MB of their memo in use from now on, and not just 2."""
    array = tables_for(forms)
    array["memo_mask"] = (1 << MEMO_BITS) - 1
    return array


class _RowsOnDemand:
    """Interpreted, listing every holding would take minutes. So each is a class of its own, found when it is met."""

    def __init__(self, suit_forms: list[int]) -> None:
        self._suit_forms = suit_forms

    def __getitem__(self, place: tuple[int, int]) -> int:
        return _row_of(self._suit_forms[place[0]], place[1] % HONOURS_START) if place[0] else 0


@lru_cache(maxsize=1 << 16)
def _row_of(form: int, code: int) -> int:
    return int(suit_row(form, code, 0))


def _widest(forms: tuple[Form, ...]) -> int:
    kept = dict(enumerate(forms))
    for place, form in enumerate(forms):
        if any(_includes(other, form) for other_place, other in kept.items() if other_place != place):
            del kept[place]
    return sum(1 << place for place in kept)


def _includes(wide: Form, narrow: Form) -> bool:
    return (
        wide.grouping == narrow.grouping
        and wide.tiles >= narrow.tiles
        and wide.pairs >= narrow.pairs & narrow.tiles
        and wide.runs >= narrow.runs
        and wide.melds <= narrow.melds
    )


def _fill(tables: DistanceTables, ranks: int, start: int, forms: dict[int, int]) -> None:
    """Sort the holdings of one kind of suit into classes, and write each column's row for each class."""
    codes = suit_codes(ranks)
    classes = np.zeros(len(codes), np.int64)
    for form in forms.values():
        _split(classes, column(form, ranks).places)
    if classes.max() >= _MOST_CLASSES:
        raise ValueError("the forms differ in more ways than the kernels have room for")
    tables["classes"][start + codes] = classes
    examples = np.zeros(classes.max() + 1, np.int64)
    examples[classes] = np.arange(len(codes))
    for place, form in forms.items():
        rows, places = column(form, ranks)
        tables["rows"][place, : len(examples)] = rows[places[examples]]


@kernel
def _split(classes: NDArray[np.int64], places: NDArray[np.uint16]) -> None:
    """Part the holdings of a class that differ in `places`, and number the classes as they first appear."""
    numbers = np.zeros((classes.max() + 1, places.max() + 1), np.int32)
    found = 0
    for holding in range(len(classes)):
        if numbers[classes[holding], places[holding]] == 0:
            found += 1
            numbers[classes[holding], places[holding]] = found
        classes[holding] = numbers[classes[holding], places[holding]] - 1
