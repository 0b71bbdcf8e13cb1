import base64

import pytest

from tests.server.clients import Client, friends, get, guest, host, play_hand, post, start
from tests.server.scenes import about_to_win, between_hands, dealer_wins, script


def test_opening_the_link_takes_no_seat(server):
    owner = host(server)
    visitor = Client(server, owner.code)
    assert visitor.id is None and visitor.room["chairs"] == [owner.id, None, None, None]
    assert not visitor.room["settings"]["coach"] and visitor.room["settings"]["clock"] is None
    assert visitor.refusal("sit", chair=1) == "not_member"


def test_a_code_is_read_as_people_type_it(server):
    code = host(server).room["code"]
    wide = "".join(chr(ord(digit) + 0xFEE0) for digit in code)
    for typed in (f" {code[:3]} {code[3:]} ", f"{code[:3]}-{code[3:]}", wide):
        assert Client(server, typed).room["code"] == code


def test_chairs_are_chosen_and_people_come_before_bots(server):
    owner = host(server)
    second = guest(owner, "Bo").do("sit", chair=2)
    assert owner.refusal("sit", chair=2) == "chair_taken"
    assert owner.refusal("sit", chair=4) == owner.refusal("sit", chair=-1) == "no_chair"
    owner.do("fill_bots", level="novice").do("set_bot", chair=3, level="expert")
    third = guest(owner, "Chen", sit=True)
    chairs = third.room["chairs"]
    assert chairs[:3] == [owner.id, third.id, second.id] and third.member(chairs[3])["bot"] == "expert"
    assert len(third.room["members"]) == 4


def test_chairs_are_drawn_by_lot_as_the_match_begins(server):
    players = friends(server)
    players[0].do("configure", settings=players[0].room["settings"] | {"seating": "lot"})
    start(players)
    room = players[0].room
    assert [player.me["chair"] for player in players] == room["lot"]["winds"]
    assert players[0].info["members"] == room["chairs"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  满  哥\n", "满 哥"),
        ("<b>&amp;</b>", "<b>&amp;</b>"),
        ("\u202eBo\x00\x1b", "Bo"),
        ("👨\u200d👩\u200d👧", "👨\u200d👩\u200d👧"),
    ],
)
def test_a_nickname_stays_text(server, typed, shown):
    assert guest(host(server), typed).me["name"] == shown


@pytest.mark.parametrize(
    ("typed", "refusal"), [(" \u200b", "name_length"), ("x" * 17, "name_length"), ("ANN", "name_taken")]
)
def test_a_nickname_that_would_confuse_is_refused(server, typed, refusal):
    visitor = Client(server, host(server).code)
    assert visitor.refusal("join", name=typed) == refusal
    assert visitor.do("join", name="Bo").do("rename", name="bo").me["name"] == "bo"


def test_only_the_host_sets_the_table(server):
    owner, second, *_ = friends(server)
    assert second.refusal("fill_bots", level="expert") == "host_only"
    assert second.refusal("remove", member=owner.id) == "host_only"
    assert second.refusal("configure", settings=owner.room["settings"]) == "host_only"
    owner.do("leave")
    assert owner.id is None and second.do("fill_bots", level="expert").room["host"] == second.id


def test_new_rules_before_the_match_make_everyone_unready(server):
    owner = host(server).do("fill_bots", level="novice")
    second = guest(owner, "Bo").do("sit", chair=3).do("ready")
    owner.do("configure", settings=owner.room["settings"] | {"rules": {"options": {"players": 2}}})
    second.sync()
    assert second.room["chairs"] == [owner.id, second.id] and not second.me["ready"]
    play_hand(start([owner, second]))


def test_a_bad_option_is_named(server):
    response = post(server, "/api/tables", {"name": "Ann", "rules": {"options": {"brids": 2}}})
    assert response.status_code == 400 and response.json()["arguments"] == {
        "key": "brids",
        "nearest": "birds",
    }


def test_a_player_cannot_be_removed_in_mid_match(server):
    owner, second, *_ = about_to_win(server)
    assert guest(owner, "Eve", sit=True).me["chair"] is None
    assert owner.refusal("remove", member=second.id) == "match_begun"


def test_a_bot_takes_the_chair_of_one_who_leaves(server):
    *staying, going = about_to_win(server)
    gone = going.id
    going.do("leave")
    assert going.view["hand"] == []
    owner, *_ = dealer_wins(staying)
    assert owner.member(owner.room["chairs"][3])["bot"] == "expert"
    assert owner.member(gone)["left"] and owner.member(gone)["total"] < 0
    play_hand(start(staying))


def test_nobody_joins_a_solo_table(server):
    assert Client(server, host(server, solo=True).code).refusal("join", name="Eve") == "solo"


