from contextlib import contextmanager

import pytest

from tests.server.clients import Client, get, host, play_hand, post, start
from tests.server.running import PATIENCE, rewrite
from tests.server.scenes import QUIET, about_to_win, between_hands, in_a_claim, script
from zhaniao.server.store.database import FILE_NAME


def state(player):
    player.sync()
    return player.info, player.events, player.view, player.prompt, player.room["results"]


@contextmanager
def failing_writes(server, collection="%"):
    """SQLite itself refuses the writes: all of them, or those to one collection."""

    def execute(statement):
        server.call(server.services.store.write(lambda data: data.execute(statement).close()))

    # Taking the absolute value of the least integer is an operational error, as a failing disk is.
    execute(
        f"CREATE TEMP TRIGGER failing BEFORE INSERT ON entries WHEN new.collection LIKE '{collection}' "
        "BEGIN SELECT abs(-9223372036854775807 - 1); END"
    )
    yield
    execute("DROP TRIGGER failing")


def test_a_restart_in_the_middle_of_a_claim_keeps_the_answers_given(own_server):
    server = own_server()
    dealer, chow, pung, win = players = in_a_claim(server)
    pung.act("pung", tile="5p")
    before = [state(player) for player in players]
    server.restart()
    for player in players:
        player.connect()
    assert [state(player) for player in players] == before
    assert pung.prompt is None
    chow.act("chow", tile="5p", low="4p")
    win.act("pass")
    assert dealer.until(lambda me: me.saw("melded")).saw("melded")[0]["seat"] == 2
    play_hand(players)


def test_a_restart_keeps_the_settlement_the_scores_and_the_vote(own_server):
    server = own_server()
    player = between_hands(server)[0].do("ready").propose("redraw")
    before = state(player), player.room["proposal"], player.me
    server.restart()
    player.connect()
    assert (state(player), player.room["proposal"], player.me) == before


def test_a_failed_write_refuses_the_action_and_leaves_the_game_whole(own_server):
    server = own_server()
    players = in_a_claim(server)
    players[1].act("pass")
    players[2].act("pass")
    before = [state(player) for player in players]
    with failing_writes(server):
        assert (
            players[3].refusal("act", prompt=players[3].prompt["id"], action={"type": "win"}) == "not_saved"
        )
        assert players[0].refusal("rename", name="Anna") == "not_saved"
        visitor = Client(server, players[0].code)
        assert visitor.refusal("join", name="Eve") == "not_saved" and not visitor.heard("granted")
        assert post(server, "/api/tables", {"solo": True}).status_code == 503
        players[3].reconnect()
        assert [state(player) for player in players] == before and players[0].me["name"] == "Ann"
    players[3].act("win")
    assert players[0].until(lambda me: me.room["results"]).room["results"][0]["winners"] == [players[3].id]


def test_the_health_check_fails_while_moves_do_even_if_its_own_trial_would_pass(own_server, monkeypatch):
    monkeypatch.setattr("zhaniao.server.store.batches._FAILING_SECONDS", PATIENCE)
    server = own_server()
    dealer, *_ = about_to_win(server)
    with failing_writes(server, "moves"):
        assert dealer.refusal("act", prompt=dealer.asked()["id"], action={"type": "win"}) == "not_saved"
        assert get(server, "/healthz").status_code == 503
    dealer.act("win")
    assert get(server, "/healthz").status_code == 200


def test_a_full_disk_is_a_clear_refusal(own_server):
    server = own_server()
    store = server.services.store
    server.call(store.write(lambda data: data.execute("PRAGMA max_page_count = 1").close()))
    answers = (
        post(server, "/api/tables", {"name": "Ann"}, headers={"Accept-Language": "zh-CN"}) for _ in range(100)
    )
    refusal = next(answer for answer in answers if answer.status_code != 201)
    assert refusal.status_code == 503 and "磁盘" in refusal.json()["error"]


def test_a_commit_that_the_system_refuses_is_undone_and_play_goes_on_after_it(own_server):
    resource = pytest.importorskip("resource")
    server = own_server()
    dealer, *_ = players = about_to_win(server)
    before, allowed = state(dealer), resource.getrlimit(resource.RLIMIT_FSIZE)
    log = server.config.data / f"{FILE_NAME}-wal"
    # No file may grow past the size of SQLite's log, to which a commit appends.
    resource.setrlimit(resource.RLIMIT_FSIZE, (log.stat().st_size, allowed[1]))
    try:
        for _ in range(2):
            assert dealer.refusal("act", prompt=dealer.prompt["id"], action={"type": "win"}) == "not_saved"
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, allowed)
    assert state(dealer) == before
    dealer.act("discard", tile="1m")
    server.restart()
    for player in players:
        player.connect()
    assert [event["tile"] for event in dealer.saw("discarded")] == ["1m"] and not dealer.heard("notice")


def test_a_bot_waits_for_the_disk(own_server):
    server = own_server()
    script(server, ["123456789m123p5s"], "5s")
    me = host(server, "changsha", QUIET, solo=True)
    me.asked()
    with failing_writes(server, "moves"):
        me.do("autopilot", on=True).until(lambda me: me.heard("notice"))
        assert me.heard("notice")[0]["kind"] == "not_saved" and not me.saw("ended")
    me.until(lambda me: me.room["results"])


@pytest.mark.parametrize("restart", [False, True])
def test_a_hand_that_ended_is_counted_once_even_if_that_first_fails(own_server, restart):
    server = own_server()
    dealer, *_ = about_to_win(server)
    with failing_writes(server, "matches"):
        dealer.act("win").until(lambda me: me.heard("notice"))
        assert dealer.saw("ended") and dealer.room["results"] == []
        if restart:
            dealer.server.services.app.rooms.live[dealer.room["code"]].stop()
    if restart:
        server.restart()
        dealer.connect()
    dealer.until(lambda me: me.room["results"])
    assert len(dealer.room["results"]) == 1 and dealer.me["total"] == dealer.view["points"][0]


@pytest.mark.parametrize(
    ("old", "new"), [(b'"how":"discard"', b'"how":"other"'), (b'"discarded"', b'"unheard_of"')]
)
def test_a_hand_that_the_rules_now_play_otherwise_is_void_and_the_match_stays(own_server, old, new):
    server = own_server()
    players = between_hands(server)
    script(server, [], "5p")
    start(players)[0].act("discard", tile="5p")
    total = players[0].me["total"]
    server.stop()
    rewrite(server.config.data, "moves", lambda step: step.replace(old, new))
    server.start()
    for player in players:
        player.connect()
        assert player.next("notice")["kind"] == "void_hand"
    assert (players[0].info["id"], players[0].info["number"], players[0].me["total"]) == (3, 2, total)
    play_hand(players)
