"""A host's own bot at a table, and what happens when any bot fails."""

import os
import re
import subprocess
import sys
from types import SimpleNamespace

import pytest

from tests.server.clients import get, host, play_hand, post
from tests.server.running import PATIENCE, eventually
from tests.server.scenes import QUIET
from zhaniao.bots import Bot
from zhaniao.bots.greedy import PlainGreedy
from zhaniao.bots.levels import OWN
from zhaniao.bots.program import end_programs
from zhaniao.engine.actions import Stake
from zhaniao.record import decisions, loads

ASKED = []

HANGS_ONCE = """
import json, os, pathlib, sys, time
for line in sys.stdin:
    if not (mark := pathlib.Path(sys.argv[1])).exists():
        mark.write_text(str(os.getpid()))
        time.sleep(600)
    print(json.dumps(json.loads(line)["offers"][-1]), flush=True)
"""

NO_COMPILING = """
import sys
from zhaniao.app import roster
from zhaniao.cli import main
roster.load_bot = lambda name: None
sys.exit(main())
"""


class Last(Bot):
    def choose(self, view, offers):
        ASKED.append(view.seat)
        return offers[-1]


class Cheat(Bot):
    def choose(self, view, offers):
        return Stake(99)


class Broken(Last):
    def __init__(self, rules, seed):
        raise ImportError


def test_a_hosts_bot_plays_a_hand_as_a_bot(own_server):
    ASKED.clear()
    owner = host(own_server(bots={"veteran": "greedy", OWN: f"{__name__}:Last"}))
    owner.do("fill_bots", level=OWN).do("ready")
    assert [member["bot"] for member in owner.room["members"]] == [None, OWN, OWN, OWN]
    play_hand([owner])
    assert len(set(ASKED)) == 3 and not owner.heard("notice")


@pytest.mark.parametrize(("level", "bot"), [(OWN, "Cheat"), ("expert", "Broken")])
def test_the_strongest_that_works_takes_over_from_a_bot_that_fails(own_server, level, bot, caplog):
    server = own_server(bots={"veteran": f"{__name__}:Broken", level: f"{__name__}:{bot}"})
    owner = host(server, options=QUIET).do("fill_bots", level=level).do("ready")
    play_hand([owner])
    record = loads(get(server, f"{owner.hands}/1").content)
    made = [one for one in decisions(record) if one.seat != owner.seat]
    assert made and all(
        PlainGreedy(record.rules()).choose(one.view, one.offers) == one.action for one in made
    )
    assert sorted((told["kind"], told["member"]) for told in owner.heard("notice")) == [
        ("bot_failed", member) for member in (2, 3, 4)
    ]
    assert caplog.records
    caplog.clear()


def test_a_program_that_hangs_holds_up_no_other_table(own_server, tmp_path, monkeypatch):
    monkeypatch.setattr("zhaniao.bots.program._GRACE", 0)
    (tmp_path / "bot.py").write_text(HANGS_ONCE)
    mark = tmp_path / "hanging"
    server = own_server(bots={OWN: f'exec:"{sys.executable}" "{tmp_path / "bot.py"}" "{mark}"'})
    stuck, other = (host(server, options=QUIET).do("fill_bots", level=OWN) for _ in range(2))
    stuck.do("ready").do("autopilot", on=True)
    eventually(mark.exists)
    play_hand([other.do("ready")])
    assert not other.heard("notice") and not stuck.do("pause", paused=True).room["results"]
    end_programs()


@pytest.mark.skipif(sys.platform == "win32", reason="a signal cannot be sent to one process")
def test_a_program_that_hangs_ends_with_its_server(tmp_path):
    (tmp_path / "bot.py").write_text(HANGS_ONCE)
    (mark := tmp_path / "hanging").touch()
    bot = f'exec:"{sys.executable}" "{tmp_path / "bot.py"}" "{mark}"'
    command = [sys.executable, "-c", NO_COMPILING, "--no-browser", "--port", "0", "--data", tmp_path / "data"]
    with subprocess.Popen([*command, "--bot", bot], stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            url, port = next(
                filter(None, (re.search(r"http://\S+:(\d+)", line) for line in process.stdout))
            ).group(0, 1)
            mark.unlink()
            me = host(SimpleNamespace(url=url, port=port), options=QUIET, solo=True, level=OWN, pace="fast")
            me.act("discard", tile=me.offered("discard")[0]["tile"])
            eventually(lambda: mark.exists() and mark.read_text())
            process.terminate()
            process.wait(PATIENCE)
        finally:
            process.kill()
    with pytest.raises(ProcessLookupError):
        os.kill(int(mark.read_text()), 0)


def test_no_request_can_name_a_bot(server):
    assert post(server, "/api/tables", {"solo": True, "level": OWN}).json()["key"] == "room.no_own_bot"
    assert post(server, "/api/tables", {"solo": True, "level": f"{__name__}:Last"}).status_code == 400
    assert host(server).refusal("fill_bots", level=OWN) == "room.no_own_bot"
