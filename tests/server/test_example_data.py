"""What was stored under the example `hongzhong` is never read under the preset of that name.

Release 0.2 wrote `example_0_2/` with its example registered. It must never be made anew.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.server.clients import Client, get, open_socket, play_hand
from tests.server.running import PATIENCE, Running
from tests.support.registry import registered
from zhaniao import record
from zhaniao.errors import InputError
from zhaniao.queries import house_rules
from zhaniao.scorebook import file, fold
from zhaniao.server.store.database import FILE_NAME

FOLDER = Path(__file__).parent / "example_0_2"
TOLD = json.loads((FOLDER / "told.json").read_bytes())
NEEDS_COPY = "a copy of that example"


def test_a_record_needs_a_copy_of_the_example():
    old = record.read(FOLDER / "record.json")
    with pytest.raises(InputError, match=NEEDS_COPY):
        record.verify(old)
    with registered():
        assert record.verify(old) is None


def test_a_book_is_not_priced_by_the_new_rules():
    with pytest.raises(InputError, match=NEEDS_COPY):
        file.load_stored((FOLDER / "book.json").read_bytes())
    with registered():
        assert fold(file.load_stored((FOLDER / "book.json").read_bytes())).totals == (0, 0, 0, 0)


def test_a_rules_file_is_refused_with_the_way_out():
    with pytest.raises(InputError, match="delete its format line"):
        house_rules.read(FOLDER / "rules.toml")


def test_a_table_and_its_match_wait_for_a_copy_and_then_go_on(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript((FOLDER / "database.sql").read_text(encoding="utf-8"))
    with Running(tmp_path) as server:
        assert get(server, f"/api/matches/{TOLD['match']}").json()["key"] == "rules.needs_example"
        with open_socket(server) as socket:
            socket.send(json.dumps({"type": "hello", "code": TOLD["code"], "secret": TOLD["secrets"][0]}))
            assert "rules.needs_example" in socket.recv(PATIENCE)
    with registered() as name, Running(tmp_path) as server:
        players = [Client(server, TOLD["code"], secret) for secret in TOLD["secrets"]]
        assert players[0].room["settings"]["rules"]["preset"] == name
        assert [member["total"] for member in players[0].room["members"]] == TOLD["totals"]
        assert players[0].info["number"] == 2
        play_hand(players)
