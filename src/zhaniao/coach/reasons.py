"""What the coach can say. A reason is one clause: an id and facts, which `coach.reason.ID` puts into words."""

from collections.abc import Iterable

from msgspec import Struct

from zhaniao.engine.actions import Action
from zhaniao.tiles import Tile


class Reason(Struct, frozen=True, omit_defaults=True):
    id: str
    numbers: dict[str, int] = {}
    tiles: tuple[Tile, ...] = ()
    patterns: tuple[str, ...] = ()
    action: Action | None = None
    """The choice that this one is compared with, or the move that would follow it."""


def because(
    name: str,
    tiles: Iterable[Tile] = (),
    patterns: Iterable[str] = (),
    action: Action | None = None,
    **numbers: int,
) -> Reason:
    return Reason(name, numbers, tuple(tiles), tuple(patterns), action)
