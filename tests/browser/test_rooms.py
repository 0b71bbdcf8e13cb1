"""A room's business, each piece in one browser with scripted clients in the other chairs."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import Seat
from tests.browser.rooms import (
    HANDS,
    choose,
    close,
    field,
    join,
    menu,
    press,
    said,
    sheet,
    short_wall,
    shown,
    standings,
    take_over,
    tiles_in_hand,
    visit,
)
from tests.browser.screens import shoot
from tests.server.clients import Client, friends, get, guest, host, start
from tests.server.running import rewrite
from tests.support.script import scripted_wall
from zhaniao.app.timing import Timing
from zhaniao.rules import get_rules

HOSTILE = ["<img src=x>", "</bdi><b>{name}", "\"'$&${x}`"]


@pytest.fixture
def server_settings():
    return {"timing": Timing(scale=0, absence=0.2)}


def playing(server, **request):
    """Ann, Bo, Chen and Di at Ann's first turn, of a hand that Bo wins on the next."""
    server.walls += [short_wall(), short_wall()]
    return start(friends(server, **request))


def finish(dealer, winner):
    dealer.act("discard", tile="9s")
    winner.act("win")


def all_agree(*players):
    """To a proposal that may still be on its way from a page, while they last heard of an earlier one."""
    for player in players:
        player.sync()
        player.until(lambda me: me.room["proposal"] and me.id in me.room["proposal"]["waiting"]).vote()


def all_ready(*players):
    for player in players:
        player.until(lambda me: me.room["stage"] == "between").do("ready")


def test_the_host_sets_the_table_and_seats_are_drawn_in_view(new_page, server):
    ann = host(server, options={"piao": "free"})
    bo = guest(ann, "Bo", sit=True).do("set_stake", points=0)
    page = take_over(new_page, ann)
    page.locator("[data-chair='2'] button").click()
    choose(page, "高手")
    press(page, "room.fill")
    expect(page.locator("[data-chair] .status")).to_have_text(["未准备", "未准备", "高手", "老手"])
    choose(page, "3")
    press(page, "room.change")
    choose(page, "摸风定座")
    choose(page, "60 秒")
    page.get_by_role("switch", name="教练支招").check()
    press(page, "ui.save")
    expect(page.locator(".rules li")).to_contain_text(["8 局", "摸风定座", "每步 60 秒", "可以问教练"])

    bo.do("ready")
    press(page, "room.ready")
    bo.until(lambda me: me.saw("staked"))
    lot = sheet(page).locator("li")
    for member in bo.room["members"][:2]:
        expect(
            lot.filter(has_text=member["name"]).locator(f"[data-tile='{member['chair'] + 1}z']")
        ).to_be_visible()
    expect(page.locator("[data-plate]", has_text="Ann")).to_contain_text("飘3")


def test_three_players_draw_for_seats_again_and_end_an_open_match(new_page, server):
    server.walls.append(scripted_wall(get_rules(options={"players": 3}), HANDS[:3], "9s 8s"))
    ann = host(server, options={"players": 3}, hands=None)
    bo, chen = guest(ann, "Bo", sit=True), guest(ann, "Chen", sit=True)
    page = take_over(new_page, chen)
    expect(page.locator("[data-chair] bdi")).to_have_text(["Ann", "Bo", "Chen"])
    shoot(page, "waiting-room-three")
    press(page, "room.ready")
    finish(*start([ann, bo]))
    page.locator("[data-result]").wait_for()
    menu(page, "redraw")
    all_agree(ann, bo)
    dealer = ann.until(lambda me: me.room["lot"]).member(ann.room["chairs"][0])
    expect(page.locator("dialog li", has_text="坐庄")).to_contain_text(dealer["name"])
    expect(shown(page, "room.lot.title")).to_have_count(0)

    menu(page, "leave")
    press(page, "room.leave.end")
    all_agree(ann, bo)
    press(page, "room.see_result")
    assert standings(page)[0][0] == "Bo"
    sheet(page).get_by_role("link", name="Bo 自摸").click()
    expect(page.locator("[data-menu], .ranking")).to_have_count(0)
    expect(page.locator("[data-plate] .name")).to_have_text(["Ann", "Bo", "Chen"])


def test_the_host_is_warned_that_friends_cannot_reach_the_server_and_leaves(new_page, server):
    ann = host(server)
    page = take_over(new_page, ann)
    as_on_the_servers_own_machine = get(server, f"/api/tables/{ann.code}/invite").json()
    page.route("**/invite", lambda route: route.fulfill(json=as_on_the_servers_own_machine))
    press(page, "room.menu.invite")
    expect(sheet(page).get_by_role("alert")).to_contain_text(said(page, "host.wifi.elsewhere"))
    shoot(page, "invite-unreachable")
    close(page)

    menu(page, "leave")
    press(page, "room.leave.for_good")
    page.locator("[data-confirm]").click()
    press(page, "home.mine")
    expect(shown(page, "home.no_tables")).to_be_visible()
    assert Client(server, ann.code).room["chairs"] == [None] * 4


