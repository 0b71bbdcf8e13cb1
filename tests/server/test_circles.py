"""Being someone in a circle, its tables, and who is kept out."""

import re

import pytest

from tests.server.circles import Phone, book, dealt, found, four, paid, played
from tests.server.clients import greeting, start
from tests.server.running import eventually
from tests.server.scenes import dealer_wins
from zhaniao.app.operations import OPERATIONS
from zhaniao.cli import main
from zhaniao.locales import text

PUBLIC_PARAMETERS = {"door", "family", "name"}
"""Parts of a path that name nothing of a circle's, or only its door."""


def names(phone):
    return [person["name"] for person in phone.state["people"]]


def notices(client):
    client.sync()
    return [(notice["kind"], notice["member"]) for notice in client.heard("notice")]


def test_a_forwarded_link_shows_the_name_and_lets_one_ask(server):
    ann, bo = found(server), Phone(server)
    link = ann.state["link"]
    assert bo.knock(link).json() == {"name": "Saturdays", "member": False, "asked_as": None, "was": None}
    bo.knock(link, name="Bob")
    assert bo.knock(link, name=" Bo ").json()["asked_as"] == "Bo"
    assert bo.refusal("") == "members_only"
    [asking] = ann.state["applicants"]
    ann.change("admit_applicant", applicant=asking["id"], person=None)
    assert (names(bo), bo.state["you"]) == (["Ann", "Bo"], 1)
    assert [circle["id"] for circle in bo.ask("/api/circles")] == [ann.circle]
    assert ann.refused_change("admit_applicant", applicant=asking["id"], person=None) == "no_applicant"


def test_a_new_link_ends_the_old_one_but_not_for_members(server):
    ann = found(server)
    bo, old = ann.admit("Bo"), ann.state["link"]
    Phone(server).knock(old, name="Eve")
    assert bo.state["applicants"] == []
    ann.change("change_link")
    assert Phone(server).knock(old).status_code == 404
    assert Phone(server).knock(bo.state["link"]).status_code == 200
    assert ann.state["applicants"] == []


def test_a_newcomer_takes_over_a_name_that_the_keeper_entered(server):
    ann, bo = found(server), Phone(server)
    ann.change("add_person", name="Bo")
    bo.knock(ann.state["link"], name="ＢＯ")
    [asking] = ann.state["applicants"]
    assert ann.refused_change("admit_applicant", applicant=asking["id"], person=None) == "name_taken"
    ann.change("admit_applicant", applicant=asking["id"], person=asking["namesake"])
    assert (bo.state["you"], bo.state["people"][1]["moved"]) == (1, None)


def test_a_personal_code_moves_one_until_it_is_issued_anew(server):
    ann, bo, *_ = four(server)
    code = bo.code_for(1)
    new = Phone(server).use(f" {code.lower().replace('-', ' ')} ")
    assert new.state["you"] == 1
    assert bo.knock(ann.state["link"]).json()["was"] == "moved"
    assert ann.refusal("/api/circle-codes", {"code": code}) == "someone_else"
    assert new.ask("/own-link", {"code": code})["url"].endswith(f"#/code/{code}")
    Phone(server).use(ann.code_for(1))
    assert bo.refusal("/api/circle-codes", {"code": code}) == "wrong_code"
    moved = ann.state["people"][1]
    assert moved["moved"] and moved["let_in_by"] == 0


def test_what_only_keepers_may_do(server):
    ann, bo, *_ = four(server)
    for kind, fields in {
        "add_person": {"name": "Eve"},
        "rename_person": {"person": 2, "name": "Eve"},
        "merge_people": {"person": 2, "into": 1},
        "remove_person": {"person": 2},
        "set_keeper": {"person": 1, "keeper": True},
        "change_link": {},
    }.items():
        assert bo.refused_change(kind, **fields) == "keepers_only"
    for request in [("/people/2/code", {}), ("/file",), ("", None, "DELETE")]:
        assert bo.refusal(*request) == "keepers_only"
    bo.change("rename_person", person=1, name="Bob")
    assert ann.refused_change("remove_person", person=0) == "last_keeper"
    assert ann.refused_change("rename_person", person=2, name="bob") == "name_taken"
    ann.change("set_keeper", person=1, keeper=True)
    ann.change("remove_person", person=0)
    bo.change("add_person", name="Eve")
    assert names(bo) == ["Ann", "Bob", "Chen", "Di", "Eve"]


@pytest.mark.parametrize("zone", ["Mars/Olympus", "../../etc/passwd", "Asia", ""])
def test_a_time_zone_that_is_none_is_refused(server, zone):
    body = {"settings": {"name": "x", "zone": zone}, "name": "Ann"}
    assert Phone(server).refusal("/api/circles", body) == "no_zone"


