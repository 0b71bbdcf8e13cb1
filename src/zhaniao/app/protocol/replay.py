"""Finished hands, as the replay viewer and the review are told of them."""

from msgspec import Struct

from zhaniao.app.protocol.room import HandResult, MemberState, RuleFacts, RulesChoice
from zhaniao.coach import Mistake, Review
from zhaniao.engine.actions import Action
from zhaniao.engine.events import Event, Sighting
from zhaniao.engine.scoring import Seat


class Moment(Struct, frozen=True):
    """After so many events `seat` had a choice, which the record's move of this number made."""

    move: int
    event: int
    seat: Seat
    action: Action


class Replay(Struct, frozen=True):
    digest: str
    """Tells this record from any other, so that a page can keep its review."""
    facts: RuleFacts
    rules: RulesChoice
    names: tuple[str, ...]
    """By seat, as far as the record knows them."""
    seat: Seat | None
    """Whose hand it is, if the record says."""
    outsiders: int
    events: tuple[Event, ...]
    feeds: tuple[tuple[Sighting | None, ...], ...]
    """For each seat, what it was told of each of `events`."""
    moments: tuple[Moment, ...]
    difference: str | None
    """Where the record parts from today's rules, if it does. It then has no `moments`."""


class Company(Struct, frozen=True):
    """Who played a stored hand."""

    members: tuple[MemberState, ...]
    result: HandResult
    totals: tuple[int, ...]
    """What each of `result.members` had before it."""


class HandReview(Struct, frozen=True):
    id: int
    number: int
    points: int
    """What the player really scored."""
    review: Review


class MatchMistake(Struct, frozen=True):
    hand: int
    number: int
    mistake: Mistake


class MatchReview(Struct, frozen=True):
    members: tuple[MemberState, ...]
    hands: tuple[HandReview, ...]
    mistakes: tuple[MatchMistake, ...]
    left_out: int
    """How many of the player's hands were not reviewed."""
