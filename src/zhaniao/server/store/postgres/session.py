"""One thread's connection to the database, with every statement that the store makes."""

import re
import selectors
import socket
import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Final

import psycopg
from psycopg.pq import TransactionStatus

from zhaniao.server.store.postgres import schema
from zhaniao.version import __version__

CHANNEL: Final = "zhaniao"
"""Of all notices. Each is a number, a topic and a text, with a space between."""
RELEASE: Final = [int(part) for part in re.findall(r"\d+", __version__)[:3]]

Statement = tuple[str, Sequence[object]]

_Selector: Final = getattr(selectors, "PollSelector", selectors.SelectSelector)
_GROUP: Final = "FROM entries WHERE collection = $1 AND grp = $2"
_SETUP: Final = f"""
SET default_transaction_isolation = serializable;
SET idle_in_transaction_session_timeout = '60s';
SET lock_timeout = '10s';
SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
-- A scan of the whole table, as the planner likes while it is small, would conflict with every other write.
SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off;
SET plan_cache_mode = force_generic_plan;

PREPARE get_value AS SELECT key, value, checksum {_GROUP} AND key = $3;
PREPARE get_group AS SELECT key, value, checksum {_GROUP};
PREPARE get_saved AS SELECT key, saved {_GROUP};
PREPARE list_groups AS SELECT DISTINCT grp FROM entries WHERE collection = $1;
PREPARE count_groups AS SELECT count(DISTINCT grp) FROM entries WHERE collection = $1;

PREPARE delete_groups AS DELETE FROM entries USING json_array_elements($1) AS gone
    WHERE collection = gone->>0 AND grp = gone->>1;
PREPARE delete_values AS DELETE FROM entries USING json_array_elements($1) AS gone
    WHERE collection = gone->>0 AND grp = gone->>1 AND key = gone->>2;
PREPARE put_values AS INSERT INTO entries
    SELECT collection, grp, key, saved, decode(value, 'base64'), checksum
    FROM json_to_recordset($1) AS (collection text, grp text, key text, saved float8, value text, checksum bigint)
    ON CONFLICT (collection, grp, key)
    DO UPDATE SET saved = excluded.saved, value = excluded.value, checksum = excluded.checksum;
PREPARE announce AS SELECT pg_notify('{CHANNEL}', notice) FROM json_array_elements_text($1) AS notice;

-- The lock makes a new owner wait for this commit, so that what it then reads is complete.
PREPARE check_epochs (bigint[]) AS SELECT require_owner(count(*) = cardinality($1))
    FROM (SELECT FROM owners WHERE epoch = ANY($1) FOR SHARE) AS owned;
PREPARE raise_epochs AS WITH raised AS (
        INSERT INTO owners (code, release) SELECT json_array_elements_text($1), ARRAY{RELEASE}
        ON CONFLICT (code) DO UPDATE SET epoch = DEFAULT, release = greatest(owners.release, excluded.release)
        RETURNING *
    ) SELECT epoch, release, pg_notify('{CHANNEL}', '0 epoch ' || code || ' ' || epoch) FROM raised;
PREPARE delete_epochs AS DELETE FROM owners USING json_array_elements_text($1) AS gone WHERE code = gone;
"""


class Session:
    """It connects when it is first used, and again whenever its connection has been lost."""

    def __init__(self, url: str) -> None:
        self._parameters = schema.parameters(url)
        self._cursor: psycopg.ClientCursor[tuple[Any, ...]] | None = None
        self._closing = threading.Lock()

    @property
    def connected(self) -> bool:
        return self._cursor is not None and not self._cursor.connection.closed

    def connect(self) -> None:
        """Make sure of a connection that the database has not closed."""
        if self.connected:
            with suppress(psycopg.OperationalError):
                self.check_open()
                return
        self.close()
        self._cursor = psycopg.ClientCursor(psycopg.connect(**self._parameters))
        try:
            self._cursor.execute(_SETUP)
        except psycopg.Error:
            self.close()
            raise

    def check_open(self) -> None:
        """Raise `OperationalError` if the database has closed the connection. It sends nothing."""
        assert self._cursor is not None
        with _Selector() as selector:
            selector.register(self._cursor.connection, selectors.EVENT_READ)
            # Unasked, the database speaks only to say goodbye.
            if selector.select(0):
                self.close()
                raise psycopg.OperationalError

    def run(self, *statements: Statement, result: int = -1) -> list[tuple[Any, ...]]:
        """Send statements as one message, and return the rows of one of them, by default the last.

        The database runs none until it has them all, so it never waits for this server between them.
        """
        assert self._cursor is not None
        values = [value for _, given in statements for value in given]
        self._cursor.execute("; ".join(text for text, _ in statements), values)
        self._cursor.set_result(result)
        return self._cursor.fetchall() if self._cursor.rownumber is not None else []

    def roll_back(self) -> None:
        """End any transaction that is open."""
        if self._cursor and self._cursor.connection.pgconn.transaction_status != TransactionStatus.IDLE:
            with suppress(psycopg.Error):
                self._cursor.execute("ROLLBACK")

    def cut(self) -> None:
        """It may be called from another thread."""
        with self._closing:
            if self._cursor:
                cut(self._cursor.connection)

    def close(self) -> None:
        with self._closing:
            if self._cursor:
                self._cursor.connection.close()
            self._cursor = None


def cut(connection: psycopg.BaseConnection[Any]) -> None:
    """Break a connection, so that whatever waits on it fails at once."""
    with suppress(OSError, psycopg.Error), socket.socket(fileno=socket.dup(connection.fileno())) as copy:
        copy.shutdown(socket.SHUT_RDWR)
