"""The application's transactions on PostgreSQL. They read from the database, and write only as they commit.

So a server that freezes in the middle of one holds no lock, and a batch of moves costs one round trip.
"""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Final

import msgspec

from zhaniao.app.live.storage import ROOMS
from zhaniao.app.ports import ANNOUNCED
from zhaniao.app.refusals import Damaged
from zhaniao.server.store.postgres.session import Session, Statement
from zhaniao.server.store.schema import checksum_of

_MESSAGE_BYTES: Final = 1 << 20
IMPATIENT: Final = "SET LOCAL idle_in_transaction_session_timeout = '2s'; SET LOCAL tcp_user_timeout = '2s'"
"""For a transaction that holds locks while the database waits: if this server freezes, it is soon ended."""
_QUIET_SECONDS: Final = 0.3


class _Row(msgspec.Struct):
    collection: str
    grp: str
    key: str
    saved: float
    value: bytes
    checksum: int


@dataclass
class _Changes:
    """What a transaction has done to one group."""

    cleared: bool = False
    values: dict[str, bytes | None] = field(default_factory=dict)
    """None for one that has been deleted."""


class PostgresTransaction:
    def __init__(self, session: Session, begin: str) -> None:
        """`begin` is sent along with the first statement that needs it."""
        self.owned: str | None = None
        """The code of the table on whose behalf work is being done just now."""
        self.committing = False
        """Whether the commit may have been sent."""
        self._session = session
        self._begin: list[Statement] = [(begin, ())]
        self._changes: dict[tuple[str, str], _Changes] = {}
        self._overruled: set[str] = set()
        self._speak_by: float | None = None

    def lock_all(self) -> None:
        """Keep all other writers out from the start, so that none of them can get in this one's way."""
        self._run(f"{IMPATIENT}; LOCK entries IN EXCLUSIVE MODE")

    def get(self, collection: str, group: str, key: str = "") -> bytes | None:
        changes = self._changes.get((collection, group))
        if changes and (changes.cleared or key in changes.values):
            return changes.values.get(key)
        rows = self._run("EXECUTE get_value(%s, %s, %s)", collection, group, key)
        return _checked(collection, group, *rows[0]) if rows else None

    def values(self, collection: str, group: str) -> dict[str, bytes]:
        rows, put = self._group("get_group", collection, group)
        return dict(sorted(({row[0]: _checked(collection, group, *row) for row in rows} | put).items()))

    def groups(self, collection: str) -> list[str]:
        found = {group for (group,) in self._run("EXECUTE list_groups(%s)", collection)}
        for (within, group), changes in self._changes.items():
            if within != collection:
                continue
            if any(value is not None for value in changes.values.values()):
                found.add(group)
            elif not self._group("get_saved", collection, group)[0]:
                found.discard(group)
        return sorted(found)

    def count(self, collection: str) -> int:
        if any(within == collection for within, _ in self._changes):
            return len(self.groups(collection))
        return int(self._run("EXECUTE count_groups(%s)", collection)[0][0])

    def saved_at(self, collection: str, group: str) -> float:
        rows, put = self._group("get_saved", collection, group)
        return time.time() if put else max((float(saved) for _, saved in rows), default=0.0)

    def put(self, collection: str, group: str, key: str, value: bytes) -> None:
        self._changing(collection, group).values[key] = value

    def delete(self, collection: str, group: str, key: str | None = None) -> None:
        changes = self._changing(collection, group)
        if key is None:
            changes.cleared, changes.values = True, {}
        else:
            changes.values[key] = None

    def commit(self, epochs: set[int]) -> None:
        """Write all changes, unless one of these epochs is over."""
        message = [("EXECUTE check_epochs(%s)", [f"{{{','.join(map(str, epochs))}}}"])] if epochs else []
        statements: list[Statement] = [*message, *self._all_but_puts()]
        rows: list[_Row] = []
        size = 0
        for row in self._rows():
            if size > _MESSAGE_BYTES:
                self._send((IMPATIENT, ()), *statements, *_execute("put_values", rows))
                statements, rows, size = [], [], 0
            rows.append(row)
            size += len(row.value) + 100
        statements += _execute("put_values", rows)
        # If nothing has been sent yet, this one message is a transaction by itself.
        if not self._begin:
            self._session.check_open()
            statements.append(("COMMIT", ()))
        if statements:
            self.committing = True
            self._session.run(*statements)

    def _all_but_puts(self) -> list[Statement]:
        changed = sorted(self._changes.items())
        cleared = [group for group, changes in changed if changes.cleared]
        deleted = [
            (*group, key)
            for group, changes in changed
            for key, value in changes.values.items()
            if value is None
        ]
        gone = [code for (collection, code), changes in changed if collection == ROOMS and changes.cleared]
        return [
            # An owner that was written around would otherwise store its room again, as it was.
            *_execute("raise_epochs", sorted(self._overruled)),
            *_execute("delete_epochs", gone),
            *_execute("delete_groups", cleared),
            *_execute("delete_values", deleted),
            *_execute("announce", [f"0 {one} {group}" for (one, group), _ in changed if one == ANNOUNCED]),
        ]

    def _rows(self) -> Iterator[_Row]:
        """Yield the rows to put in the order of their addresses, so that two commits do not wait for each other."""
        now = time.time()
        for (collection, group), changes in sorted(self._changes.items()):
            for key, value in sorted(changes.values.items()):
                if value is not None:
                    yield _Row(collection, group, key, now, value, checksum_of(collection, group, key, value))

    def _changing(self, collection: str, group: str) -> _Changes:
        if self._speak_by and time.monotonic() > self._speak_by:
            # Long work that only puts must not be taken for a frozen server.
            self._run("SELECT")
        if collection == ROOMS and group != self.owned:
            self._overruled.add(group)
        return self._changes.setdefault((collection, group), _Changes())

    def _group(self, statement: str, collection: str, group: str) -> tuple[list[Any], dict[str, bytes]]:
        """A group's stored rows that this transaction has left alone, and the values that it has put."""
        changes = self._changes.get((collection, group), _Changes())
        rows = [] if changes.cleared else self._run(f"EXECUTE {statement}(%s, %s)", collection, group)
        put = {key: value for key, value in changes.values.items() if value is not None}
        return [row for row in rows if row[0] not in changes.values], put

    def _run(self, statement: str, *address: str) -> list[tuple[Any, ...]]:
        # PostgreSQL's text cannot hold a NUL, so nothing is stored under one.
        return [] if "\0" in "".join(address) else self._send((statement, address))

    def _send(self, *statements: Statement) -> list[tuple[Any, ...]]:
        begin, self._begin = self._begin, []
        self._speak_by = time.monotonic() + _QUIET_SECONDS
        return self._session.run(*begin, *statements)


def _execute(statement: str, items: list[Any]) -> list[Statement]:
    return [(f"EXECUTE {statement}(%s)", [msgspec.json.encode(items).decode()])] if items else []


def _checked(collection: str, group: str, key: str, value: bytes, checksum: int) -> bytes:
    if checksum != checksum_of(collection, group, key, value):
        raise Damaged
    return value
