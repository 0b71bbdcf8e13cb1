"""One player's attempt at a challenge: which walls, under which rules, and what they chose."""

from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from typing import Annotated, Final, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from zhaniao.bots.base import Bot
from zhaniao.bots.solo import decisions, play_solo
from zhaniao.codec import encode
from zhaniao.engine.actions import Action
from zhaniao.engine.deal import Deal
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Seat
from zhaniao.engine.view import View
from zhaniao.errors import InputError
from zhaniao.record.shuffle import shuffled_wall
from zhaniao.rules import get_rules
from zhaniao.rules.options import OptionValue

HANDS: Final = 4
LONGEST_NAME: Final = 20

Seed = Annotated[str, Meta(pattern=r"^[0-9a-z-]{1,20}$", max_length=20)]
"""A date such as "2027-01-31" for the deal of that day; any other text for a player's own challenge."""


class Parting(Struct, frozen=True):
    """The first decision of a hand at which two players chose differently. Until then both saw the same."""

    view: View
    own: Action
    other: Action


class Attempt(Struct, frozen=True, array_like=True):
    """One player's choices so far in a challenge, from which its hands are played again."""

    preset: str
    options: dict[str, OptionValue]
    """Those that differ from the preset."""
    seed: Seed
    choices: Annotated[tuple[bytes, ...], Meta(min_length=1, max_length=HANDS)] = (b"",)
    """For each hand that has been dealt, the place among the offers of each real choice."""
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""

    @property
    def rules(self) -> Rules:
        return get_rules(self.preset, self.options)

    @property
    def finished(self) -> bool:
        return len(self.choices) == HANDS and self.deal().over

    def seat(self, hand: int) -> Seat:
        """Return the player's seat. The deal goes round whoever wins, so that no hand depends on those before it."""
        return -hand % self.rules.players

    def deal(self, hand: int = -1) -> Deal:
        """Return a hand as far as it has been played. It is shared, and must not be played on."""
        hand %= len(self.choices)
        return _played(self.rules, self._salt(hand), self.seat(hand), self.choices[hand])

    def deals(self) -> Iterator[Deal]:
        return map(self.deal, range(len(self.choices)))

    def points(self) -> tuple[int, ...]:
        """Return what the player gained in each hand that is over."""
        return tuple(deal.points[self.seat(hand)] for hand, deal in enumerate(self.deals()) if deal.over)

    def fingerprint(self) -> bytes:
        """Return a short hash of every wall, move and result, which tells whether a later release plays them alike."""
        played = [(deal.wall, deal.moves, deal.points, deal.over) for deal in self.deals()]
        return sha256(encode(played)).digest()[:4]

    def after(self, choice: int) -> Self:
        """Return the attempt one step on. Once a hand is over, the only step is 0, which deals the next."""
        deal, hand = self.deal(), len(self.choices) - 1
        if deal.over and choice == 0 and not self.finished:
            return replace(self, choices=(*self.choices, b""))
        if not 0 <= choice < len(deal.offers.get(self.seat(hand), ())):
            raise InputError("challenge.error.not_offered")
        return replace(self, choices=(*self.choices[:-1], self.choices[-1] + bytes([choice])))

    def after_step_by(self, bot: Bot) -> Self:
        """Return the attempt one step on, with `bot` choosing for the player."""
        deal, seat = self.deal(), self.seat(len(self.choices) - 1)
        offers = deal.offers.get(seat)
        return self.after(offers.index(bot.choose(deal.view(seat), offers)) if offers else 0)

    def parting(self, other: "Attempt", hand: int) -> Parting | None:
        """Find where two finished attempts at one challenge parted in this hand; None if they played it alike."""
        deal, seat = _dealt(self.rules, self._salt(hand)), self.seat(hand)
        pairs = zip(decisions(deal, seat), self.choices[hand], other.choices[hand], strict=False)
        for offers, own, theirs in pairs:
            if own != theirs:
                return Parting(deal.view(seat), offers[own], offers[theirs])
            deal.act(seat, offers[own])
        return None

    def _salt(self, hand: int) -> str:
        # With the preset in it, today's deal in one game gives nothing away of that in another.
        return f"challenge:{self.preset}:{self.seed}:{hand}"


def _dealt(rules: Rules, salt: str) -> Deal:
    return Deal(rules, shuffled_wall(rules.forms.kinds, salt, ()))


@lru_cache(maxsize=256)
def _played(rules: Rules, salt: str, seat: Seat, choices: bytes) -> Deal:
    return play_solo(_dealt(rules, salt), seat, choices)
