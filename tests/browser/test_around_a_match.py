"""Before a match's first hand and after its last: who is offered what, and what the page then says."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import change_settings
from tests.browser.playing import Seat
from tests.browser.rooms import choose, close, field, menu, press, said, sheet, shown, take_over
from tests.browser.screens import resize, shoot
from tests.browser.test_rooms import finish, playing
from tests.server.clients import Client, guest, host, play_hand
from zhaniao.app.timing import Timing


@pytest.fixture
def server_settings():
    return {"timing": Timing(scale=0, absence=0.2, share=60)}


def test_a_waiting_room_whose_host_is_away(new_page, server):
    ann = host(server)
    bo, eve = guest(ann, "Bo", sit=True).do("set_avatar", avatar=2), guest(ann, "Eve")
    ann.do("remove", member=eve.id)
    bo.code = ann.room["link"]
    page = take_over(new_page, bo)
    expect(page.locator("h1")).to_have_text(said(page, "room.by_link"))
    expect(page.get_by_text("8 局（2 圈）")).to_be_visible()
    pictures = page.locator("[data-chair] .avatar img").evaluate_all("all => all.map((one) => one.src)")
    assert len(set(pictures)) == 2
    ann.close()
    page.locator("[data-chair='0'] button").click()
    expect(sheet(page).get_by_role("button", name=said(page, "room.action.autopilot"))).to_be_visible()
    expect(page.get_by_role("button", name=said(page, "room.action.remove"))).to_have_count(0)
    close(page)

    lines = []

    def first_line_dies_at_the_chat(route):
        upstream = route.connect_to_server()
        lines.append(route)
        dying = len(lines) == 1
        route.on_message(
            lambda text: (
                route.close() if dying and json.loads(text)["type"] == "chat" else upstream.send(text)
            )
        )

    page.route_web_socket("**/ws*", first_line_dies_at_the_chat)
    page.reload()
    press(page, "room.say")
    field(page, "room.chat.type").fill("到了吗")
    press(page, "room.chat.send")
    while len(lines) < 2 or shown(page, "room.offline").count():
        page.wait_for_timeout(50)
    press(page, "room.chat.send")
    expect(page.locator("dialog[open]")).to_have_count(0)
    shoot(page, "waiting-by-link")


def test_more_hands_after_the_last_are_for_the_next_match(new_page, server):
    ann, bo, chen, di = playing(server, hands=1)
    finish(ann, bo)
    page = take_over(new_page, di)
    press(page, "room.say", page.locator(".next"))
    close(page)
    ann.until(lambda me: me.room["stage"] == "over").propose("change_rules", rules={}, hands=4)
    expect(shown(page, "room.for_next_match")).to_be_visible()
    bo.vote()
    chen.vote()
    press(page, "room.vote.yes")
    expect(shown(page, "room.vote.agreed_next_match")).to_be_visible()
    assert "1/4" not in page.locator("body").inner_text()
    shoot(page, "next-match")


def test_a_phone_shuffles_with_the_server_and_large_type_leaves_its_pace_alone(new_page, server):
    page = new_page()
    # As on plain HTTP.
    page.evaluate("Object.defineProperty(crypto, 'subtle', { value: undefined })")
    press(page, "home.play")
    page.locator("[data-hand]").wait_for(state="attached")
    page.locator("[data-menu]").click()
    choose(page, said(page, "table.pace.fast"))
    page.get_by_role("switch", name=said(page, "ui.large")).check()
    close(page)
    [key] = json.loads(page.evaluate("localStorage['zhaniao.seats']"))["value"]
    me = Client(server, key["code"], key["secret"])
    play_hand([me])
    assert me.room["settings"]["pace"] == "fast"
    page.reload()
    Seat(page).result.wait_for()
    menu(page, "wall")
    expect(sheet(page).locator("li.good")).to_have_count(3)
    expect(shown(page, "room.wall.shuffle.fair")).to_be_visible()
    shoot(page, "wall-check")


def test_one_who_left_comes_back_from_the_final_result_to_their_chair(new_page, server):
    ann, bo, _, di = playing(server, hands=1)
    finish(ann, bo)
    di.until(lambda me: me.room["stage"] == "over").do("leave")
    page = take_over(new_page, di, size=(320, 568))
    change_settings(page, large=True)
    expect(page.locator(".next").get_by_text(said(page, "room.come_back", name="Di"))).to_be_visible()
    shoot(page, "result-of-one-who-left")
    press(page, "room.see_result")
    press(page, "room.come_back", sheet(page), name="Di")
    expect(page.get_by_role("button", name=said(page, "room.come_back", name="Di"))).to_have_count(0)

    resize(page, (568, 320))
    expect(page.locator("[data-result] .birds")).to_be_in_viewport(ratio=1)
    shoot(page, "result-sideways-large")
    heights = page.locator(".next nav .button").evaluate_all("all => all.map((one) => one.offsetHeight)")
    assert len(heights) > 3 and max(heights) < 48
    press(page, "room.see_result")
    press(page, "room.rematch")
    assert ann.until(lambda me: me.room["stage"] == "waiting").room["chairs"] == [1, 2, 3, 4]


def test_the_rules_line_of_a_small_home_page_breaks_within_no_phrase(new_page):
    page = new_page((320, 568))
    change_settings(page, large=True)
    for phrase in ("8 局（2 圈）", "长沙麻将"):
        assert page.locator(".chosen-rules").get_by_text(phrase).bounding_box()["height"] < 36
    expect(page.get_by_role("button", name=said(page, "home.play"))).to_be_in_viewport(ratio=1)
    shoot(page, "home-smallest-large")
