"""What the coach can say. A reason is one clause: an id and facts, which `coach.reason.ID` puts into words."""

from collections.abc import Iterable
from typing import Final, Literal, NamedTuple

from msgspec import Struct

from zhaniao.engine.actions import Action
from zhaniao.engine.scoring import Pattern
from zhaniao.tiles import Tile


class Reason(Struct, frozen=True, omit_defaults=True):
    id: str
    numbers: dict[str, int] = {}
    tiles: tuple[Tile, ...] = ()
    patterns: tuple[Pattern, ...] = ()
    """With the value that picks a pattern's name, such as 豪华七对, or 0 for one that is still to be made."""
    action: Action | None = None
    """The choice that this one is compared with, or the move that would follow it."""
    but: bool = False
    """It begins the other side of the matter: what the best choice gives up, or what a worse one offers."""


Cause = Literal["speed", "size", "safety"]
"""Why one choice can be better: a win is likelier, it is larger, or the tile given up is of less use to others."""
SPEED: Final[Cause] = "speed"
SIZE: Final[Cause] = "size"
SAFETY: Final[Cause] = "safety"


class Edge(NamedTuple):
    """One fact, as told of the choice that it favours. `lack` is its id as told of the other."""

    merit: Reason
    lack: str
    plain: bool = False
    """Any player would miss it, so it is owned up to when it is given up."""
    road: str | None = None
    """The hand that it brings nearer, if it is about one."""


def because(
    name: str,
    tiles: Iterable[Tile] = (),
    patterns: Iterable[Pattern | str] = (),
    action: Action | None = None,
    **numbers: int,
) -> Reason:
    named = (Pattern(line, 0) if isinstance(line, str) else Pattern(line.id, line.value) for line in patterns)
    return Reason(name, numbers, tuple(tiles), tuple(named), action)
