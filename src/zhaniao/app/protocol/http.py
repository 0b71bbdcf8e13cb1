"""Bodies of the operations on tables. Secrets travel in bodies, never in an address. An error is a `Problem`."""

from typing import Annotated

from msgspec import Meta, Struct

from zhaniao.app.protocol.room import Hands, Level, MemberId, MemberState, Pace, RulesChoice, Settings, Stage


class KeptDays(Struct, frozen=True):
    """After so many days unused, a public server deletes each."""

    tables: int
    results: int
    """Matches, books and circles."""


class ServerInfo(Struct, frozen=True):
    version: str
    password: bool
    """Whether opening a table takes a password."""
    own_bot: bool
    """Whether the level `own` can be seated."""
    kept_days: KeptDays | None
    offline_url: str | None
    """Where the phone edition is."""


class BotStatus(Struct, frozen=True):
    preparing: list[str]
    """The levels that are still being compiled. A table waits when one of them has to move."""


class TableKey(Struct, frozen=True, forbid_unknown_fields=True):
    code: str
    secret: str


class OpenTable(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Open a room, as its host in the first chair. A `solo` one gets its bots, and is dealt as one enters."""

    solo: bool = False
    name: str = ""
    """May be empty at a solo table."""
    rules: RulesChoice = RulesChoice()
    hands: Hands = 8
    pace: Pace = "normal"
    level: Level = "veteran"
    """Of a solo table's bots."""
    password: str = ""
    opened_before: TableKey | None = None
    """A table that one opened with the password stands for it, so that no browser has to keep the password."""


class Opened(Struct, frozen=True):
    code: str
    """As in the table's link: the digits that people type, a dot, and a token. It is good wherever a code is."""
    secret: str
    recovery: str


class MyTables(Struct, frozen=True, forbid_unknown_fields=True):
    """The keys that a browser has kept. Those that open nothing are left out of the answer."""

    keys: Annotated[tuple[TableKey, ...], Meta(max_length=100)]


class TableSummary(Struct, frozen=True):
    code: str
    code_works: bool
    solo: bool
    stage: Stage
    settings: Settings
    played: int
    you: MemberId
    members: tuple[MemberState, ...]
    updated: float
    """Seconds since 1970."""


class Invite(Struct, frozen=True):
    code: str
    """What may be typed in place of the link; "" if there is nothing."""
    url: str
    qr: str
    """The link as a QR code: a `data:` address of a PNG image, which WeChat can read at a long press."""
    reachable: bool
    """False if the server listens only on its own machine, so that friends cannot open the link."""


class Proof(Struct, frozen=True):
    """The SHA-256 of `text`, as UTF-8, is the commitment that was shown before the deal."""

    text: str
    shares: tuple[str | None, ...]
    """What each seat added to the shuffle; empty if none did."""


class HintRequest(Struct, frozen=True, forbid_unknown_fields=True):
    """A seat asks the coach about its open prompt. It is refused unless the room's `coach` is on."""

    secret: str
    prompt: str
    expert: bool = True
    """If false there is only the beginner's hint, which a host without the expert can give too."""
