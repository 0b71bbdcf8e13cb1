"""A room as it is stored.

A field that is added needs a default. Any other change needs a new `VERSION` and a step in `live/upgrade.py`.
"""

from collections.abc import Set
from typing import Final, Literal, NamedTuple, Self

from msgspec import Struct, field

from zhaniao.app.matches.house_rules import HouseRules
from zhaniao.app.matches.model import Bot, MemberId, Participant, StoredMatch
from zhaniao.app.tokens import digest, new_id, tidied
from zhaniao.engine.actions import snake_case
from zhaniao.engine.events import Marked
from zhaniao.engine.match import Chair, Lot, Match
from zhaniao.engine.rules import Rules
from zhaniao.errors import InputError

VERSION: Final = 1

VoidCause = Literal["updated", "damaged", "restored"]


class Presence(NamedTuple):
    """Who is connected, and who has not been for a minute."""

    online: Set[MemberId] = frozenset()
    absent: Set[MemberId] = frozenset()


class Keys(Struct, frozen=True):
    """The hashes of a person's secret and recovery code."""

    secret: str
    recovery: str = ""
    """A circle's people have their personal links instead."""

    @classmethod
    def of(cls, secret: str, recovery: str) -> Self:
        return cls(digest(secret), digest(tidied(recovery)))


class Admitted(Struct, frozen=True, array_like=True):
    """A member of a circle who has a phone."""

    id: int
    name: str
    phone: str
    merged: tuple[int, ...]
    """Who else has been found to be this person."""


class CircleOfRoom(Struct, frozen=True):
    """What a table needs of its circle. It is a copy, which is renewed before anyone is let in."""

    id: str
    revision: int
    name: str
    people: tuple[Admitted, ...]

    def admitted(self, phone: str | None) -> Admitted | None:
        return next((person for person in self.people if person.phone == phone), None)


class Member(Struct, omit_defaults=True):
    id: MemberId
    name: str = ""
    keys: Keys | None = None
    """One who leaves keeps them, so as to come back to the same score."""
    bot: Bot | None = None
    has_link: bool = False
    """Opened the table, came by its link or has played at it, and so may see all its matches."""
    ready: bool = False
    autopilot: Literal["asked", "absent"] | None = None
    stake: int | None = None
    outside: bool = False
    left: bool = False
    earlier_turtles: int = 0
    person: int | None = None
    """Who they are in the table's circle."""
    moving: bool = False
    """Another phone has become that person, and gets the seat when the hand is over."""
    avatar: int | None = None
    undecided: bool = False
    """Has sat down or come back, and has played no hand since. Only their own Ready can deal them in."""
    keeps_for: MemberId | None = None
    """The person whose chair this bot keeps until they are back."""

    @property
    def plays_in_person(self) -> bool:
        return not (self.bot or self.autopilot or self.left)

    def participant(self) -> Participant:
        return Participant(
            self.id, self.name, self.bot, self.earlier_turtles, person=self.person, avatar=self.avatar
        )


class Terms(Struct, frozen=True):
    """What is played, and for how long. During a match they change only by consent."""

    rules: HouseRules
    hands: int | None


class _Change(Struct, frozen=True, tag=snake_case):
    """Something that needs the table's consent. It names people and never chairs, since people may move."""


class NewTerms(_Change, frozen=True):
    terms: Terms
    """With all that had been agreed before."""


class NewSeating(_Change, frozen=True):
    pass


class Swap(_Change, frozen=True):
    member: MemberId
    """Who gives way to the proposer."""


class OutsideBirds(_Change, frozen=True):
    pass


class SeatReturn(_Change, frozen=True):
    member: MemberId
    """Who the proposer really is."""


class EarlyEnd(_Change, frozen=True):
    pass


Change = NewTerms | NewSeating | Swap | OutsideBirds | SeatReturn | EarlyEnd


class Ballot(Struct):
    id: int
    by: MemberId
    change: Change
    consents: list[MemberId]

    @property
    def other(self) -> MemberId | None:
        """Whose place the proposer asks for."""
        return self.change.member if isinstance(self.change, Swap | SeatReturn) else None


class Withdrawal(Struct):
    ballot: Ballot
    reason: str
    hand: int
    """The latest hand that had been dealt."""


class Void(Struct, frozen=True):
    hand: int
    cause: VoidCause


class Lineup(Struct, frozen=True):
    """Who plays a hand. It decides whose tiles a member sees, so nothing changes it once the hand is dealt."""

    id: int
    number: int
    dealer: Chair
    round_wind: int
    members: tuple[MemberId, ...]
    """By seat, and then the outsiders."""
    totals: tuple[int, ...]


