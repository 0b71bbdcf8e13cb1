"""One hand as a JSON file."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Annotated, Final, Self

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, force_setattr

from zhaniao import codec
from zhaniao.engine.deal import Deal, Move
from zhaniao.engine.events import Event, Marked
from zhaniao.engine.rules import Rules
from zhaniao.engine.table import Table
from zhaniao.engine.wall import Wall
from zhaniao.errors import InputError
from zhaniao.record.commitment import commitment
from zhaniao.record.old_events import upgraded
from zhaniao.record.shuffle import Hex
from zhaniao.rules import example, get_rules, resolved
from zhaniao.rules.options import OptionValue

FORMAT: Final = "zhaniao-record"
VERSION: Final = 3
_SINCE: Final = {"seat": 2, "automatic": 2, "shares": 3}
"""The version that brought each field."""
MAX_BYTES: Final = 1 << 20
"""The longest hands take about a twentieth of this."""
MOST: Final = {"events": 4000, "moves": 4000, "marks": 64, "tiles": 4000}
"""Each far more than any hand has. Within them, no record takes long to replay or verify."""


class _Heading(Struct):
    """The part that every version shares."""

    format: str = ""
    version: int = 0


class Record(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One hand: its rules, wall, moves and events."""

    format: str = FORMAT
    version: int = 1
    family: str
    options: dict[str, OptionValue]
    """Every option, so that a later change to a preset cannot change an old hand."""
    players: Annotated[int, Meta(ge=2, le=4)]
    outsiders: Annotated[int, Meta(ge=0, le=100)] = 0
    names: tuple[str, ...] = ()
    """By seat, if they are known."""
    seat: int | None = None
    """Whose hand it is: where a replay and a review begin."""
    points: tuple[int, ...]
    carried: tuple[Marked, ...] = ()
    wall: Wall
    salt: str | None = None
    commitment: str | None = None
    shares: tuple[Hex | None, ...] = ()
    """What each seat added to the shuffle. If there are any, `wall` follows from them and `salt`."""
    moves: tuple[Move, ...]
    automatic: tuple[int, ...] = ()
    """The places in `moves` of those that a bot made for a person, on 托管 or when their clock ran out."""
    events: tuple[Event, ...]

    def __post_init__(self) -> None:
        force_setattr(self, "family", example.stored_name(self.family, self.options))
        force_setattr(self, "events", upgraded(self.events))

    @classmethod
    def of(cls, deal: Deal, names: Iterable[str] = (), salt: str | None = None) -> Self:
        return cls(
            family=deal.rules.family,
            options=resolved(deal.rules),
            players=deal.rules.players,
            outsiders=deal.outsiders,
            names=tuple(names),
            points=deal.points,
            carried=deal.carried,
            wall=deal.wall,
            salt=salt,
            commitment=None if salt is None else commitment(deal.wall, salt),
            moves=tuple(deal.moves),
            events=tuple(deal.table.log),
        )

    def rules(self) -> Rules:
        return get_rules(self.family, self.options)


def dumps(record: Record) -> bytes:
    """Write a record in the oldest version that can hold it, so that as many programs as possible can read it."""
    fields = asdict(record)
    version = max((since for name, since in _SINCE.items() if fields[name] not in (None, ())), default=1)
    held = {name: value for name, value in fields.items() if _SINCE.get(name, 1) <= version}
    return codec.encode(held | {"version": version})


def loads(data: bytes | str) -> Record:
    if len(data) > MAX_BYTES:
        raise InputError("record.too_large", limit=MAX_BYTES >> 20)
    try:
        text = data if isinstance(data, str) else data.decode("utf-8-sig")
        heading = msgspec.json.decode(text, type=_Heading)
        if heading.format != FORMAT or heading.version < 1:
            raise InputError("record.not_a_record")
        if heading.version > VERSION:
            raise InputError("record.newer", version=heading.version, known=VERSION)
        return _within_limits(codec.decode(text, Record))
    except UnicodeError:
        raise InputError("record.not_utf8") from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError("record.damaged", detail=str(error)) from None


def _within_limits(record: Record) -> Record:
    events = record.carried + record.events
    sizes = {
        "events": len(events),
        "moves": len(record.moves),
        "marks": len({event.mark for event in events if isinstance(event, Marked)}),
        "tiles": len(record.wall.tiles) + sum(len(getattr(event, "tiles", ())) for event in events),
    }
    for what, size in sizes.items():
        if size > MOST[what]:
            raise InputError(f"record.too_many.{what}", have=size, most=MOST[what])
    return record


def read(path: str | PathLike[str]) -> Record:
    with Path(path).open("rb") as file:
        return loads(file.read(MAX_BYTES + 1))


def write(record: Record, path: str | PathLike[str]) -> None:
    Path(path).write_bytes(dumps(record) + b"\n")


def replay(record: Record, events: int | None = None) -> Table:
    """Lay out the table after so many events, or all. It calls no rule, so no rule fix can break an old hand."""
    table = Table.laid(record.wall, record.players, record.outsiders)
    for number, event in enumerate(record.events[:events], 1):
        try:
            table.record(event)
        except (IndexError, ValueError):
            raise InputError("record.impossible_event", number=number) from None
    return table
