"""What release 0.2 stored opens whole.

`release_0_2/` has a database and two circle files that it wrote, what it answered, and what its client kept in two
browsers. None of them must ever be made anew.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.server.circles import Phone, paid
from tests.server.running import Running
from tests.server.scenes import dealer_wins
from zhaniao.cli import main
from zhaniao.server.store.database import FILE_NAME

FOLDER = Path(__file__).parent / "release_0_2"
TOLD = json.loads((FOLDER / "told.json").read_bytes())


def released_database(folder):
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.executescript((FOLDER / "database.sql").read_text(encoding="utf-8"))


@pytest.fixture
def released(tmp_path):
    released_database(tmp_path)
    with Running(tmp_path) as running:
        yield running


def phone_of(server, name):
    phone = Phone(server, TOLD["circle"])
    phone.key = TOLD["keys"][name]
    return phone


def assert_same_results(phone):
    for path, body, answer in TOLD["answers"]:
        assert phone.ask(path, body) == answer
    assert phone.ask(f"/api/matches/{TOLD['match']}/hands/1")["names"][0] == "Ann"


def test_a_circle_has_its_results_its_books_and_its_hand_in_play(released):
    ann, bo, chen = (phone_of(released, name) for name in ("ann", "bo", "chen"))
    assert_same_results(ann)
    assert {one: ann.ask(f"/api/books/{one}")["sheet"]["totals"] for one in TOLD["totals"]} == TOLD["totals"]
    bo.save(TOLD["filed"], "add", entry=paid("new", 1, 0, 100))
    assert Phone(released).save(TOLD["own"], "add", entry=paid("new", 1, 0, 1))["revision"] == 2
    before = ann.points()["changsha"]["Bo"]
    seats = [phone.at(TOLD["table"]["code"]) for phone in (bo, ann, chen)]
    assert seats[-1].view["hand"] == TOLD["table"]["hands"][-1]
    dealer_wins(seats)
    assert ann.points()["changsha"]["Bo"] > before


def test_codes_hold_but_for_one_that_a_removed_keeper_had_issued(released):
    assert (
        phone_of(released, "di").refusal("/api/circle-codes", {"code": TOLD["code_by_removed"]})
        == "wrong_code"
    )
    assert Phone(released).use(TOLD["code"]).state["you"] == 1


def test_an_import_that_was_cut_short_is_hidden_and_can_be_made_again(released, tmp_path):
    importer = phone_of(released, "importer")
    assert importer.ask("/api/circles") == []
    assert main(["backup", str(tmp_path / "copy"), "--data", str(tmp_path)]) == 0
    assert importer.imports((FOLDER / "cut_short.jsonl").read_bytes()).ask("/games", {})["total"] == 2


def test_a_file_of_version_1_comes_in_whole(own_server):
    server = own_server()
    assert_same_results(Phone(server).imports((FOLDER / "circle.jsonl").read_bytes()))
    assert Phone(server).use(TOLD["code"]).state["you"] == 1
    assert Phone(server).refusal("/api/circle-codes", {"code": TOLD["code_by_removed"]}) == "wrong_code"
