"""A seat's view, rebuilt from its feed alone: for a program that plays over the wire.

A feed does not say whether another seat discarded the tile that it had just drawn, so that is never marked.
"""

from collections.abc import Iterable
from typing import Final

from zhaniao.engine.events import Dealt, DealtUnseen, Drew, DrewUnseen, Sighting
from zhaniao.engine.scoring import Seat
from zhaniao.engine.table import Table
from zhaniao.engine.view import View
from zhaniao.engine.wall import Wall
from zhaniao.tiles import COPIES, KINDS, TILES, Tile

_UNKNOWN: Final = TILES[0]
"""Stands for each tile that the seat has not seen. No view shows another's hand or the wall."""


class _UnseenHand(list[Tile]):
    def remove(self, tile: Tile) -> None:
        """Whatever its owner lays down was one of these."""
        self.pop()


class Observer:
    def __init__(self, seat: Seat | None, tiles: int, players: int, outsiders: int = 0) -> None:
        """`tiles` is the size of the wall as built."""
        self._seat = seat
        self._table = Table.laid(Wall((_UNKNOWN,) * tiles, ()), players, outsiders)

    def hear(self, sightings: Iterable[Sighting]) -> None:
        table = self._table
        for sighting in sightings:
            match sighting:
                case DealtUnseen(seat, count):
                    table.record(Dealt(seat, (_UNKNOWN,) * count))
                    table.hands[seat] = _UnseenHand(table.hands[seat])
                    table.counts[seat] = bytearray([COPIES] * KINDS)
                case DrewUnseen(seat, how, replacement):
                    table.record(Drew(seat, _UNKNOWN, how, replacement))
                    table.drawn = None
                case _:
                    table.record(sighting)

    def view(self) -> View:
        return self._table.view(self._seat)
