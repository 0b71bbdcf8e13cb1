"""Today's deal on two phones, with no host."""

import json

from playwright.sync_api import expect

from benchmarks.static_site import ask_worker
from tests.browser.challenges import QUICKLY_ON_THE_DAY, link_of, play_to_the_result, standings
from tests.browser.phone.visiting import HOST_IS_DOWN, installed, tiles
from tests.browser.playing import Seat
from tests.browser.screens import shoot
from tests.challenge.test_attempt import PINNED


def test_two_phones_play_todays_deal_and_compare_by_link(new_phone, host, faults):
    first, second = phones = new_phone(), new_phone()
    for page in phones:
        page.context.add_init_script(QUICKLY_ON_THE_DAY)
        installed(page, host.url)
    host.close()
    faults.allow(HOST_IS_DOWN)

    first.get_by_role("link", name="今日同牌").tap()
    first.get_by_role("link", name="红中").tap()
    first.locator("[data-begin]").tap()
    dealt = tiles(Seat(first))
    play_to_the_result(first)
    link = link_of(first, "阿珍")

    second.goto(f"{link}?from=singlemessage")
    expect(second.get_by_text("阿珍 已经打过了")).to_be_visible()
    expect(second.locator("[data-standings]")).to_have_count(0)
    second.locator("[data-begin]").tap()
    assert tiles(Seat(second)) == dealt
    Seat(second).discard(dealt[3])
    play_to_the_result(second)
    expect(second.locator("[data-partings] section").first).to_contain_text("第 1 巡开始打得不一样")
    assert standings(second)["阿珍"] == standings(first)["我"]
    shoot(second, "same-deal-compared", full_page=True)

    first.goto(link_of(second, "Bo"))
    expect(first.locator("[data-partings] summary")).to_have_text("我和Bo")
    assert standings(first)["Bo"] == standings(second)["我"]
    first.goto(host.url)
    expect(first.get_by_role("link", name="今日同牌")).to_contain_text("打完了 · 连 1 天")

    # A code holds a hash of its walls and of every move, so these are the same here as on any server.
    asked = [("/api/challenges/step", {"code": game["code"]}) for game in PINNED.values()]
    for game, (answer, _) in zip(PINNED.values(), ask_worker(first, asked), strict=True):
        assert answer.get("points") == game["points"], json.dumps(answer)
