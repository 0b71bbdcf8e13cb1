"""A match as it is stored. It grows by a hand at a time, and once `finished` it never changes.

A field that is added needs a default. Any other change needs a new `VERSION` and a reader for the old one.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from zhaniao.app.matches.house_rules import HouseRules
from zhaniao.engine.events import Event, Paid
from zhaniao.engine.rules import Rules, turtles

VERSION: Final = 1
_BOT_NAMES: Final = 8

MemberId = int
"""Names a person or a bot within one table and its matches."""


class Bot(Struct, frozen=True):
    level: Literal["novice", "veteran", "expert", "own"]
    number: int

    @property
    def name_number(self) -> int:
        """Its place in the list of names that each language has."""
        return self.number % _BOT_NAMES


class Participant(Struct, frozen=True, omit_defaults=True):
    """Someone who played at least one hand of a match, or turned outside birds in one."""

    id: MemberId
    name: str = ""
    """Empty for a bot, and for a solo player who gave none."""
    bot: Bot | None = None
    earlier_turtles: int = 0
    total: int = 0
    rank: int = 0
    """From 1. Those who are level share it."""
    turtles: int = 0
    """Paper turtles, the earlier ones included."""
    person: int | None = None
    """Who they are in the match's circle."""
    avatar: int | None = None


class Win(Struct, frozen=True):
    member: MemberId
    giver: MemberId | None
    """Who dealt in (放炮); None for a self-draw or a declaration."""
    how: str
    value: int
    """In the family's own unit: big hands, or fan."""
    patterns: tuple[str, ...]
    points: int
    """What the winner was paid for it."""


class PlayedHand(Struct, frozen=True):
    id: int
    """Names its record. It counts every hand that the table has dealt."""
    number: int
    """Its place in the match, from 1."""
    ended: float
    players: int
    members: tuple[MemberId, ...]
    """By seat, so the dealer first. Any after the first `players` turned outside birds."""
    points: tuple[int, ...]
    """What each of `members` gained. They sum to zero."""
    wins: tuple[Win, ...]
    """Empty for a drawn hand."""
    declared: tuple[Win, ...]
    """Opening and mid-hand wins, after which play went on."""
    rules: int = 0
    """A place in the match's `rules`."""


class MatchHeading(Struct, frozen=True, kw_only=True):
    """All of a match but its hands, which is much quicker to read."""

    version: int = VERSION
    id: str
    """Unguessable. Whoever knows it may see the match, unless that is a circle's."""
    number: int
    """1, and one more for each rematch at its table."""
    solo: bool
    started: float
    ended: float
    """Of its latest hand. Times are in seconds since 1970."""
    finished: bool = False
    played: int = 0
    rules: tuple[HouseRules, ...] = ()
    """Each set that a hand was played under. A table may change even its family in mid-match."""
    people: tuple[Participant, ...] = ()
    """The ranking, best first."""
    circle: str | None = None
    """The id of the circle whose members alone may see it."""

    def person(self, member: MemberId) -> Participant | None:
        return next((person for person in self.people if person.id == member), None)


class StoredMatch(MatchHeading, frozen=True, kw_only=True):
    hands: tuple[PlayedHand, ...] = ()


def wins_in(events: Iterable[Event], members: tuple[MemberId, ...], role: str) -> tuple[Win, ...]:
    """What the settlements of one role paid for."""
    paid = [event.settlement for event in events if isinstance(event, Paid)]
    return tuple(
        Win(
            member=members[score.winner],
            giver=None if score.source is None else members[score.source],
            how=score.how,
            value=score.value,
            patterns=tuple(pattern.id for pattern in score.patterns),
            points=sum(paying.amount for paying in settlement.transfers if paying.payee == score.winner),
        )
        for settlement in paid
        if settlement.role == role
        for score in settlement.scores
    )


def with_hand(
    match: StoredMatch, hand: PlayedHand, rules: HouseRules, people: Iterable[Participant]
) -> StoredMatch:
    """Count `hand` into `match`. `people` has at least those who are new to it, and may rename others."""
    used = match.rules if rules in match.rules else (*match.rules, rules)
    hands = (*match.hands, replace(hand, rules=used.index(rules)))
    totals = Counter({person.id: person.total for person in match.people})
    totals.update(dict(zip(hand.members, hand.points, strict=True)))
    known = {person.id: person for person in (*match.people, *people)}
    ranking = _ranking(
        [replace(known[member], total=total) for member, total in totals.items()], rules.built()
    )
    return replace(match, ended=hand.ended, played=len(hands), rules=used, people=ranking, hands=hands)


def _ranking(people: list[Participant], rules: Rules) -> tuple[Participant, ...]:
    return tuple(
        replace(
            person,
            rank=1 + sum(other.total > person.total for other in people),
            turtles=person.earlier_turtles + turtles(rules, person.total),
        )
        for person in sorted(people, key=lambda person: (-person.total, person.id))
    )