def test_tonight_lists_a_table_once_with_who_is_at_it(server):
    ann, bo, *_ = four(server)
    code = ann.ask("/tables", {})
    assert ann.ask("/tables", {}) == code
    seat = bo.at(code).do("join", name="Not my name", sit=True)
    ann.change("rename_person", person=1, name="Bob")
    [table] = bo.state["tables"]
    assert ([one["name"] for one in table["seated"]], table["yours"]) == (["Ann", "Bob"], True)
    assert table["rules"]["options"] == {"opening_wins": []}
    assert seat.refusal("rename", name="Ann") == "circle.error.rename_in_circle"
    assert seat.me["name"] == "Bob"


def take_by_code(ann):
    return Phone(ann.server).use(ann.code_for(1))


def take_by_admission(ann):
    return ann.admit("Bo", person=1)


def take_by_merge(ann):
    phone = ann.admit("Spare")
    ann.change("merge_people", person=4, into=1)
    return phone


@pytest.mark.parametrize("take", [take_by_code, take_by_admission, take_by_merge])
def test_a_replacement_is_announced_and_sees_no_tile_of_the_hand_in_play(server, take):
    phones = four(server)
    players = dealt(phones)
    seat, code = players[1].id, players[0].code
    spy = take(phones[0]).at(code)
    assert spy.refusal("join", name="") == "circle.error.next_hand"
    assert (spy.id, spy.seat) == (None, None)
    assert all(notices(client) == [("moving", seat)] for client in (*players, spy))
    assert (players[1].seat, players[1].me["autopilot"]) == (1, False)
    dealer_wins([players[0], *players[2:]])
    spy.until(lambda me: me.id == seat)
    assert notices(players[2])[-1] == ("moved", seat)
    assert greeting(server, code, circle_key=phones[1].key)["key"] == "circle.error.members_only"
    assert start([players[0], spy, *players[2:]])[1].seat == 1


def test_removing_someone_and_coming_in_as_them_shows_no_tile_either(server):
    phones = four(server)
    players = dealt(phones)
    phones[0].change("remove_person", person=1)
    while (last := players[1].receive())["type"] != "problem":
        pass
    assert (last["key"], last["final"]) == ("circle.error.members_only", True)
    spy = take_by_admission(phones[0]).at(players[0].code)
    assert (spy.refusal("join", name=""), spy.seat) == ("circle.error.next_hand", None)


def test_a_table_that_was_not_in_memory_follows_its_circle(own_server):
    server = own_server()
    phones = four(server)
    code = played(phones)[0].code
    server.restart()
    new = take_by_code(phones[0])
    phones[0].change("remove_person", person=2)
    assert greeting(server, code, circle_key=phones[2].key)["key"] == "circle.error.members_only"
    assert new.at(code).me["name"] == "Bo"


def test_one_who_is_sent_away_from_a_table_stays_out_on_another_phone(server):
    ann, bo, chen, _ = four(server)
    code = ann.ask("/tables", {})
    ann.at(code).do("remove", member=bo.at(code).do("join", name="").id).do("lock", locked=False)
    assert greeting(server, code, circle_key=take_by_code(ann).key)["key"] == "server.removed"
    assert chen.at(code).do("join", name="").me["name"] == "Chen"


def test_a_further_table_replaces_an_idle_one_and_rather_one_with_no_match_under_way(server, monkeypatch):
    monkeypatch.setattr("zhaniao.app.circles.service.MOST_TABLES", 2)
    ann, bo, chen, _ = phones = four(server)
    seats = played(phones)
    waiting = bo.at(bo.ask("/tables", {}))
    assert chen.refusal("/tables", {}) == "many_tables"
    for seat in (*seats, waiting):
        seat.close()
    rooms = server.services.app.rooms.live
    eventually(lambda: rooms[seats[0].code].empty and rooms[waiting.code].empty)
    new = chen.ask("/tables", {})
    assert {table["code"] for table in ann.state["tables"]} == {seats[0].code, new}


def test_a_match_under_way_is_not_replaced_until_it_has_been_given_up(server, monkeypatch):
    monkeypatch.setattr("zhaniao.app.circles.service.MOST_TABLES", 1)
    phones = four(server)
    seats = played(phones)
    for seat in seats:
        seat.close()
    eventually(lambda: server.services.app.rooms.live[seats[0].code].empty)
    assert phones[2].refusal("/tables", {}) == "many_tables"
    monkeypatch.setattr("zhaniao.app.circles.service.GIVEN_UP_SECONDS", 0)
    new = phones[2].ask("/tables", {})
    assert [table["code"] for table in phones[0].state["tables"]] == [new]


