"""A seat's view as numbers. Any change to them needs a new `VERSION`."""

from collections.abc import Iterable
from itertools import accumulate
from math import prod
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from zhaniao.engine.marks import LOCKED, NO_WINS, PASSES
from zhaniao.engine.view import Player, View
from zhaniao.engine.ways import WAYS
from zhaniao.hand.melds import MELD_KINDS
from zhaniao.tiles import COPIES, KINDS

SEATS: Final = 4
MOST_MELDS: Final = 4
MOST_DISCARDS: Final = KINDS * COPIES
PUBLIC_MARKS: Final = (LOCKED, NO_WINS, "false_calls")
_WAY_PLACES: Final = {how: place for place, how in enumerate(WAYS)}


class Field(NamedTuple):
    shape: tuple[int, ...]
    most: int


FIELDS: Final = {
    "hand": Field((KINDS,), COPIES),
    "drawn": Field((KINDS,), 1),
    "live": Field((KINDS,), COPIES),
    "centre": Field((KINDS,), COPIES),
    "seen": Field((KINDS,), COPIES),
    "melds": Field((SEATS, len(MELD_KINDS), KINDS), COPIES),
    "rivers": Field((SEATS, KINDS), COPIES),
    "river_order": Field((SEATS, KINDS), KINDS * COPIES),
    "shown": Field((SEATS, KINDS), COPIES),
    "concealed": Field((SEATS,), 14),
    "aside": Field((SEATS,), COPIES),
    "stakes": Field((SEATS,), 100),
    "marks": Field((SEATS, len(PUBLIC_MARKS)), 1),
    "present": Field((SEATS,), 1),
    "dealer": Field((SEATS,), 1),
    "turn": Field((SEATS,), 1),
    "how": Field((len(WAYS),), 1),
    "passed": Field((len(PASSES),), 255),
    "follow": Field((KINDS,), 1),
    "chain": Field((1,), 2 * COPIES),
    "wall": Field((1,), KINDS * COPIES),
    "discard_tiles": Field((MOST_DISCARDS,), KINDS),
    "discard_seats": Field((MOST_DISCARDS,), SEATS),
    "discard_drawn": Field((MOST_DISCARDS,), 1),
    "meld_kinds": Field((SEATS, MOST_MELDS), len(MELD_KINDS)),
    "meld_tiles": Field((SEATS, MOST_MELDS), KINDS),
    "meld_givers": Field((SEATS, MOST_MELDS), SEATS),
}
"""In the order in which they lie. Seats count from the observer, who is 0."""

_SIZES: Final = [prod(field.shape) for field in FIELDS.values()]
_START: Final = dict(zip(FIELDS, accumulate(_SIZES, initial=0), strict=False))
SIZE: Final = sum(_SIZES)
HIGHEST: Final = np.repeat([field.most for field in FIELDS.values()], _SIZES).astype(np.uint8)


def field(observation: NDArray[Any], name: str) -> NDArray[Any]:
    """Return one field of an observation, or of a batch of them, in its own shape."""
    shape, start = FIELDS[name].shape, _START[name]
    return observation[..., start : start + prod(shape)].reshape(*observation.shape[:-1], *shape)


def encode(view: View) -> NDArray[np.uint8]:
    """Encode the view alone. Even the number of steps would show who was asked about a tile."""
    assert view.seat is not None
    numbers = bytearray(SIZE)
    seats = len(view.players)
    places = [(seat - view.seat) % seats for seat in range(seats)]
    _tally(numbers, _START["hand"], view.hand)
    _tally(numbers, _START["centre"], view.centre)
    numbers[_START["seen"] : _START["seen"] + KINDS] = view.seen
    if view.drawn is not None:
        numbers[_START["drawn"] + view.drawn] = 1
    if view.live is not None:
        _tally(numbers, _START["live"], view.live.tiles)
        numbers[_START["how"] + _WAY_PLACES[view.live.how]] = 1
    for place, player in zip(places, view.players, strict=True):
        _encode_player(numbers, place, player, places)
    tiles, throwers, drawn = _START["discard_tiles"], _START["discard_seats"], _START["discard_drawn"]
    for number, thrown in enumerate(view.discards):
        numbers[tiles + number] = thrown.tile + 1
        numbers[throwers + number] = places[thrown.seat] + 1
        numbers[drawn + number] = thrown.drawn
    numbers[_START["dealer"] + places[0]] = 1
    numbers[_START["turn"] + places[view.turn]] = 1
    for place, mark in enumerate(PASSES):
        numbers[_START["passed"] + place] = min(255, view.marks.get(mark, -1) + 1)
    if spared := view.marks.get("follow"):
        _tally(numbers, _START["follow"], [kind for kind in range(KINDS) if spared >> kind & 1])
    numbers[_START["chain"]] = view.chain
    numbers[_START["wall"]] = view.wall
    return np.frombuffer(numbers, np.uint8)


def _encode_player(numbers: bytearray, place: int, player: Player, places: list[int]) -> None:
    numbers[_START["present"] + place] = 1
    numbers[_START["concealed"] + place] = player.concealed
    numbers[_START["aside"] + place] = len(player.aside)
    numbers[_START["stakes"] + place] = player.stake
    for number, meld in enumerate(player.melds, place * MOST_MELDS):
        kind = MELD_KINDS.index(meld.kind)
        numbers[_START["melds"] + (place * len(MELD_KINDS) + kind) * KINDS + meld.tile] += 1
        numbers[_START["meld_kinds"] + number] = kind + 1
        numbers[_START["meld_tiles"] + number] = meld.tile + 1
        numbers[_START["meld_givers"] + number] = 0 if meld.source is None else places[meld.source] + 1
    river, order = _START["rivers"] + place * KINDS, _START["river_order"] + place * KINDS
    for number, tile in enumerate(player.river, 1):
        numbers[river + tile] += 1
        numbers[order + tile] = number
    shown = _START["shown"] + place * KINDS
    for score in player.declared:
        for group in score.groups:
            for tile in group.tiles:
                numbers[shown + tile] = max(numbers[shown + tile], group.tiles.count(tile))
    for mark in player.marks:
        if mark in PUBLIC_MARKS:
            numbers[_START["marks"] + place * len(PUBLIC_MARKS) + PUBLIC_MARKS.index(mark)] = 1


def _tally(numbers: bytearray, start: int, kinds: Iterable[int]) -> None:
    for kind in kinds:
        numbers[start + kind] += 1
