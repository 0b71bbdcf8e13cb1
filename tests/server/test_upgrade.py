"""What release 0.1 stored opens whole.

`release_0_1/` has a database that it wrote, and what it had told each seat. Neither must ever be made anew.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.server.clients import Client, get, play_hand, post, start
from tests.server.running import Running
from zhaniao.app import housekeeping
from zhaniao.record import loads, verify
from zhaniao.server.store.database import FILE_NAME

FOLDER = Path(__file__).parent / "release_0_1"
TOLD = json.loads((FOLDER / "told.json").read_bytes())
TABLES = TOLD["tables"]


def old_database(folder, *statements):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.executescript(";".join([(FOLDER / "database.sql").read_text(encoding="utf-8"), *statements]))


@pytest.fixture
def server(tmp_path):
    old_database(tmp_path)
    with Running(tmp_path) as running:
        yield running


def seats(server, name):
    return [Client(server, TABLES[name]["code"], seat["secret"]) for seat in TABLES[name]["seats"]]


def matches_of(server, name, seat):
    key = {"code": TABLES[name]["code"], "secret": TABLES[name]["seats"][seat]["secret"]}
    return post(server, "/api/matches/mine", {"keys": [key]}).json()


def has(new, old, but=()):
    return {key: new[key] for key in old if key not in but} == {
        key: old[key] for key in old if key not in but
    }


@pytest.mark.parametrize("name", TABLES)
def test_each_seat_finds_its_table_as_it_was(server, name):
    table, clients = TABLES[name], seats(server, name)
    for client, seat in zip(clients, table["seats"], strict=True):
        hand, prompt = client.view and client.view["hand"], client.prompt and client.prompt["id"]
        assert (client.id, len(client.events), hand, prompt) == tuple(
            seat[key] for key in ("member", "events", "hand", "prompt")
        )
    room, old = clients[-1].room, table["room"]
    assert has(room, old, but=("members", "results", "facts", "proposal", "agreed"))
    assert all(has(*pair) for pair in zip(room["members"], old["members"], strict=True))
    pages = [f"/api/matches/{match}" for match in (*room["earlier_matches"], room["match_id"])]
    results = [(page, result) for page in pages for result in get(server, page).json().get("results", ())]
    for (page, result), was in zip(results, table["hands"], strict=True):
        assert has(result, was) and 0 <= TOLD["played_at"] - result["ended"] < 300
        assert verify(loads(get(server, f"{page}/hands/{was['id']}").content)) is None


def test_every_match_gets_its_page_with_those_who_have_since_gone(server):
    found = matches_of(server, "evening", 0)[::-1]
    assert [(match["played"], match["finished"]) for match in found] == [(2, True), (2, True), (1, False)]
    names = [
        {member["name"] or "a bot" for member in match["members"]} - {"Ann", "Bo", "Chen"} for match in found
    ]
    assert names == [{"Di"}, {"a bot"}, {"细妹子"}]
    for number, match in enumerate(found, 1):
        hands = [hand for hand in TABLES["evening"]["hands"] if hand["match"] == number]
        for member in match["members"]:
            assert member["total"] == sum(
                hand["points"][hand["members"].index(member["id"])] for hand in hands
            )
    assert [match["id"] for match in matches_of(server, "evening", 3)] == [found[2]["id"]]
    assert [member["turtles"] for member in matches_of(server, "finished", 1)[0]["members"]] == [0, 1, 1, 1]


def test_a_persons_own_page_counts_a_table_that_nobody_has_opened_since(server):
    key = {"code": TABLES["evening"]["code"], "secret": TABLES["evening"]["seats"][0]["secret"]}
    found = post(server, "/api/own/games", {"keys": [key], "selection": {}}).json()
    assert len(found["games"]) == 3


def test_the_hand_in_play_the_open_vote_and_all_that_was_agreed_go_on(server):
    ann, bo, chen, eve, fay = seats(server, "evening")
    assert len(ann.room["agreed"]) == 3 and ann.room["proposal"]["waiting"] == [bo.id, eve.id]
    bo.vote()
    eve.vote()
    play_hand([ann, bo, chen, eve])
    settings = ann.room["settings"]
    assert (settings["rules"]["options"]["birds"], settings["hands"]) == (6, 5) and ann.room["lot"]
    assert set(ann.room["chairs"]) == {ann.id, chen.id, eve.id, fay.id}
    assert start([ann, chen, eve, fay])[0].info["number"] == 3


def test_a_solo_tables_old_links_still_need_no_seat(server):
    assert get(server, f"{Client(server, TABLES['solo']['code']).hands}/1").status_code == 200


def test_a_book_opens_as_it_was(server):
    sheet = get(server, f"/api/books/{TOLD['book']['id']}").json()["sheet"]
    assert sheet["totals"] == TOLD["book"]["state"]["sheet"]["totals"] == [0, 1, -1, 0]


def test_a_record_that_was_already_damaged_costs_that_replay_alone(tmp_path):
    code = TABLES["evening"]["code"]
    old_database(
        tmp_path, f"UPDATE hands SET record = substr(record, 1, 99) WHERE room = '{code}' AND id = 2"
    )
    with Running(tmp_path) as server:
        first = matches_of(server, "evening", 0)[-1]
        assert first["played"] == 2 and "Di" in [member["name"] for member in first["members"]]
        answers = [get(server, f"/api/matches/{first['id']}/hands/{hand}") for hand in (1, 2)]
        assert answers[0].status_code == 200 and answers[1].json()["key"] == "server.record_damaged"
        assert server.call(server.services.store.write(housekeeping.unreadable)) == 1
