"""Two servers on one database, with no proxy: every client here is as badly routed as the test can make it."""

from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server import circles
from tests.server.clients import Client, get, greeting, guest, host, play_hand, post
from tests.server.running import Running, eventually
from tests.server.scenes import QUIET, WINNING_HANDS, about_to_win, in_a_claim, script
from tests.server.several import Relay
from zhaniao.app.limits import Limits, Rate
from zhaniao.app.timing import Timing


@pytest.fixture
def start(database, tmp_path):
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(Running(tmp_path, **{"database": database} | settings))


@pytest.fixture
def pair(start):
    return start(), start()


def last_words(client):
    """Wait for its socket to be closed. The keys of the problems that it was told of first."""
    start = len(client.messages)
    with suppress(ConnectionClosed):
        while True:
            client.receive()
    return [message["key"] for message in client.messages[start:] if message["type"] == "problem"]


def moved(players, server):
    for player in players:
        player.server = server
        player.reconnect()
    return players


def state(player):
    player.sync()
    return player.info, player.events, player.prompt


def test_a_table_follows_its_latest_socket_with_the_answers_given_and_plays_on(pair):
    players = in_a_claim(pair[0])
    players[2].act("pung", tile="5p")
    before = [state(player) for player in players]
    Client(pair[1], players[0].room["code"])
    assert [last_words(player) for player in players] == [[]] * 4
    assert [state(player) for player in moved(players, pair[1])] == before
    play_hand(players)
    assert moved(players, pair[0])[0].room["results"]


def test_a_prompt_takes_one_answer_even_if_the_old_owner_has_heard_nothing(pair):
    dealer, *_ = about_to_win(pair[0])
    prompt = dealer.asked()["id"]
    pair[0].services.app.runtime.servers._hearers["epoch"].clear()
    Client(pair[1], **dealer.key).act("discard", tile="1m")
    dealer.send("act", prompt=prompt, action={"type": "win"})
    assert last_words(dealer) == [] and not dealer.saw("ended")
    dealer.connect()
    assert [event["tile"] for event in dealer.saw("discarded")] == ["1m"]
    assert dealer.refusal("act", prompt=prompt, action={"type": "win"}) == "stale"


def test_neither_reading_a_table_nor_being_refused_at_it_takes_it_over(pair):
    here, there = pair
    script(here, WINNING_HANDS, "5s")
    dealer = host(here, options=QUIET, solo=True).do("lock", locked=True)
    path, body = f"/api/tables/{dealer.code}", {"secret": dealer.secret, "prompt": dealer.asked()["id"]}
    assert get(there, f"{path}/invite", headers={"Seat-Secret": dealer.secret}).is_success
    assert (
        post(there, f"{path}/hint", body).raise_for_status().json() == post(here, f"{path}/hint", body).json()
    )
    assert greeting(there, dealer.code)["key"] == "server.locked"
    assert not there.services.app.rooms.live
    dealer.act("win")


def test_presence_is_known_to_other_servers_even_new_ones_and_ends_with_its_server(start, monkeypatch):
    monkeypatch.setattr("zhaniao.app.live.presences._REPEAT_SECONDS", 0.1)
    monkeypatch.setattr("zhaniao.app.live.presences._BELIEVED_SECONDS", 0.5)
    here = start()
    owner = host(here)
    friend = guest(owner, "Bo", sit=True)
    there = start(timing=Timing(code_life=0))

    def online():
        [table] = post(there, "/api/tables/mine", {"keys": [owner.key]}).json()
        return [member["online"] for member in table["members"]]

    eventually(lambda: online() == [True, True])
    eventually(lambda: get(there, f"/api/tables/{owner.room['code']}/invite").is_success)
    friend.close()
    eventually(lambda: online() == [True, False])
    here.stop()
    eventually(lambda: online() == [False, False])


