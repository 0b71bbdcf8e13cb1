"""Facts. Each says how it changes the table, and what each viewer is told of it."""

from __future__ import annotations

from bisect import insort
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from zhaniao.engine.actions import Action, snake_case
from zhaniao.engine.scoring import Refusal, Seat, Settlement
from zhaniao.engine.table import Table
from zhaniao.engine.view import Live, Thrown
from zhaniao.engine.wall import Dice
from zhaniao.hand.melds import Meld
from zhaniao.tiles import Tile

Audience = Literal["all", "seat", "nobody"]


class _Fact(Struct, frozen=True, tag=snake_case, forbid_unknown_fields=True, gc=False):
    """Has no `seen_by`: an event must decide its own secrecy, if only by the class that it extends."""

    def apply(self, table: Table) -> None:
        """Change the table. News alone changes nothing."""


class _Public(_Fact, frozen=True):
    def seen_by(self, viewer: Seat | None) -> Sighting | None:
        return self  # type: ignore[return-value]  # every subclass is a member of the union


class _Private(_Fact, frozen=True):
    seat: Seat

    def seen_by(self, viewer: Seat | None) -> Sighting | None:
        return self if viewer == self.seat else None  # type: ignore[return-value]  # as above


def _without(tiles: tuple[Tile, ...], tile: Tile) -> tuple[Tile, ...]:
    """`tiles` less the latest copy of `tile`."""
    place = len(tiles) - 1 - tiles[::-1].index(tile)
    return tiles[:place] + tiles[place + 1 :]


def _lay_down(table: Table, seat: Seat, tiles: Iterable[Tile]) -> int:
    """Move tiles out of a hand into the open; how many the hand keeps."""
    hand = table.hands[seat]
    for tile in tiles:
        hand.remove(tile)
        table.counts[seat][tile] -= 1
        table.seen[tile] += 1
    table.drawn = None
    return len(hand)


class Staked(_Public, frozen=True):
    seat: Seat
    points: int

    def apply(self, table: Table) -> None:
        table.players[self.seat] = replace(table.players[self.seat], stake=self.points)


class Rolled(_Public, frozen=True):
    seat: Seat
    dice: Dice
    purpose: str

    def apply(self, table: Table) -> None:
        table.throws += 1


class Broke(_Public, frozen=True):
    """The wall is opened at `place`, which becomes its head."""

    place: int

    def apply(self, table: Table) -> None:
        table.wall = table.wall[self.place :] + table.wall[: self.place]
        table.head = self.place


class DealtUnseen(_Fact, frozen=True):
    seat: Seat
    count: int


class Dealt(_Fact, frozen=True):
    seat: Seat
    tiles: tuple[Tile, ...]

    def apply(self, table: Table) -> None:
        # The hands are dealt in turns from one stretch of wall, which is gone once each has had its share.
        del table.wall[: len(self.tiles)]
        table.head += len(self.tiles)
        table.hands[self.seat] = sorted(self.tiles)
        for tile in self.tiles:
            table.counts[self.seat][tile] += 1
        table.players[self.seat] = replace(table.players[self.seat], concealed=len(self.tiles))

    def seen_by(self, viewer: Seat | None) -> Sighting | None:
        return self if viewer == self.seat else DealtUnseen(self.seat, len(self.tiles))


class DrewUnseen(_Fact, frozen=True):
    seat: Seat
    how: str
    replacement: int | None


class Drew(_Fact, frozen=True):
    """摸: a tile goes from the wall into a hand."""

    seat: Seat
    tile: Tile
    how: str
    replacement: int | None = None
    """The place in the wall of a replacement tile; None for a draw from the head."""

    def apply(self, table: Table) -> None:
        seat, tile = self.seat, self.tile
        if self.replacement is None:
            del table.wall[0]
            table.head += 1
        else:
            del table.wall[self.replacement]
            table.chain += 1
        hand = table.hands[seat]
        insort(hand, tile)
        table.counts[seat][tile] += 1
        table.players[seat] = replace(table.players[seat], concealed=len(hand))
        table.turn, table.drawn, table.last_taken = seat, tile, (seat, tile)
        table.live = Live(seat, (), self.how)

    def seen_by(self, viewer: Seat | None) -> Sighting | None:
        return self if viewer == self.seat else DrewUnseen(self.seat, self.how, self.replacement)


class Discarded(_Public, frozen=True):
    seat: Seat
    tile: Tile
    how: str

    def apply(self, table: Table) -> None:
        seat, tiles = self.seat, (self.tile,)
        player = table.players[seat]
        table.discards += (Thrown(seat, self.tile, self.tile == table.drawn),)
        table.players[seat] = replace(
            player, concealed=_lay_down(table, seat, tiles), river=player.river + tiles
        )
        table.live = Live(seat, tiles, self.how)
        table.chain = 0


class Melded(_Public, frozen=True):
    """A set is laid down, with the claimed tile taken from its river."""

    seat: Seat
    meld: Meld

    def apply(self, table: Table) -> None:
        seat, meld = self.seat, self.meld
        own = meld.tiles
        if meld.source is not None and meld.claimed is not None:
            giver = table.players[meld.source]
            table.players[meld.source] = replace(giver, river=_without(giver.river, meld.claimed))
            own = _without(own, meld.claimed)
        player = table.players[seat]
        table.players[seat] = replace(
            player, concealed=_lay_down(table, seat, own), melds=(*player.melds, meld)
        )
        table.turn, table.live = seat, None


