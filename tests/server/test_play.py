from tests.server.clients import Client, friends, guest, host, play_hand, start
from tests.server.scenes import QUIET, about_to_win, between_hands, dealer_wins, dealt, in_a_claim, script
from zhaniao.app.tokens import digest
from zhaniao.errors import InputError


def test_the_commitment_comes_before_any_tile(server):
    [began] = about_to_win(server)[1].heard("hand_began")
    assert len(began["hand"]["info"]["commitment"]) == 64
    assert began["hand"]["events"] == []


def test_a_repeated_tap_does_nothing(server):
    dealer, *_ = dealt(server, ["1155m147p1478s99m"], "5p")
    tap = {"prompt": dealer.asked()["id"], "action": {"type": "discard", "tile": "1m"}}
    dealer.do("act", **tap)
    assert [update["acted"] for update in dealer.heard("update") if update["acted"]] == [tap["prompt"]]
    assert dealer.refusal("act", **tap) == "stale"
    assert dealer.rejoined().view["hand"].count("1m") == 1


def test_a_reload_brings_back_the_prompt_and_the_feed(server):
    for player in in_a_claim(server):
        player.sync()
        before = player.info, player.events, player.view, player.prompt
        player.reconnect()
        assert (player.info, player.events, player.view, player.prompt) == before


def test_a_reload_brings_back_the_settlement(server):
    player = between_hands(server)[2]
    player.reconnect()
    assert [event["type"] for event in player.events[-2:]] == ["paid", "ended"]
    assert player.room["stage"] == "between"


def test_two_windows_of_one_person_keep_in_step(server):
    dealer, *_ = about_to_win(server)
    other = Client(server, dealer.code, dealer.secret)
    assert other.asked() == dealer.asked()
    other.act("win")
    dealer.until(lambda me: me.saw("ended"))
    assert dealer.events == other.events


def test_the_next_hand_waits_for_everyone(server):
    *early, late = between_hands(server)
    for player in early:
        player.do("ready")
    assert late.reconnect()["room"]["stage"] == "between"
    assert late.do("ready").info["number"] == 2


def test_hints_give_each_discard_its_waits_with_copies_and_worth(server):
    dealer, *_ = dealt(server, ["123456789m22p45s"], "5p")
    hints = dealer.until(lambda me: me.hints and me.hints["discards"]).hints
    assert hints["prompt"] == dealer.prompt["id"]
    [after] = hints["discards"]
    assert after["tile"] == "5p"
    assert [(wait["tile"], wait["left"]) for wait in after["waits"]] == [("3s", 4), ("6s", 4)]


def test_a_ready_hand_is_told_its_waits_as_copies_are_seen(server):
    dealer, second, *_ = dealt(server, ["147m147p13478s99m", "123456789m22p45s"], "3s")
    waits = second.until(lambda me: me.hints).hints["waits"]
    assert [(wait["tile"], wait["left"], wait["given"]["points"]) for wait in waits] == [
        ("3s", 4, 1),
        ("6s", 4, 1),
    ]
    assert waits[0]["drawn"]["patterns"] == ["small_win"]
    dealer.act("discard", tile="3s")
    second.until(lambda me: me.hints["waits"][0]["left"] == 3)
    told = second.hints
    second.reconnect()
    assert second.until(lambda me: me.hints).hints == told


def test_a_wait_below_the_minimum_says_how_far(server):
    script(server, ["234m567p789s11z35s"], "2z", {}, "suanfan")
    me = host(server, "suanfan", solo=True)
    assert (me.info["facts"]["wild"], me.info["facts"]["minimum"]) == ("7z", 10)
    [after] = me.until(lambda me: me.hints and me.hints["discards"]).hints["discards"]
    refusal = next(wait for wait in after["waits"] if wait["tile"] == "4s")["given"]["refusal"]
    assert refusal["reason"] == "below_minimum" and refusal["have"] < refusal["need"] == 10


def test_a_kong_that_cannot_be_turned_says_why(server):
    dealer, *_ = dealt(server, ["1111m47m147p1478s"], "9s")
    [withheld] = dealer.until(lambda me: me.hints).hints["withheld"]
    assert withheld == {"action": {"type": "kong", "tile": "1m", "style": "flip"}, "reason": "not_ready"}


def test_without_assist_there_are_no_hints(server):
    players = dealt(server, ["123456789m22p45s"], "9p", QUIET | {"assist": False})
    play_hand(players, lambda prompt: prompt["offers"][-1])
    assert not any(player.heard("hints") for player in players)


def test_a_locked_hand_plays_itself(server):
    script(server, ["1111m234567p22s4s"], "5s9m9m9m9p", turned="9s9s")
    dealer, *others = start(friends(server, "changsha", QUIET))
    dealer.act("kong", tile="1m", style="flip")
    play_hand([dealer, *others], lambda prompt: prompt["offers"][-1])
    updates = dealer.heard("update")
    forced = [update["prompt"] for update in updates if update["prompt"] and update["prompt"]["forced"]]
    assert [prompt["offers"][0]["tile"] for prompt in forced] == [
        event["tile"] for event in dealer.saw("drew")[1:]
    ]
    assert forced and not {prompt["id"] for prompt in forced} & {update["acted"] for update in updates}


def test_a_stake_stands_until_it_is_changed(server):
    options = QUIET | {"piao": "free"}
    for _ in range(3):
        script(server, ["123456789m123p5s"], "5s", options)
    me = host(server, "changsha", options, solo=True)
    me.act("stake", points=3)
    me.until(lambda me: me.you["stake"] == 3)
    for stake in (3, 3, 1):
        assert me.offered("win") and me.view["players"][0]["stake"] == stake
        if me.info["number"] == 2:
            me.do("set_stake", points=1)
        dealer_wins([me])[0].do("ready")
    prompts = [update["prompt"] for update in me.heard("update") if update["prompt"]]
    assert {prompt["id"] for prompt in prompts if prompt["offers"][0]["type"] == "stake"} == {"1.0"}
    assert me.refusal("set_stake", points=4) == "no_such_stake"


def test_the_coach_is_given_a_seats_own_position_and_only_when_it_is_on(server):
    dealer, second, *_ = about_to_win(server)
    watcher, prompt = guest(dealer, "Eve"), dealer.asked()["id"]

    def position(secret):
        try:
            return server.call(
                server.services.app.rooms.live[dealer.room["code"]].position(digest(secret), prompt)
            )
        except InputError as error:
            return error.key

    assert position(dealer.secret) == "server.no_coach"
    dealer.do("configure", settings=dealer.room["settings"] | {"coach": True})
    watcher.until(lambda me: me.room["settings"]["coach"])
    _, view, offers = position(dealer.secret)
    assert list(map(repr, view.hand)) == dealer.view["hand"] and len(offers) == len(dealer.prompt["offers"])
    assert position(second.secret) == position(watcher.secret) == "server.stale"
    assert position("guess") == "server.not_member"
