"""Bodies of the operations on circles. A phone says who it is in the header `Circle-Key`."""

import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from zhaniao.app.protocol.http import Invite, TableKey
from zhaniao.app.protocol.room import Hands, MemberState, RulesChoice, Stage
from zhaniao.engine.actions import snake_case
from zhaniao.scorebook.copies import Loss

Period = Annotated[str, Meta(pattern=r"^(\d{4}(-\d\d){0,2}|latest)?$")]
"""An evening such as "2026-03-14", a month, a year, "" for all time, or "latest" for the last evening played."""
Count = Literal["hands", "wins", "self_draws", "dealt_in", "big_hands"]


class _Asked(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class CircleSettings(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    zone: Annotated[str, Meta(max_length=64)]
    """Such as "Asia/Shanghai"."""
    rules: RulesChoice = RulesChoice()
    hands: Hands = 8


class FoundCircle(_Asked, frozen=True):
    settings: CircleSettings
    name: str
    """Of its first keeper."""
    password: str = ""


class CircleKnock(_Asked, frozen=True):
    token: str
    """What follows the dot in the circle's link."""
    name: str | None = None
    """Asks to join."""


class CircleDoor(Struct, frozen=True):
    name: str
    member: bool
    asked_as: str | None
    """While a keeper has yet to answer."""
    was: Literal["moved", "removed"] | None
    """What became of the person that this phone once was."""


class TypedCode(_Asked, frozen=True):
    code: str


class PersonalLink(Invite, frozen=True):
    serial: int
    """It holds for as long as the person's `codes` is this."""


class CirclePerson(Struct, frozen=True):
    id: int
    name: str
    keeper: bool
    removed: bool
    has_phone: bool
    moved: float | None
    """When another phone lately became this person."""
    let_in_by: int | None
    codes: int
    has_code: bool


class CircleApplicant(Struct, frozen=True):
    id: int
    name: str
    namesake: int | None
    """Who on the roster has that name."""


class CircleTable(Struct, frozen=True):
    code: str
    stage: Stage
    rules: RulesChoice
    played: int
    hands: int | None
    seated: tuple[MemberState, ...]
    watching: tuple[MemberState, ...]
    yours: bool
    """The asker is at it, or has left a chair that is being kept."""
    has_chair: bool
    """One can sit down at once."""


class CircleState(Struct, frozen=True):
    id: str
    link: str
    stamp: str
    """Changes whenever the standings may have."""
    settings: CircleSettings
    tonight: str
    you: int
    people: tuple[CirclePerson, ...]
    applicants: tuple[CircleApplicant, ...]
    """Only for keepers."""
    tables: tuple[CircleTable, ...]


class CircleEntered(Struct, frozen=True):
    link: str
    person: int
    codes: int


class _Change(Struct, frozen=True, tag=snake_case, forbid_unknown_fields=True):
    pass


class ConfigureCircle(_Change, frozen=True):
    settings: CircleSettings


class ChangeLink(_Change, frozen=True):
    """The old link then opens nothing to a stranger, and those who asked by it are forgotten."""


class AddPerson(_Change, frozen=True):
    name: str


class AdmitApplicant(_Change, frozen=True):
    applicant: int
    person: int | None
    """Whom they take over; None for someone new."""


class DeclineApplicant(_Change, frozen=True):
    applicant: int


class RenamePerson(_Change, frozen=True):
    person: int
    name: str


class MergePeople(_Change, frozen=True):
    person: int
    into: int


class ClaimGuest(_Change, frozen=True):
    """Count a guest as someone on the roster, in every book."""

    guest: Annotated[str, Meta(max_length=100)]
    person: int


class RemovePerson(_Change, frozen=True):
    """Their results stay."""

    person: int


class RestorePerson(_Change, frozen=True):
    person: int


class SetKeeper(_Change, frozen=True):
    person: int
    keeper: bool


class LeaveOut(_Change, frozen=True):
    game: Annotated[str, Meta(max_length=50)]
    out: bool


CircleChange = (
    ConfigureCircle
    | ChangeLink
    | AddPerson
    | AdmitApplicant
    | DeclineApplicant
    | RenamePerson
    | MergePeople
    | ClaimGuest
    | RemovePerson
    | RestorePerson
    | SetKeeper
    | LeaveOut
)


class BookMatching(Struct, frozen=True):
    """A book, and who its names are taken to be."""

    title: str
    date: datetime.date
    hands: int
    names: tuple[str, ...]
    people: tuple[int | None, ...]
    """None for a guest."""
    known_as: str | None = None
    """The id of the circle's own copy, if it has one. The fields below are said of that copy."""
    writer: bool = True
    left_out: bool = False
    revision: int = 0
    lost: Loss | None = None
    """What it would lose if the file took its place."""


class CircleGuest(Struct, frozen=True):
    name: str
    books: int
    namesake: int | None
    """Who on the roster has that name, and has never played with the guest."""


class MatchNames(_Asked, frozen=True):
    people: tuple[int | None, ...]
    date: datetime.date


class Selection(_Asked, frozen=True):
    """Which games are meant. A row is named as in `Who.key`."""

    period: Period = ""
    family: str | None = None
    row: str | None = None
    against: str | None = None
    """Another row, which took part too."""
    having: Count | Literal["ahead", "behind", "gave", "took"] | None = None
    """Only games in which `row` has any of these. The last four are said of `against`."""
    left_out: bool = False
    """Only those that are left out."""
    start: Annotated[int, Meta(ge=0)] = 0


class OwnSelection(_Asked, frozen=True):
    """The same, of the matches that some seats played outside any circle. Those seats are the row "p0"."""

    selection: Selection
    keys: Annotated[tuple[TableKey, ...], Meta(max_length=5000)]
    offset: Annotated[int, Meta(ge=-1000, le=1000)] = 0
    """Minutes by which the asker's clock is ahead of UTC."""


class Who(Struct, frozen=True):
    key: str
    kind: Literal["person", "removed", "guest", "bots"]
    name: str


class StandingRow(Struct):
    who: Who
    points: int = 0
    games: int = 0
    hands: int = 0
    wins: int = 0
    self_draws: int = 0
    dealt_in: int = 0
    big_hands: int = 0
    curve: list[int] = []
    """The total after each game; in a month's standings after each evening, and in longer ones left out."""


class FamilyStandings(Struct, frozen=True):
    family: str
    games: int
    hands: int
    rows: list[StandingRow]
    """Best first. Their points sum to zero."""


class PeriodState(Struct, frozen=True):
    period: str
    earlier: str | None
    later: str | None
    """The nearest periods of the same length in which anything was played."""


class CircleStandings(Struct, frozen=True):
    period: PeriodState
    families: list[FamilyStandings]
    left_out: int
    unreadable: int
    """Games, of any time, that are damaged on the disk and so count for nothing."""


class Rivalry(Struct):
    """One row's results in the games that it shared with another."""

    who: Who
    games: int = 0
    points: int = 0
    ahead: int = 0
    behind: int = 0
    gave: int = 0
    """Wins of the other on its tiles (放炮)."""
    took: int = 0


class BestHand(Struct, frozen=True, omit_defaults=True):
    kind: str
    id: str
    evening: str
    hand: int
    member: int
    value: int
    points: int
    how: str
    patterns: list[str]
    family: str | None = None
    """Whose patterns they are, if the standings bear another name, as those of `hongzhong` do."""


class FamilyResults(Struct, frozen=True):
    family: str
    totals: StandingRow
    rivals: list[Rivalry]
    best: BestHand | None


class PersonResults(Struct, frozen=True):
    who: Who
    period: PeriodState
    families: list[FamilyResults]


class GameScore(Struct, frozen=True):
    who: Who
    member: int
    points: int


class ListedGame(Struct, frozen=True):
    """A match or a book, as far as it was played on one evening and in one family."""

    key: str
    kind: str
    id: str
    title: str
    evening: str
    started: float
    family: str
    hands: int
    scores: list[GameScore]
    count: int | None
    """What it adds to the number that was asked about."""
    misfits: int
    left_out_by: str | None


class GameList(Struct, frozen=True):
    games: list[ListedGame]
    """The latest first, from `Selection.start` on."""
    total: int
