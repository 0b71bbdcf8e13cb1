"""Leaving a table and coming back to it, and what nobody may do to one who is away."""

import pytest

from tests.server.clients import Client, friends, greeting, guest, host, play_hand, start
from tests.server.running import Running
from tests.server.scenes import QUIET, about_to_win, agreed_by, between_hands, dealer_wins
from zhaniao.app.timing import Timing


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Running(
        tmp_path_factory.mktemp("data"), timing=Timing(scale=0, absence=0.02, clock_second=0.002)
    ) as one:
        yield one


def gone(watcher, *players):
    for player in players:
        player.close()
        watcher.until(lambda me, player=player: me.member(player.id)["absent"])


@pytest.mark.parametrize("scene", [friends, between_hands])
def test_one_who_leaves_a_locked_table_comes_back_by_its_link(server, scene):
    owner, *_, di = scene(server)
    member = di.id
    owner.do("lock", locked=True)
    assert di.do("leave").rejoined().you["former"] == "Di"
    di.do("join", name="", sit=True)
    assert (di.id, di.me["name"], di.me["chair"]) == (member, "Di", 3)
    assert greeting(server, owner.code)["key"] == "server.locked"


def by_secret(di, others):
    return di.do("join", name="New phone 7")


def by_code(di, others):
    return Client(di.server, di.code).do("recover", recovery=di.recovery)


def by_approval(di, others):
    new = guest(di, "New phone 7").propose("take_back", member=4)
    agreed_by(others)
    return new.until(lambda me: me.id == 4)


@pytest.mark.parametrize("way", [by_secret, by_code, by_approval])
def test_every_way_back_brings_the_name_the_score_and_the_chair(server, way):
    *others, di = between_hands(server)
    total = di.me["total"]
    back = way(di.do("leave"), others)
    assert (back.id, back.me["name"], back.me["total"], back.me["chair"]) == (4, "Di", total, 3)
    assert not back.me["ready"] and not any(one["bot"] and not one["left"] for one in back.room["members"])


def test_a_chair_comes_back_after_the_hand_that_its_bot_was_dealt(server):
    *others, di = between_hands(server)
    di.do("leave")
    start(others)
    di.do("join", name="")
    assert (di.me["chair"], di.me["chair_kept"], di.seat) == (None, True, None)
    play_hand(others)
    assert di.until(lambda me: me.room["played"] == 2).me["chair"] == 3


def test_a_chair_that_another_has_taken_is_not_given_back(server):
    *others, di = between_hands(server)
    di.do("leave")
    eve = guest(di, "Eve")
    eve.propose("swap_in", member=eve.room["chairs"][3])
    agreed_by(others)
    assert di.do("join", name="").me["chair"] is None and di.room["chairs"][3] == eve.id


def test_lending_a_browser_or_asking_for_a_seat_costs_nobody_their_score(server):
    ann, bo, chen, di = between_hands(server)
    guest(ann, "Eve").propose("swap_in", member=di.id)
    agreed_by([ann, bo, chen, di])
    gone(di, bo)
    assert di.refusal("propose", motion={"type": "take_back", "member": bo.id}) == "own_score"
    own = di.recovery
    assert di.do("recover", recovery=bo.recovery).id == bo.id
    assert Client(server, ann.code).do("recover", recovery=own).me["name"] == "Di"


def test_a_second_browser_that_has_left_is_no_way_back_after_a_send_away(server):
    owner = host(server)
    spare, eve = guest(owner, "Spare").do("leave"), guest(owner, "Eve")
    owner.do("remove", member=eve.id)
    assert greeting(server, spare.code, spare.secret)["key"] == "server.new_link"
    assert greeting(server, spare.code, recovery=spare.recovery)["key"] == "server.wrong_recovery"
    assert not owner.room["code_works"]


def test_a_stand_in_cannot_send_the_host_away_but_a_bot_can_keep_the_hosts_chair(server):
    ann, *others = friends(server, "changsha", QUIET)
    gone(others[0], ann)
    assert others[0].refusal("remove", member=ann.id) == "host_stays"
    others[0].do("autopilot", on=True, member=ann.id)
    start(others)
    assert ann.id not in others[0].info["members"]
    ann.connect()
    play_hand(others)
    assert ann.until(lambda me: me.room["played"]).me["chair"] == 0 and ann.me["total"] == 0


def test_a_rematch_waits_for_friends_who_went_home_on_autopilot_and_ends_outside_birds(server):
    ann, bo, *away = players = about_to_win(server, QUIET | {"outside_birds": 1}, hands=1)
    eve = guest(ann, "Eve").propose("turn_outside")
    agreed_by(players)
    for player in away:
        player.do("autopilot", on=True)
    assert dealer_wins(players, eve)[0].member(eve.id)["outside"]
    gone(ann, *away)
    ann.do("rematch")
    assert bo.do("rematch").room["stage"] == "waiting" and not bo.member(eve.id)["outside"]


def test_new_rules_end_the_outside_birds_of_a_watcher_who_was_not_asked(server):
    options = QUIET | {"outside_birds": 1}
    ann, *others = players = between_hands(server, options)
    eve = guest(ann, "Eve").propose("turn_outside")
    agreed_by(players)
    assert ann.member(eve.id)["outside"]
    ann.propose("change_rules", rules={"options": options | {"base": 3}}, hands=8)
    agreed_by(others)
    assert eve.id not in start(players)[0].info["members"]


@pytest.mark.parametrize("by", ["autopilot", "clock"])
def test_a_bot_stakes_nothing_for_a_person(server, by):
    ann = host(server, options=QUIET | {"piao": "free"}).do("fill_bots", level="veteran")
    if by == "clock":
        ann.do("configure", settings=ann.room["settings"] | {"clock": 5})
    else:
        ann.do("autopilot", on=True)
    ann.do("ready").until(lambda me: me.saw("dealt"))
    assert ann.view["players"][ann.seat]["stake"] == 0


def test_a_visitor_overhears_no_chat(server):
    ann = host(server)
    visitor, bo = Client(server, ann.room["code"]), guest(ann, "Bo")
    ann.do("chat", text="psst").do("say", phrase="hello")
    visitor.sync()
    assert bo.next("chatted") and not visitor.heard("chatted") and not visitor.heard("said")


@pytest.mark.parametrize("way", [by_code, by_approval])
def test_the_old_phone_at_a_locked_table_is_told_that_its_seat_has_moved(server, way):
    *others, di = between_hands(server)
    gone(others[0], di)
    way(di, others)
    others[0].do("lock", locked=True)
    assert greeting(server, di.code, di.secret)["key"] == "server.seat_moved"
    assert greeting(server, di.code)["key"] == "server.locked"


def test_a_phone_that_is_connected_hears_at_once_that_its_seat_has_moved(server):
    owner, *_, di = friends(server)
    owner.do("lock", locked=True)
    assert greeting(server, di.code, recovery=di.recovery)["type"] == "granted"
    while (message := di.receive())["type"] != "problem":
        pass
    assert (message["key"], message["final"]) == ("server.seat_moved", True)
