from contextlib import ExitStack

import pytest

from tests.server.clients import OPEN
from tests.server.running import Running


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Running(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def server(shared_server):
    """For tests that leave the server itself alone."""
    shared_server.walls.clear()
    return shared_server


@pytest.fixture(autouse=True)
def no_faults(caplog):
    """The server outlives its own bugs, and only logs them."""
    yield
    # The tests' own clients log too, when a socket is closed under them.
    logs = [log for log in caplog.get_records("call") if log.name != "websockets.client"]
    assert [log.getMessage() for log in logs if "File " in log.getMessage() or log.exc_info] == []


@pytest.fixture
def own_server(tmp_path):
    """Starts a server for this test alone, with the given fields of its `Config`."""
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(Running(tmp_path / "data", **settings))


@pytest.fixture(autouse=True)
def sockets_closed():
    yield
    while OPEN:
        OPEN.pop().close()
