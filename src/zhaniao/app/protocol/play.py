"""A hand as one seat, or a watcher, is told of it."""

from msgspec import Struct

from zhaniao.app.protocol.room import MemberId, RuleFacts
from zhaniao.engine.actions import Action
from zhaniao.engine.match import Chair
from zhaniao.engine.scoring import Refusal
from zhaniao.tiles import Tile


class HandInfo(Struct, frozen=True):
    """What is fixed before the deal. Events count seats from the dealer, who is seat 0."""

    id: int
    number: int
    """Its place in the match, from 1."""
    dealer: Chair
    """Seat s sits in chair (dealer + s) mod players."""
    round_wind: int
    members: tuple[MemberId, ...]
    """By seat, and then those who turn outside birds."""
    totals: tuple[int, ...]
    """The points of each of `members` before this hand."""
    facts: RuleFacts
    commitment: str
    """SHA-256 of the salted wall and dice, in hexadecimal."""


class Prompt(Struct, frozen=True):
    """A seat's choice. Its id is the same after a reload or a restart, and is good for one answer."""

    id: str
    offers: tuple[Action, ...]
    forced: bool
    """There is no real choice, so the server makes the move after a moment."""
    seconds: float | None
    """The time left, if the server will answer for the player when it runs out."""


class WaitWorth(Struct, frozen=True):
    """What a winning tile would bring: a `value` in the family's own unit with its patterns, or a refusal."""

    value: int | None
    patterns: tuple[str, ...]
    refusal: Refusal | None
    points: int
    """What the winner would gain if no bird hit."""


class CountedWait(Struct, frozen=True):
    tile: Tile
    left: int
    """The copies that this seat cannot see."""
    drawn: WaitWorth
    given: WaitWorth
    """On another's discard."""


class WaitsAfter(Struct, frozen=True):
    tile: Tile
    waits: tuple[CountedWait, ...]


class Withheld(Struct, frozen=True):
    """An action to show greyed, such as 开杠 with the reason "not_ready"."""

    action: Action
    reason: str
