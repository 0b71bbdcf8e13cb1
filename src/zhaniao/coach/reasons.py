"""What the coach can say. A reason is one clause: an id and facts, which `coach.reason.ID` puts into words."""

from collections.abc import Iterable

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


def because(
    name: str,
    tiles: Iterable[Tile] = (),
    patterns: Iterable[Pattern | str] = (),
    action: Action | None = None,
    **numbers: int,
) -> Reason:
    named = (Pattern(line, 0) if isinstance(line, str) else Pattern(line.id, line.value) for line in patterns)
    return Reason(name, numbers, tuple(tiles), tuple(named), action)