def test_a_recovery_code_moves_the_seat_to_another_browser(server):
    dealer, second, *_ = about_to_win(server)
    hand, new = dealer.until(lambda me: me.prompt).view["hand"], Client(server, dealer.code)
    assert new.refusal("recover", recovery="AAAA-AAAA") == "wrong_recovery"
    new.do("recover", recovery=f" {dealer.recovery.lower().replace('-', ' ')} ")
    assert (new.id, new.view["hand"], new.recovery) == (dealer.id, hand, dealer.recovery)
    assert second.next("notice") == {"type": "notice", "kind": "recovered", "member": new.id}
    assert dealer.refusal("act", prompt=new.prompt["id"], action={"type": "win"}) == "not_member"
    assert dealer.rejoined().view["hand"] == []


def test_phrases_reach_everyone_but_not_too_many(server):
    owner = host(server)
    second = guest(owner, "Bo")
    for _ in range(20):
        second.send("say", phrase="hurry")
    assert "server.too_fast" in second.sync()
    assert owner.next("said") == {"type": "said", "member": second.id, "phrase": "hurry"}


def test_typed_chat_is_one_short_line_and_shares_the_phrases_rate(server):
    owner = host(server)
    second = guest(owner, "Bo")
    assert second.refusal("chat", text="话" * 61) == second.refusal("chat", text=" \u3164\n") == "chat_length"
    second.do("chat", text=" <b>快点</b>\n\u202e咯 ")
    assert owner.next("chatted") == {"type": "chatted", "member": second.id, "text": "<b>快点</b> 咯"}
    for _ in range(20):
        second.send("chat", text="话" * 60)
    assert "server.too_fast" in second.sync()


def test_an_avatar_is_one_of_twelve_and_outlasts_a_restart(own_server):
    server = own_server()
    owner = host(server).do("set_avatar", avatar=11)
    assert owner.refusal("set_avatar", avatar=12)
    server.restart()
    assert owner.connect()["room"]["members"][0]["avatar"] == 11


def test_a_rematch_clears_the_scores_and_keeps_the_turtles(server):
    options = {"stack_lazi": True}
    script(server, ["111222333444m5m"], "5m", options, "suanfan")
    script(server, ["111222333444m5m"], "5m", options, "suanfan")
    players = friends(server, "suanfan", options, hands=2)
    assert players[0].do("ready").do("ready", ready=False).me["ready"] is False
    dealer_wins(start(players))
    assert players[1].refusal("rematch") == "match_not_over"
    loser = dealer_wins(start(players))[1]
    assert (loser.room["stage"], loser.me["total"], loser.me["turtles"]) == ("over", -160, 1)
    loser.do("rematch")
    assert (loser.room["match"], loser.room["results"], loser.info) == (2, [], None)
    assert (loser.me["total"], loser.me["turtles"], loser.me["ready"]) == (0, 1, True)
    for player in players:
        player.do("rematch")
    assert (players[3].info["id"], players[3].info["number"]) == (3, 1)
    [earlier] = loser.room["earlier_matches"]
    assert len(get(server, f"/api/matches/{earlier}").json()["results"]) == 2


def test_my_tables_are_those_whose_secret_i_have(server):
    older, other, newer = between_hands(server)[1], host(server), host(server, solo=True)
    keys = [(older.code, older.secret), (other.code, older.secret), (newer.code, newer.secret), ("0", "")]
    found = post(server, "/api/tables/mine", {"keys": [{"code": c, "secret": s} for c, s in keys]}).json()
    assert [(table["code"], table["you"], table["played"]) for table in found] == [
        (newer.room["code"], newer.id, 0),
        (older.room["code"], older.id, 1),
    ]


def test_an_invite_says_when_friends_cannot_reach_the_server(server):
    code = host(server).code
    invite = get(server, f"/api/tables/{code}/invite").json()
    assert (invite["url"], invite["reachable"]) == (f"{server.url}/#/t/{code}", False)
    assert base64.b64decode(invite["qr"].removeprefix("data:image/png;base64,")).startswith(b"\x89PNG")
    invite = get(server, f"/api/tables/{code}/invite", headers={"Host": "mahjong.test:8000"}).json()
    assert (invite["url"], invite["reachable"]) == (f"http://mahjong.test:8000/#/t/{code}", True)


@pytest.mark.parametrize("setting", ["lan_url", "public_url"])
def test_an_invite_leads_to_the_shared_address(own_server, setting):
    server = own_server(**{setting: "http://mahjong.test"})
    code = host(server).code
    invite = get(server, f"/api/tables/{code}/invite").json()
    assert (invite["url"], invite["reachable"]) == (f"http://mahjong.test/#/t/{code}", True)
