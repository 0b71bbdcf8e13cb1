"""A match is kept apart from its table, and its players can always find it."""

import sqlite3
import time
from contextlib import closing

import pytest

from tests.server.clients import Client, get, greeting, guest, host, play_hand, post, start
from tests.server.scenes import QUIET, WINNING_HANDS, about_to_win, agreed_by, dealer_wins, in_a_claim, script
from zhaniao.app import housekeeping
from zhaniao.app.live.deletion import delete_table
from zhaniao.app.matches import storage
from zhaniao.app.matches.model import Win
from zhaniao.record import loads, verify
from zhaniao.server.store.database import FILE_NAME


def mine(player):
    return post(player.server, "/api/matches/mine", {"keys": [player.key]}).json()


def ranking(match):
    return [(member["name"], member["total"]) for member in match["members"]]


def write(server, work):
    return server.call(server.services.store.write(work))


def test_a_match_outlives_a_rematch_and_its_table(server):
    began = time.time()
    owner, second, *_ = dealer_wins(about_to_win(server, QUIET | {"birds": 0}, hands=1))
    match = owner.match()
    assert ranking(match) == [("Ann", 6), ("Bo", -2), ("Chen", -2), ("Di", -2)] and match["finished"]
    assert began <= match["started"] <= match["results"][0]["ended"] <= time.time()
    assert match["rules"] == [{"preset": "changsha", "options": QUIET | {"birds": 0}}]
    assert second.do("rematch").do("rename", name="Bob").refusal("delete_table") == "host_only"
    owner.send("delete_table")
    while (message := second.receive())["type"] != "problem":
        pass
    assert (message["key"], message["final"]) == ("server.table_deleted", True)
    assert greeting(server, owner.code, owner.secret)["key"] == "server.no_room"
    assert [(found["id"], found["you"]) for found in mine(second)] == [(match["id"], second.id)]
    page = f"/api/matches/{match['id']}"
    assert get(server, page).json() == match
    assert verify(loads(get(server, f"{page}/hands/1").content)) is None
    assert get(server, f"{page}/hands/1/company").json()["members"] == match["members"]


def test_deleting_a_table_finishes_its_match_as_it_stands_and_shows_no_wall(server):
    owner, *_ = start(dealer_wins(about_to_win(server)))
    assert not owner.match()["finished"]
    owner.send("delete_table")
    while owner.receive()["type"] != "problem":
        pass
    assert owner.match()["finished"] and len(owner.match()["results"]) == 1
    assert get(server, f"/api/matches/{owner.room['match_id']}/hands/2/proof").status_code == 404


def test_a_hand_is_stored_with_all_that_statistics_need(server):
    options = {"birds": 0, "opening_wins": ["no_258"]}
    script(server, ["147m147p14789s99m", "111333m444666p9s"], "9s", options)
    owner = host(server, "changsha", options)
    dealer, second, *others = start([owner, *(guest(owner, name, sit=True) for name in "BCD")])
    second.act("declare", kind="opening")
    for player in (dealer, *others):
        if player.sync() or (player.prompt and player.offered("pass")):
            player.act("pass")
    dealer.until(lambda me: me.prompt and me.offered("discard")).act("discard", tile="9s")
    second.act("win")
    for player in others:
        if player.sync() or player.prompt:
            player.act("pass")
    second.until(lambda me: me.room["results"])
    [hand] = write(server, lambda data: storage.find(data, second.room["match_id"])).hands
    assert hand.wins == (Win(second.id, dealer.id, "discard", 1, ("all_pungs",), 7),)
    assert Win(second.id, None, "opening", 1, ("no_258",), 4) in hand.declared


def test_the_ranking_has_those_who_played_and_nobody_else(server):
    *staying, going = players = about_to_win(server, hands=1)
    eve = guest(going, "Eve").propose("swap_in", member=staying[1].id)
    agreed_by(players)
    before = dealer_wins(players, eve)[0].match()
    going.do("leave")
    assert eve.me["chair"] == 1 and eve.match() == before
    assert sorted(name for name, _ in ranking(before)) == ["Ann", "Bo", "Chen", "Di"] and mine(eve) == []


def test_a_bot_keeps_its_name_when_another_goes(server):
    script(server, WINNING_HANDS, "5s")
    owner = dealer_wins(start([host(server, "changsha", QUIET, hands=1).do("fill_bots", level="novice")]))[0]
    first, *kept = owner.room["chairs"][1:]
    guest(owner, "Eve").propose("swap_in", member=first)
    owner.vote().do("rematch")
    assert [owner.member(bot)["bot_number"] for bot in kept] == [1, 2]


