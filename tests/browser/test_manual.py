"""The rule manual on a phone."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE, SMALL_PHONE
from zhaniao.locales import text
from zhaniao.manual.content import written

# The longest wording of each, and nothing idle, so that every option is printed.
WORDY = {"opening_birds": True, "outside_birds": 2, "passed_win": "same_or_lower", "birds": 6, "base": 2}


def entry(page, place):
    return page.locator(f'article[id="{place}"]')


def expect_no_sideways_scrolling(page):
    assert page.locator("html").evaluate("page => page.scrollWidth") <= page.viewport_size["width"]


def test_every_page_opens_from_the_contents_and_fits_a_small_phone(new_page):
    page = new_page(SMALL_PHONE, "en", "/#/manual")
    # A search by role is slow among a chapter's thousands of tiles.
    title, back = page.locator("header h1"), page.locator("header [aria-label=Back]")

    def visit(name):
        page.get_by_role("link", name=text("en", f"manual.page.{name}.title")).tap()
        expect(title).to_have_text(text("en", f"manual.page.{name}.title"))

    for chapter, content in written().items():
        visit(chapter)
        expect(page.locator("article")).to_have_count(sum(map(len, content.sections.values())))
        expect_no_sideways_scrolling(page)
        back.tap()
    for name, words in {
        "presets": "Also: Heavenly hand, Earthly hand",
        "rulings": "A wild may stand for a fifth copy",
        "history": "石思明",
    }.items():
        visit(name)
        expect(page.get_by_role("main")).to_contain_text(words)
        expect_no_sideways_scrolling(page)
        back.tap()


def test_an_entry_is_searched_for_tried_in_the_calculator_and_returned_to(new_page):
    page = new_page(PHONE, "zh-Hant", "/#/manual")
    page.get_by_role("searchbox").fill("鳥對鳥")
    page.get_by_role("link", name="中鳥算法").tap()
    found = entry(page, "option/bird_mode")
    expect(found.get_by_role("heading", level=3)).to_be_in_viewport()
    found.get_by_role("link", name=text("zh-Hant", "manual.example.open")).nth(1).tap()
    totals = page.get_by_role("region", name=text("zh-Hant", "calc.answer.totals"))
    expect(totals.locator("dd")).to_have_text(["0", "+24", "−24", "0"])
    page.get_by_role("button", name=text("zh-Hant", "ui.back")).tap()
    expect(found.get_by_role("heading", level=3)).to_be_in_viewport()


def test_a_term_of_a_score_opens_its_own_familys_rule_and_leads_back(new_page):
    page = new_page(PHONE, "zh-Hans", "/#/calc?rules=suanfan&hand=1133m4477p22669s&win=9s")
    page.locator('[data-pattern="seven_pairs"]').get_by_role("link").tap()
    expect(page.locator("article")).to_have_text([re.compile("七对.*40 番", re.S)])
    page.get_by_role("button", name="返回").tap()
    expect(page.locator('[data-pattern="seven_pairs"]')).to_be_visible()

    page.goto("/#/manual/term/seven_pairs")
    expect(page.locator("article")).to_have_count(4)
    page.goto("/#/manual/term/cap?family=changsha")
    expect(page.locator("article")).to_have_count(2)
    expect(entry(page, "term/cap")).to_contain_text("= 36")
    page.goto("/#/manual/term/riichi")
    expect(page.get_by_role("alert")).to_contain_text("riichi")


@pytest.mark.parametrize("language", ["en", "zh-Hans"])
def test_house_rules_print_as_one_page(new_page, language):
    page = new_page(PHONE, language, f"/#/manual/print?rules=changsha-full&options={json.dumps(WORDY)}")
    expect(page.locator("mark")).to_have_count(len(WORDY))
    for paper in ("A4", "Letter"):
        printed = page.pdf(format=paper, margin=dict.fromkeys(("top", "right", "bottom", "left"), "2cm"))
        assert len(re.findall(rb"/Type\s*/Page\b", printed)) == 1