def test_strangers_removed_members_and_other_circles_are_refused_on_every_route(server):
    phones = four(server)
    ann, removed = phones[0], phones[3]
    seat = played(phones)[0]
    book_id, _ = ann.add_book(book(paid("1", 0, 1, 5)))
    ann.change("remove_person", person=3)
    link = seat.room["link"]
    known = {"circle": ann.circle, "code": link, "match_id": seat.room["match_id"], "book": book_id}
    numbers = {"hand": 1, "number": 1, "person": 0, "save": "x"}
    outsiders = [Phone(server), removed, found(server, "Eve"), Phone(server)]
    outsiders[-1].knock(ann.state["link"], name="Waiting")
    walked = 0
    for operation in OPERATIONS:
        parameters = set(operation.path.groupindex)
        if not parameters & known.keys():
            assert parameters <= PUBLIC_PARAMETERS, f"say what {operation.path.pattern} names"
            continue
        pattern = operation.path.pattern.removesuffix("/?")
        path = re.sub(r"\(\?P<(\w+)>[^)]*\)", lambda part: str((known | numbers)[part[1]]), pattern).replace(
            "\\", ""
        )
        for phone in outsiders:
            body = None if operation.method == "GET" else {"secret": phone.key, "prompt": "1.0"}
            options = {"headers": {"Seat-Secret": phone.key}, "params": {"member": 1}}
            assert phone.refusal(path, body, operation.method, **options) == "members_only", path
        if operation.method == "GET" and not path.endswith("review"):
            assert ann.send(path).is_success, path
        walked += 1
    assert walked >= 33
    for phone in outsiders:
        assert greeting(server, link, phone.key, circle_key=phone.key)["key"] == "circle.error.members_only"
        keys = {"keys": [{"code": link, "secret": phone.key}]}
        assert phone.ask("/api/tables/mine", keys) == phone.ask("/api/matches/mine", keys) == []
        assert phone.ask("/api/own/games", {**keys, "selection": {}})["games"] == []
        assert ann.circle not in [circle["id"] for circle in phone.ask("/api/circles")]
    assert outsiders[2].refusal(f"/books/{book_id}") == "members_only"
    assert ann.points()["changsha"]["Di"] < 0


def test_deleting_a_circle_leaves_nothing_in_the_store(own_server):
    server = own_server()
    phones = four(server)
    seat = played(phones)[1]
    phones[0].add_book(book(paid("1", 0, 1, 5)))
    phones[0].code_for(1)
    phones[0].ask("", None, "DELETE")
    while (last := seat.receive())["type"] != "problem":
        pass
    assert last["key"] == "server.table_deleted"
    everything = server.services.store.read(
        lambda data: data.execute("SELECT collection FROM entries").fetchall()
    )
    assert server.call(everything) == []


def test_a_removal_or_a_demotion_ends_the_codes_that_the_keeper_issued_to_others(server):
    ann, bo, chen, _ = four(server)
    for keeper in (1, 2):
        ann.change("set_keeper", person=keeper, keeper=True)
    ended, own = [bo.code_for(0), chen.code_for(3)], chen.code_for(2)
    ann.change("remove_person", person=1)
    ann.change("set_keeper", person=2, keeper=False)
    assert [bo.refusal("/api/circle-codes", {"code": code}) for code in ended] == ["wrong_code"] * 2
    assert [one["has_code"] for one in ann.state["people"]] == [False, False, True, False]
    assert Phone(server).use(own).state["you"] == 2


def test_both_codes_hold_after_a_new_name_is_merged_into_the_old(server):
    ann, bo, *_ = four(server)
    codes = [bo.code_for(1), ann.admit("Bo again").code_for(4)]
    ann.change("merge_people", person=4, into=1)
    assert [Phone(server).use(code).state["you"] for code in codes] == [1, 1]


def test_a_tables_invitation_leads_an_outsider_to_the_circles_door(server):
    ann = found(server)
    url = ann.ask(f"/api/tables/{ann.ask('/tables', {})}/invite")["url"]
    assert f"#/c/{ann.state['link']}/t/" in url


def test_the_servers_owner_lets_a_sole_keeper_back_in(own_server, capsys):
    server = own_server()
    lost, data = found(server), ["--data", str(server.config.data)]
    assert main(["keeper", *data]) == 0
    assert f"{lost.circle}  Saturdays  Ann" in capsys.readouterr().out
    assert [main(["keeper", *names, *data]) for names in (["Sundays", "Ann"], ["Saturdays", "Bo"])] == [1, 1]
    assert main(["keeper", "saturdays", "ann", *data]) == 0
    new = Phone(server).use(capsys.readouterr().out.split()[-1])
    assert (new.state["you"], lost.refusal("")) == (0, "members_only")


def test_a_restore_lets_nobody_back_in_or_else_says_so(own_server, tmp_path, capsys):
    server = own_server()
    ann, bo, chen, _ = four(server)
    code, backup, data = bo.code_for(1), str(tmp_path / "backup"), ["--data", str(server.config.data)]
    assert main(["backup", backup, *data]) == 0
    ann.change("remove_person", person=1)
    new_chen = ann.admit("Chen", person=2)
    server.stop()
    warning = text("en", "circle.owner.restored", count=1)
    assert (main(["restore", backup, *data]), warning in capsys.readouterr().out) == (0, False)
    server.start()
    assert [bo.refusal(""), chen.refusal(""), new_chen.state["you"]] == ["members_only", "members_only", 2]
    assert bo.refusal("/api/circle-codes", {"code": code}) == "wrong_code"
    assert main(["restore", backup, "--data", str(tmp_path / "new disk")]) == 0
    assert warning in capsys.readouterr().out
