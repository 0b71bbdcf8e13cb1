"""A page of another site that has pointed its name at this machine gets nothing."""

import json
import socket

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.server.clients import get, post


def named(name):
    return {"Host": name, "Origin": f"http://{name}"}


@pytest.mark.parametrize(
    "name", ["elsewhere.test", "127.0.0.1.elsewhere.test:8000", "localhost.test", "a.mahjong.test"]
)
def test_another_name_gets_no_page_no_table_and_no_socket(server, name):
    refused = post(server, "/api/tables", {"solo": True}, headers=named(name))
    assert refused.status_code == 403 and refused.json()["key"] == "host.wrong_name"
    assert get(server, "/", headers=named(name)).status_code == 403
    with (
        socket.create_connection(("127.0.0.1", server.port)) as line,
        pytest.raises(InvalidStatus, match="403"),
    ):
        connect(f"ws://{name}/ws", sock=line, origin=f"http://{name}")


def test_a_browser_is_told_in_words_how_to_add_the_name(server):
    page = get(
        server, "/", headers={"Host": "Pai.test:8000", "Accept": "text/html", "Accept-Language": "zh-CN"}
    )
    assert (
        page.headers["content-type"].startswith("text/plain") and "加上 --allow-host pai.test；" in page.text
    )


def test_its_own_names_and_any_address_are_answered(own_server, monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "Mei-PC")
    server = own_server(public_url="https://pai.test:8443")
    for name in (
        "localhost:1",
        "[::1]:8000",
        "192.168.1.23",
        "mei-pc.local:8000",
        "MEI-PC",
        "pai.test",
        "mahjong.test.",
    ):
        assert post(server, "/api/tables", {"solo": True}, headers=named(name)).status_code == 201, name
    with (
        socket.create_connection(("127.0.0.1", server.port)) as line,
        connect("ws://pai.test/ws", sock=line) as talk,
    ):
        talk.send('{"type":"ping"}')
        assert json.loads(talk.recv()) == {"type": "pong"}
