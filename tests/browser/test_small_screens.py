"""The main screens at 320 by 568 and 568 by 320, in each language, with and without 大字. See fitting.py."""

import pytest
from playwright.sync_api import expect

from tests.browser.books import Keeper
from tests.browser.fitting import LANGUAGES, assert_fits, misfits
from tests.browser.playing import Seat
from tests.browser.puppet import JUNK, NO_OPENING, PUPPETS
from tests.browser.rooms import close, menu, open_table, press, sheet
from tests.browser.screens import SMALLEST


@pytest.fixture
def server_settings():
    return {"bots": PUPPETS}


class Walk:
    """Goes on past a screen that does not fit, so that one run tells of them all."""

    def __init__(self):
        self.faults = []

    def __call__(self, page, name, **options):
        try:
            assert_fits(page, name, **options)
        except AssertionError as fault:
            self.faults.append(str(fault))


@pytest.fixture
def check():
    walk = Walk()
    yield walk
    if walk.faults:
        pytest.fail("\n".join(walk.faults), pytrace=False)


BREAKAGES = {
    "clipped: 首页": "Object.assign(link.style, { width: '8px', padding: 0, whiteSpace: 'nowrap' })",
    "clipped: 没有这个页面": "Object.assign(title.style, { height: '4px', flex: 'none' })",
    "covered: 首页, by 没有这个页面": "Object.assign(title.style, { position: 'fixed', inset: '48px 0 0' })",
    "the page scrolls sideways by 80": "document.body.style.width = '400px'",
}


def test_the_check_finds_each_kind_of_fault(new_page):
    page = new_page(SMALLEST, address="/#/nowhere")
    for fault, breakage in BREAKAGES.items():
        page.reload()
        expect(page.locator("main a")).to_have_text("首页")
        assert misfits(page) == []
        page.evaluate(f"{{ const [title, link] = document.querySelectorAll('h1, main a'); {breakage} }}")
        assert fault in misfits(page)
    with pytest.raises(AssertionError, match=r"en-large 320x568: .*sideways"):
        assert_fits(page, "broken-on-purpose", [SMALLEST], ["en"])


def test_from_the_home_page_to_the_waiting_room(new_page, check):
    page = new_page(SMALLEST)
    press(page, "ui.settings")
    check(page, "settings")
    close(page)
    check(page, "home")
    press(page, "home.friends")
    check(page, "new-table")
    sheet(page).locator(".rules-picker").tap()
    expect(sheet(page).get_by_role("switch").first).to_be_attached()
    check(page, "rules-form")
    close(page)
    close(page)
    open_table(page, "长沙的王老师")
    check(page, "waiting-room")


def test_from_a_hand_to_its_replay(server, new_page, check):
    hands = ["123m 456m 789p 22s 46s", JUNK[0], "333p 666p 777s 888m 5s", "1279m 1245p 13689s"]
    wall = {"hands": hands, "draws": "9m 5s 2p 7m"}
    me = Seat.solo(server, new_page, SMALLEST, options=NO_OPENING, wall=wall, hands=1)
    page = me.page
    me.lift("9m")
    check(page, "table")
    me.tap(page.locator("[data-menu]"))
    check(page, "table-menu")
    close(page)
    me.discard("9m")
    me.press("pass")
    check(page, "really-pass")
    me.answer(me.panel("sure").get_by_role("button", name="胡"))
    me.skip_finale()
    expect(me.result).to_be_visible()
    check(page, "settlement", also=lambda page: ["cramped"] * (room_for_content(page) < 200))
    menu(page, "scores")
    check(page, "final-scores")
    close(page)
    page.get_by_role("link", name="回放").last.tap()
    expect(page.locator("[data-result]")).to_have_count(0)
    expect(page.locator("[data-zone=hand]").first).to_be_visible()
    check(page, "replay")


def room_for_content(page):
    return sheet(page).locator("> .body").evaluate("body => body.clientHeight")


def test_the_calculator_the_manual_and_a_score_book(new_page, check):
    page = new_page(SMALLEST, address="/#/calc?hand=123456m789p234s5s&win=5s&birds=1m2m")
    expect(page.locator("[data-pattern]").first).to_be_visible()
    check(page, "calculator")
    for address in ("manual", "manual/changsha"):
        page.goto(f"/#/{address}")
        expect(page.locator("main a" if address == "manual" else "main [data-tile]").first).to_be_attached()
        check(page, address.replace("/", "-"), languages=["zh-Hant", "en"] if "/" in address else LANGUAGES)
    page.goto("/#/book")
    keeper = Keeper(page).start()
    keeper.win("老王", birds=(1, 2))
    check(page, "book-entry")
    keeper.save()
    check(page, "book")
