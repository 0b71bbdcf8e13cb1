"""Connecting to the database, keeping others out of it, and bringing its schema up to date."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Final

import psycopg
from psycopg.conninfo import conninfo_to_dict

from zhaniao.errors import InputError
from zhaniao.server.store.database import run_migrations

REVISION: Final = "0001"
"""The latest migration. Servers of the release before go on running after it, so a migration may only add."""
MIGRATIONS: Final = Path(__file__).parent / "migrations"
IN_USE: Final = 0x7A68616E01
"""An advisory lock, which servers share and `restore` and `clear` take for themselves."""
_MIGRATING: Final = IN_USE + 1

Connection = psycopg.Connection[tuple[Any, ...]]

_DEFAULTS: Final = {
    "application_name": "zhaniao",
    "connect_timeout": 3,
    # Without these, a connection whose packets are dropped would be waited on for a quarter of an hour or more.
    "keepalives_idle": 2,
    "keepalives_interval": 1,
    "keepalives_count": 3,
    "tcp_user_timeout": 5_000,
}


def parameters(url: str) -> dict[str, Any]:
    """How to connect: as the URL says, and otherwise so that a broken connection is soon noticed."""
    if url.startswith(("postgresql://", "postgres://")):
        with suppress(psycopg.ProgrammingError, UnicodeError):
            ours = {"client_encoding": "utf8", "autocommit": True, "prepare_threshold": None}
            return _DEFAULTS | conninfo_to_dict(url) | ours
    # The URL is not quoted, since it may hold a password.
    raise InputError("host.database.bad_url")


def name_of(url: str) -> str:
    """The database's URL without its user and password, for messages."""
    given = parameters(url)
    port = f":{given['port']}" if "port" in given else ""
    # An @ in a password makes the rest of it look like part of the host.
    host = re.sub(".*@", "", given.get("host", ""))
    return f"postgresql://{host}{port}/{given.get('dbname', '')}"


@contextmanager
def connected(url: str) -> Iterator[Connection]:
    """A connection for a command. A failure is told as an `InputError`."""
    try:
        with psycopg.connect(**parameters(url)) as connection:
            yield connection
    except psycopg.Error as error:
        cause = re.sub(r"[^\s'\"]*@", "", str(error).partition("\n")[0])
        raise InputError("host.data.unusable", path=name_of(url), cause=cause) from None


@contextmanager
def claimed(url: str) -> Iterator[Connection]:
    """Take the database for this process. No server can be running, or start until it is given back."""
    with connected(url) as connection:
        if connection.execute("SELECT pg_try_advisory_lock(%s)", [IN_USE]).fetchall() != [(True,)]:
            raise InputError("host.database.in_use", path=name_of(url))
        yield connection


def revision(connection: Connection, url: str) -> str | None:
    """The revision of the schema, or None for an empty database. Raises `InputError` for a newer one."""
    try:
        [(found,)] = connection.execute("SELECT version_num FROM alembic_version")
    except psycopg.errors.UndefinedTable:
        return None
    if found > REVISION:
        raise InputError("host.data.newer", path=name_of(url))
    return str(found)


def check_exists(url: str) -> None:
    with connected(url) as connection:
        if revision(connection, url) is None:
            raise InputError("host.data.none", path=name_of(url))


def prepare(url: str) -> None:
    """Create the schema, or bring it up to date. Of servers that start together, one does it while the rest wait."""
    with connected(url) as connection:
        if revision(connection, url) != REVISION:
            connection.autocommit = False
            first = (
                # A server that freezes here must not keep the others waiting for good.
                "SET LOCAL idle_in_transaction_session_timeout = '30s'",
                f"SELECT pg_advisory_xact_lock({_MIGRATING})",
            )
            run_migrations("postgresql+psycopg://", lambda: connection, first, MIGRATIONS)
