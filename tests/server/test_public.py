"""A server for strangers: what expires, what one address may take, and what its owner sees and deletes."""

import json
import time
from contextlib import ExitStack
from itertools import count
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from tests.server.circles import Phone, book, found, four, played
from tests.server.clients import Client, get, greeting, host, open_socket, post
from tests.server.running import Running, eventually
from tests.server.several import NO_COMPILER
from zhaniao.app.circles import imports
from zhaniao.app.expiry import DAY, RESULT_DAYS, TABLE_DAYS
from zhaniao.app.limits import PUBLIC_LIMITS, Rate
from zhaniao.cli import main
from zhaniao.errors import InputError

BOOK = "/api/books/" + "a" * 20


@pytest.fixture(params=["sqlite", "postgres"])
def store(request):
    return {"database": request.getfixturevalue("database")} if request.param == "postgres" else {}


@pytest.fixture
def public(tmp_path):
    """Starts a public server, with some of its limits changed."""

    def start(database=None, metrics=None, **limits):
        limits = PUBLIC_LIMITS._replace(messages=Rate(10**6, 10**6), **limits)
        settings = {"limits": limits, "trusted_proxies": ("127.0.0.1",), "bots": NO_COMPILER}
        running = Running(tmp_path / "data", public=True, database=database, metrics=metrics, **settings)
        server = stack.enter_context(running)
        eventually(lambda: stored(server, "sweeps") == 2)
        return server

    with ExitStack() as stack:
        yield start


def stored(server, collection):
    return server.call(server.services.store.read(lambda data: data.count(collection)))


def sweep(server, moment, unbroken=True):
    """As it would at a later `moment`, having swept every day until then unless there has been a break."""

    def swept_yesterday(data):
        for part in data.groups("sweeps"):
            since, _ = json.loads(data.get("sweeps", part))
            data.put("sweeps", part, "", json.dumps([since, moment - 2 * DAY]).encode())

    if unbroken:
        server.call(server.services.store.write(swept_yesterday))
    server.call(server.services.app.expiry.sweep(moment))


def leave(server, *clients):
    """Their tables then leave memory, as they would in a few minutes."""

    async def unload():
        live = server.services.app.rooms.live
        for code in list(live):
            live.unload(code)

    for client in clients:
        client.close()
    eventually(lambda: not server.services.sockets)
    server.call(unload())


def is_there(server, client):
    return bool(post(server, "/api/tables/mine", {"keys": [client.key]}).json())


def dealt_alone(server):
    return host(server, solo=True).until(lambda me: me.info)


def coming_from(address):
    return {"X-Forwarded-For": address}


def test_an_unplayed_table_goes_after_a_day_and_a_played_one_later(public, store):
    server = public(**store)
    unplayed, begun, attended = host(server), dealt_alone(server), host(server)
    leave(server, unplayed, begun, attended)
    attended.connect()
    now = time.time()
    for days, left in [(0.9, [True] * 3), (1.1, [False, True, True]), (TABLE_DAYS + 1, [False, False, True])]:
        sweep(server, now + days * DAY)
        assert [is_there(server, table) for table in (unplayed, begun, attended)] == left
    assert stored(server, "moves") == stored(server, "hands_in_play") == 0


def test_old_tables_make_way_and_no_new_one_is_refused(public):
    server = public(stored_rooms=2)
    tables = [dealt_alone(server) for _ in range(4)]
    leave(server, *tables)
    sweep(server, time.time() + 2 * DAY)
    assert stored(server, "rooms") == 2 and is_there(server, tables[-1])


def test_reading_keeps_a_circle_with_all_its_results_and_the_unread_goes(public, store):
    server = public(**store)
    phones, idle, own = four(server), found(server), Phone(server)
    players = played(phones)
    phones[0].add_book(book())
    idle.add_book(book(), people=(0, None, None, None))
    for path in (BOOK, BOOK + "b"):
        own.ask(path, book(), "PUT")
    leave(server, *players)
    points = phones[0].points()
    # It is an hour later, as far as noting a reading goes.
    server.restart()
    written = time.time()
    assert phones[1].state and own.ask(BOOK)
    assert Phone(server, idle.circle).refusal("") == "members_only"

    sweep(server, written + (RESULT_DAYS - 2) * DAY)
    assert (stored(server, "circles"), stored(server, "books")) == (2, 4)
    sweep(server, written + RESULT_DAYS * DAY)
    assert phones[0].points() == points and phones[0].ask("/damage") == 0
    assert idle.refusal("") == "members_only" and own.refusal(BOOK + "b") == "missing"
    assert [stored(server, kind) for kind in ("circles", "books", "matches", "match_records")] == [1, 2, 1, 1]

    sweep(server, time.time() + (RESULT_DAYS + 2) * DAY)
    assert [stored(server, kind) for kind in ("circles", "books", "matches", "last_read")] == [0] * 4


