"""A match as its own page is told of it. Times are in seconds since 1970."""

from msgspec import Struct

from zhaniao.app.protocol.room import HandResult, MemberId, MemberState, RulesChoice


class MatchState(Struct, frozen=True):
    id: str
    number: int
    """1, and one more for each rematch at its table."""
    solo: bool
    started: float
    finished: bool
    rules: tuple[RulesChoice, ...]
    """Each set that a hand was played under."""
    members: tuple[MemberState, ...]
    """Those who took part, best first."""
    results: tuple[HandResult, ...]
    circle: str | None
    """The id of its circle."""


class MatchSummary(Struct, frozen=True):
    id: str
    solo: bool
    started: float
    finished: bool
    played: int
    rules: RulesChoice
    members: tuple[MemberState, ...]
    """Best first."""
    you: MemberId