def test_a_fifth_person_watches_turns_outside_birds_and_swaps_in(new_page, server):
    ann, bo, chen, di = players = playing(server, options={"outside_birds": 1})
    server.walls.append(short_wall())
    page = join(visit(new_page, ann.code), "细妹子", "room.enter.join")
    expect(page.locator("[data-plate]")).to_have_count(4)
    assert page.locator(".table [data-tile]").count() == 0
    shoot(page, "watching")
    press(page, "room.take_part")
    press(page, "room.action.outside")
    all_agree(*players)
    finish(ann, bo)
    all_ready(*players)

    finish(bo, chen)
    expect(sheet(page).locator("[data-standings] tr", has_text="细妹子")).to_contain_text("+4")
    press(page, "room.take_part")
    press(page, "room.action.swap", sheet(page).locator("li", has_text="Chen"))
    all_agree(*players)
    all_ready(ann, bo, di)
    press(page, "room.next_hand")
    Seat(page).discard("9s")
    assert chen.until(lambda me: me.info["number"] == 3).view["hand"] == []
    menu(page, "scores")
    assert dict(standings(page)) == {"Ann": "−9", "Bo": "+2", "Chen": "+8", "Di": "−5", "细妹子": "+4"}


def test_rules_change_only_by_consent_and_between_hands(new_page, server):
    ann, bo, chen, di = playing(server)
    page = take_over(new_page, di)
    ann.propose("change_rules", rules={"options": {"birds": 6}}, hands=8)
    expect(sheet(page).locator("li").first).to_have_text("扎 2 鸟 扎 6 鸟")
    shoot(page, "vote")
    press(page, "room.vote.no")
    assert ann.next("decided")["agreed"] is False

    menu(page, "settings")
    page.locator(".rules-picker").click()
    expect(page.get_by_role("radio", name="三人")).to_be_disabled()
    choose(page, "扎 4 鸟")
    press(page, "house.use")
    press(page, "room.vote.ask")
    all_agree(ann, bo)
    expect(page.get_by_text("还在等 Chen")).to_be_visible()
    chen.vote()
    assert chen.room["settings"]["rules"]["options"] == {}
    finish(ann, bo)
    page.locator("[data-result]").wait_for()
    menu(page, "rules")
    expect(sheet(page).locator("mark")).to_have_text("扎 4 鸟。")


def test_a_recovery_code_moves_a_seat_to_another_browser(new_page, server):
    ann, *_ = playing(server)
    old = take_over(new_page, ann)
    prompt, held = Seat(old).prompt(), tiles_in_hand(old)
    menu(old, "seat")
    code = sheet(old).locator("output").inner_text()
    close(old)

    new = visit(new_page, ann.code)
    press(new, "room.recover.title")
    field(new, "room.recover.code").fill("2222-2222")
    press(new, "room.recover.go")
    expect(shown(new, "server.wrong_recovery")).to_be_visible()
    field(new, "room.recover.code").fill(f" {code.lower().replace('-', ' ')} ")
    press(new, "room.recover.go")
    assert (Seat(new).prompt(), tiles_in_hand(new)) == (prompt, held)
    expect(shown(old, "room.recover.title")).to_be_visible()
    assert tiles_in_hand(old) == []


def test_a_seat_given_back_by_approval_shows_no_tiles_until_the_next_hand(new_page, server):
    ann, bo, chen, di = playing(server)
    bo.close()
    page = visit(new_page, ann.code)
    press(page, "room.recover.title")
    press(page, "room.recover.i_am", name="Bo")
    all_agree(ann, chen, di)
    expect(shown(page, "room.next_hand_yours")).to_be_visible()
    assert page.locator(".table [data-tile]").count() == 0

    ann.act("discard", tile="9s")
    all_ready(ann, chen, di)
    press(page, "room.next_hand")
    Seat(page).discard("9s")
    expect(page.locator("[data-plate='0']")).to_contain_text("+10")


def test_pause_and_a_bot_for_someone_who_is_away(new_page, server):
    ann, bo, chen, _ = playing(server)
    seat = Seat(page := take_over(new_page, ann))
    seat.prompt()
    chen.do("pause", paused=True)
    expect(shown(page, "room.paused_by", name="Chen")).to_be_visible()
    expect(seat.asked).to_have_count(0)
    press(page, "room.resume")
    chen.do("say", phrase="nice")
    expect(shown(page, "room.phrase.nice")).to_be_visible()

    bo.close()
    seat.discard("9s")
    expect(page.locator("[data-plate='1']")).to_contain_text("离线")
    expect(shown(page, "room.absent", name="Bo")).to_be_visible()
    shoot(page, "absent")
    press(page, "room.action.autopilot")
    expect(seat.result.locator("[data-winner='1']")).to_contain_text("Bo")


