"""The rules form loses nothing that was entered, and the options that no preset plays reach every page."""

import re

from playwright.sync_api import expect

from tests.browser.books import NAMES, Keeper
from tests.browser.fitting import assert_fits
from tests.browser.playing import Seat
from tests.browser.rooms import choose, field, menu, press, sheet, shown
from tests.browser.test_home import open_form, option
from zhaniao.rules.changsha.options import COMMON


def test_the_argued_options_come_first_and_no_tap_loses_an_edit(new_page, faults):
    faults.allow("status of 400")
    page = open_form(new_page())
    shown_first = page.locator("[data-option]:visible")
    assert shown_first.evaluate_all("all => all.map((it) => it.dataset.option)") == list(COMMON)
    six = page.get_by_role("radio", name="扎 6 鸟")
    six.check()
    for preset in ("changsha", "changsha-basic", "suanfan", "changsha-full"):
        press(page, f"terms.preset.{preset}", sheet(page))
    expect(six).to_be_checked()
    assert_fits(page, "rules-form-edited")

    choose(page, "三人")
    option(page, "two_suits").get_by_role("switch").check()
    choose(page, "四人")
    expect(shown(page, "rules.two_suits")).to_be_visible()
    expect(page.get_by_role("button", name="就这么打")).to_be_disabled()
    press(page, "house.reset")
    expect(six).not_to_be_checked()

    six.check()
    page.go_back()
    expect(page.locator(".rules-picker b")).to_have_text("全玩法（改 1 条）")
    page.locator(".rules-picker").click()
    field(page, "house.name").fill("外婆家")
    press(page, "house.use")
    expect(page.locator(".rules-picker b")).to_have_text("外婆家")


def test_back_takes_a_typed_number_and_neither_replaces_a_set_nor_keeps_refused_rules(new_page, faults):
    faults.allow("status of 400")
    page = open_form(new_page())
    field(page, "house.name").fill("外婆家")
    press(page, "house.keep")
    expect(shown(page, "house.kept", name="外婆家")).to_be_visible()
    kept = page.evaluate("localStorage['zhaniao.own-rules']")
    field(page, "house.name").fill("外婆家")
    option(page, "cap").get_by_role("radio").last.check()
    option(page, "cap").get_by_role("textbox").fill("56")
    page.go_back()
    expect(page.locator("[data-option]")).to_have_count(0)
    assert page.evaluate("localStorage['zhaniao.own-rules']") == kept

    page.locator(".rules-picker").click()
    page.locator("[data-section]").first.wait_for()
    expect(option(page, "cap").get_by_role("textbox")).to_have_value("56")
    choose(page, "三人")
    option(page, "two_suits").get_by_role("switch").check()
    choose(page, "四人")
    field(page, "house.name").fill("打不了")
    press(page, "house.keep")
    expect(shown(page, "house.refused")).to_be_visible()
    assert (
        page.evaluate("localStorage['zhaniao.own-rules']") == kept
        and "two_suits" not in sheet(page).inner_text()
    )


def test_two_suits_and_kong_points_at_a_table_for_two_that_changes_its_preset(server, new_page):
    options = {"players": 2, "two_suits": True, "kong_points": True, "opening_wins": []}
    wall = {"hands": ["999m12355m23467s"], "draws": "9m", "tail": "8s"}
    me = Seat.solo(server, new_page, options=options, wall=wall)
    page = me.page
    me.press("kong-tail")
    expect(page.locator("[data-plate] b").first).to_have_text(re.compile("2"))
    me.prompt()

    menu(page, "settings")
    page.locator(".rules-picker").click()
    choose(page, "扎 6 鸟")
    press(page, "terms.preset.changsha-basic", sheet(page))
    for kept in ("两人", "扎 6 鸟"):
        expect(page.get_by_role("radio", name=kept)).to_be_checked()
    expect(page.get_by_role("button", name="算番麻将要 4 个人打")).to_be_disabled()
    press(page, "house.use")
    press(page, "ui.save")
    me.play_out()
    expect(me.result).to_contain_text("暗杠 +2")


def test_kong_points_in_a_score_book(new_page):
    keeper = Keeper(new_page(address="/#/book")).start(NAMES, "changsha", kong_points=True)
    keeper.tap("杠").tap(NAMES[1], group="是谁？").tap(NAMES[2], group="谁放的杠？")
    assert_fits(keeper.page, "book-kong")
    keeper.save().totals(0, 3, -3, 0)
    keeper.tap("杠").tap(NAMES[0], group="是谁？").tap("暗杠").save().totals(6, 1, -5, -2)
