import time

import pytest

from tests.server.clients import Client, guest, play_hand, start
from tests.server.running import Running, eventually
from tests.server.scenes import (
    QUIET,
    about_to_win,
    agreed_by,
    between_hands,
    dealt,
    in_a_claim,
)
from tests.support.script import scripted_wall
from zhaniao.app.timing import Timing, showing_time
from zhaniao.engine.deal import Deal
from zhaniao.rules import get_rules

NO_CLAIMS = ["147m147p14789s99m", "147m147p147s2299s", "369m369p369s1188m", "258m119p258s3366m"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    timing = Timing(scale=0, unclaimed=0.05, clock_second=0.05, absence=0.05, idle=0.1)
    with Running(tmp_path_factory.mktemp("data"), timing=timing) as running:
        yield running


def test_the_clock_has_a_bot_make_one_move(server):
    dealer, second, *_ = about_to_win(server)
    assert dealer.asked()["seconds"] is None
    dealer.do("configure", settings=dealer.room["settings"] | {"clock": 5})
    dealer.until(lambda me: me.room["results"] and me.heard("notice"))
    assert any(update["prompt"] and update["prompt"]["seconds"] for update in dealer.heard("update"))
    assert dealer.heard("notice")[0]["kind"] == "timed_out" and not dealer.me["autopilot"]
    second.sync()
    assert second.room["results"][0]["winners"] == [dealer.id] and not second.heard("notice")


def test_without_assist_a_discard_passes_by_itself(server):
    dealer, second, *_ = dealt(server, [], "5p", QUIET | {"assist": False})
    dealer.act("discard", tile="5p")
    assert {"type": "win"} in second.asked()["offers"] and second.prompt["seconds"] <= 0.05
    second.until(lambda me: me.saw("drew"))
    assert second.asked()["seconds"] is None


@pytest.mark.parametrize("line", ["closed", "silent"])
def test_a_discard_does_not_pass_by_itself_for_one_who_has_not_seen_it(server, line):
    dealer, second, third, _ = dealt(server, [], "5p", QUIET | {"assist": False})
    second.close()
    dealer.until(lambda me: not me.member(second.id)["online"])
    if line == "silent":
        second = Client(server, second.code, second.secret, confirms=True)
    dealer.act("discard", tile="5p")
    third.asked()
    third.until(lambda me: me.prompt is None)
    assert prompts(server, dealer)[1].task is None and not third.saw("drew_unseen")[1:]
    if line == "silent":
        second.do("seen", prompt=second.asked()["id"])
    else:
        second.connect()
    second.until(lambda me: me.saw("drew"))


def test_a_pause_stops_people_and_bots(server):
    dealer, second, *_ = about_to_win(server)
    second.do("pause", paused=True)
    assert dealer.refusal("act", prompt=dealer.asked()["id"], action={"type": "win"}) == "paused"
    dealer.do("autopilot", on=True)
    assert timers(server, dealer) == [] and dealer.room["paused_by"] == second.id
    dealer.do("pause", paused=False).until(lambda me: me.saw("ended"))


def prompts(server, player):
    return server.services.app.rooms.live[player.room["code"]]._broadcast._hand_broadcast.prompts.open


def timers(server, player):
    return [prompt.task for prompt in prompts(server, player).values() if prompt.task]


def test_an_absent_seat_may_go_to_a_bot_until_its_owner_returns(server):
    dealer, *others = about_to_win(server)
    assert others[0].refusal("autopilot", on=True, member=dealer.id) == "not_absent"
    dealer.close()
    others[0].until(lambda me: me.member(dealer.id)["absent"]).do("autopilot", on=True, member=dealer.id)
    others[0].until(lambda me: me.room["results"])
    play_hand(start(others))
    assert dealer.connect()["room"]["members"][0]["autopilot"] is False


def test_the_others_stand_in_for_an_absent_host_but_not_for_its_consent_to_new_rules(server):
    owner, *others = between_hands(server)
    owner.close()
    others[0].until(lambda me: me.member(owner.id)["absent"])
    others[0].do("configure", settings=others[0].room["settings"] | {"pace": "slow"})
    others[0].propose("change_rules", rules={}, hands=8)
    agreed_by(others[1:])
    assert others[2].room["proposal"]["waiting"] == [owner.id]
    others[0].vote(agree=False).propose("end_match")
    agreed_by(others[1:])
    assert others[2].room["stage"] == "over"


def test_with_no_player_connected_the_table_waits(server):
    dealer, *_ = players = about_to_win(server)
    watcher = guest(dealer, "Eve")
    dealer.do("configure", settings=dealer.room["settings"] | {"clock": 600})
    assert timers(server, dealer)
    for player in players:
        player.close()
    watcher.until(lambda me: sum(member["online"] for member in me.room["members"]) == 1).sync()
    assert timers(server, dealer) == []


def test_an_idle_table_leaves_memory_and_comes_back_as_it_was(server):
    players = in_a_claim(server)
    for player in players:
        player.sync()
        player.close()
    eventually(lambda: players[0].room["code"] not in server.services.app.rooms.live)
    for player in players:
        before = player.events, player.view, player.prompt
        player.connect()
        assert (player.events, player.view, player.prompt) == before


def test_the_next_draw_waits_even_if_nobody_can_claim(own_server):
    server = own_server(timing=Timing(scale=0.2))
    dealer, second, *_ = dealt(server, NO_CLAIMS, "9p5s")
    dealer.asked()
    before = time.monotonic()
    dealer.act("discard", tile="9p")
    second.until(lambda me: me.saw("drew"))
    assert time.monotonic() - before >= 0.08
    assert [[event["type"] for event in update["events"]] for update in second.heard("update")][-2:] == [
        ["discarded"],
        ["drew"],
    ]


def test_the_deal_is_waited_for_as_long_as_it_is_shown_which_is_under_a_second():
    rules = get_rules()
    deal = Deal(rules, scripted_wall(rules, NO_CLAIMS, "9p")).table.log
    assert Timing().pause(deal, "normal") == pytest.approx(sum(map(showing_time, deal)))
    assert 0.5 < Timing().pause(deal, "normal") < 1


def test_the_dealer_is_not_prompted_until_the_opening_has_had_its_time(own_server):
    dealer, *_ = dealt(own_server(timing=Timing(scale=0.02)), NO_CLAIMS, "9p")
    dealer.asked()
    deal, prompt = dealer.heard("update")
    assert deal["events"][-1]["type"] == "drew" and deal["prompt"] is None
    assert prompt["events"] == []
