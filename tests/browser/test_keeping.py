"""A table keeps its word, its results and what was typed into it: in one browser, with scripted friends."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import END_GUARDS
from tests.browser.fitting import assert_fits
from tests.browser.playing import Seat, remembered
from tests.browser.rooms import (
    choose,
    close,
    field,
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
from tests.browser.test_rooms import all_agree, finish, playing
from tests.server import circles
from tests.server.clients import guest, host
from tests.server.test_upgrade import TABLES, old_database
from zhaniao.app.timing import Timing


def confirm(page):
    page.locator("[data-confirm]").click()


def double_tap(page, key):
    button = page.get_by_role("button", name=said(page, key), exact=True)
    button.click(trial=True)
    box = button.bounding_box()
    page.mouse.dblclick(box["x"] + box["width"] * 0.9, box["y"] + box["height"] / 2, delay=60)


def test_pending_changes_are_shown_add_up_and_a_vote_does_not_cost_the_form_its_edits(new_page, server):
    ann, bo, chen, di = playing(server)
    page = take_over(new_page, di)
    menu(page, "settings")
    choose(page, "16")
    held = []
    page.route("**/api/rules/check", lambda route: held.append(route))
    ann.propose("change_rules", rules={"options": {"birds": 6}}, hands=8)
    agree = page.get_by_role("button", name=said(page, "room.vote.yes"), exact=True)
    expect(agree).to_be_disabled()
    while len(held) < 2:
        page.wait_for_timeout(10)
    for route in held:
        route.continue_()
    page.unroute("**/api/rules/check")
    agree.click()
    all_agree(bo, chen)
    press(page, "room.vote.ask")
    all_agree(ann, bo, chen)

    eve = guest(ann, "Eve").propose("swap_in", member=bo.id)
    press(page, "room.vote.yes")
    all_agree(ann, bo, chen)
    press(page, "room.pending.title")
    expect(sheet(page).locator("ins")).to_have_text(["16 局（4 圈）", "扎 6 鸟"])
    expect(sheet(page)).to_contain_text(said(page, "room.motion.swap_in", name="Eve", other="Bo"))
    assert_fits(page, "pending", languages=["en"])
    close(page)
    eve.do("leave")
    page.reload()
    expect(shown(page, "server.proposer_left")).to_be_visible()
    press(page, "ui.ok")
    expect(shown(page, "server.proposer_left")).to_have_count(0)


@pytest.mark.guarded
def test_a_result_stays_within_reach_of_a_rematch_new_rules_and_the_tables_end(new_page, server):
    ann, bo, chen, di = playing(server, hands=1)
    page = take_over(new_page, di)
    finish(ann, bo)
    Seat(page).skip_finale()
    double_tap(page, "room.see_result")
    ranking = standings(page)
    assert ann.rejoined().room["stage"] == "over"
    chen.do("leave")
    ann.do("rematch")
    bo.propose("redraw")
    press(page, "room.vote.no")
    ann.do("configure", settings=ann.room["settings"] | {"rules": {"preset": "suanfan"}})
    expect(shown(page, "room.result.other_rules")).to_be_visible()
    assert standings(page) == ranking
    press(page, "room.result.other_rules")
    double_tap(page, "room.ready")
    expect(shown(page, "room.unready")).to_be_visible()
    assert ann.rejoined().member(di.id)["ready"]

    page.evaluate(END_GUARDS)
    press(page, "room.menu.matches")
    expect(sheet(page).get_by_role("link")).to_have_count(1)
    ann.send("delete_table")
    expect(shown(page, "server.table_deleted")).to_be_visible()
    page.goto("/#/")
    press(page, "home.mine")
    sheet(page).get_by_role("link", name="Ann").click()
    assert standings(page) == ranking
    shoot(page, "match-page")
    assert_fits(page, "match-page", languages=["en"])
    page.get_by_role("link", name="Bo 自摸").click()
    expect(page.locator("[data-plate] .name")).to_have_text(["Ann", "Bo", "Chen", "Di"])


def test_the_picture_has_the_day_of_play(new_page, server):
    ann, bo, *_ = playing(server, hands=1)
    finish(ann, bo)
    match = ann.until(lambda me: me.room["results"]).match()
    page = new_page(language="en", address=f"/#/m/{match['id']}")
    day = page.evaluate("at => new Date(at * 1000).toLocaleDateString('en')", match["started"])
    page.clock.set_fixed_time(match["started"] + 5 * 86400)
    page.evaluate(
        """() => { const drawn = window.drawn = [], { prototype } = CanvasRenderingContext2D, { fillText } = prototype;
        prototype.fillText = function (text, ...rest) { drawn.push(text); fillText.call(this, text, ...rest); }; }"""
    )
    press(page, "room.result.image")
    sheet(page).locator("img[src^='data:image/png']").wait_for()
    assert f"{day} · 1 hand" in page.evaluate("window.drawn")


def test_giving_up_a_place_asks_first_and_coming_back_makes_no_second_row(new_page, server):
    ann, bo, _, di = playing(server)
    finish(ann, bo)
    page = take_over(new_page, di)
    page.locator("[data-result]").wait_for()
    menu(page, "leave")
    press(page, "room.leave.for_good")
    assert not ann.rejoined().member(di.id)["left"]
    confirm(page)
    page.locator(".home").wait_for()
    ann.do("lock", locked=True)
    page.goto(f"/#/t/{ann.code}")
    press(page, "room.come_back", name="Di")
    ann.until(lambda me: me.room["chairs"][3] == di.id)
    menu(page, "scores")
    assert [row for row in standings(page) if row[0] == "Di"] == [("Di", "−2")]


def test_the_recovery_code_is_still_at_hand_after_a_refused_claim_and_at_a_locked_table(new_page, server):
    ann = host(server)
    bo = guest(ann, "Bo", sit=True)
    ann.close()
    bo.close()
    page = visit(new_page, ann.code)
    press(page, "room.recover.title")
    press(page, "room.recover.i_am", name="Ann")
    expect(shown(page, "server.nobody_to_approve")).to_be_visible()
    field(page, "room.recover.code").fill(ann.recovery)
    press(page, "room.recover.go")
    expect(page.locator("dialog[open]")).to_have_count(0)
    menu(page, "lock")
    expect(shown(page, "room.locked")).to_be_visible()

    page = new_page(address=f"/#/t/{ann.room['code']}")
    shown(page, "room.recover.title").click()
    field(page, "room.recover.code").fill(bo.recovery)
    press(page, "room.recover.go")
    expect(shown(page, "room.ready")).to_be_visible()
    assert page.url.endswith(ann.code)


def test_after_a_removal_the_invitation_is_the_new_link_alone(new_page, server):
    ann = host(server)
    page = take_over(new_page, ann)
    new = ann.rejoined().do("remove", member=guest(ann, "Eve").id).room["link"]
    press(page, "room.menu.invite")
    expect(sheet(page).get_by_role("textbox")).to_have_value(f"http://mahjong.test:{server.port}/#/t/{new}")
    expect(shown(page, "room.invite.link_only")).to_be_visible()
    expect(shown(new_page(address=f"/#/t/{ann.code}"), "room.recover.title")).to_be_visible()


@pytest.mark.parametrize("server_settings", [{"timing": Timing(unclaimed=0.2)}])
def test_the_page_says_that_it_has_shown_a_discard_which_then_passes(new_page, server):
    ann, bo, chen, di = playing(server, options={"assist": False, "opening_wins": []})
    page = take_over(new_page, bo)
    ann.act("discard", tile="9s")
    chen.act("pass")
    di.act("pass")
    expect(page.locator("[data-hand] [data-tile]")).to_have_count(14)


def test_a_solo_player_is_you_only_to_themselves_and_downloads_their_own_seat(new_page, server):
    server.walls.append(short_wall())
    me = Seat.solo(server, new_page, language="en")
    me.discard("9s")
    me.skip_finale()
    me.page.get_by_role("link", name=said(me.page, "room.replay")).click()
    expect(me.page.locator("[data-scrub], [type=range]")).to_be_visible()
    expect(me.page.locator("[data-plate] .name").first).to_have_text("You")
    other = new_page(language="en", address=me.page.url)
    expect(other.locator("[data-plate] .name")).to_have_text(["Player", "Magpie", "Thrush", "Oriole"])
    press(other, "replay.menu")
    with other.expect_download() as download:
        press(other, "replay.download")
    record = json.loads(download.value.path().read_bytes())
    assert (record["names"][0], record["seat"]) == ("Player", 0)


def test_the_released_clients_seats_and_links_lead_in_and_no_seat_is_dropped(new_page, server):
    server.stop()
    for file in server.config.data.iterdir():
        file.unlink()
    old_database(server.config.data)
    server.start()
    table = TABLES["evening"]
    code, chen = table["code"], table["seats"][2]
    others = [{"code": f"{number:012d}", "secret": str(number), "recovery": ""} for number in range(99)]
    seats = [*others, {"code": code, "secret": chen["secret"], "recovery": chen["recovery"]}]
    page = new_page(storage_state=remembered(server, seats=seats, password="sesame"))
    press(page, "home.play")
    page.locator("[data-hand]").wait_for(state="attached")
    assert "sesame" not in page.evaluate("JSON.stringify(localStorage)")
    page.goto("/#/")
    press(page, "home.mine")
    expect(page.locator("[data-matches] a")).to_have_count(3)
    first = page.locator("[data-matches] a").last.get_attribute("href").removeprefix("#/m/")
    sheet(page).get_by_role("link", name=said(page, "home.open_replay")).click()
    expect(shown(page, "replay.open.intro")).to_be_visible()
    page.goto(f"/#/replay/{first}/1?seat=2&at=5")
    expect(page.locator("[data-plate] .name")).to_have_text(["Ann", "Bo", "Chen", "Di"])
    page.goto(f"/#/t/{code}")
    expect(page.locator("[data-hand] [data-tile]")).to_have_count(13)


def test_a_circles_table_leads_a_member_back_to_it_and_tells_an_outsider_how_to_ask(new_page, server):
    phones = circles.four(server, hands=1)
    address = f"/#/t/{circles.played(phones)[0].code}"
    page = new_page(address=address)
    expect(shown(page, "room.ask_circle")).to_be_visible()
    page.evaluate(
        "(value) => localStorage.setItem('zhaniao.circle-key', JSON.stringify({ value }))", phones[1].key
    )
    press(page, "ui.retry")
    press(page, "room.see_result")
    sheet(page).get_by_role("link", name=said(page, "room.to_circle")).click()
    expect(page.get_by_role("heading", name="Saturdays")).to_be_visible()


def test_a_position_that_is_played_on_outlasts_a_reload(new_page):
    page = new_page(address="/#/study?hand=147m258p1369s115m&seed=1")
    me = Seat(page)
    me.move()
    me.prompt()
    expect(page).to_have_url(re.compile("choices="))
    held = tiles_in_hand(page)
    page.reload()
    me.prompt()
    assert tiles_in_hand(page) == held
    page.go_back()
    press(page, "study.edit")
    expect(page).not_to_have_url(re.compile("seed="))

    # With three players, the row that was chosen is gone.
    page.locator("[data-row='3'] .title").click()
    page.locator(".rules-picker").click()
    choose(page, "三人")
    press(page, "house.use")
    expect(page.locator("[data-row=hand] .title")).to_have_attribute("aria-pressed", "true")
