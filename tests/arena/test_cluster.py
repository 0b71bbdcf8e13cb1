"""A real Dask scheduler and two workers, each a process of its own on the loopback address."""

import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest
from msgspec.structs import replace

from tests.support.training import shorten_batches
from zhaniao.arena.runs import open_executor
from zhaniao.arena.simulate import simulate
from zhaniao.bots.expert import weights
from zhaniao.cli import main
from zhaniao.errors import InputError
from zhaniao.rules import get_rules

distributed = pytest.importorskip("distributed")

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
BOTS = ["random"] * 4


@pytest.fixture
def cluster(tmp_path):
    with ExitStack() as stack:

        def start(*arguments):
            command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
            process = stack.enter_context(subprocess.Popen(command, cwd=tmp_path))
            stack.callback(process.kill)
            return process

        notice = tmp_path / "scheduler.json"
        scheduler = start("scheduler", "--port", "0", "--scheduler-file", notice)
        deadline = time.monotonic() + 120
        while not (notice.exists() and notice.read_text().rstrip().endswith("}")):
            assert scheduler.poll() is None
            assert time.monotonic() < deadline
            time.sleep(0.1)
        address = json.loads(notice.read_text())["address"]
        alone = ["--nthreads", "1", "--no-nanny", "--local-directory", tmp_path]
        workers = [start("worker", address, *alone) for _ in range(2)]
        with distributed.Client(address, timeout=120, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
        yield address, scheduler, workers


def killing(process, after):
    """A progress function that kills `process` once so many hands are finished."""
    finished = []

    def progress(hands):
        finished.append(hands)
        if sum(finished) >= after:
            process.kill()

    return progress


def test_a_cluster_gives_the_same_results_even_when_a_worker_is_killed(
    cluster, capsys, tmp_path, monkeypatch
):
    address, scheduler, workers = cluster
    rules = get_rules("changsha-full")

    def duel(*where):
        assert main(["duel", "greedy", "random", "--hands", "40", "--json", *where]) == 0
        return json.loads(capsys.readouterr().out) | {"hands_per_second": 0}

    def train(*where):
        shorten_batches(monkeypatch)
        out = tmp_path / "weights.npz"
        assert main(["train", "--fit", "--hands", "1", "--out", str(out), *where]) == 0
        return weights.load(out, "changsha"), capsys.readouterr().out

    assert duel() == duel("--cluster", address)
    assert train() == train("--cluster", address)
    with open_executor(cluster=address) as executor:
        report = simulate(rules, BOTS, 400, 9, executor, killing(workers[0], after=100))
        assert workers[0].wait(60) != 0
        assert replace(report, hands_per_second=0) == replace(
            simulate(rules, BOTS, 400, 9), hands_per_second=0
        )
        with pytest.raises(InputError, match="connection to the Dask scheduler was lost"):
            simulate(rules, BOTS, 400, 9, executor, killing(scheduler, after=10))


@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize("scheme", ["tcp", "tpc", "tls"])
def test_an_address_where_no_scheduler_listens(monkeypatch, scheme):
    monkeypatch.setattr("zhaniao.arena.cluster.CONNECT_SECONDS", 0.3)
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        address = f"{scheme}://127.0.0.1:{held.getsockname()[1]}"
        with pytest.raises(InputError, match="No Dask scheduler answers"), open_executor(cluster=address):
            pass
