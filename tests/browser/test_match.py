"""From the home page to the end of a match."""

from playwright.sync_api import expect

from tests.browser.playing import Seat
from tests.browser.rooms import press
from tests.browser.screens import shoot
from tests.server.clients import Client
from tests.support.script import scripted_wall
from zhaniao.rules import get_rules

FIRST_SCREEN_BYTES = 300_000


def test_one_tap_deals_a_hand_within_the_budget(server, new_page):
    page = new_page()
    press(page, "home.play")
    Seat(page).prompt()
    page.evaluate("document.fonts.ready")
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.encodedBodySize ?? 0)")
    print(f"first playable screen: {sum(sizes)} bytes")
    assert 50_000 < sum(sizes) <= FIRST_SCREEN_BYTES


def test_a_whole_match_is_played_by_tapping(server, new_page):
    server.walls += [scripted_wall(get_rules("changsha"), seed=seed) for seed in (1, 2)]
    me = Seat.solo(server, new_page, hands=2)
    me.play_out()
    shoot(me.page, "result")
    press(me.page, "room.next_hand")
    expect(me.result).to_have_count(0)
    me.play_out()
    hands = Client(server, me.page.url.split("/")[-1]).room["results"]
    assert len(hands) == 2
    totals = [
        sum(hand["points"][hand["members"].index(member)] for hand in hands)
        for member in hands[-1]["members"]
    ]
    shown = me.page.locator("[data-plate] b").all_inner_texts()
    assert [int(total.replace("−", "-")) for total in shown] == totals != [0] * 4
    expect(me.page.get_by_role("button", name="下一局")).to_have_count(0)
