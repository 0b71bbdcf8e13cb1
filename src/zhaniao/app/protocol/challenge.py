"""The same deal (同牌赛). An attempt travels as its code, which is also the last part of its link."""

from typing import Annotated

from msgspec import Meta, Struct

from zhaniao.app.protocol.room import RulesChoice
from zhaniao.app.protocol.solo import SoloHand
from zhaniao.challenge.attempt import Parting, Seed

AttemptCode = Annotated[str, Meta(max_length=8000)]


class NewAttempt(Struct, frozen=True, forbid_unknown_fields=True):
    rules: RulesChoice
    seed: Seed


class AttemptStep(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    code: AttemptCode
    choice: int | None = None
    """A place among the prompt's offers or, after a hand, 0 for the next. With none, nothing changes."""
    name: Annotated[str, Meta(max_length=200)] | None = None
    """What the player is to be called in the link. It is cut to 20 characters."""


class AttemptPair(Struct, frozen=True, forbid_unknown_fields=True):
    own: AttemptCode
    other: AttemptCode


class AttemptState(Struct, frozen=True):
    code: str
    rules: RulesChoice
    seed: str
    steps: int
    """How many steps have led here."""
    number: int
    """That of the hand in play, from 1."""
    hands: int
    finished: bool
    points: tuple[int, ...]
    """The player's, in each hand that is over."""
    totals: tuple[int, ...]
    """By seat, before this hand."""
    hand: SoloHand
    expert: bool
    """Whether this game has an expert to set a par."""


class AttemptOutline(Struct, frozen=True):
    """What may be known of an attempt before one has played its walls."""

    code: str
    """Without whatever a chat app has added to it."""
    rules: RulesChoice
    seed: str
    name: str
    finished: bool


class AttemptComparison(Struct, frozen=True):
    name: str
    points: tuple[int, ...]
    """The other player's, in each hand."""
    partings: tuple[Parting | None, ...]
    """For each hand; None where the two chose alike throughout."""
