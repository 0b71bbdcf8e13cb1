import json
import socket
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.uri import parse_uri

from tests.server.clients import Client, friends, get, guest, host, open_socket, play_hand, post, start
from tests.server.running import UNLIMITED, eventually
from zhaniao.app.limits import Limiter, Limits, Rate
from zhaniao.app.refusals import TooMany
from zhaniao.app.timing import Timing
from zhaniao.server.store.database import FILE_NAME

NEVER = 1e-9


def hello(server, code, secret=None, **options):
    """The first answer to a greeting."""
    opened = open_socket(server, **options)
    opened.send(json.dumps({"type": "hello", "code": code, "secret": secret}))
    return json.loads(opened.recv())


def test_a_bucket_refills_at_its_rate_and_no_further_than_its_burst(monkeypatch):
    now = 0
    monkeypatch.setattr("zhaniao.app.limits.time", SimpleNamespace(monotonic=lambda: now))
    limiter = Limiter(Rate(2, 0.5))

    def granted():
        for count in range(10):
            try:
                limiter.charge("home")
            except TooMany:
                return count
        return None

    assert granted() == 2
    limiter.charge("elsewhere")
    now = 3
    assert granted() == 1
    now = 1000
    assert granted() == 2


def test_the_defaults_have_room_for_a_large_household(own_server):
    server = own_server(limits=Limits())
    for _ in range(3):
        players = start(friends(server))
        for player in (*players, guest(players[0], "Eve")):
            player.reconnect()
            assert get(server, f"/api/tables/{player.code}/invite").status_code == 200


def test_guessing_codes_stops_but_a_seats_secret_still_works(own_server):
    server = own_server(limits=Limits(guesses=Rate(3, NEVER)))
    owner = host(server)
    digits = owner.room["code"]
    visitor = Client(server, digits)
    assert hello(server, "1") | {"error": ""} == {
        "type": "problem",
        "key": "server.no_room",
        "arguments": {},
        "error": "",
        "final": True,
    }
    assert get(server, "/api/tables/2/invite").status_code == 404
    assert visitor.refusal("recover", recovery="AAAA-AAAA") == "wrong_recovery"
    for code, secret in [("3", None), ("3", "x"), (digits, None), (digits, "x")]:
        assert hello(server, code, secret)["key"] == "server.too_many_guesses"
    assert get(server, f"/api/tables/{digits}/invite").status_code == 429
    assert get(server, f"/api/tables/{owner.code}/invite").status_code == 200
    assert (
        get(server, f"/api/tables/{digits}/invite", headers={"Seat-Secret": owner.secret}).status_code == 200
    )
    assert visitor.refusal("recover", recovery=owner.recovery) == "too_many_guesses"
    assert owner.reconnect()["you"]["member"] == 1


def test_a_password_is_asked_only_for_opening_and_cannot_be_guessed_at(own_server):
    server = own_server(password="芝麻", limits=Limits(guesses=Rate(2, NEVER)))
    assert get(server, "/api/server").json()["password"] is True
    assert guest(host(server, password="芝麻"), "Bo").id == 2
    tries = [
        post(server, "/api/tables", {"solo": True, "password": typed}) for typed in ("", "a", "b", "芝麻")
    ]
    assert [answer.status_code for answer in tries] == [403, 403, 403, 429]


@pytest.mark.parametrize("trusted", [False, True])
def test_only_a_trusted_proxy_may_name_the_client(own_server, trusted):
    server = own_server(limits=Limits(openings=Rate(1, NEVER)), trusted_proxies=("127.0.0.1",) * trusted)
    clients = ["192.0.2.1", "192.0.2.1", "2001:db8::1", "2001:db8::2", "2001:db8:1::1"]
    answers = [
        post(server, "/api/tables", {"name": "A"}, headers={"X-Forwarded-For": who}) for who in clients
    ]
    assert [answer.status_code for answer in answers] == (
        [201, 429, 201, 429, 201] if trusted else [201] + [429] * 4
    )


def test_requests_and_messages_are_limited_in_rate(own_server):
    server = own_server(limits=Limits(requests=Rate(3, NEVER), messages=Rate(5, 50)))
    owner = host(server)
    assert [get(server, "/api/server").status_code for _ in range(2)] == [200, 429]
    assert get(server, "/healthz").status_code == 200
    for _ in range(400):
        owner.send("ping")
    while (message := owner.receive())["type"] == "pong":
        pass
    assert message["key"] == "server.too_fast"


def test_a_large_body_is_refused(server):
    assert post(server, "/api/tables", content=b" " * 70_000).status_code == 413


def test_sockets_are_limited_and_visitors_cannot_keep_a_player_out(own_server):
    server = own_server(limits=Limits(visitors=1, sockets_by_member=2, sockets_by_address=4))
    owner = host(server)
    Client(server, owner.code)
    assert hello(server, owner.code)["key"] == "server.room_full"
    eventually(lambda: len(server.services.sockets) == 2)
    for _ in range(2):
        Client(server, owner.code, owner.secret)
    assert owner.receive()["key"] == "server.too_many_windows"
    eventually(lambda: len(server.services.sockets) == 3)
    open_socket(server)
    with pytest.raises(InvalidStatus):
        open_socket(server)


def test_a_room_takes_twelve_people(server):
    owner = host(server)
    for number in range(11):
        guest(owner, str(number))
    assert Client(server, owner.code).refusal("join", name="Late") == "room_full"


def test_an_empty_room_makes_way_in_memory_but_never_on_disk(own_server):
    server = own_server(limits=Limits(live_rooms=1, stored_rooms=2))

    def vacate(owner):
        owner.close()
        eventually(lambda: all(live.empty for live in server.services.app.rooms.live.values()))
        return owner

    first = host(server)
    assert post(server, "/api/tables", {"solo": True}).json()["key"] == "server.full"
    vacate(first)
    second = vacate(host(server))
    assert post(server, "/api/tables", {"solo": True}).json()["key"] == "server.store_full"
    with closing(sqlite3.connect(server.config.data / FILE_NAME)) as database, database:
        database.execute("UPDATE entries SET saved = 0")
    assert post(server, "/api/tables", {"solo": True}).json()["key"] == "server.store_full"
    assert first.connect()["you"]["member"] == 1
    vacate(first)
    assert second.connect()["you"]["member"] == 1


def test_a_silent_socket_is_closed(own_server):
    silent = open_socket(own_server(timing=Timing(hello=0.01)))
    assert json.loads(silent.recv())["key"] == "server.hello_first"
    with pytest.raises(ConnectionClosed):
        silent.recv()


def test_a_client_that_stops_reading_is_cut_off_and_delays_nobody(own_server):
    server = own_server(limits=Limits(messages=UNLIMITED, unsent_messages=20))
    owner = host(server).do("fill_bots", level="novice")
    live = server.services.app.rooms.live[owner.room["code"]]
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", server.port))
    with closing(narrow):
        stalled = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/ws"))
        stalled.send_request(stalled.connect())
        narrow.sendall(b"".join(stalled.data_to_send()))
        while not stalled.events_received():
            stalled.receive_data(narrow.recv(1024))
        stalled.send_text(json.dumps({"type": "hello", "code": owner.code}).encode())
        narrow.sendall(b"".join(stalled.data_to_send()))
        eventually(lambda: len(live.connections.peers) == 2)
        peer = live.connections.peers[1]

        async def fill_the_buffers():
            peer.send_text("x" * 2**24)

        server.call(fill_the_buffers())
        play_hand(start([owner]))
        for number in range(20):
            owner.do("rename", name=str(number))
        eventually(lambda: peer not in live.connections.peers)
