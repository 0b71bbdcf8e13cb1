"""The ways to play a tile or answer a claim, and what the table says about them."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import assert_fits, misfits
from tests.browser.playing import Seat
from tests.browser.puppet import JUNK, NO_OPENING, PUPPETS
from tests.browser.screens import (
    DESKTOP,
    LANDSCAPE,
    SMALL_PHONE,
    SMALLEST,
    SMALLEST_SIDEWAYS,
    resize,
    shoot,
)
from zhaniao.locales import text

CLAIMS = {"hands": ["3455567m 29p 1159s", *JUNK[:2], "2478m 1369p 23468s"], "draws": "7p 8p 8p 5m"}


@pytest.fixture
def server_settings():
    return {"bots": PUPPETS}


def river(page, seat=0):
    return page.locator(f"[data-zone=river][data-seat='{seat}'] [data-tile]")


def slide(page, start, way):
    """The finger rests before it lifts. After a flick, Chromium spends the next tap on stopping the fling."""
    box, touches, began = start.bounding_box(), page.context.new_cdp_session(page), time.time() - 1
    for kind, share, seconds in (("touchStart", 0, 0), ("touchMove", 0.4, 0.05), ("touchMove", 1, 0.1)):
        point = {"x": box["x"] + 20 + way[0] * share, "y": box["y"] + 30 + way[1] * share}
        touch = {"type": kind, "touchPoints": [point], "timestamp": began + seconds}
        touches.send("Input.dispatchTouchEvent", touch)
    touches.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [], "timestamp": began + 1})


def test_a_claim_survives_a_reload_ignores_stray_taps_and_shows_its_chows(server, new_page):
    me = Seat.solo(server, new_page, options=NO_OPENING, wall=CLAIMS)
    me.discard("7p")
    asked = me.prompt()
    me.page.touchscreen.tap(195, 200)
    me.page.reload()
    assert me.prompt() == asked
    expect(me.page.locator("[data-news]")).to_contain_text("可以：吃、碰、补张、过")

    # This phone has no room for the near wall beside the buttons, and the check would see it there.
    resize(me.page, LANDSCAPE)
    assert misfits(me.page) == []
    near_wall = me.page.locator("[data-wall-side=bottom]")
    near_wall.evaluate("wall => (wall.style.opacity = 1)")
    assert any(fault.startswith("covered: the near wall") for fault in misfits(me.page))
    near_wall.evaluate("wall => (wall.style.opacity = '')")

    me.tap(me.tile("5m"))
    expect(me.page.locator("[data-zone=stage] .lit")).to_have_count(1)
    expect(me.button("kong-flip")).to_contain_text("要先听牌")
    me.button("kong-flip").tap(force=True)
    expect(me.page.get_by_text("杠了之后手牌听牌，才能开杠。")).to_be_visible()
    assert me.prompt() == asked

    me.press("chow")
    expect(me.page.locator("[data-choice]")).to_have_count(3)
    shoot(me.page, "chows")
    assert_fits(me.page, "chows", languages=["en"])
    me.answer(me.page.locator("[data-choice]").last)
    expect(me.page.locator("[data-zone=meld] [data-tile]")).to_have_count(3)
    expect(me.page.locator("[data-zone=meld] [data-tile='7m']")).to_be_visible()


def test_a_tap_in_the_first_moment_does_nothing(server, new_page):
    me = Seat.solo(server, new_page, options=NO_OPENING, wall=CLAIMS)
    me.hold_time()
    me.discard("7p")
    me.run_until(me.button("pass"))
    me.tap(me.button("pass"))
    me.run_until(me.asked)
    expect(me.button("pung")).to_be_visible()
    expect(me.page.locator("[data-zone=stage] [data-tile='5m']")).to_be_visible()


def test_a_false_pair_and_an_outranked_claim_are_explained(server, new_page):
    hands = ["123m 456m 789p 99s 46s", JUNK[0], "333p 666p 777s 888m 5s", "1279m 1245p 12368s"]
    me = Seat.solo(server, new_page, options=NO_OPENING, wall={"hands": hands, "draws": "9m 2p 2p 5s"})
    me.discard("9m")
    me.prompt()
    expect(me.hint).to_have_text("缺 2·5·8 做将")
    expect(me.button("win")).to_have_count(0)
    shoot(me.page, "why-not")
    me.press("chow")
    expect(me.page.locator("[popover]")).to_contain_text("别家优先，没吃成")
    me.skip_finale()
    expect(me.result.locator("[data-winner='2']")).to_be_visible()


def test_the_keyboard_plays_and_tiles_travel(server, new_page):
    me = Seat.solo(server, new_page, DESKTOP, options=NO_OPENING, wall=CLAIMS, language="en", motion=True)
    me.prompt()
    me.page.keyboard.press("ArrowLeft")
    me.page.keyboard.press("ArrowLeft")
    expect(me.hint).to_have_text("Discard 9 Bamboo")
    piece = me.page.locator("[data-zone=hand]:has([data-tile='9s'])").element_handle()
    piece.evaluate("node => { node.journeys = 0; node.animate = () => ({ count: ++node.journeys }) }")
    me.page.keyboard.press("Enter")
    expect(me.button("pung")).to_be_visible()
    me.prompt()
    expect(me.page.locator("[data-action^=kong] .label")).to_have_text(["Kong", "Flip"])
    assert piece.get_attribute("data-zone") == "river"
    assert piece.evaluate("node => node.journeys") == 2  # To the middle, and from there to the river.

    me.page.keyboard.press("c")
    expect(me.page.locator("[data-choice]")).to_have_count(3)
    for key, choice in (("ArrowRight", 0), ("ArrowRight", 1), ("ArrowLeft", 0)):
        me.page.keyboard.press(key)
        expect(me.page.locator("[data-choice]").nth(choice)).to_be_focused()
    me.page.keyboard.press("Escape")
    me.prompt()
    me.page.keyboard.press("p")
    expect(me.page.locator("[data-zone=meld] [data-tile='5m']")).to_have_count(3)
    expect(me.page.get_by_label("Log")).to_contain_text("pung")

    me.tile("2p").focus()
    me.page.keyboard.press("Tab")
    expect(me.page.locator("[data-hand] [aria-pressed=true]:focus")).to_have_attribute("data-tile", "7p")

    # Enter throws the raised tile, and not the one that has the focus.
    me.lift("9p")
    me.page.keyboard.press("Enter")
    expect(me.page.locator("[data-zone=river][data-seat='0'] [data-tile='9p']")).to_be_attached()


def test_a_swipe_discards_and_a_locked_hand_plays_itself(server, new_page):
    wall = {"hands": ["555m 234p 567p 55s 78s", *JUNK], "draws": "1p 5m 3m 3m 8p 9p 9s", "turned": "1m 4p"}
    me = Seat.solo(server, new_page, LANDSCAPE, options=NO_OPENING | {"claim_kong_tiles": False}, wall=wall)
    me.prompt()
    # A finger that slid off a tile has let go of it, whatever the next touch does.
    slide(me.page, me.tile("2p"), (60, 0))
    slide(me.page, me.page.locator("[data-place=well]"), (0, -30))
    slide(me.page, me.tile("1p"), (0, -60))
    expect(me.button("kong-flip")).to_be_visible()
    me.press("kong-flip")
    expect(me.button("win")).to_be_visible()
    assert sorted(river(me.page).evaluate_all("tiles => tiles.map((tile) => tile.dataset.tile)")) == [
        "1m",
        "1p",
        "4p",
        "9p",
    ]
    me.prompt()
    me.tap(me.tile("2p"))
    expect(me.hint).to_have_text("已开杠，不能换牌")
    shoot(me.page, "locked")

    me.page.evaluate("() => { screen.orientation.lock = async (way) => (window.turned = way) }")
    me.tap(me.page.get_by_role("button", name="全屏"))
    me.page.wait_for_function("() => document.fullscreenElement && window.turned === 'landscape'")
    expect(me.page.get_by_role("button", name="退出全屏")).to_be_visible()


def test_large_type_has_a_discard_button_after_the_stake(server, new_page):
    options = NO_OPENING | {"piao": "free"}
    me = Seat.solo(server, new_page, SMALL_PHONE, options=options, wall=CLAIMS, settings={"large": True})
    me.prompt()
    shoot(me.page, "large-stake")
    assert_fits(me.page, "stake", languages=["en"])
    me.answer(me.page.locator("[data-stake='3']"))
    expect(me.page.locator("[data-plate='0']")).to_contain_text("飘3")
    expect(me.button("discard")).to_be_disabled()
    me.lift("7p")
    sizes = me.page.locator("[data-hint] p, [data-plate] :is(.name, b, .chip), [data-left]").evaluate_all(
        "nodes => nodes.map((node) => parseFloat(getComputedStyle(node).fontSize))"
    )
    assert min(sizes) >= 20
    shoot(me.page, "large")
    me.press("discard")
    expect(river(me.page)).to_have_attribute("data-tile", "7p")
    me.tap(me.page.locator("[data-menu]"))
    shoot(me.page, "large-menu")


def test_without_assistance_a_false_call_is_shown_and_fined(server, new_page):
    options = NO_OPENING | {"assist": False, "false_win": "pay_and_bar"}
    me = Seat.solo(server, new_page, options=options, wall=CLAIMS)
    me.hold_time()
    me.press("win")
    me.run_until(me.panel("showing"))
    expect(me.panel("showing")).to_contain_text("诈胡")
    expect(me.panel("showing").locator("[data-tile]")).to_have_count(14)
    shoot(me.page, "false-call")
    me.run_until(me.page.get_by_role("dialog", name="罚分"))
    shoot(me.page, "fine")
    me.run_until(me.asked)
    expect(me.page.locator("[data-plate='0']")).to_contain_text("−18 禁胡")
    expect(me.button("win")).to_be_disabled()


def test_without_assistance_a_winner_counts_the_fan(server, new_page):
    wall = {
        "hands": ["123m 456m 789m 234m 5m", "1479p 2589s 12345z", "2368p 1347s 12345z", "1479p 2589s 12345z"]
    }
    me = Seat.solo(server, new_page, preset="suanfan", options={"assist": False}, wall=wall | {"draws": "5m"})
    me.press("win")
    count = me.panel("count").get_by_role("textbox")
    count.fill("9")
    expect(me.panel("count")).to_contain_text("请填 10 到 400 的整数")
    count.fill(" ２４")
    count.press("ArrowLeft")
    expect(count).to_be_focused()
    me.page.keyboard.press("ArrowUp")
    shoot(me.page, "count")
    me.answer(me.panel("count").get_by_role("button", name="报番"))
    me.skip_finale()
    expect(me.result.locator("[data-pattern=overlooked]")).to_contain_text("−15")
    expect(me.result).to_contain_text("+75")
    me.page.get_by_role("button", name="下一局").tap(trial=True)
    me.page.keyboard.press("Enter")
    expect(me.page.locator("[data-place=title]")).to_have_text("第2/8局")


def test_a_wait_that_is_short_of_the_minimum_says_so_however_little_room_there_is(server, new_page):
    wall = {"hands": ["123m 678p 345s 9s 11z 6z", *JUNK], "draws": "7z 5z 5z 5z 4m", "tail": "2z"}
    me = Seat.solo(server, new_page, SMALLEST, "suanfan", wall=wall, language="en")
    me.press("set_aside")
    me.discard("2z")
    while me.prompt() and not me.tile("4m").count():
        me.press("pass")
    expect(me.tile("9s").locator("[data-mark]")).to_have_text("7/10")
    marks = me.page.locator("[data-hand] [data-mark]")
    expect(marks.filter(has_text="✓")).to_have_count(0)
    expect(me.hint).to_contain_text("Short of the minimum")
    expect(me.page.locator("[data-zone=hand] .wild")).to_have_text("★")
    assert_fits(me.page, "marks", [SMALLEST_SIDEWAYS], ["en"])
    me.lift("9s")
    expect(me.hint.locator("[data-wait]:visible").first).to_contain_text("3 short")
    shoot(me.page, "short")
    assert_fits(me.page, "short", languages=["zh-Hans", "en"])
    me.tap(me.hint.get_by_role("button"))
    expect(me.page.locator("dialog li").first).to_contain_text(text("en", "terms.pattern.suanfan.link"))


def test_discards_are_spoken_in_chinese_until_the_sound_is_switched_off(server, new_page):
    me = Seat.solo(server, new_page, options=NO_OPENING, wall=CLAIMS, language="en")
    # Come to the table by a tap, as players do, so that it starts its sounds before it is tapped itself.
    me.page.goto("/#/nowhere")
    me.page.reload()
    me.tap(me.page.locator("h1"))
    me.page.evaluate("""() => {
      window.said = [];
      window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
      navigator.audioSession = { type: 'auto' };
      speechSynthesis.getVoices = () => [{ lang: 'en-GB' }, { lang: 'zh-CN' }];
      // As on iOS, where all speech is dropped until some is asked for within a tap.
      let allowed = false;
      speechSynthesis.speak = ({ text, lang }) => {
        allowed ||= window.event?.type === 'click';
        if (allowed && text) said.push(`${lang} ${text}`);
      };
    }""")
    with me.page.expect_request_finished(lambda request: "/terms" in request.url):
        me.page.go_back()
    me.discard("7p")
    me.prompt()
    assert me.page.evaluate("said.at(-1)") == "zh-CN 五万"
    assert me.page.evaluate("navigator.audioSession.type") == "ambient"
    me.tap(me.page.locator("[data-menu]"))
    shoot(me.page, "menu")
    me.page.get_by_role("switch", name="Sound").uncheck()
    me.page.keyboard.press("Escape")
    me.press("pung")
    me.discard("9s")
    assert me.page.evaluate("said.at(-1)") == "zh-CN 五万"
