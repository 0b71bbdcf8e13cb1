"""What is stored of a room. It outlives a release, so a field that is added needs a default."""

from collections.abc import Set
from typing import Literal, NamedTuple, Self

from msgspec import Struct

from zhaniao.app.protocol.room import HandResult, Level, MemberId, Motion, RulesChoice, Settings, Stage
from zhaniao.app.tokens import digest, tidied
from zhaniao.engine.events import Marked
from zhaniao.engine.match import Chair, Lot, Match
from zhaniao.engine.rules import Rules
from zhaniao.errors import InputError
from zhaniao.rules import get_rules


class Presence(NamedTuple):
    """Who is connected, and who has not been for a minute."""

    online: Set[MemberId] = frozenset()
    absent: Set[MemberId] = frozenset()


class Keys(Struct, frozen=True):
    """The hashes of a person's secret and recovery code."""

    secret: str
    recovery: str

    @classmethod
    def of(cls, secret: str, recovery: str) -> Self:
        return cls(digest(secret), digest(tidied(recovery)))


class Member(Struct, omit_defaults=True):
    id: MemberId
    name: str = ""
    keys: Keys | None = None
    bot: Level | None = None
    ready: bool = False
    autopilot: Literal["asked", "absent"] | None = None
    stake: int | None = None
    outside: bool = False
    left: bool = False
    total: int = 0
    kept_turtles: int = 0


class Ballot(Struct):
    id: int
    by: MemberId
    motion: Motion
    consents: list[MemberId]


class Lineup(Struct, frozen=True):
    """Who plays a hand. It decides whose tiles a member sees, so nothing changes it once the hand is dealt."""

    id: int
    number: int
    dealer: Chair
    round_wind: int
    members: tuple[MemberId, ...]
    """By seat, and then the outsiders."""
    totals: tuple[int, ...]


class Room(Struct):
    code: str
    solo: bool
    settings: Settings
    chairs: list[MemberId | None]
    members: list[Member] = []
    host: MemberId | None = None
    stage: Stage = "waiting"
    match: int = 1
    dealer: Chair = 0
    carried: tuple[Marked, ...] = ()
    """Marks for the next hand, by chair."""
    results: list[HandResult] = []
    lineup: Lineup | None = None
    """Of the hand in play, or of the one just finished."""
    lot: Lot | None = None
    paused_by: MemberId | None = None
    ballot: Ballot | None = None
    agreed: list[Ballot] = []
    voided: int | None = None
    """The latest hand that could not be recovered."""
    last_member: int = 0
    last_hand: int = 0
    last_ballot: int = 0

    @property
    def rules(self) -> Rules:
        return chosen_rules(self.settings.rules)

    @property
    def standing(self) -> Match:
        totals = tuple(member.total for member in self.seated)
        return Match(totals, self.settings.hands, self.dealer, len(self.results), self.carried)

    @property
    def seated(self) -> list[Member]:
        """By chair, leaving out free ones."""
        return [self.member(occupant) for occupant in self.chairs if occupant is not None]

    @property
    def people(self) -> list[Member]:
        """Members who are neither bots nor gone."""
        return [member for member in self.members if member.keys]

    @property
    def players(self) -> list[Member]:
        """The people who have a chair."""
        return [member for member in self.people if member.id in self.chairs]

    def member(self, member_id: MemberId) -> Member:
        for member in self.members:
            if member.id == member_id:
                return member
        raise InputError("server.no_member")

    def holder(self, secret_hash: str | None) -> Member | None:
        for member in self.members:
            if member.keys and member.keys.secret == secret_hash:
                return member
        return None

    def chair_of(self, member: Member) -> Chair | None:
        return self.chairs.index(member.id) if member.id in self.chairs else None

    def occupant(self, chair: Chair) -> Member | None:
        if not 0 <= chair < len(self.chairs):
            raise InputError("server.no_chair")
        occupant = self.chairs[chair]
        return None if occupant is None else self.member(occupant)

    def add(self, name: str = "", keys: Keys | None = None, bot: Level | None = None) -> Member:
        self.last_member += 1
        self.members.append(Member(self.last_member, name, keys, bot))
        return self.members[-1]


def chosen_rules(choice: RulesChoice) -> Rules:
    return get_rules(choice.preset, choice.options)
