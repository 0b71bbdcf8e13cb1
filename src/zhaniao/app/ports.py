"""All that the application asks of its host: a store, and a way to run slow work."""

from collections.abc import Callable
from typing import Literal, Protocol, TypeVar, TypeVarTuple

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


Lane = Literal["bots", "own_bot", "waits", "questions", "books", "circles", "coach"]
"""Work in one lane runs a piece at a time. A host that has threads lets no lane hold up another."""


class Workers(Protocol):
    async def run(self, lane: Lane, work: Callable[[], T]) -> T: ...

    def processor_time(self) -> float:
        """A clock, in seconds, by which a piece of work can tell from within what it has cost."""
