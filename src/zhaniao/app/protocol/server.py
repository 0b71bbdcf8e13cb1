"""What the server sends on the socket."""

from typing import Literal

from msgspec import Struct

from zhaniao.app.protocol.client import Clip, Phrase
from zhaniao.app.protocol.play import CountedWait, HandInfo, Prompt, WaitsAfter, Withheld
from zhaniao.app.protocol.room import MemberId, Proposal, RoomState, RuleFacts
from zhaniao.engine.actions import snake_case
from zhaniao.engine.events import Sighting
from zhaniao.engine.scoring import Score, Seat


class _Message(Struct, frozen=True, tag=snake_case):
    pass


class You(Struct, frozen=True):
    member: MemberId | None
    """None for a visitor."""
    stake: int | None
    """The standing 飘."""
    former: str | None = None
    """For a visitor who has been a member: the name under which a `Join` brings them back."""


class HandState(Struct, frozen=True):
    """All that one viewer has been told of a hand. A finished one stays until the next is dealt."""

    info: HandInfo
    seat: Seat | None
    """None for one who only watches."""
    events: tuple[Sighting, ...]
    """The whole feed. The settlement sheet is drawn from its `paid` and `ended` events."""
    prompt: Prompt | None


class Welcome(_Message, frozen=True):
    """Everything, to be drawn at once: after `Hello`, when the viewer becomes another, and at a rematch."""

    room: RoomState
    you: You
    hand: HandState | None


class RoomChanged(_Message, frozen=True):
    room: RoomState
    you: You


class Sealed(_Message, frozen=True):
    """A shuffle begins, for a player whose client `shuffles`. It fixes all else that decides who gets which tile."""

    seal: str
    """The SHA-256 of the server's salt."""
    match: int
    number: int
    """The hand's place in that match."""
    seat: Seat
    facts: RuleFacts


class Pledged(_Message, frozen=True):
    """Every pledge that counts in this shuffle, by seat. It is now safe to give one's share."""

    seal: str
    pledges: tuple[str | None, ...]


class HandBegan(_Message, frozen=True):
    """A new hand, with an empty feed and so before any tile is dealt."""

    hand: HandState


class Update(_Message, frozen=True):
    """More of the feed, with the prompt that holds after it."""

    start: int
    """The place of the first of `events` in this viewer's own feed of this hand."""
    events: tuple[Sighting, ...]
    prompt: Prompt | None
    acted: str | None
    """The prompt whose answer is now stored: the acknowledgement of an `Act`."""


class Aids(_Message, frozen=True, tag="hints"):
    """A seat's waits and greyed actions, with `assist` on. It holds until the next `Aids`, `HandBegan` or `Welcome`."""

    waits: tuple[CountedWait, ...]
    """What the hand waits for, leaving out a tile just drawn."""
    prompt: str | None
    """The prompt that `discards` and `withheld` belong to."""
    discards: tuple[WaitsAfter, ...]
    """Only those that leave the hand ready."""
    withheld: tuple[Withheld, ...]
    declarable: Score | None = None
    """What the declaration that `prompt` offers would show."""


class Granted(_Message, frozen=True):
    """Keep both: the server stores only their hashes. A `Welcome` follows."""

    secret: str
    recovery: str


class Said(_Message, frozen=True):
    member: MemberId
    phrase: Phrase


class Chatted(_Message, frozen=True):
    member: MemberId
    text: str
    """Text, never markup."""


class Decided(_Message, frozen=True):
    """A proposal was agreed, or refused. One that is withdrawn is listed in the room instead."""

    proposal: Proposal
    agreed: bool


class Notice(_Message, frozen=True):
    """News for the table, told by the locale key `server.notice.KIND`, with `member`'s name as {name}."""

    kind: Literal[
        "void_hand",
        "void_damaged",
        "void_restored",
        "recovered",
        "moving",
        "moved",
        "taken_back",
        "timed_out",
        "not_saved",
        "bot_failed",
    ]
    member: MemberId | None


class Problem(_Message, frozen=True):
    """A refusal, after which nothing has changed. It is the body of an HTTP error too."""

    key: str
    """A locale key, to be filled in with `arguments`."""
    arguments: dict[str, str | int]
    error: str
    """The same in words: in the language that an HTTP request accepts, or else in English."""
    final: bool = False
    """The socket is about to close, and connecting again will not help."""


class SoundTaken(_Message, frozen=True):
    """The answer to a `SendSound`."""

    id: str
    have: int
    """How many bytes of that recording the server has: the `start` of the next piece."""
    refusal: Problem | None
    """It comes here, so that a client cannot take it for the refusal of a move."""


class Sound(_Message, frozen=True):
    """A piece of another member's recording, in answer to a `Listen`."""

    member: MemberId
    id: str
    start: int
    data: bytes
    clips: tuple[Clip, ...] | None
    """Only with the first piece of a voice."""


class Pong(_Message, frozen=True):
    pass


ServerMessage = (
    Welcome
    | RoomChanged
    | Sealed
    | Pledged
    | HandBegan
    | Update
    | Aids
    | Granted
    | Said
    | Chatted
    | Decided
    | Notice
    | Problem
    | SoundTaken
    | Sound
    | Pong
)
