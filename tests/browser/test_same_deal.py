"""The same deal on a server, off the straight path."""

import re

from playwright.sync_api import expect

from tests.browser.challenges import QUICKLY_ON_THE_DAY, TODAYS_DEAL, link_of, standings
from tests.browser.fitting import assert_fits
from tests.browser.phone.visiting import another_tab, tiles
from tests.browser.playing import Seat, remembered
from tests.browser.screens import shoot
from tests.challenge.test_attempt import CODE


def test_only_the_first_try_counts(new_page):
    page = new_page()
    page.context.add_init_script(QUICKLY_ON_THE_DAY)
    page.goto(f"/{TODAYS_DEAL}")
    page.reload()
    expect(page.get_by_text("只能自摸")).to_be_visible()
    expect(page.get_by_text("坐庄")).to_have_text([re.compile("轮流坐庄")])
    page.locator("[data-begin]").tap()
    dealt = tiles(Seat(page))
    stale = another_tab(page)
    assert tiles(Seat(stale)) == dealt

    Seat(page).move()
    after = tiles(Seat(page))
    Seat(stale).discard(dealt[3])
    expect(stale.get_by_text("在另一个页面里打过了")).to_be_visible()
    expect(Seat(stale).asked).to_have_attribute("data-prompt", Seat(page).prompt())
    assert tiles(Seat(stale)) == after
    stale.close()
    page.reload()
    assert tiles(Seat(page)) == after
    page.goto("/")
    expect(page.locator("[data-today]")).to_contain_text("第 1 局")


def test_a_result_has_a_par_a_link_and_a_picture(new_page, server):
    attempt = {"code": CODE, "begun": 0, "steps": 57, "number": 4, "total": 14}
    rules = {"preset": "changsha", "options": {}}
    kept = {"rules": rules, "seed": "2027-01-01", "met": 0, "attempt": attempt, "rivals": [], "sent": []}
    state = remembered(server, challenges={"changsha/2027-01-01": kept})
    page = new_page(address="/#/deal/changsha/2027-01-01", storage_state=state)
    expect(page.locator("[data-partings] summary")).to_have_text("我和高手（标杆）")
    result = standings(page)
    shoot(page, "same-deal-result", full_page=True)
    link = link_of(page, "阿珍")
    shoot(page, "same-deal-link")
    page.locator("[data-picture]").tap()
    expect(page.get_by_role("img", name="阿珍")).to_be_visible()
    shoot(page, "same-deal-picture")

    # One's own link shows the same result, with no rival and no second try.
    page.goto(link)
    page.reload()
    expect(page.locator("[data-partings]")).to_have_count(1)
    assert standings(page) == result
    assert result["我"] == ["+14 / +2 / 0 / −2", "+14"]
    page.goto("/#/deal")
    expect(page.get_by_role("link", name="打完了")).to_contain_text("+14")
    shoot(page, "same-deal-list", full_page=True)
    assert_fits(page, "same-deal-list", languages=["en"])
    page.go_back()
    expect(page.locator("[data-partings]")).to_have_count(1)
    assert_fits(page, "same-deal-result", languages=["en"])


def test_links_are_pasted_and_challenges_made(new_page, faults):
    faults.allow("status of 400")
    page = new_page(address=f"/#/deal/{CODE[:-9]}")
    expect(page.get_by_role("alert")).to_contain_text("链接不完整")
    page.goto("/#/deal")
    page.get_by_label("粘贴朋友的链接").fill(f"来比比 https://example.org/zhaniao/#/deal/{CODE} ok?")
    page.get_by_role("button", name="打开").tap()
    expect(page.get_by_text("阿珍 已经打过了")).to_be_visible()
    shoot(page, "same-deal-invitation")
    page.go_back()
    page.locator("[data-make]").tap()
    page.locator("dialog [type=submit]").tap()
    expect(page.get_by_role("heading", name="自订同牌赛")).to_be_visible()
    page.locator("[data-begin]").tap()
    expect(page.locator("[data-hand] [data-tile]")).to_have_count(14)
    page.go_back()
    expect(page.get_by_role("link", name="自订同牌赛")).to_contain_text("第 1 局")