def test_a_match_outlives_its_table_for_as_long_as_it_is_read(public):
    server = public()
    players = [host(server, solo=True, hands=1) for _ in range(2)]
    for player in players:
        player.do("autopilot", on=True).until(lambda me: me.room["stage"] == "over")
    leave(server, *players)
    sweep(server, time.time() + (TABLE_DAYS + 1) * DAY)
    written = time.time()
    assert stored(server, "rooms") == 0 and players[0].match()["finished"]
    sweep(server, written + RESULT_DAYS * DAY)
    assert players[0].match()["finished"] and players[1].match()["key"] == "server.no_such_match"


def test_time_in_which_no_reading_was_noted_does_not_count(public):
    server = public()
    keeper = found(server)
    sweep(server, time.time() + 2 * RESULT_DAYS * DAY, unbroken=False)
    assert keeper.state


def test_people_are_told_for_how_long_and_a_private_server_keeps_everything(public, server):
    assert get(public(), "/api/server").json()["kept_days"] == {"tables": 30, "results": 400}
    assert found(server).state and get(server, "/api/server").json()["kept_days"] is None
    assert stored(server, "sweeps") == stored(server, "last_read") == 0


def test_an_address_has_its_share_of_bytes_and_a_refusal_costs_none(public):
    server = public(uploads=Rate(6, 0))
    phone, neighbour = Phone(server), coming_from("2001:db8:0:1ff::1")
    home, large = coming_from("2001:db8:0:100::1"), json.dumps(book()).encode().ljust(3 << 10)
    assert phone.refusal(BOOK, large[1:], "PUT", home) != "too_much_stored"
    phone.ask(BOOK, large, "PUT", home)
    assert phone.refusal(BOOK + "b", large, "PUT", neighbour) == "too_much_stored"
    assert phone.refusal("/api/circle-files", large, "POST", home) == "too_much_stored"
    assert phone.refusal(f"{BOOK}/saves", large, "POST", home) == "too_much_stored"
    phone.ask(BOOK + "b", large, "PUT", coming_from("2001:db8:0:200::1"))
    assert phone.ask(f"{BOOK}/json", headers=home)


def test_an_address_whose_imports_take_long_must_let_others_have_a_turn(public, monkeypatch):
    slow = SimpleNamespace(monotonic=count(0, imports.LONGEST_SECONDS - 1).__next__)
    monkeypatch.setattr(imports, "time", slow)
    phone = Phone(public())
    refusals = [phone.refusal("/api/circle-files", b"{}") for _ in range(3)]
    assert refusals[0] == refusals[1] != refusals[2] == "too_fast"
    assert phone.refusal("/api/circle-files", b"{}", "POST", coming_from("192.0.2.1")) == refusals[0]


def test_an_address_has_its_share_of_hands(public):
    server = public(hands=Rate(2, 0))
    waiting, first = host(server), dealt_alone(server)
    dealt_alone(server)
    assert greeting(server, first.code, first.secret)["key"] == "server.too_many_hands"
    waiting.do("fill_bots", level="novice").send("ready")
    while waiting.receive()["type"] != "problem":
        pass
    assert (waiting.messages[-1]["key"], waiting.messages[-1]["final"]) == ("server.too_many_hands", False)


def test_shares_hold_across_servers(public, database):
    one, other = (public(database, uploads=Rate(5, 0), sockets_by_address=2) for _ in range(2))
    large = json.dumps(book()).encode().ljust(3 << 10)
    Phone(one).ask(BOOK, large, "PUT")
    held = [host(one), host(one)]
    eventually(lambda: other.services.sockets.of("127.0.0.1") == 2)
    assert Phone(other).refusal(BOOK + "b", large, "PUT") == "too_much_stored"
    with pytest.raises(InvalidStatus):
        open_socket(other)
    open_socket(other, additional_headers=coming_from("192.0.2.1"))
    held[0].close()
    eventually(lambda: other.services.sockets.of("127.0.0.1") == 1)
    open_socket(other)


