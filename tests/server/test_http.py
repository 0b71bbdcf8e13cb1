import json

import pytest
from websockets.exceptions import InvalidStatus

from tests.server.clients import get, open_socket, post
from zhaniao.server.routes import client_files
from zhaniao.server.schema import schema


@pytest.fixture
def built(tmp_path, monkeypatch):
    (tmp_path / "static" / "assets").mkdir(parents=True)
    (tmp_path / "static" / "index.html").write_text("<title>扎鸟</title>", encoding="utf-8")
    (tmp_path / "static" / "assets" / "main-1a2b.js").write_text("deal();" * 1000)
    (tmp_path / "private.json").write_text("{}")
    monkeypatch.setattr(client_files, "FOLDER", tmp_path / "static")


def test_the_page_is_revalidated_and_hashed_assets_are_kept(server, built):
    page, script = get(server, "/"), get(server, "/assets/main-1a2b.js")
    assert page.text == "<title>扎鸟</title>" and page.headers["cache-control"] == "no-cache"
    assert "immutable" in script.headers["cache-control"] and "javascript" in script.headers["content-type"]
    assert script.text == "deal();" * 1000 and script.num_bytes_downloaded < 200
    assert (
        get(server, "/assets/main-1a2b.js", headers={"Accept-Encoding": "identity"}).num_bytes_downloaded
        == 7000
    )


@pytest.mark.parametrize(
    "path",
    [
        "/assets/..%2f..%2fprivate.json",
        "/%2e%2e/private.json",
        "/assets",
        "/a%00.js",
        "/api/x",
        "/index.html/x",
        "/" + "a" * 300,
    ],
)
def test_nothing_else_is_served(server, built, path):
    response = get(server, path)
    assert response.status_code == 404 and response.json()["key"] == "server.no_page"


def test_a_client_that_is_not_built_says_so(server, tmp_path, monkeypatch):
    monkeypatch.setattr(client_files, "FOLDER", tmp_path)
    assert "npm run build" in get(server, "/").json()["error"]


@pytest.mark.parametrize("path", ["/", "/healthz", "/api/server", "/missing"])
def test_every_response_has_a_strict_policy(server, built, path):
    headers = get(server, path, headers={"Host": "x; script-src *"}).headers
    policy = headers["content-security-policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy and "*" not in policy and headers["x-content-type-options"] == "nosniff"


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "http://127.0.0.1:1", "null", ""])
def test_a_page_of_another_origin_gets_no_socket_and_no_table(server, origin):
    with pytest.raises(InvalidStatus, match="403"):
        open_socket(server, origin=origin)
    assert post(server, "/api/tables", {"solo": True}, headers={"Origin": origin}).status_code == 403


def test_our_own_and_the_public_origin_get_a_socket(own_server):
    server = own_server(public_url="https://mahjong.test")
    for origin in (server.url, "https://mahjong.test"):
        socket = open_socket(server, origin=origin)
        socket.send('{"type":"ping"}')
        assert json.loads(socket.recv()) == {"type": "pong"}


@pytest.mark.parametrize(
    ("accepted", "word"),
    [("zh-Hant", "頁"), ("zh-CN,zh;q=0.9", "页"), ("en;q=0.2, zh-TW", "頁"), ("fr", "nothing")],
)
def test_an_error_is_in_the_language_asked_for(server, accepted, word):
    assert word in get(server, "/missing", headers={"Accept-Language": accepted}).json()["error"]


def test_the_schema_requires_what_is_always_sent_and_no_more():
    types = schema()["$defs"]
    assert "river" in types["Player"]["required"] and types["Hello"]["required"] == ["type", "code"]
    assert {"$ref": "#/$defs/Update"} in types["ServerMessage"]["anyOf"]