def test_a_silent_line_is_replaced_and_the_tap_that_it_swallowed_counts_once(new_page, server):
    ann, bo, *_ = playing(server)
    page = take_over(new_page, ann)
    swallowed = []

    def first_line_dies_at_the_tap(line):
        far_end = line.connect_to_server()
        if not swallowed:
            line.on_message(
                lambda text: swallowed.append(text) if swallowed or '"act"' in text else far_end.send(text)
            )

    page.route_web_socket("**/ws*", first_line_dies_at_the_tap)
    page.reload()
    Seat(page).discard("9s")
    expect(page.locator("[data-plate='1'].active")).to_be_visible()
    assert [json.loads(text)["type"] for text in swallowed[:2]] == ["act", "ping"]
    assert bo.offered("win")
    assert len(bo.saw("discarded")) == 1


def test_the_page_checks_the_wall_against_what_it_was_shown_before_the_deal(new_page, server):
    ann, bo, chen, _ = playing(server)
    page = take_over(new_page, chen)
    expect(page.locator(".seal")).to_have_text("牌墙已封存")
    finish(ann, bo)

    def findings(forge):
        text = get(server, f"{ann.hands}/1/proof").json()["text"]
        page.route("**/proof", lambda route: route.fulfill(json={"text": forge(text), "shares": []}), times=1)
        menu(page, "wall")
        expect(sheet(page).locator("li")).to_have_count(3)
        assert not re.search("SHA|盐|[0-9a-f]{12}", sheet(page).inner_text())
        assert chen.info["commitment"] in sheet(page).text_content()
        found = sheet(page).locator("li").all_inner_texts()
        close(page)
        return [line.strip() for line in found]

    def verdict(*keys):
        return [said(page, f"room.wall.{key}") for key in (*keys, "shuffle.absent")]

    page.locator("[data-result]").wait_for()
    assert findings(lambda text: text) == verdict("same", "followed")
    assert findings(lambda text: "0" + text) == verdict("not_same", "followed")
    assert findings(lambda text: text.replace("6p", "7p")) == verdict("not_same", "not_followed")


def test_a_void_hand_is_told_once_and_dealt_again(new_page, server, faults):
    faults.allow("WebSocket connection")
    ann, *_ = playing(server)
    seat = Seat(page := take_over(new_page, ann))
    seat.discard("9s")
    expect(page.locator("[data-plate='1'].active")).to_be_visible()
    server.stop()
    rewrite(server.config.data, "moves", lambda _: b"{}")
    server.start()
    expect(shown(page, "server.notice.void_hand")).to_be_visible()
    press(page, "ui.ok")
    page.reload()
    seat.discard("9s")


def test_a_rematch_keeps_the_paper_turtles(new_page, server):
    rules = {"stack_lazi": True}
    server.walls.append(scripted_wall(get_rules("suanfan", rules), ["111999m 111222z 3z"], "3z"))
    ann, bo, *_ = start(friends(server, "suanfan", rules, hands=1))
    page = take_over(new_page, bo.do("autopilot", on=True))
    ann.act("win")
    press(page, "room.see_result")
    assert dict(standings(page))["Bo"] == "−120"
    press(page, "room.rematch")
    assert not ann.until(lambda me: me.room["match"] == 2).member(bo.id)["autopilot"]
    expect(page.locator("[data-chair]").get_by_label(said(page, "charts.turtles", count=1))).to_have_count(3)


def test_hostile_nicknames_stay_text(new_page, server):
    server.walls.append(short_wall())
    ann = host(server, name=HOSTILE[0], hands=1)
    bo, chen = (guest(ann, name, sit=True) for name in HOSTILE[1:])
    page = join(visit(new_page, ann.code), "\u202e<script>")
    expect(page.locator("[data-chair] bdi")).to_have_text([*HOSTILE, "<script>"])
    press(page, "room.ready")
    start([ann, bo, chen])
    bo.propose("end_match")
    expect(sheet(page).locator(".motion")).to_have_text(f"{HOSTILE[1]} 想结束这一场")
    press(page, "room.vote.no")
    ann.next("decided")
    finish(ann, bo)
    press(page, "room.see_result")
    assert set(dict(standings(page))) == {*HOSTILE, "<script>"}
    assert page.locator("body img[src=x], body script").count() == 0
    page.goto("/#/")
    press(page, "home.mine")
    expect(sheet(page).get_by_role("link").first).to_contain_text("、".join(HOSTILE))
