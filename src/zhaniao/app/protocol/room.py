"""A room as everyone in it sees it: its settings, its people and how the match stands."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from zhaniao.engine.actions import snake_case
from zhaniao.engine.match import Chair, Lot
from zhaniao.tiles import Tile

MemberId = int
"""Names a person or a bot for as long as the room lasts."""

Level = Literal["novice", "veteran", "expert"]
Pace = Literal["slow", "normal", "fast"]
Stage = Literal["waiting", "playing", "between", "over"]
"""Before a match's first hand, during a hand, between two hands, and after the last."""


class RulesChoice(Struct, frozen=True, forbid_unknown_fields=True):
    """A preset, and the options that differ from it."""

    preset: str = "changsha"
    options: dict[str, Any] = {}


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """What the host sets. During a match, `rules` and `hands` change only by a `ChangeRules` motion."""

    rules: RulesChoice = RulesChoice()
    hands: Annotated[int, Meta(ge=1, le=999)] | None = 8
    """The length of the match; None if it is open-ended."""
    seating: Literal["choice", "lot"] = "choice"
    """With "lot", chairs are drawn as the match begins."""
    clock: Annotated[int, Meta(ge=5, le=600)] | None = None
    """Seconds for each decision, after which a bot makes that one."""
    pace: Pace = "normal"
    coach: bool = False
    """Whether players may ask for hints."""


class RuleFacts(Struct, frozen=True):
    """What a client needs of the rules in order to draw a table."""

    family: str
    """For looking up words."""
    players: int
    tiles: int
    """The size of the wall as built."""
    sides: tuple[int, ...]
    """The stacks in each of the wall's four sides, clockwise from the dealer's."""
    reserve: int
    """Tiles at the end of the wall that are never drawn."""
    wild: Tile | None
    minimum: int
    """The least value that may win; 0 if any win will do."""
    assist: bool
    passing: bool
    """Whether passing a win bars one from winning for a while (过手)."""
    stakes: tuple[int, ...]
    """The 飘 that a player may hold. With only one there is no choice."""
    outside_tiles: int
    """Birds for each watcher who takes part; 0 if watchers cannot."""
    turtle: int | None
    """The loss that earns a paper turtle, if these rules have the custom."""


class MemberState(Struct, frozen=True):
    """A person or a bot. One who has no chair is watching."""

    id: MemberId
    name: str
    """Text, never markup. A bot has none: the client names it from its `bot` level and its `id`."""
    bot: Level | None
    chair: Chair | None
    online: bool
    absent: bool
    """Offline for a minute, so that the others may hand the seat to a bot."""
    autopilot: bool
    """托管: a bot plays this person's seat."""
    ready: bool
    outside: bool
    """Turns outside birds (外围马) while watching."""
    left: bool
    """Has gone, and is listed only for the scores."""
    total: int
    """Points in this match, from finished hands."""
    turtles: int
    """Paper turtles, those of earlier matches included."""


class _Motion(Struct, frozen=True, tag=snake_case, forbid_unknown_fields=True):
    pass


class ChangeRules(_Motion, frozen=True):
    """Other rules, or another length, from the next hand. The number of players cannot change."""

    rules: RulesChoice
    hands: Annotated[int, Meta(ge=1, le=999)] | None


class Redraw(_Motion, frozen=True):
    """Draw for chairs again."""


class SwapIn(_Motion, frozen=True):
    """The watcher who proposes it takes `chair`, and whoever sits there watches."""

    chair: Chair


class TurnOutside(_Motion, frozen=True):
    """The watcher who proposes it turns outside birds."""


class TakeBack(_Motion, frozen=True):
    """The watcher who proposes it is really `member`, who is offline, on another browser."""

    member: MemberId


class EndMatch(_Motion, frozen=True):
    """Stop after this hand, or at once between hands."""


Motion = ChangeRules | Redraw | SwapIn | TurnOutside | TakeBack | EndMatch


class Proposal(Struct, frozen=True):
    """A motion, which one refusal ends. Once agreed it takes effect between hands, never during one."""

    id: int
    by: MemberId
    motion: Motion
    waiting: tuple[MemberId, ...]
    """Who has yet to consent."""


class HandResult(Struct, frozen=True):
    """One finished hand."""

    id: int
    """Names its record; it counts every hand that the room has dealt."""
    number: int
    """Its place in the match, from 1."""
    members: tuple[MemberId, ...]
    """By seat, so the dealer first, and then those who turned outside birds."""
    points: tuple[int, ...]
    """What each of `members` gained."""
    winners: tuple[MemberId, ...]
    """Empty for a drawn hand."""
    giver: MemberId | None
    """Who gave the winning tile."""
    patterns: tuple[tuple[str, ...], ...]
    """The ids of each winner's patterns."""
    family: str
    match: int = 1


class RoomState(Struct, frozen=True):
    """Everything public about a room, but for the hand in play."""

    code: str
    solo: bool
    stage: Stage
    settings: Settings
    facts: RuleFacts
    host: MemberId | None
    members: tuple[MemberState, ...]
    """In the order of joining."""
    chairs: tuple[MemberId | None, ...]
    """Who sits in each chair: East, South, West, North, which is the order of play."""
    dealer: Chair
    """Of the hand in play, or else of the next."""
    match: int
    """1, and one more for each rematch."""
    results: tuple[HandResult, ...]
    """This match's finished hands, for the summary and its chart."""
    lot: Lot | None
    """The draw for chairs, from when it is made until the end of the hand that follows."""
    paused_by: MemberId | None
    proposal: Proposal | None
    agreed: tuple[Proposal, ...]
    """Motions that wait for the hand to end."""
