"""Four people, four browsers, one match."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import Seat
from tests.browser.rooms import (
    choose,
    close,
    field,
    join,
    open_table,
    press,
    sheet,
    short_wall,
    shown,
    standings,
    tiles_in_hand,
    visit,
)
from tests.browser.screens import DESKTOP, LANDSCAPE, SMALL_PHONE, shoot


@pytest.fixture(autouse=True)
def lines_may_drop(faults):
    faults.allow("WebSocket connection|ERR_INTERNET_DISCONNECTED")


def gather(new_page):
    """The host opens a table of two hands. One friend types its code, and two follow the link."""
    host = new_page()
    press(host, "home.friends")
    choose(host, "自定")
    field(host, "room.length").fill("2")
    close(host)
    code = open_table(host, "满哥")
    press(host, "room.menu.invite")
    link = field(host, "share.link").input_value()
    assert link == host.url
    expect(sheet(host).get_by_role("img")).to_be_visible()
    shoot(host, "invite")
    close(host)

    typist = new_page(SMALL_PHONE, "zh-Hant")
    press(typist, "home.join")
    field(typist, "room.code").fill(code[:6])
    press(typist, "home.enter")
    typist.locator(".waiting").wait_for()
    followers = [visit(new_page, code, size=LANDSCAPE), visit(new_page, code, size=DESKTOP, language="en")]
    expect(host.get_by_text("空位")).to_have_count(3)

    for page, name in zip([typist, *followers], ["外婆", "细妹子", "Dan"], strict=True):
        join(page, name)
    pages = [host, typist, *followers]
    for page in pages:
        # Six digits could be a guess, so they do not give away the rest of the link.
        assert page.url == (link.rpartition(".")[0] if page is typist else link)
        expect(page.locator(".waiting .example")).to_contain_text("+10")
        shoot(page, "waiting-room")
    return pages


def test_a_match_outlasts_a_phone_going_offline_and_a_restart(new_page, server):
    server.walls += [short_wall("1m 1m 1m 1m 9s 8s"), short_wall()]
    pages = gather(new_page)
    east, south, west, north = seats = [Seat(page) for page in pages]
    for page in pages:
        press(page, "room.ready")
    east.discard("1m")

    prompt, held = south.prompt(), tiles_in_hand(south.page)
    south.page.context.set_offline(True)
    expect(shown(south.page, "room.offline")).to_be_visible()
    expect(south.asked).to_have_count(0)
    shoot(south.page, "offline")
    south.page.context.set_offline(False)
    assert (south.prompt(), tiles_in_hand(south.page)) == (prompt, held)
    expect(shown(south.page, "room.offline")).to_have_count(0)
    south.discard("1m")

    prompt, held = west.prompt(), tiles_in_hand(west.page)
    server.stop()
    for page in pages:
        expect(shown(page, "room.offline")).to_be_visible()
    server.start()
    assert (west.prompt(), tiles_in_hand(west.page)) == (prompt, held)
    west.discard("1m")
    north.discard("1m")
    east.discard("9s")
    south.press("win")

    for page in pages[:3]:
        press(page, "room.next_hand")
    expect(shown(east.page, "room.waiting_for", names="Dan")).to_be_visible()
    press(east.page, "room.nudge")
    expect(north.page.get_by_text("满哥: Any time now!")).to_be_visible()
    press(north.page, "room.next_hand")
    south.discard("9s")
    west.press("win")

    for seat in seats:
        press(seat.page, "room.see_result")
        assert standings(seat.page) == [("细妹子", "+8"), ("外婆", "+4"), ("Dan", "−4"), ("满哥", "−8")]
        expect(sheet(seat.page).locator("ol a[href^='#/replay/']")).to_have_count(2)
        shoot(seat.page, "match-summary")
    press(east.page, "room.result.image")
    expect(sheet(east.page).locator("img[src^='data:image/png']")).to_be_visible()
    close(east.page)

    # One player's rematch does not take the result from under the others' eyes.
    press(east.page, "room.rematch")
    expect(shown(south.page, "room.result.look_first")).to_be_visible()
    assert standings(south.page)[0] == ("细妹子", "+8")
    for page in pages[1:]:
        press(page, "room.rematch")
    for page in pages:
        expect(page.locator("[data-plate] b")).to_have_text(["0"] * 4)
        expect(page.locator("dialog[open]")).to_have_count(0)
