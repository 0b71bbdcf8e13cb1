"""A short pass in WebKit, which is what every iPhone has, and in Firefox."""

from tests.browser.puppet import JUNK
from tests.support.script import scripted_wall
from zhaniao.rules import get_rules


def test_a_hand_is_won_and_the_pages_fit(server, other_browser):
    page = other_browser
    server.walls.append(scripted_wall(get_rules(), ["123m 456m 789p 22s 46s", *JUNK], "5s 1p 2p"))
    for address, words in (
        ("manual", "Changsha"),
        ("calc?hand=123456m789p234s5s", "5 Bamboo"),
        ("book/new", ""),
    ):
        page.goto(f"{server.url}/#/{address}")
        page.until(f"document.querySelector('main')?.innerHTML.includes('{words}')")
        assert page.faults() == [], address

    page.goto(server.url)
    assert page.evaluate("innerWidth") < 520
    page.click("[aria-label=Settings]")
    page.shows("dialog[open]", "Large type")
    page.evaluate("history.back()")
    page.until("!document.querySelector('dialog')")
    assert page.faults() == []

    page.click("button", "Deal me in")
    page.shows("[data-prompt]")
    assert page.faults() == []
    page.click("[data-action=win]")
    page.shows("[data-result] .bird.hit")
    assert page.faults() == []
