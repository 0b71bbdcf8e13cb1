import pytest

from tests.cli.conftest import zhaniao
from tests.coach.judges import hasty
from tests.server.conftest import no_faults, own_server, sockets_closed

OPERATIONS = ("app.operations.coach", "app.operations.replays", "app.operations.reviews")
__all__ = ["no_faults", "own_server", "sockets_closed", "zhaniao"]


@pytest.fixture
def hasty_coach(monkeypatch):
    """The commands and the server rank by `hasty`."""
    for module in ("cli.commands.advise", "cli.commands.review", *OPERATIONS):
        monkeypatch.setattr(f"zhaniao.{module}.expert_judge", hasty)