def test_one_who_is_removed_from_a_circle_at_another_server_leaves_its_table_at_once(pair):
    phones = circles.four(pair[0])
    players = circles.played(phones)
    phones[0].server = pair[1]
    assert phones[0].points()["changsha"]["Ann"] == players[0].me["total"]
    phones[0].change("remove_person", person=1)
    assert last_words(players[1]) == ["circle.error.members_only"]
    assert players[0].sync() == []
    phones[0].ask("", method="DELETE")
    last_words(players[0])
    assert greeting(pair[0], players[0].code, circle_key=phones[0].key)["final"]


def test_a_book_is_written_through_both(pair):
    phone = circles.found(pair[0])
    phone.ask(path := "/api/books/" + "B" * 20, circles.book(), "PUT")
    for number in range(1, 5):
        phone.server = pair[number % 2]
        phone.save("B" * 20, "add", entry=circles.paid(f"row{number}", 0, 1, number))
    for phone.server in pair:
        assert phone.ask(path)["sheet"]["totals"] == [10, -10, 0, 0]


def test_guesses_at_one_server_count_at_the_other(start):
    here, there = (start(limits=Limits(guesses=Rate(3, 1e-9))) for _ in range(2))
    assert [greeting(server, "000000")["key"] for server in (here, here, there)] == ["server.no_room"] * 3
    for server in (here, there):
        eventually(lambda server=server: server.services.app.guesses._tokens("127.0.0.1") < 1)
        assert greeting(server, "000000")["key"] == "server.too_many_guesses"


@pytest.mark.parametrize("arrives", ["before the table is opened again", "after"])
def test_a_move_whose_commit_is_in_doubt_is_made_once_or_not_at_all(start, database, arrives):
    with Relay(database) as relay:
        dealer, *_ = players = about_to_win(start(database=relay.url))
        prompt, relay.break_at = dealer.asked(), b"EXECUTE put_values"
        dealer.send("act", prompt=prompt["id"], action={"type": "win"})
        assert last_words(dealer) == ["server.maybe_saved"]
        if arrives == "after":
            dealer.connect()
            relay.deliver()
            assert moved(players, start())[0].prompt == prompt
        else:
            relay.deliver()
            dealer.connect()
            assert len(dealer.until(lambda me: me.room["results"]).room["results"]) == 1


def test_while_the_database_is_down_moves_are_refused_and_play_goes_on_when_it_is_back(
    start, postgres, monkeypatch
):
    server = start()
    players = in_a_claim(server)
    players[1].act("pass")
    before = [state(player) for player in players]
    # However slow this machine is, the move comes before the server gives its tables up.
    monkeypatch.setattr("zhaniao.server.store.postgres.servers._SILENT_BEATS", 10**9)
    postgres.kill()
    try:
        assert (
            players[3].refusal("act", prompt=players[3].prompt["id"], action={"type": "win"}) == "no_database"
        )
        assert get(server, "/healthz").status_code == 503
        server.services.app.runtime.servers._silent_beats = 0
        monkeypatch.undo()
        assert last_words(players[0]) == ["server.no_database"]
        refused = greeting(server, **players[0].key)
        assert (refused["key"], refused["final"]) == ("server.no_database", False)
        assert post(server, "/api/score", {"hand": "1112223334446m", "win": "6m"}).is_success
    finally:
        postgres.start()
    eventually(lambda: get(server, "/healthz").is_success)
    assert [state(player) for player in moved(players, server)] == before
    play_hand(players)


def test_an_older_release_leaves_a_hand_that_it_cannot_replay_for_a_newer_one(
    start, postgres, database, monkeypatch
):
    newer = start()
    players = in_a_claim(newer)
    before = state(players[1])
    newer.stop()
    with postgres.connect() as connection:
        connection.execute("UPDATE owners SET release = '{99, 0, 0}'")
    server = start()
    with monkeypatch.context() as older:
        older.setattr("zhaniao.app.live.recovery.resume", lambda record: None)
        refused = greeting(server, **players[1].key)
        assert (refused["key"], refused["final"]) == ("server.newer_data", False)
    assert state(moved(players, server)[1]) == before
