"""All that the application asks of its host: a store, a way to run slow work, and word from other servers."""

from collections.abc import Callable
from typing import Final, Literal, Protocol, TypeVar, TypeVarTuple

from zhaniao.errors import InputError

T = TypeVar("T")
Given = TypeVarTuple("Given")


class Transaction(Protocol):
    """One consistent state of the store.

    The store holds bytes at addresses of three parts: a collection such as "moves", a group within it such as one
    room, and a key within that group. A value that is alone in its group has the key "". Reading a value that the
    disk has changed raises `Damaged`; it can still be replaced or deleted.
    """

    def get(self, collection: str, group: str, key: str = "") -> bytes | None: ...

    def values(self, collection: str, group: str) -> dict[str, bytes]:
        """A whole group, in the order of its keys."""

    def groups(self, collection: str) -> list[str]: ...

    def count(self, collection: str) -> int:
        """How many groups there are."""

    def saved_at(self, collection: str, group: str) -> float:
        """When a value of the group was last put, in seconds since 1970; 0 if it has none."""

    def put(self, collection: str, group: str, key: str, value: bytes) -> None:
        """Add a value, or replace it."""

    def delete(self, collection: str, group: str, key: str | None = None) -> None:
        """Delete one value or, without a key, the whole group."""


class Store(Protocol):
    async def read(self, work: Callable[[Transaction, *Given], T], *given: *Given) -> T: ...

    async def write(self, work: Callable[[Transaction, *Given], T], *given: *Given) -> T:
        """Run `work`, all or nothing, and return its result once its changes would outlast a crash.

        `work` may be run more than once, so it must change nothing but the store. Raises `NotSaved` if the store
        fails, or else whatever `work` raises.
        """


Lane = Literal["bots", "own_bot", "programs", "questions", "books", "circles", "coach"]
"""Work in one lane runs a piece at a time, but for "programs", which only waits for other processes.

A host that has threads lets no lane hold up another.
"""


class Workers(Protocol):
    async def run(self, lane: Lane, work: Callable[[], T]) -> T: ...

    def processor_time(self) -> float:
        """A clock, in seconds, by which a piece of work can tell from within what it has cost."""


Topic = Literal["circles", "presence", "guesses", "openings", "uploads", "hands", "sockets"]
ANNOUNCED: Final = "circles"
"""A write to this collection sends a notice by itself, whose topic is the collection and whose text is the group.

It is part of the commit, so it arrives even if the server that wrote is killed at once.
"""


class Ownership(Store, Protocol):
    """The store as a table's one writer has it. Once the table is lost, it refuses every write with `NotSaved`."""

    after_newer: bool
    """A later release than this one has had the table."""

    def release(self) -> None:
        """Say that the table has left memory."""


class Servers(Protocol):
    """The other servers that share the store. A host that has its store to itself uses `Alone`."""

    async def take(self, code: str, lost: Callable[[InputError | None], None]) -> Ownership:
        """Become the one writer of a table, in place of any other.

        `lost` is called at most once: with None if another writer has come, or with the reason if this server can
        no longer tell what the store holds or may have missed a notice.
        """

    def check_listening(self) -> None:
        """Raise `NotSaved` if no table could be taken just now."""

    def send(self, topic: Topic, text: str) -> None:
        """Tell every other server, without waiting. `text` is under 7,900 bytes. A fault may lose it."""

    def listen(self, topic: Topic, hear: Callable[[str], None]) -> None:
        """Have `hear` called, in the event loop, with the text of each notice of this topic."""
