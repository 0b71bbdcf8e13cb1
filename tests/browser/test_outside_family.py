"""A family that the client has never heard of, played from the home page with the real levels of bot."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import Seat
from tests.browser.rooms import choose, press, shown
from tests.browser.screens import shoot
from tests.support.registry import registered
from tests.support.script import scripted_wall
from zhaniao.bots.levels import LEVELS
from zhaniao.rules import get_rules


@pytest.fixture
def server_settings():
    """Any use of the expert's level would fail, were it not given to the veteran."""
    with registered():
        yield {"bots": LEVELS | {"expert": "missing:Bot"}}


def test_hongzhong_is_listed_played_and_settled(server, new_page, faults, caplog):
    faults.allow("status of 400")
    hands = ["1479m1479p13679s", "123m456p789s99m2s7z"]
    server.walls.append(scripted_wall(get_rules("hongzhong-example"), hands, "8m 3s 5p 2m"))
    page = new_page(language="en")
    choose(page, "红中示例")
    choose(page, "Expert")
    expect(shown(page, "house.no_expert")).to_be_visible()
    shoot(page, "hongzhong-home")
    press(page, "home.play")
    me = Seat(page)
    me.prompt()
    page.reload()
    me.prompt()
    press(page, "coach.hint")
    expect(shown(page, "rules.no_expert")).to_be_visible()
    shoot(page, "hongzhong-table")
    me.play_out()
    expect(me.result).to_contain_text("平胡")
    expect(me.result.locator("[data-winner='1'] .gain").first).to_have_text("+12")
    shoot(page, "hongzhong-result")
    assert [line for line in caplog.messages if "could not be loaded" not in line] == []
