"""A real PostgreSQL and a real proxy, for the tests of several servers."""

import os
import shutil
from contextlib import ExitStack
from importlib.util import find_spec

import pytest

from benchmarks.cluster import Postgres, Proxy, postgres_programs


def _need(present, what):
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Tests of several servers need {what}.")


@pytest.fixture(scope="session")
def postgres():
    _need(os.name == "posix" and postgres_programs(), "PostgreSQL (on Debian: apt install postgresql)")
    _need(find_spec("psycopg"), "the postgres extra")
    # A killed process loses nothing that it has handed to the system.
    with Postgres(fsync="off") as running:
        yield running


@pytest.fixture
def database(postgres):
    """The URL of an empty database."""
    with postgres.connect() as connection:
        connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    return postgres.url


@pytest.fixture
def proxy_for():
    """Starts the proxy before the given servers. It stands in for a server wherever a test's client wants one."""
    _need(shutil.which("caddy"), "Caddy (on Debian: apt install caddy)")
    with ExitStack() as stack:
        yield lambda *servers, site=None: stack.enter_context(Proxy([one.port for one in servers], site))
