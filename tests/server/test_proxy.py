"""Two servers behind the proxy, as compose.yaml has them."""

from contextlib import suppress
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from tests.server.clients import friends, get, greeting, host, keen, post, start
from tests.server.running import Running, eventually
from tests.server.scenes import QUIET
from tests.server.several import connected_at
from zhaniao.codec import plain
from zhaniao.record import loads, verify

ROOT = Path(__file__).parents[2]


@pytest.fixture
def pair(database, tmp_path):
    with Running(tmp_path, database=database) as one, Running(tmp_path, database=database) as other:
        yield one, other


def test_all_that_names_a_table_goes_to_one_server_and_both_get_tables(pair, proxy_for):
    proxy, seen = proxy_for(*pair), set()
    while len(seen) < 2:
        players = friends(proxy)
        [server] = [server for server in pair if players[0].room["code"] in connected_at(server)]
        seen.add(server)
        for named in (players[0].code, players[0].room["code"]) * 3:
            asked_at = server.services.asked_at
            assert get(proxy, f"/api/tables/{named}/invite").is_success
            assert server.services.asked_at > asked_at
        assert [player.sync() for player in players] == [[]] * 4


def test_sockets_that_name_no_table_do_not_snatch_it_from_each_other(pair, proxy_for):
    proxy = proxy_for(*pair)
    code = post(proxy, "/api/tables", {"name": "Ann"}).json()["code"]
    assert [greeting(proxy, code)["type"] for _ in range(12)] == ["welcome"] * 12
    assert (
        sum(len(live.connections.peers) for one in pair for live in one.services.app.rooms.live.values())
        == 12
    )


def test_servers_are_upgraded_one_at_a_time_under_a_hand(pair, proxy_for):
    proxy = proxy_for(*pair)
    players, answers = start(friends(proxy, options=QUIET)), []

    def answer(most):
        most += len(answers)
        while len(answers) < most and not players[0].room["results"]:
            for player in players:
                try:
                    player.sync()
                    if (prompt := player.prompt) and not prompt["forced"]:
                        player.send("act", prompt=prompt["id"], action=keen(prompt))
                        if not player.sync():
                            answers.append((player.seat, int(prompt["id"].split(".")[1]), keen(prompt)))
                except ConnectionClosed:
                    with suppress(ConnectionClosed, InvalidHandshake):
                        player.reconnect()

    for server in pair:
        server.stop()
        answer(5)
        server.start()
    answer(1000)
    record = loads(get(proxy, f"{players[0].hands}/1").content)
    assert verify(record) is None and not any(player.heard("notice") for player in players)
    moves = [[plain(move.action) for move in record.moves if move.seat == seat] for seat in range(4)]
    assert answers and all(moves[seat][number] == action for seat, number, action in answers)


def test_one_name_serves_the_phone_edition_and_a_server_that_cannot_save_still_says_so(
    own_server, proxy_for, tmp_path, monkeypatch
):
    (tmp_path / "index.html").write_text("offline")
    server = own_server()
    proxy = proxy_for(server, site=tmp_path)
    assert get(proxy, "/offline", follow_redirects=True).text == "offline"
    owner = host(proxy)

    monkeypatch.setattr("zhaniao.server.store.database.has_space", lambda path: False)
    eventually(lambda: '"status_code":503' in proxy.log.read_text())
    assert get(proxy, "/healthz").json()["key"] == "server.not_saved"
    assert post(proxy, "/api/score", {"hand": "1112223334446m", "win": "6m"}).json()["big"] == 2
    assert greeting(proxy, **owner.key)["type"] == "welcome"

    server.stop()
    assert (
        get(proxy, f"/api/tables/{owner.code}/invite", headers={"Seat-Secret": owner.secret}).status_code
        > 500
    )
    assert owner.secret not in proxy.log.read_text() and owner.code not in proxy.log.read_text()


def test_compose_runs_the_proxy_that_is_tested():
    compose, image = (Path(ROOT, name).read_text(encoding="utf-8") for name in ("compose.yaml", "Dockerfile"))
    assert "target: proxy" in compose and "AS proxy\nCOPY Caddyfile /etc/caddy/Caddyfile" in image