def test_metrics_count_on_their_own_port_and_name_nothing(public):
    server = public(metrics=("127.0.0.1", 0))
    player = host(server, solo=True, name="Wilhelmina").until(lambda me: me.info)
    assert get(server, "/metrics").status_code == 404
    text = httpx.get(f"http://127.0.0.1:{server.services.metrics_port}/metrics", trust_env=False).text
    figures = dict(line.rsplit(" ", 1) for line in text.splitlines() if line.startswith("zhaniao"))
    ones = "sockets", "tables", "hands_total", *(f'request_seconds_count{{status="{n}"}}' for n in (201, 404))
    assert {figures[f"zhaniao_{name}"] for name in ones} == {"1.0"}
    assert "Wilhelmina" not in text and player.room["code"] not in text and "/api" not in text


def test_the_owner_deletes_a_table_and_a_circle_while_people_are_at_them(public, store, capsys):
    server = public(**store)
    place = ["--data", str(server.config.data), *(["--database", store["database"]] if store else [])]
    table, bystander, keeper = host(server), host(server), found(server)
    member = keeper.at(keeper.ask("/tables", {}))
    keeper.add_book(book(), people=(0, None, None, None))
    links = f"https://mahjong.test/#/t/{table.code}", f"https://mahjong.test/#/c/{keeper.state['link']}"
    for kind, link, client in zip(("table", "circle"), links, (table, member), strict=True):
        assert not main(["delete", kind, link, "--yes", *place]) and "Ann" in capsys.readouterr().out
        eventually(lambda: client.room["code"] not in server.services.app.rooms.live)  # noqa: B023
        assert greeting(server, client.code, client.secret)["key"] == "server.no_room"
    assert [stored(server, kind) for kind in ("rooms", "circles", "books")] == [1, 0, 0]
    assert main(["delete", "table", table.code, "--yes", *place]) == 1

    Client(server, **bystander.key).do("fill_bots", level="novice")
    server.stop()
    digits = bystander.room["code"]
    assert not main(["delete", "table", f"{digits[:3]} {digits[3:]}", "--yes", *place])
    assert stored(server.start(), "rooms") == 0


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--private", "--public-url", "https://mahjong.test"], "ZHANIAO_PASSWORD"),
        (["--metrics", "99999"], "--metrics"),
        (["--offline-url", "javascript:alert(1)"], "--offline-url"),
        (["--offline-url", "//elsewhere.test"], "--offline-url"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, capsys, options, cause):
    assert main(["serve", "--no-browser", "--port", "0", "--data", str(tmp_path), *options]) == 1
    assert cause in capsys.readouterr().err


def test_one_variable_makes_a_server_public(monkeypatch, tmp_path):
    told = []

    def stop_here(config, **_):
        told.append(config)
        raise InputError("server.full")

    monkeypatch.setattr("zhaniao.server.hosting.Server", stop_here)
    monkeypatch.setenv("ZHANIAO_PUBLIC", "yes")
    main(["serve", "--port", "0", "--data", str(tmp_path), "--public-url", "https://mahjong.test"])
    [config] = told
    assert (config.public, config.limits, config.metrics) == (True, PUBLIC_LIMITS, ("127.0.0.1", 9464))


def test_only_the_named_phone_edition_may_send_a_book_and_nothing_else(own_server):
    server = own_server(offline_url="https://pages.test/zhaniao/")
    phone, ours, other = Phone(server), {"Origin": "https://pages.test"}, {"Origin": "https://other.test"}
    for method, body, status in (("OPTIONS", None, 204), ("PUT", book(), 201), ("PUT", {}, 400)):
        answer = phone.send(BOOK, body, method, ours)
        assert (answer.status_code, answer.headers["access-control-allow-origin"]) == (status, ours["Origin"])
        assert "access-control-allow-origin" not in phone.send(BOOK, body, method, other).headers
    assert phone.refusal(BOOK + "b", book(), "PUT", other) == "wrong_origin"
    assert phone.refusal(BOOK, None, "DELETE", ours) == "wrong_origin"
    assert phone.refusal("/api/tables", {"name": "Ann"}, "POST", ours) == "wrong_origin"
