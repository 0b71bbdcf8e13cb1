from tests.server.clients import friends, guest, host, start
from tests.server.scenes import (
    QUIET,
    WINNING_HANDS,
    about_to_win,
    agreed_by,
    between_hands,
    dealer_wins,
    script,
)

DEARER = {"preset": "changsha", "options": QUIET | {"base": 10}}


def test_rules_change_only_by_consent_and_only_between_hands(server):
    owner, *others = players = about_to_win(server)
    assert owner.refusal("configure", settings=owner.room["settings"] | {"rules": DEARER}) == "needs_consent"
    owner.propose("change_rules", rules=DEARER, hands=4)
    agreed_by(others[:2])
    assert others[1].room["proposal"]["waiting"] == [others[2].id]
    agreed_by(others[2:])
    assert others[2].room["agreed"] and others[2].room["settings"]["hands"] == 8
    dealer_wins(players)
    assert owner.me["total"] < 20 and (owner.room["settings"]["rules"], owner.room["agreed"]) == (DEARER, [])
    script(server, WINNING_HANDS, "5s")
    assert dealer_wins(start(players))[0].me["total"] > 60


def test_one_refusal_ends_a_proposal(server):
    owner, second, third, _ = between_hands(server)
    owner.propose("change_rules", rules=DEARER, hands=8)
    assert second.refusal("propose", motion={"type": "redraw"}) == "vote_open"
    second.vote()
    third.vote(agree=False)
    assert not owner.next("decided")["agreed"]
    assert owner.room["proposal"] is None and owner.room["settings"]["rules"]["options"] == QUIET
    assert second.refusal("vote", proposal=1, agree=True) == "stale"


def test_no_hand_is_dealt_during_a_vote(server):
    players = between_hands(server)
    players[0].propose("redraw")
    for player in players:
        player.do("ready")
    assert players[3].room["stage"] == "between"
    agreed_by(players[1:])
    room = players[3].room
    assert room["stage"] == "playing" and players[3].info["members"] == room["chairs"]
    assert [players[3].member(player.id)["chair"] for player in players] == room["lot"]["winds"]
    assert players[3].member(players[0].id)["total"] > 0


def test_the_number_of_players_is_fixed(server):
    motion = {"type": "change_rules", "rules": {"options": {"players": 3}}, "hands": 8}
    assert between_hands(server)[0].refusal("propose", motion=motion) == "players_fixed"


def test_bots_always_consent(server):
    script(server, WINNING_HANDS, "5s")
    me = host(server, "changsha", QUIET, solo=True, hands=None).propose("end_match")
    assert me.room["stage"] == "playing"
    assert dealer_wins([me])[0].room["stage"] == "over"


def test_a_fifth_person_swaps_in_after_the_hand_and_each_keeps_their_own_score(server):
    *staying, going = players = about_to_win(server)
    fifth = guest(going, "Eve").propose("swap_in", member=going.id)
    assert fifth.refusal("vote", proposal=1, agree=True) == "players_only"
    agreed_by(players)
    assert fifth.rejoined().view["hand"] == [] and fifth.me["chair"] is None
    dealer_wins(players, fifth)
    assert (fifth.me["chair"], fifth.me["total"], going.me["chair"]) == (3, 0, None) and going.me["total"] < 0
    start([*staying, fifth])
    assert len(fifth.until(lambda me: me.view["hand"]).view["hand"]) == 13
    going.sync()
    assert going.info["number"] == 2 and going.view["hand"] == []


def test_outside_birds_pay_a_watcher_who_has_consent(server):
    options = QUIET | {"outside_birds": 2, "birds": 0}
    players = friends(server, "changsha", options)
    outsider, idle = guest(players[0], "Eve").propose("turn_outside"), guest(players[0], "Fay")
    agreed_by(players)
    script(server, WINNING_HANDS, "5s" + "1s9s", options)
    start(players)
    assert outsider.until(lambda me: me.view and me.view["wall"] < 108).view["hand"] == []
    dealer_wins(players, outsider, idle)
    # Both birds point at the dealer, and each earns a share of 2 from all three payers.
    assert (outsider.me["total"], idle.me["total"]) == (12, 0)
    assert sum(member["total"] for member in idle.room["members"]) == 0
    outsider.do("stop_outside")
    assert len(start(players)[0].info["members"]) == 4


def test_outside_birds_need_rules_that_have_them(server):
    assert (
        guest(host(server), "Eve").refusal("propose", motion={"type": "turn_outside"}) == "no_outside_birds"
    )


def asking_for_a_seat(server):
    *others, away = about_to_win(server)
    claimant = guest(away, "Di again")
    assert claimant.refusal("propose", motion={"type": "take_back", "member": away.id}) == "not_offline"
    away.close()
    claimant.until(lambda me: not me.member(away.id)["online"]).propose("take_back", member=away.id)
    return others, away, claimant


def test_a_seat_is_taken_back_by_approval_but_shows_no_tile_until_the_next_hand(server):
    others, away, claimant = asking_for_a_seat(server)
    agreed_by(others)
    claimant.reconnect()
    assert claimant.view["hand"] == [] and claimant.member(away.id)["autopilot"]
    dealer_wins(others, claimant)
    assert (claimant.id, claimant.me["name"], claimant.me["autopilot"]) == (away.id, "Di", False)
    assert others[0].until(lambda me: me.heard("notice")).heard("notice")[0]["kind"] == "taken_back"
    assert away.connect()["you"]["member"] is None
    assert start([*others, claimant])[3].until(lambda me: me.view["hand"])


def test_the_owners_return_ends_a_request_for_their_seat(server):
    others, away, claimant = asking_for_a_seat(server)
    agreed_by(others)
    assert others[0].room["agreed"]
    away.connect()
    assert away.room["agreed"] == [] and not away.me["autopilot"]
    claimant.sync()
    assert [one["reason"] for one in claimant.room["withdrawn"]] == ["not_offline"]
    assert [decided["agreed"] for decided in claimant.heard("decided")] == [True]
    dealer_wins(others, claimant)
    assert claimant.id != away.id


def test_nobody_takes_a_seat_at_a_table_with_nobody_to_approve(server):
    owner = host(server)
    claimant = guest(owner, "Eve")
    owner.close()
    claimant.until(lambda me: not me.member(owner.id)["online"])
    assert (
        claimant.refusal("propose", motion={"type": "take_back", "member": owner.id}) == "nobody_to_approve"
    )