class Exposed(_Public, frozen=True):
    """A tile goes from a hand to the centre, where others may rob it."""

    seat: Seat
    tile: Tile
    how: str

    def apply(self, table: Table) -> None:
        seat, tiles = self.seat, (self.tile,)
        table.players[seat] = replace(table.players[seat], concealed=_lay_down(table, seat, tiles))
        table.centre += tiles
        table.live = Live(seat, tiles, self.how)


class Turned(_Public, frozen=True):
    """Tiles go face up from `place` in the wall to the centre, for `seat` to try first."""

    seat: Seat
    tiles: tuple[Tile, ...]
    place: int
    how: str

    def apply(self, table: Table) -> None:
        del table.wall[self.place : self.place + len(self.tiles)]
        for tile in self.tiles:
            table.seen[tile] += 1
        table.centre += self.tiles
        table.turn, table.last_taken = self.seat, (self.seat, self.tiles[-1])
        table.live = Live(self.seat, self.tiles, self.how)


class Offered(_Public, frozen=True):
    """`seat` puts up tiles for the others: those in the centre, or with no `tiles` the wall's next, face down."""

    seat: Seat
    tiles: tuple[Tile, ...]
    how: str

    def apply(self, table: Table) -> None:
        table.turn = self.seat
        table.live = Live(self.seat, self.tiles, self.how)


class Extended(_Public, frozen=True):
    """A tile goes from the centre to its pung, which becomes a kong."""

    seat: Seat
    tile: Tile

    def apply(self, table: Table) -> None:
        player = table.players[self.seat]
        melds = tuple(
            replace(meld, kind="kong") if meld.kind == "pung" and meld.tile == self.tile else meld
            for meld in player.melds
        )
        table.players[self.seat] = replace(player, melds=melds)
        table.centre, table.live = _without(table.centre, self.tile), None


class SetDown(_Public, frozen=True):
    """A tile goes from the centre to lie beside a hand."""

    seat: Seat
    tile: Tile

    def apply(self, table: Table) -> None:
        player = table.players[self.seat]
        table.players[self.seat] = replace(player, aside=(*player.aside, self.tile))
        table.centre, table.live = _without(table.centre, self.tile), None


class Released(_Public, frozen=True):
    """What is left in the centre goes to a river."""

    seat: Seat
    tiles: tuple[Tile, ...]

    def apply(self, table: Table) -> None:
        player = table.players[self.seat]
        table.players[self.seat] = replace(player, river=player.river + self.tiles)
        table.discards += tuple(Thrown(self.seat, tile, drawn=True) for tile in self.tiles)
        table.centre, table.chain = (), 0


class Marked(_Fact, frozen=True):
    """A family notes something about a seat, or with no `value` strikes the note out."""

    seat: Seat
    mark: str
    value: int | None
    audience: Audience

    def apply(self, table: Table) -> None:
        seat = self.seat
        table.marks[seat] = self._written(table.marks[seat])
        if self.audience != "nobody":
            table.known_marks[seat] = self._written(table.known_marks[seat])
        if self.audience == "all":
            player = table.players[seat]
            table.players[seat] = replace(player, marks=tuple(self._written(dict.fromkeys(player.marks, 1))))

    def _written(self, marks: dict[str, int]) -> dict[str, int]:
        others = {mark: value for mark, value in marks.items() if mark != self.mark}
        return others if self.value is None else others | {self.mark: self.value}

    def seen_by(self, viewer: Seat | None) -> Sighting | None:
        return self if self.audience == "all" or (self.audience == "seat" and viewer == self.seat) else None


class Refused(_Private, frozen=True):
    """A seat is told why what looks like a win is none."""

    refusal: Refusal


class Outranked(_Private, frozen=True):
    """A seat is told that another's claim came before its own."""

    action: Action


class CalledFalsely(_Public, frozen=True):
    """诈胡: the hand is shown to all."""

    seat: Seat
    hand: tuple[Tile, ...]
    refusal: Refusal


class Paid(_Public, frozen=True):
    """Points move. The hand may well go on."""

    settlement: Settlement

    def apply(self, table: Table) -> None:
        payments = self.settlement.payments(len(table.points))
        table.points = tuple(had + gain for had, gain in zip(table.points, payments, strict=True))
        if self.settlement.role == "declaration":
            for score in self.settlement.scores:
                player = table.players[score.winner]
                table.players[score.winner] = replace(player, declared=(*player.declared, score))


class Ended(_Public, frozen=True):
    """The hand is over, drawn if there are no `winners`, and all tiles are shown."""

    winners: tuple[Seat, ...]
    next_dealer: Seat
    hands: tuple[tuple[Tile, ...], ...]
    carried: tuple[Marked, ...] = ()
    """Marks with which the next hand starts, by the seats of this one."""

    def apply(self, table: Table) -> None:
        table.ending = self


Event = (
    Staked
    | Rolled
    | Broke
    | Dealt
    | Drew
    | Discarded
    | Melded
    | Exposed
    | Turned
    | Offered
    | Extended
    | SetDown
    | Released
    | Marked
    | Refused
    | Outranked
    | CalledFalsely
    | Paid
    | Ended
)

Sighting = Event | DealtUnseen | DrewUnseen
"""An event as a viewer is told of it."""


def feed(events: Iterable[Event], viewer: Seat | None) -> list[Sighting]:
    """What `viewer` is told of `events`. A watcher is None."""
    return [sighting for event in events if (sighting := event.seen_by(viewer)) is not None]
