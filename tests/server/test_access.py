"""Who may come to a table, and what its code, its link and a seat's secret each show."""

from tests.server.clients import Client, friends, get, greeting, guest, host, post
from tests.server.running import eventually
from tests.server.scenes import about_to_win, between_hands, dealer_wins
from zhaniao.app.timing import Timing


def test_a_code_shows_no_history_and_does_not_lead_to_the_link(server):
    owner, *_ = between_hands(server)
    code, token = owner.code.split(".")
    stranger = Client(server, f"{code}.{'a' * 20}")
    assert stranger.room["results"] == [] and stranger.room["played"] == 1
    told = "".join([*stranger.texts, get(server, f"/api/tables/{code}/invite").text])
    assert token not in told and owner.room["match_id"] not in told
    assert (
        Client(server, owner.code).room["results"] == Client(server, code, owner.secret).room["results"] != []
    )


def test_joining_by_the_code_shows_the_present_match_only(server):
    owner, *_ = dealer_wins(about_to_win(server, hands=1))
    code = owner.room["code"]
    eve = Client(server, code).do("join", name="Eve")
    assert len(eve.room["results"]) == 1 and eve.room["link"] is None
    owner.do("rematch")
    assert len(owner.room["earlier_matches"]) == 1 and eve.rejoined().room["earlier_matches"] == []


def test_a_code_works_only_while_its_table_is_in_use(own_server):
    server = own_server(timing=Timing(scale=0, code_life=0))
    owner = host(server)
    code = owner.room["code"]
    assert greeting(server, code)["type"] == "welcome"
    owner.close()
    rooms = server.services.app.rooms
    eventually(lambda: not rooms.in_use(rooms.live[code].room))
    assert greeting(server, code) == greeting(server, "1") == greeting(server, code, recovery="AAAA-AAAA")
    assert greeting(server, owner.code)["type"] == "welcome"
    assert Client(server, code, owner.secret).id == 1


def test_a_locked_table_lets_in_only_its_members_even_on_a_new_phone(server):
    owner, second, *_ = friends(server)
    visitor = Client(server, owner.code)
    assert second.refusal("lock", locked=True) == "host_only"
    owner.do("lock", locked=True)
    while (message := visitor.receive())["type"] != "problem":
        pass
    assert message["key"] == greeting(server, owner.code)["key"] == "server.locked"
    assert get(server, f"/api/tables/{owner.code}/invite").status_code == 403
    assert second.rejoined().id == 2
    assert greeting(server, owner.code, recovery="AAAA-AAAA")["key"] == "server.wrong_recovery"
    granted = greeting(server, owner.room["code"], recovery=second.recovery.lower())
    assert Client(server, owner.code, granted["secret"]).id == 2
    assert guest(owner.do("lock", locked=False), "Eve").id


def test_a_removed_person_stays_out_in_any_browser_and_nobody_else_does(server):
    owner = host(server)
    old, digits = owner.code, owner.room["code"]
    eve, bo = guest(owner, "Eve", sit=True), Client(server, digits).do("join", name="Bo")
    owner.do("remove", member=eve.id).do("lock", locked=False)
    assert eve.until(lambda me: len(me.room["members"]) == 3).receive()["key"] == "server.removed"
    assert greeting(server, old)["key"] == greeting(server, digits)["key"] == "server.new_link"
    new = bo.rejoined().room["link"]
    invite = get(server, f"/api/tables/{digits}/invite", headers={"Seat-Secret": bo.secret}).json()
    assert (invite["url"], invite["code"]) == (f"{server.url}/#/t/{new}", "")
    assert Client(server, new).do("join", name="Chen").id and owner.rejoined().id == 1
    assert greeting(server, old, recovery=bo.recovery)["type"] == "granted"
    assert greeting(server, new, eve.secret)["key"] == "server.removed"
    assert Client(server, new).refusal("recover", recovery=eve.recovery) == "wrong_recovery"


def test_a_table_that_one_opened_stands_for_the_password_until_that_changes(own_server):
    def status(server, key):
        return post(server, "/api/tables", {"solo": True, "opened_before": key}).status_code

    server = own_server(password="sesame")
    owner = host(server, password="sesame")
    assert (status(server, owner.key), status(server, guest(owner, "Bo").key)) == (201, 403)
    server.stop()
    assert status(own_server(password="barley"), owner.key) == 403
