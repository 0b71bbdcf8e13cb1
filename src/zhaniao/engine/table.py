"""The whole state of one hand. It changes only by recording events."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Self

from zhaniao.engine.scoring import Seat
from zhaniao.engine.view import Live, Player, Thrown, View
from zhaniao.engine.wall import Dice, Wall
from zhaniao.tiles import KINDS, Tile

if TYPE_CHECKING:
    from zhaniao.engine.events import Ended, Event


@cache
def _others(seat: Seat, players: int) -> tuple[Seat, ...]:
    return (*range(seat + 1, players), *range(seat))


@dataclass(slots=True)
class Table:
    wall: list[Tile]
    """What is left, from head to tail."""
    dice: tuple[Dice, ...]
    players: list[Player]
    hands: list[list[Tile]]
    counts: list[bytearray]
    """The same tiles as `hands`, counted."""
    marks: list[dict[str, int]]
    known_marks: list[dict[str, int]]
    """The part of `marks` that each seat is told of. Views share these, so they are replaced, never changed."""
    points: tuple[int, ...]
    seen: bytearray = field(default_factory=lambda: bytearray(KINDS))
    centre: tuple[Tile, ...] = ()
    discards: tuple[Thrown, ...] = ()
    turn: Seat = 0
    drawn: Tile | None = None
    """The tile that the seat on turn has just drawn."""
    live: Live | None = None
    chain: int = 0
    head: int = 0
    throws: int = 0
    last_taken: tuple[Seat, Tile] | None = None
    """Who last took a tile from the wall, and which."""
    ending: Ended | None = None
    log: list[Event] = field(default_factory=list)

    @classmethod
    def laid(cls, wall: Wall, players: int, outsiders: int = 0, events: Iterable[Event] = ()) -> Self:
        """A table with its wall built, and `events` folded into it. No rule is consulted."""
        seats = range(players)
        table = cls(
            wall=list(wall.tiles),
            dice=wall.dice,
            players=[Player() for _ in seats],
            hands=[[] for _ in seats],
            counts=[bytearray(KINDS) for _ in seats],
            marks=[{} for _ in seats],
            known_marks=[{} for _ in seats],
            points=(0,) * (players + outsiders),
        )
        for event in events:
            table.record(event)
        return table

    def record(self, event: Event) -> None:
        event.apply(self)
        self.log.append(event)

    def after(self, seat: Seat) -> Seat:
        return (seat + 1) % len(self.players)

    def others(self, seat: Seat) -> tuple[Seat, ...]:
        """The other seats, nearest after `seat` first."""
        return _others(seat, len(self.players))

    def view(self, seat: Seat | None) -> View:
        return View(
            seat,
            () if seat is None else tuple(self.hands[seat]),
            self.drawn if seat == self.turn else None,
            {} if seat is None else self.known_marks[seat],
            tuple(self.players),
            self.turn,
            self.live,
            self.centre,
            self.chain,
            bytes(self.seen),
            len(self.wall),
            self.head,
            self.points,
            self.discards,
        )
