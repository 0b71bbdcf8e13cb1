"""A seat's offers with the tiles that each would leave, and the one that an ordinary player would take."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from zhaniao.coach.outlook import Outlook
from zhaniao.engine.actions import (
    Action,
    Chow,
    Count,
    Declare,
    Discard,
    Kong,
    Pass,
    Pung,
    SetAside,
    Stake,
    Take,
    Win,
)
from zhaniao.engine.scoring import KONG_BLOOM
from zhaniao.tiles import Tile


class Candidate(NamedTuple):
    """One offer, with the tiles that it would leave."""

    action: Action
    outlook: Outlook
    sequel: Action | None = None
    """The move that follows a chow or pung. `outlook` is what both leave."""

    @classmethod
    def of(cls, now: Outlook, action: Action, sequel: Action | None = None) -> "Candidate":
        return cls(action, now.after(action).after(sequel), sequel)

    @property
    def last(self) -> Action:
        return self.sequel or self.action

    @property
    def thrown(self) -> Tile | None:
        return self.last.tile if isinstance(self.last, Discard) else None

    @property
    def flips(self) -> bool:
        """Whether it is a kong that turns tiles up (开杠)."""
        return isinstance(self.last, Kong) and self.last.flips

    @property
    def plays_on(self) -> bool:
        """Whether it leaves a hand of 3n + 1 tiles to be played on."""
        plays = isinstance(self.action, Discard | Chow | Pung | Pass | Kong | SetAside)
        return plays and len(self.outlook.hand) % 3 == 1

    @property
    def in_vain(self) -> bool:
        """Whether it runs the risk of a 开杠 or the last tile with no tile left that could win."""
        if isinstance(self.action, Take):
            assert self.outlook.view.live is not None
            return not self.outlook.wins_by(self.outlook.view.live.how)
        return self.flips and not self.outlook.wins_by(KONG_BLOOM)

    def is_detour_to(self, direct: "Candidate") -> bool:
        """Say whether this is a chow or pung whose next move only arrives, at a loss, where `direct` is at once."""
        if not isinstance(self.action, Chow | Pung):
            return False
        kongs = isinstance(direct.action, Kong) and isinstance(self.action, Pung)
        # With three melds, one more and the tile thrown back may be the way to 全求人.
        idle = isinstance(direct.action, Pass) and len(self.outlook.melds) < 3
        thrown_back = self.thrown == self.action.tile and (idle or (kongs and not direct.flips))
        return thrown_back or (kongs and direct.action == self.sequel)


def natural(now: Outlook, candidates: Sequence[Candidate]) -> Candidate:
    """Take what is paid; kong if that loses nothing, and claim if it gains; else keep the nearest, widest hand.

    Of equals it is the first.
    """
    classes = [_eagerness(now, candidate) for candidate in candidates]
    first = min(classes)
    return _most_efficient(each for each, place in zip(candidates, classes, strict=True) if place == first)


def _eagerness(now: Outlook, candidate: Candidate) -> int:
    """Rank a choice by how readily an ordinary player takes it. The lowest goes first."""
    match candidate.action:
        case Declare():
            return 0
        case Win() | Count():
            return 1
        case SetAside() if candidate.outlook.steps <= max(now.steps, 0):
            return 2
        case Take() if not candidate.in_vain:
            return 3
        case Kong() if candidate.outlook.steps <= max(now.steps, 0) and not candidate.in_vain:
            return 3 if candidate.flips else 4
        case Chow() | Pung() if candidate.outlook.steps < now.steps:
            return 5
        case Discard() | Pass() | Stake(0):
            return 6
    return 7


def _most_efficient(candidates: Iterable[Candidate]) -> Candidate:
    first, *rest = found = list(candidates)
    if not rest or not all(candidate.plays_on for candidate in found):
        return first
    least = min((-each.outlook.wilds, each.outlook.steps) for each in found)
    nearest = [each for each in found if (-each.outlook.wilds, each.outlook.steps) == least]
    return max(nearest, key=lambda each: each.outlook.left)