class Room(Struct, kw_only=True):
    version: int = VERSION
    code: str
    token: str = field(default_factory=new_id)
    """The part of the table's link that cannot be guessed."""
    solo: bool
    used: float = 0.0
    """When it last changed, in seconds since 1970."""
    permit: str | None = None
    """The hash of the opener's secret with the server's password, if that was asked for."""
    locked: bool = False
    removed: list[str] = []
    """The hashes of the secrets of those who were sent away."""
    removed_people: list[int] = []
    """Who they are in the table's circle."""
    replaced: list[str] = []
    """The hashes of secrets whose seats have moved to another browser. They open nothing."""
    circle: CircleOfRoom | None = None

    terms: Terms
    terms_unseen: bool = False
    """The host has set other terms since the last match, so asking for a rematch does not mean "ready"."""
    seating: Literal["choice", "lot"] = "choice"
    clock: int | None = None
    pace: Literal["slow", "normal", "fast"] = "normal"
    coach: bool = False

    chairs: list[MemberId | None]
    members: list[Member] = []
    host: MemberId | None = None

    stage: Literal["waiting", "playing", "between", "over"] = "waiting"
    match: StoredMatch | None = None
    """From its first deal until a rematch."""
    earlier_matches: list[str] = []
    dealer: Chair = 0
    carried: tuple[Marked, ...] = ()
    """Marks for the next hand, by chair."""
    lineup: Lineup | None = None
    """Of the hand in play, or of the one just finished."""
    lot: Lot | None = None
    paused_by: MemberId | None = None
    voided: Void | None = None

    ballot: Ballot | None = None
    agreed: list[Ballot] = []
    withdrawn: list[Withdrawal] = []

    last_member: int = 0
    last_hand: int = 0
    last_ballot: int = 0

    @property
    def link(self) -> str:
        """What names the table in its link."""
        return f"{self.code}.{self.token}" if self.token else self.code

    @property
    def code_works(self) -> bool:
        """Whether its digits alone still let somebody new in, as far as a send-away goes."""
        return not self.removed or self.circle is not None

    @property
    def rules(self) -> Rules:
        return self.terms.rules.built()

    @property
    def coming_terms(self) -> Terms:
        """The terms as they will be once all that is agreed has taken effect."""
        agreed = [ballot.change.terms for ballot in self.agreed if isinstance(ballot.change, NewTerms)]
        return agreed[-1] if agreed else self.terms

    @property
    def played(self) -> int:
        return self.match.played if self.match else 0

    @property
    def match_ids(self) -> list[str]:
        """The ids of its matches, from the first. One that ended before any hand did is not stored."""
        return [*self.earlier_matches, *([self.match.id] if self.match else [])]

    @property
    def standing(self) -> Match:
        totals = tuple(self.score(member).total for member in self.seated)
        return Match(totals, self.terms.hands, self.dealer, self.played, self.carried)

    @property
    def seated(self) -> list[Member]:
        """The members who have a chair, in the chairs' order."""
        return [self.member(occupant) for occupant in self.chairs if occupant is not None]

    @property
    def people(self) -> list[Member]:
        """Members who are neither bots nor gone."""
        return [member for member in self.members if not member.bot and not member.left]

    @property
    def players(self) -> list[Member]:
        """The people who have a chair."""
        return [member for member in self.people if member.id in self.chairs]

    @property
    def listed(self) -> list[Member]:
        """The members that are shown: those who are here, and those whom a score or a proposal mentions."""
        ballots = [self.ballot, *self.agreed, *(withdrawal.ballot for withdrawal in self.withdrawn)]
        named = {member for ballot in ballots if ballot for member in (ballot.by, ballot.other)}
        return [one for one in self.members if not one.left or one.id in named or self.scores(one)]

    def bot_keeping_chair(self, member: Member) -> Member | None:
        """Find the bot that keeps a chair for `member`."""
        return next((bot for bot in self.seated if bot.keeps_for == member.id), None)

    def in_hand(self, member: Member) -> bool:
        return self.stage == "playing" and self.lineup is not None and member.id in self.lineup.members

    def score(self, member: Member) -> Participant:
        played = self.match and self.match.person(member.id)
        return played or Participant(member.id, turtles=member.earlier_turtles)

    def scores(self, member: Member) -> bool:
        """Say whether they have taken part in this match, if only in the hand in play."""
        dealt = self.lineup is not None and member.id in self.lineup.members
        return dealt or (self.match is not None and self.match.person(member.id) is not None)

    def voters(self, ballot: Ballot) -> list[MemberId]:
        claimed = ballot.change.member if isinstance(ballot.change, SeatReturn) else None
        return [player.id for player in self.players if player.id != claimed]

    def awaited(self, ballot: Ballot, presence: Presence) -> tuple[MemberId, ...]:
        """List who has yet to consent. New terms need every player; anything else does without the absent."""
        voters = self.voters(ballot)
        if not isinstance(ballot.change, NewTerms):
            voters = [voter for voter in voters if voter not in presence.absent] or voters
        return tuple(voter for voter in voters if voter not in ballot.consents)

    def member(self, member_id: MemberId) -> Member:
        for member in self.members:
            if member.id == member_id:
                return member
        raise InputError("server.no_member")

    def owner(self, secret_hash: str | None) -> Member | None:
        """Find whose secret this is, even if they have left."""
        for member in self.members:
            if member.keys and member.keys.secret == secret_hash:
                return member
        return None

    def holder(self, secret_hash: str | None) -> Member | None:
        """Find whose secret this is, unless they have left."""
        owner = self.owner(secret_hash)
        return None if owner is None or owner.left else owner

    def chair_of(self, member: Member) -> Chair | None:
        return self.chairs.index(member.id) if member.id in self.chairs else None

    def occupant(self, chair: Chair) -> Member | None:
        if not 0 <= chair < len(self.chairs):
            raise InputError("server.no_chair")
        occupant = self.chairs[chair]
        return None if occupant is None else self.member(occupant)

    def add(self, name: str = "", keys: Keys | None = None, bot: Bot | None = None) -> Member:
        self.last_member += 1
        self.members.append(Member(self.last_member, name, keys, bot))
        return self.members[-1]
