"""A room as everyone in it sees it: its settings, its people and how the match stands."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from zhaniao.engine.actions import snake_case
from zhaniao.engine.birds import Birds
from zhaniao.engine.match import Chair, Lot
from zhaniao.rules import DEFAULT_PRESET
from zhaniao.tiles import Tile

MemberId = int
"""Names a person or a bot for as long as the room lasts."""

Level = Literal["novice", "veteran", "expert", "own"]
"""The last is a bot that the server's host has named on the command line."""
Pace = Literal["slow", "normal", "fast"]
Stage = Literal["waiting", "playing", "between", "over"]
"""Before a match's first hand, during a hand, between two hands, and after the last."""

Hands = Annotated[int, Meta(ge=1, le=999)] | None
"""The length of a match; None if it is open-ended."""
Avatar = Annotated[int, Meta(ge=0, le=11)]
"""An animal of the zodiac, from the rat."""


class RulesChoice(Struct, frozen=True, forbid_unknown_fields=True):
    """A preset, and the options that differ from it. A request may use any of their names; an answer has ids."""

    preset: str = DEFAULT_PRESET
    options: dict[str, Any] = {}


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """What the host sets. During a match, `rules` and `hands` change only by a `ChangeRules` motion."""

    rules: RulesChoice = RulesChoice()
    hands: Hands = 8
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
    laps: tuple[int, ...]
    """How many tiles each player takes from the head, each time that the deal goes round."""
    reserve: int
    """Tiles at the end of the wall that are never drawn."""
    wild: Tile | None
    minimum: int
    """The least value that may win; 0 if any win will do."""
    big: int | None
    """The least value that is celebrated as a big hand, if these rules have any."""
    birds: Birds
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
    """Text, never markup. A bot has none, and a solo player need not."""
    bot: Level | None
    bot_number: int | None
    """Picks a bot's name from the list that each language has."""
    total: int
    """Points in this match, from finished hands."""
    turtles: int
    """Paper turtles, those of earlier matches included."""
    avatar: Avatar | None = None
    chair: Chair | None = None
    """This and all that follows is of a table as it stands, and so says nothing in a match's ranking."""
    online: bool = True
    absent: bool = False
    """Offline for a minute, so that the others may hand the seat to a bot."""
    autopilot: bool = False
    """托管: a bot plays this person's seat."""
    ready: bool = False
    outside: bool = False
    """Turns outside birds (外围马) while watching."""
    left: bool = False
    """Has gone, and is listed only for the scores or a proposal."""
    may_return: bool = False
    """Has gone of their own accord, and can come back to their score."""
    chair_kept: bool = False
    """A bot keeps their chair, and gives it back between hands once they are here."""


class RulesAndLength(Struct, frozen=True, forbid_unknown_fields=True):
    rules: RulesChoice
    hands: Hands


class _Motion(Struct, frozen=True, tag=snake_case, forbid_unknown_fields=True):
    pass


class ChangeRules(_Motion, frozen=True):
    """Other rules, or another length, from the next hand. The number of players cannot change.

    Only what differs from `since` is changed, and that is added to whatever is already agreed. In a `Proposal`
    the server gives the sum.
    """

    rules: RulesChoice
    hands: Hands
    since: RulesAndLength | None = None
    """What the proposer started from; None for what is in force."""


class Redraw(_Motion, frozen=True):
    """Draw for chairs again."""


class SwapIn(_Motion, frozen=True):
    """The watcher who proposes it takes the chair of `member`, who then watches or, if a bot, goes."""

    member: MemberId


class TurnOutside(_Motion, frozen=True):
    """The watcher who proposes it turns outside birds."""


class TakeBack(_Motion, frozen=True):
    """The watcher who proposes it is really `member`, who is offline or has left, on another browser."""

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


class Withdrawn(Struct, frozen=True):
    """A proposal, agreed or not, that will not take effect."""

    proposal: Proposal
    reason: str
    """A key of `server` in the locales."""


class HandResult(Struct, frozen=True):
    """One finished hand."""

    id: int
    """Names its record; it counts every hand that the room has dealt."""
    number: int
    """Its place in the match, from 1."""
    players: int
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
    match: int
    ended: float
    """Seconds since 1970."""


class RoomCircle(Struct, frozen=True):
    id: str
    name: str


class RoomState(Struct, frozen=True):
    """A room, but for the hand in play. A visitor who has only its code gets no `match_id` and no `results`."""

    code: str
    code_works: bool
    """False once somebody has been sent away, after which only the link lets anyone new in."""
    link: str | None
    """The code with the token that makes it the table's link, for those who may pass that on."""
    solo: bool
    locked: bool
    """Only its members may come in."""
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
    match_id: str | None
    """Names the match's own page, once it has a finished hand."""
    earlier_matches: tuple[str, ...]
    """The ids of those before it, for one who has the link."""
    started: float | None
    played: int
    results: tuple[HandResult, ...]
    """This match's finished hands, for the summary and its chart."""
    lot: Lot | None
    """The draw for chairs, from when it is made until the end of the hand that follows."""
    paused_by: MemberId | None
    proposal: Proposal | None
    agreed: tuple[Proposal, ...]
    """Motions that wait for the hand to end, in the order in which they will take effect."""
    withdrawn: tuple[Withdrawn, ...]
    """Lately, so that one who was away learns of it too."""
    circle: RoomCircle | None
    """Only its members may come in."""
