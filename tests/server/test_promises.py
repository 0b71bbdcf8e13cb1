"""What a table has agreed happens, whatever else happens before the hand ends."""

from msgspec.structs import replace

from tests.server.clients import friends, guest, host, start
from tests.server.scenes import QUIET, WINNING_HANDS, about_to_win, agreed_by, dealer_wins, script
from zhaniao.rules import FAMILIES


def rules(preset="changsha", **options):
    return {"preset": preset, "options": QUIET | options}


def solo_about_to_win(server, **request):
    script(server, WINNING_HANDS, "5s")
    return host(server, "changsha", QUIET, solo=True, **request)


def test_changes_agreed_in_one_hand_add_up(server):
    me = solo_about_to_win(server).propose("change_rules", rules=rules(birds=6), hands=8)
    me.propose("change_rules", rules=rules(bird_mode="double"), hands=8)
    me.propose("change_rules", rules=rules(), hands=4)
    both = rules(birds=6, bird_mode="double")
    assert me.room["agreed"][-1]["motion"]["rules"] == both
    settings = dealer_wins([me])[0].room["settings"]
    assert (settings["rules"], settings["hands"]) == (both, 4)


def test_an_agreed_change_can_be_undone_by_one_that_starts_from_it(server):
    me = solo_about_to_win(server).propose("change_rules", rules=rules(birds=6), hands=4)
    again = {"type": "change_rules", "rules": rules(birds=6), "hands": 4}
    assert me.refusal("propose", motion=again) == "no_change"
    me.propose("change_rules", rules=rules(), hands=4, since={"rules": rules(birds=6), "hands": 4})
    settings = dealer_wins([me])[0].room["settings"]
    assert (settings["rules"], settings["hands"]) == (rules(), 4)


def test_an_agreed_end_outlasts_its_proposer(server):
    *staying, going = about_to_win(server)
    going.propose("end_match")
    agreed_by(staying)
    going.do("leave")
    assert dealer_wins(staying)[0].room["stage"] == "over"


def test_more_hands_agreed_in_the_last_one_are_played(server):
    me = solo_about_to_win(server, hands=1).propose("change_rules", rules=rules(), hands=4)
    assert dealer_wins([me])[0].room["stage"] == "between"
    assert start([me])[0].info["number"] == 2


def test_the_last_hand_does_not_cut_off_a_vote_on_more(server):
    owner, *others = players = about_to_win(server, hands=1)
    owner.propose("change_rules", rules=rules(), hands=4)
    assert dealer_wins(players)[0].room["stage"] == "between"
    assert others[0].vote(agree=False).room["stage"] == "over"


def test_a_swap_is_for_a_person_wherever_they_have_moved(server):
    script(server, WINNING_HANDS, "5s")
    owner = host(server, "changsha", QUIET).do("fill_bots", level="novice")
    start([owner])
    bot, eve, fay = owner.room["chairs"][1], guest(owner, "Eve"), guest(owner, "Fay")
    owner.propose("redraw")
    eve.propose("swap_in", member=bot)
    owner.vote()
    assert fay.refusal("propose", motion={"type": "swap_in", "member": bot}) == "seat_promised"
    assert eve.refusal("propose", motion={"type": "swap_in", "member": owner.id}) == "already_agreed"
    chairs = dealer_wins([owner])[0].room["chairs"]
    assert (chairs.index(owner.id), chairs.index(eve.id)) == tuple(owner.room["lot"]["winds"][:2])
    assert bot not in chairs


def test_a_withdrawal_waits_for_one_who_was_away(server):
    *others, away = players = about_to_win(server)
    eve = guest(away, "Eve").propose("swap_in", member=away.id)
    agreed_by(players)
    away.close()
    eve.do("leave")
    dealer_wins(others)
    [withdrawn] = away.connect()["room"]["withdrawn"]
    assert (
        withdrawn["reason"] == "proposer_left" and away.member(withdrawn["proposal"]["by"])["name"] == "Eve"
    )


def test_a_changed_preset_changes_no_stored_table(own_server, monkeypatch):
    server = own_server()
    owner = host(server, "changsha-basic", {"base": 2})
    server.stop()
    presets = FAMILIES["changsha"].presets
    monkeypatch.setitem(presets, "changsha-basic", replace(presets["changsha-basic"], birds=6))
    server.start()
    assert owner.connect()["room"]["settings"]["rules"]["options"] == {"base": 2, "birds": 2}


def test_another_preset_keeps_the_number_of_players(server):
    owner = host(server, options={"players": 2}).do("fill_bots", level="novice")
    start([owner])[0].propose("change_rules", rules={"preset": "changsha-full"}, hands=8)
    assert owner.room["agreed"][0]["motion"]["rules"] == {
        "preset": "changsha-full",
        "options": {"players": 2},
    }


def test_bots_finish_the_hand_for_a_watcher_when_all_players_have_left(server):
    players = about_to_win(server)
    eve = guest(players[0].do("pause", paused=True), "Eve")
    for player in players:
        player.do("leave").close()
    eve.until(lambda me: me.room["results"]).propose("swap_in", member=eve.room["chairs"][0])
    assert start([eve])[0].until(lambda me: me.view["hand"])


def test_a_pause_ends_with_its_match(server):
    owner, *others = players = dealer_wins(about_to_win(server))
    owner.do("pause", paused=True).propose("end_match")
    agreed_by(others)
    for player in players:
        player.do("rematch")
    assert (players[3].room["stage"], players[3].room["paused_by"]) == ("playing", None)


def test_a_rematch_is_no_consent_to_rules_that_one_has_not_seen(server):
    owner, *others = dealer_wins(about_to_win(server, hands=1))
    owner.do("rematch").do("configure", settings=owner.room["settings"] | {"rules": {"preset": "suanfan"}})
    owner.do("ready")
    for player in others:
        player.do("rematch")
    assert others[2].room["stage"] == "waiting" and not others[2].me["ready"]


def test_the_hosts_new_rules_withdraw_a_vote_on_the_old(server):
    owner, second, *_ = friends(server)
    second.propose("change_rules", rules=rules(birds=6), hands=8)
    owner.do("configure", settings=owner.room["settings"] | {"hands": 4})
    assert owner.room["proposal"] is None and owner.room["withdrawn"][0]["reason"] == "host_changed_rules"
