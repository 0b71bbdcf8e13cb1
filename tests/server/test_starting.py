"""While the bots compile, and when the server is told to stop."""

import re
import signal
import subprocess
import sys
import threading
from types import SimpleNamespace

import pytest

from tests.server.clients import get, host, play_hand
from tests.server.running import PATIENCE, eventually
from zhaniao.app import roster
from zhaniao.bots.levels import LEVELS
from zhaniao.server import process


def test_only_the_experts_table_waits_for_the_compiler(own_server, monkeypatch):
    compiled = threading.Event()
    monkeypatch.setattr(roster, "load_bot", lambda _: compiled.wait())
    monkeypatch.setitem(sys.modules, "zhaniao.kernels.greedy", None)
    try:
        server = own_server(bots=LEVELS | {"expert": "random"})
        waiting = host(server, solo=True, level="expert").do("autopilot", on=True)
        play_hand([host(server, solo=True, level="veteran")])
        waiting.sync()
        assert not waiting.saw("discarded") and get(server, "/api/bots").json() == {"preparing": ["expert"]}
    finally:
        compiled.set()
    waiting.until(lambda me: me.saw("discarded"))
    assert get(server, "/api/bots").json() == {"preparing": []}


ENDLESS_COMPILE = """
import sys, threading
from zhaniao.app import roster
from zhaniao.cli import main
roster.load_bot = lambda name: threading.Event().wait()
sys.exit(main())
"""


@pytest.mark.skipif(sys.platform == "win32", reason="a signal cannot be sent to one process")
@pytest.mark.parametrize("asked", [signal.SIGINT, signal.SIGTERM])
def test_a_stop_waits_for_no_slow_work(tmp_path, asked):
    command = [sys.executable, "-c", ENDLESS_COMPILE, "--no-browser", "--port", "0", "--data", tmp_path]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"
    ) as server:
        try:
            running = SimpleNamespace(url=re.search(r"http://\S+", server.stdout.readline())[0])
            assert get(running, "/api/bots").json() == {"preparing": ["expert"]}
            server.send_signal(asked)
            assert server.communicate(timeout=PATIENCE)[1] == "" and server.returncode == 0
        finally:
            server.kill()


def test_the_machine_is_kept_awake_only_while_people_are_there(own_server, monkeypatch):
    from wakepy import keep

    class Hold:
        held = False

        def __enter__(self):
            Hold.held = True

        def __exit__(self, *_):
            Hold.held = False

    monkeypatch.setattr(keep, "running", lambda on_fail: Hold())
    monkeypatch.setattr(process, "_SECONDS_BETWEEN_LOOKS", 0.01)
    server, stopping = own_server(), threading.Event()
    threading.Thread(target=process.keep_awake, args=[server.services.in_use, stopping], daemon=True).start()
    assert get(server, "/healthz").is_success and not server.services.in_use()
    player = host(server)
    server.services.asked_at -= 3600
    eventually(lambda: Hold.held)
    player.close()
    eventually(lambda: not Hold.held)
    stopping.set()


WINDOWS_WITHOUT_THE_RUNTIME = """
import ctypes, sys, zhaniao.errors
sys.platform, sys.modules["numba"] = "win32", None
import zhaniao.kernels
"""


@pytest.mark.skipif(sys.platform == "win32", reason="the library may well be there")
def test_a_missing_windows_library_is_named():
    failed = subprocess.run(
        [sys.executable, "-c", WINDOWS_WITHOUT_THE_RUNTIME], capture_output=True, text=True
    )
    assert "MSVCP140.dll" in failed.stderr.splitlines()[-1]