def test_a_downloaded_solo_hand_has_names_and_ones_own_seat(server):
    script(server, ["147m147p14789s99m", *WINNING_HANDS], "9p5s")
    me = host(server, "changsha", QUIET, solo=True, name="")
    play_hand([me])
    play_hand(start([me]))
    data = get(server, f"{me.hands}/2", headers={"Accept-Language": "en"}).content
    record = loads(data)
    assert (record.names, record.seat) == (("Magpie", "Thrush", "Oriole", "Player"), 3)
    assert post(server, "/api/replay", content=data).json()["seat"] == 3


def test_a_replay_has_each_seats_feed_as_it_was_sent(server):
    players = in_a_claim(server)
    play_hand(players)
    record = get(server, f"{players[0].hands}/1").content
    feeds = post(server, "/api/replay", content=record).json()["feeds"]
    assert [[sighting for sighting in feed if sighting] for feed in feeds] == [one.events for one in players]


def test_a_record_says_which_moves_a_bot_made_for_a_person(own_server):
    server = own_server()
    script(server, ["147m147p14789s99m", "147m147p147s2299s", "123456789m123p5s"], "9p1p5s")
    owner = host(server, "changsha", QUIET)
    dealer, second, *_ = players = start([owner, *(guest(owner, name, sit=True) for name in "BCD")])
    dealer.act("discard", tile="9p")
    second.do("autopilot", on=True).until(lambda me: len(me.saw("discarded")) == 2).do("autopilot", on=False)
    server.restart()
    for player in players:
        player.connect()
    play_hand(players)
    record = loads(get(server, f"{owner.hands}/1").content)
    assert [record.moves[number].seat for number in record.automatic] == [1] and record.version == 2


def test_one_who_leaves_comes_back_to_the_same_score(server):
    *_, going = dealer_wins(about_to_win(server))
    member, total = going.id, going.me["total"]
    going.do("leave")
    assert Client(server, going.code).refusal("join", name="Di") == "name_in_scores"
    going.rejoined().do("join", name="Di")
    assert (going.id, going.me["total"]) == (member, total) and total < 0
    assert [one["name"] for one in going.room["members"]].count("Di") == 1 and len(mine(going)) == 1


def test_a_seat_takes_its_matches_to_another_browser(server):
    owner, *_ = dealer_wins(about_to_win(server, hands=1))
    owner.do("rematch")
    new = guest(owner, "New phone").do("recover", recovery=owner.recovery)
    assert new.id == 1 and len(new.room["members"]) == 4 and len(mine(new)) == 1


def test_housekeeping_lists_and_deletes_whole_tables_and_matches(own_server):
    server = own_server()
    owner, *_ = start(dealer_wins(about_to_win(server)))
    server.restart()
    [table], [match] = write(
        server, lambda data: (list(housekeeping.list_tables(data)), list(housekeeping.list_matches(data)))
    )
    assert (table.id, match.id) == (owner.room["code"], owner.room["match_id"])
    assert table.names == ("Ann", "Bo", "Chen", "Di") == tuple(sorted(match.names))
    write(server, lambda data: delete_table(data, table.id))
    write(server, lambda data: storage.delete(data, match.id))
    assert write(server, lambda data: data.execute("SELECT collection FROM entries").fetchall()) == []


def flip_a_bit(server, collection):
    server.stop()
    with closing(sqlite3.connect(server.config.data / FILE_NAME)) as database, database:
        query = "SELECT key, value FROM entries WHERE collection = ? ORDER BY key DESC"
        key, value = database.execute(query, [collection]).fetchone()
        flipped = value[:30] + bytes([value[30] ^ 1]) + value[31:]
        database.execute(
            "UPDATE entries SET value = ? WHERE collection = ? AND key = ?", [flipped, collection, key]
        )
    server.start()


def test_a_damaged_record_costs_that_replay_alone(own_server):
    server = own_server()
    players = dealer_wins(about_to_win(server))
    script(server, WINNING_HANDS, "5s")
    before = dealer_wins(start(players))[0].match()
    flip_a_bit(server, storage.RECORDS)
    for player in players:
        player.connect()
    hands = players[0].hands
    assert get(server, f"{hands}/1").status_code == 200 and players[0].match() == before
    assert get(server, f"{hands}/2").json()["key"] == "server.record_damaged"
    assert write(server, housekeeping.unreadable) == 1 and start(players)[0].info["number"] == 3


@pytest.mark.parametrize("collection", ["moves", "hands_in_play"])
def test_a_damaged_move_voids_its_hand_and_says_why(own_server, collection):
    server = own_server()
    players = dealer_wins(about_to_win(server))
    script(server, [], "5p")
    total = start(players)[0].act("discard", tile="5p").me["total"]
    flip_a_bit(server, collection)
    players[0].connect()
    assert players[0].next("notice")["kind"] == "void_damaged" and players[0].me["total"] == total
