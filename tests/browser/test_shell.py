"""What every page shares: languages, settings and routes."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("locale", "tag", "title"),
    [
        ("zh-CN", "zh-Hans", "没有这个页面"),
        ("zh-HK", "zh-Hant", "沒有這個頁面"),
        ("de-DE", "en", "There is no such page"),
    ],
)
def test_the_language_is_the_browsers(new_page, locale, tag, title):
    page = new_page(address="/#/nowhere/%E4", locale=locale)
    expect(page.locator("h1")).to_have_text(title)
    expect(page.locator("html")).to_have_attribute("lang", tag)


def test_a_chosen_language_is_remembered(new_page):
    page = new_page(address="/#/nowhere")
    page.get_by_label("语言").select_option("en")
    expect(page.locator("h1")).to_have_text("There is no such page")
    page.reload()
    expect(page.locator("h1")).to_have_text("There is no such page")


def test_a_style_attribute_is_refused_and_reported(new_page, faults):
    page = new_page(address="/#/nowhere")
    with page.expect_console_message(lambda message: message.text.startswith("CSP")):
        page.evaluate("document.body.setAttribute('style', 'color: red')")
    assert "CSP: style-src-attr" in faults.seen
    faults.seen.clear()
