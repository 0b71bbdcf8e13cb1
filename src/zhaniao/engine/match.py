"""A run of hands: who sits where, who deals, and the totals."""

from random import Random
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from zhaniao.engine.deal import Deal
from zhaniao.engine.events import Marked
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Seat
from zhaniao.engine.wall import Dice, Wall

Chair = int
"""A place at the table. Chairs stay put while the deal, and with it the numbering of seats, moves round."""


class Match(Struct, frozen=True):
    """How a match stands between hands."""

    totals: tuple[int, ...]
    """By chair."""
    length: int | None = None
    """The hands to play; None if it is open-ended."""
    dealer: Chair = 0
    played: int = 0
    carried: tuple[Marked, ...] = ()
    """Marks for the next hand, with a chair in place of each seat."""

    @property
    def over(self) -> bool:
        return self.length is not None and self.played >= self.length

    @property
    def round_wind(self) -> int:
        """圈风, 0 for East. It moves on every four hands, and has no effect on the score."""
        return self.played // 4 % 4

    def seat_of(self, chair: Chair) -> Seat:
        return (chair - self.dealer) % len(self.totals)

    def chair_of(self, seat: Seat) -> Chair:
        return (seat + self.dealer) % len(self.totals)

    def deal(self, rules: Rules, wall: Wall, outsiders: int = 0) -> Deal:
        carried = tuple(replace(mark, seat=self.seat_of(mark.seat)) for mark in self.carried)
        return Deal(rules, wall, outsiders, carried)

    def after(self, deal: Deal) -> Self:
        """The standing once a finished hand is counted. What outsiders gained is in `deal.points` alone."""
        ending = deal.table.ending
        if ending is None:
            raise ValueError("the hand is not over")
        return replace(
            self,
            totals=tuple(total + deal.points[self.seat_of(chair)] for chair, total in enumerate(self.totals)),
            dealer=self.chair_of(ending.next_dealer),
            played=self.played + 1,
            carried=tuple(replace(mark, seat=self.chair_of(mark.seat)) for mark in ending.carried),
        )


class Lot(Struct, frozen=True):
    """摸风: a draw for chairs."""

    dice: Dice
    first: int
    """Who drew first, by their place before the draw."""
    winds: tuple[Chair, ...]
    """The wind that each drew, which is their new chair. East, 0, deals."""


def draw_lots(players: int, random: Random) -> Lot:
    stack = random.sample(range(players), players)
    dice = (random.randint(1, 6), random.randint(1, 6))
    first = (sum(dice) - 1) % players
    return Lot(dice, first, tuple(stack[(place - first) % players] for place in range(players)))
