"""How the table stands between two entries: who sits where, who deals, and who may not win."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from zhaniao.scorebook.entries import Person, Places, Rotation


class Standing(Struct, frozen=True, kw_only=True):
    ruling: int
    """The rules in force, as a place in `BookSheet.rulings`."""
    hand: int
    """The number of the hand being played, from 1."""
    chairs: tuple[Person, ...]
    waiting: tuple[Person, ...]
    rotation: Rotation
    next_out: int
    """The chair that falls empty next when people leave in turn."""
    dealer: Person
    stakes: tuple[int, ...]
    """By person."""
    bars: tuple[int, ...]
    """By person: for how many hands, this one included, they cannot win."""

    @classmethod
    def first(cls, people: int) -> Self:
        """Seat everyone, before any rules have said how many play."""
        everyone, nothing = tuple(range(people)), (0,) * people
        return cls(
            ruling=-1,
            hand=1,
            chairs=everyone,
            waiting=(),
            rotation="none",
            next_out=0,
            dealer=0,
            stakes=nothing,
            bars=nothing,
        )

    @property
    def seats(self) -> tuple[Person, ...]:
        """The players from the dealer on, as the referee numbers them."""
        place = self.chairs.index(self.dealer)
        return self.chairs[place:] + self.chairs[:place]

    @property
    def stakes_by_seat(self) -> list[int]:
        return [self.stakes[person] for person in self.seats]

    def fitted(self, players: int) -> Self:
        """Fit the table to so many players: the last chairs go, or the next people sit down."""
        in_line = self.chairs + self.waiting
        everyone = in_line + tuple(person for person in range(len(self.stakes)) if person not in in_line)
        chairs = everyone[:players]
        return replace(
            self,
            chairs=chairs,
            waiting=in_line[players:],
            next_out=self.next_out % players,
            dealer=self.dealer if self.dealer in chairs else chairs[0],
        )

    def placed(self, places: Places) -> Self:
        """Put people in new places. The deal moves with the dealer, or stays with the chair if they get up."""
        stays = self.dealer in places.chairs
        return replace(
            self,
            chairs=places.chairs,
            waiting=places.waiting,
            rotation=places.rotation,
            next_out=self.next_out if places.rotation == self.rotation else 0,
            dealer=self.dealer if stays else places.chairs[self.chairs.index(self.dealer)],
        )

    def barring(self, person: Person, hands: int) -> Self:
        bars = tuple(max(bar, hands) if other == person else bar for other, bar in enumerate(self.bars))
        return replace(self, bars=bars)

    def next_hand(self, dealer: Person, winner: Person | None = None, giver: Person | None = None) -> Self:
        bars = tuple(max(0, bar - 1) for bar in self.bars)
        after = replace(self, hand=self.hand + 1, dealer=dealer, bars=bars)
        leaving = {"none": None, "winner": winner, "giver": giver, "in_turn": self.chairs[self.next_out]}
        return after._relieved(leaving[self.rotation])

    def _relieved(self, leaving: Person | None) -> Self:
        """Give a chair to the first in line, and with it the deal if that had fallen to it."""
        if leaving is None or leaving not in self.chairs or not self.waiting:
            return self
        coming = self.waiting[0]
        return replace(
            self,
            chairs=tuple(coming if person == leaving else person for person in self.chairs),
            waiting=(*self.waiting[1:], leaving),
            next_out=(self.next_out + 1) % len(self.chairs),
            dealer=coming if self.dealer == leaving else self.dealer,
        )
