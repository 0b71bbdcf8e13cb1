import json
import os
import signal
import subprocess
import sys
import time
from html import escape
from pathlib import Path
from random import Random

import pytest

from zhaniao import record
from zhaniao.arena.play import play
from zhaniao.bots import make_bot
from zhaniao.engine.wall import Wall
from zhaniao.locales import LANGUAGES
from zhaniao.rules import get_rules

RANDOM = "--bots random,random,random,random"
OWN_BOTS = """
from zhaniao.bots import Bot
from zhaniao.engine.actions import Win

class Chatty(Bot):
    def choose(self, view, offers):
        print("thinking")
        return offers[0]

class Broken(Bot):
    def choose(self, view, offers):
        return 1 / 0

class Quitter(Bot):
    def choose(self, view, offers):
        raise SystemExit

class Cheat(Bot):
    def choose(self, view, offers):
        return Win()
"""


@pytest.fixture
def own_bots(zhaniao, monkeypatch, tmp_path):
    (tmp_path / "own_bots.py").write_text(OWN_BOTS)
    monkeypatch.syspath_prepend(tmp_path)


@pytest.mark.parametrize("jobs", [1, 2])
def test_what_a_bot_prints_stays_out_of_the_json(own_bots, jobs):
    line = f"duel own_bots:Chatty random --hands 8 --jobs {jobs} --json"
    done = subprocess.run([sys.executable, "-m", "zhaniao", *line.split()], capture_output=True, check=True)
    assert json.loads(done.stdout)["hands"] == 8
    assert b"thinking" in done.stderr


@pytest.mark.parametrize(
    ("bot", "told"),
    [
        ("Broken", "hand 1 of seed 7: ZeroDivisionError: division by zero (own_bots.py:12)"),
        ("Broken --jobs 2", "hand 1 of seed 7: ZeroDivisionError"),
        ("Quitter", "SystemExit"),
        ("Cheat", "chose Win() in hand 1 of seed 7, which was not on offer"),
    ],
)
def test_a_bots_fault_is_reported_as_its_own(zhaniao, own_bots, bot, told):
    done = zhaniao(f"duel own_bots:{bot} random --hands 8 --seed 7")
    assert done.status == 1
    assert told in done.err


def test_a_duel_for_people(zhaniao):
    words = zhaniao("duel greedy random --hands 98").words
    assert "greedy is ahead" in words
    assert "100 hands on 25 walls" in words


@pytest.mark.parametrize("language", LANGUAGES)
def test_two_families_side_by_side(zhaniao, language):
    Path("a&b.toml").write_text('rules = "changsha-full"\nplayers = 3')
    done = zhaniao(f"simulate -r a&b.toml --versus suanfan -n 30 --html r.html --lang {language}")
    page = Path("r.html").read_text(encoding="utf-8")
    assert done.status == 0
    assert "A: a&b.toml" in done.out
    assert "B: suanfan" in done.out
    assert escape("a&b.toml") in page
    assert page.count("<svg") > 40
    assert "http" not in page


def test_a_changed_option_is_played_on_the_same_walls(zhaniao):
    first = zhaniao("simulate --hands 40 --option birds=0 --versus-option base=3 --json").json
    assert first["versus"]["points"] == [3 * points for points in first["points"]] != [0] * 4


def test_records_verify_until_one_is_changed(zhaniao):
    zhaniao("simulate --hands 3 --seed 1 --records out/deep")
    zhaniao("simulate --hands 3 --seed 2 --records out/deep")
    assert zhaniao("verify out") == (0, "Records verified, with no difference: 6\n", "")
    path = sorted(Path("out/deep").iterdir())[1]
    changed = json.loads(path.read_bytes())
    changed["points"][0] += 1
    path.write_text(json.dumps(changed))
    done = zhaniao("verify out")
    assert done.status == 1
    assert done.err.startswith(f"{path}: The record does not verify. The record gives the points")
    path.write_text("{")
    assert "damaged" in zhaniao("verify", path).err


def test_an_empty_folder_verifies_nothing(zhaniao):
    assert zhaniao("verify .")[::2] == (1, "There are no records (*.json) in “.”.\n")


def test_a_wall_is_held_to_the_commitment_that_was_shown(zhaniao):
    rules = get_rules()
    deal = play(rules, Wall.shuffled(rules.forms.kinds, Random(1)), [make_bot("random", rules).choose] * 4)
    record.write(record.Record.of(deal, salt="ab"), "hand.json")
    record.write(record.Record.of(deal), "bare.json")
    promised = record.commitment(deal.wall, "ab")
    assert promised in zhaniao("verify hand.json --commitment", promised.upper()).out
    assert (
        "does not match" in zhaniao("verify hand.json --commitment", record.commitment(deal.wall, "cd")).err
    )
    assert "no commitment" in zhaniao("verify bare.json --commitment", promised).err


def test_verify_says_who_had_a_part_in_the_shuffle(zhaniao):
    stored = Path(__file__).parents[1] / "record" / "stored"
    printed = zhaniao("verify", str(stored / "v3-changsha.json")).out
    assert f"Ann: {'a' * 64}" in printed and "Bo: none" in printed
    assert "made it alone" in zhaniao("verify", str(stored / "v2-changsha.json")).out


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_ends_with_what_was_finished(zhaniao, jobs):
    line = f"simulate {RANDOM} --hands 1000000 --jobs {jobs} --records out --json"
    with subprocess.Popen(
        [sys.executable, "-m", "zhaniao", *line.split()],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A test run in the background inherits a deaf ear.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        deadline = time.monotonic() + 120
        while not any(Path().glob("out/*")) and process.poll() is None and time.monotonic() < deadline:
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=120)
    report = json.loads(out)
    hands = report["hands"]
    assert (process.returncode, report["interrupted"]) == (130, True)
    assert err.count(b"\n") == 1
    assert len(list(Path("out").iterdir())) == hands
    assert zhaniao(f"simulate {RANDOM} --hands {hands} --json").json["points"] == report["points"]


def test_a_dataset_is_written_where_it_can_be(zhaniao, tmp_path):
    assert "from 2 hands" in zhaniao("dataset --bot random --hands 2 --out play.npz").words
    assert Path("play.npz").stat().st_size
    refused = zhaniao("dataset --bot random --out nowhere/play.npz")
    assert (refused.status, "a folder that exists" in refused.err) == (1, True)
