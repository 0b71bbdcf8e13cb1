"""What every page shares: languages, settings and routes."""

import pytest
from playwright.sync_api import expect

from tests.browser.rooms import press

WECHAT = "Mozilla/5.0 (iPhone) MicroMessenger/8.0.49"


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


def test_back_closes_sheets_one_at_a_time_and_then_leaves_the_page(new_page):
    page = new_page(address="/#/nowhere")
    page.get_by_role("link", name="首页").tap()
    sheets = page.locator("dialog[open]")
    page.get_by_role("button", name="朋友").first.tap()
    page.locator("dialog .rules-picker").tap()
    for left in (2, 1):
        expect(sheets).to_have_count(left)
        page.go_back()
    expect(sheets).to_have_count(0)

    # Neither a sheet that was closed by hand nor one that a reload took away costs another Back.
    for close in (page.get_by_role("button", name="关闭").tap, page.reload):
        page.get_by_role("button", name="设置").tap()
        expect(sheets).to_have_count(1)
        close()
        expect(sheets).to_have_count(0)
        page.wait_for_function("() => history.state.depth === 0")
    page.go_back()
    expect(page.locator("h1")).to_have_text("没有这个页面")


@pytest.mark.guarded
def test_a_sheet_and_what_it_uncovers_ignore_the_second_of_a_double_tap(new_page):
    page = new_page()
    opener = page.get_by_role("button", name="设置")
    opener.tap(trial=True)
    # One script, so that a busy machine cannot let the moment pass between the two taps.
    reached = """async (button) => {
      button.click();
      await new Promise((done) => setTimeout(done));
      return [...document.querySelectorAll('button')].filter((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      }).length;
    }"""
    assert opener.evaluate(reached) == 0
    closer = page.get_by_role("button", name="关闭")
    closer.tap(trial=True)
    assert closer.evaluate(reached) == 0
    opener.tap()
    expect(closer).to_be_visible()


def test_wechat_is_told_how_to_print(new_page):
    page = new_page(address="/#/manual/print", user_agent=WECHAT)
    page.get_by_role("button", name="打印").tap()
    expect(page.get_by_role("dialog", name="这里打印不了")).to_contain_text("在浏览器打开")
    page.evaluate("addEventListener('copy', ({ target }) => (window.copied = target.value))")
    page.get_by_role("button", name="复制链接").tap()
    expect(page.get_by_role("status")).to_contain_text("已复制")
    assert page.evaluate("copied") == page.url


def test_a_browser_that_is_too_old_is_told_so(new_page):
    page = new_page()
    notice = page.get_by_text("This browser is too old")
    expect(page.locator("h1")).to_be_visible()
    expect(notice).to_be_hidden()
    page.add_init_script("delete window.HTMLDialogElement")
    page.reload()
    expect(notice).to_be_visible()
    expect(page.locator("h1")).to_have_count(0)


def test_a_file_is_downloaded_or_in_wechat_offered_as_text(new_page):
    def ask_for_the_rules_file(page):
        page.locator(".rules-picker").tap()
        press(page, "house.download")

    page = new_page(address="/#/manual/print")
    with page.expect_download() as saving:
        ask_for_the_rules_file(page)
    page = new_page(address="/#/manual/print", user_agent=WECHAT)
    ask_for_the_rules_file(page)
    offered = page.get_by_role("dialog", name="这里下载不了文件").get_by_label("文字")
    expect(offered).to_have_value(saving.value.path().read_text(encoding="utf-8"))
    assert 'rules = "changsha"' in offered.input_value()
