"""What a client sends on the socket. The first message is `Hello`. One that is refused gets a `Problem`."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from zhaniao.app.protocol.room import Avatar, Level, MemberId, Motion, Settings
from zhaniao.engine.actions import Action, snake_case
from zhaniao.engine.match import Chair
from zhaniao.record.shuffle import Hex

Phrase = Literal["hurry", "hello", "wait", "nice", "thanks", "sorry", "lucky", "again", "bye"]
"""Set phrases. "hurry" is 催一下."""


class _Message(Struct, frozen=True, tag=snake_case, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Hello(_Message, frozen=True):
    """Enter a room, and get a `Welcome`. Without a secret that it knows, one is a visitor who only looks."""

    code: str
    """Its code, or the longer name in its link."""
    secret: str | None = None
    recovery: str | None = None
    """Begin with a `Recover`, which lets one into a table that is locked or whose code is not in use."""
    confirms: bool = False
    """This client sends `Seen`. Without it, being connected counts as having seen a prompt."""
    circle_key: str | None = None
    """At a circle's table it says who one is, in place of `secret`."""
    shuffles: bool = False
    """This client answers `Sealed` and `Pledged`. No deal waits for one that does not say so."""


class Ping(_Message, frozen=True):
    """Gets a `Pong`."""


class Seen(_Message, frozen=True):
    """The prompt is before the player's eyes. Until then a tile that they could call does not pass by itself."""

    prompt: str


class Pledge(_Message, frozen=True):
    """The answer to `Sealed`: the SHA-256 of a fresh share, as text."""

    seal: Hex
    pledge: Hex


class Share(_Message, frozen=True):
    """The answer to a `Pledged` that holds one's pledge."""

    seal: Hex
    share: Hex


class Join(_Message, frozen=True):
    """A visitor becomes a member, and gets `Granted`. With `sit`, in `chair` or else the first free one.

    One who has left becomes that member again, and keeps their name if they give none or have a score under it.
    """

    name: str
    sit: bool = False
    chair: Chair | None = None


class Recover(_Message, frozen=True):
    """A visitor or watcher becomes the member whose recovery code this is, and gets `Granted`. The old secret ends."""

    recovery: str


class Rename(_Message, frozen=True):
    name: str


class SetAvatar(_Message, frozen=True):
    avatar: Avatar


class Sit(_Message, frozen=True):
    """Before the match: take a chair that is free or a bot's, or with None stand up and watch."""

    chair: Chair | None


class Leave(_Message, frozen=True):
    """Give up one's place in the room. During a match a bot takes the chair once the hand has ended."""


class SetBot(_Message, frozen=True):
    """The host seats a bot, changes its level, or (before the match) with None takes it away."""

    chair: Chair
    level: Level | None


class FillBots(_Message, frozen=True):
    """The host seats a bot in every free chair."""

    level: Level


class Remove(_Message, frozen=True):
    """The host sends away a watcher, or before the match any guest. That changes the table's link."""

    member: MemberId


class Configure(_Message, frozen=True):
    """The host changes the settings. New rules before the match make everyone unready."""

    settings: Settings


class Lock(_Message, frozen=True):
    """The host keeps out all but the table's members, or lets others in again."""

    locked: bool


class DeleteTable(_Message, frozen=True):
    """The host deletes the table. A hand in play is dropped; its matches stay, the last one as it stands."""


class Ready(_Message, frozen=True):
    """准备. Each hand is dealt once every chair is taken and its people are ready."""

    ready: bool = True


class Act(_Message, frozen=True):
    """Answer a prompt with one of its offers. A repeated or late answer gets the problem "server.stale"."""

    prompt: str
    action: Action


class SetStake(_Message, frozen=True):
    """One's standing 飘, from the next hand. Answering a stake prompt sets it too; None asks again."""

    points: int | None


class Pause(_Message, frozen=True):
    """Any player stops the table, or starts it again."""

    paused: bool


class Autopilot(_Message, frozen=True):
    """托管 for oneself, or for a `member` who is absent. The latter ends when they return."""

    on: bool
    member: MemberId | None = None


class Say(_Message, frozen=True):
    phrase: Phrase


class Chat(_Message, frozen=True):
    """One typed line for the room's members. It is not stored."""

    text: str


_Name = Annotated[str, Meta(pattern=r"^[a-z0-9_]+$", max_length=20)]
_Bytes = Annotated[int, Meta(ge=0, le=1 << 30)]


class Clip(Struct, frozen=True, forbid_unknown_fields=True):
    """One call, tile or set phrase of a voice, whose clips lie end to end in its recording."""

    name: _Name
    samples: _Bytes


class SendSound(_Message, frozen=True):
    """A piece of a recording, for the room's members. It gets a `SoundTaken`, which says where to go on."""

    id: _Name
    """The same for the same recording, so that one that the server has is not sent again."""
    start: _Bytes
    data: bytes
    clips: Annotated[tuple[Clip, ...], Meta(max_length=80)] | None = None
    """With the first piece of a voice, which replaces the sender's last. Without it the recording is talk."""


class Listen(_Message, frozen=True):
    """Gets one `Sound`, as soon as there is a piece that this member lacks."""

    have: dict[str, _Bytes] = {}
    """How much the client has of each recording, by "MEMBER/ID"."""
    muted: tuple[MemberId, ...] = ()


class Propose(_Message, frozen=True):
    """Ask for the table's consent. Bots always give it, so at a solo table it is agreed at once."""

    motion: Motion


class Vote(_Message, frozen=True):
    """Consent or refuse. The proposer withdraws by refusing."""

    proposal: int
    agree: bool


class StopOutside(_Message, frozen=True):
    """Turn no more outside birds, from the next hand."""


class Rematch(_Message, frozen=True):
    """After the match: start another with the same people, who keep their turtles. The sender is ready."""


ClientMessage = (
    Hello
    | Ping
    | Seen
    | Pledge
    | Share
    | Join
    | Recover
    | Rename
    | SetAvatar
    | Sit
    | Leave
    | SetBot
    | FillBots
    | Remove
    | Configure
    | Lock
    | DeleteTable
    | Ready
    | Act
    | SetStake
    | Pause
    | Autopilot
    | Say
    | Chat
    | SendSound
    | Listen
    | Propose
    | Vote
    | StopOutside
    | Rematch
)
