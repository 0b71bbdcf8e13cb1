"""转转 and 红中, from the home page to the table, the book, the calculator and the course."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.books import Keeper
from tests.browser.learner import Learner
from tests.browser.playing import Seat, remembered
from tests.browser.rooms import choose, press, shown
from tests.browser.screens import shoot
from tests.support.script import scripted_wall
from zhaniao.learning.courses import courses
from zhaniao.rules import get_rules


@pytest.mark.parametrize(
    ("preset", "name", "ready", "gain"),
    [
        ("zhuanzhuan", "转转麻将", "12399m456p23789s", "+9"),
        ("hongzhong", "红中麻将", "12399m456p2789s7z", "+12"),
    ],
)
def test_a_hand_is_played_from_the_home_page(server, new_page, preset, name, ready, gain):
    server.walls.append(scripted_wall(get_rules(preset), ["1478m1279p13679s", ready], "8m 4s 5p 2m"))
    page = new_page()
    choose(page, name)
    shoot(page, f"{preset}-home")
    press(page, "home.play")
    me = Seat(page)
    me.discard("8m")
    me.play_out()
    expect(me.result).to_contain_text("平胡")
    expect(me.result.locator("[data-winner='1'] .gain").first).to_have_text(gain)
    shoot(page, f"{preset}-result")
    me.result.get_by_role("link", name="扎鸟").click()
    expect(page.get_by_label("本桌是这样的")).to_contain_text(
        f"每鸟 {get_rules(preset).options.bird_points} 分"
    )


def test_a_book_of_hongzhong_asks_for_the_further_bird(new_page):
    keeper = Keeper(new_page(address="/#/book")).start(preset="hongzhong")
    keeper.win("老王", birds=(1, 2)).chips("no_wilds")
    expect(shown(keeper.page, "book.ask.birds_or_hits")).to_be_visible()
    keeper.tap("红中", group="扎鸟")
    shoot(keeper.page, "hongzhong-book")
    keeper.save().totals(-6, 18, -6, -6)


def test_the_calculator_has_no_chow_and_its_links_tell_this_tables_values(new_page):
    options = json.dumps({"bird_points": 3})
    page = new_page(
        address=f"/#/calc?rules=hongzhong&options={options}&hand=12399m456p23789s&win=4s&birds=2m8p5s"
    )
    expect(page.locator("dl").first).to_contain_text("+15")
    shoot(page, "hongzhong-calculator")
    page.get_by_role("link", name="扎鸟").click()
    expect(page.get_by_label("本桌是这样的")).to_contain_text("每鸟 3 分")
    shoot(page, "hongzhong-term")
    page.goto("/#/calc?rules=zhuanzhuan")
    expect(page.get_by_role("radio", name="碰")).to_be_attached()
    expect(page.get_by_role("radio", name="吃")).to_have_count(0)


def test_printed_rules_have_the_amounts_of_kongs_and_stakes(new_page):
    options = json.dumps({"kong_points": True, "base": 2, "piao": "free"})
    rules = new_page(address=f"/#/manual/print?rules=changsha&options={options}").locator("#house-rules")
    expect(rules).to_contain_text("放杠的人出 6 分，碰杠每家 2 分，暗杠每家 4 分")
    expect(rules).to_contain_text("0、1、2、3、5 分")


def test_the_course_teaches_both(new_page):
    learner = Learner(new_page(address="/#/learn/zhuanzhuan/no_chows"))
    *earlier, last = courses()["zhuanzhuan"]
    for lesson in earlier:
        learner.take_lesson("zhuanzhuan", lesson)
        learner.go_on()
    learner.take_lesson("zhuanzhuan", last)
    expect(learner.page.get_by_role("heading")).to_have_text("可以上桌了")


def test_rules_that_were_saved_under_the_example_are_not_taken_for_the_preset(server, new_page):
    old = {"preset": "hongzhong", "options": {"birds": 4}}
    saved = {
        "own-rules": [{"name": "外婆家", "rules": old}],
        "choices": {"family": "hongzhong", "rules": {"hongzhong": old}},
    }
    page = new_page(storage_state=remembered(server, **saved))
    expect(page.get_by_role("radio", name="长沙麻将")).to_be_checked()
    choose(page, "红中麻将")
    expect(page.locator(".chosen-rules")).to_have_text("8 局（2 圈） · 红中麻将")
    page.reload()
    expect(page.get_by_role("radio", name="红中麻将")).to_be_checked()
    assert '"preset":"hongzhong-example"' in page.evaluate("localStorage['zhaniao.own-rules']")
