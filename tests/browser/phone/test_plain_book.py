"""A score book without rules, on a phone whose host is shut down."""

import re

from playwright.sync_api import expect

from tests.browser.books import PASTE, Keeper
from tests.browser.fitting import assert_fits
from tests.browser.phone.visiting import HOST_IS_DOWN, downloaded, installed
from tests.browser.rooms import shown
from tests.browser.screens import shoot

HOLD_WORKER = """() => {
    const { postMessage } = Worker.prototype, held = [];
    Worker.prototype.postMessage = function (message) { held.push([this, message]); };
    window.releaseWorker = () => {
        Worker.prototype.postMessage = postMessage;
        for (const [worker, message] of held) worker.postMessage(message);
    };
}"""


def test_a_book_without_rules_with_the_host_shut_down(new_phone, host, faults, tmp_path):
    page = installed(new_phone(), host.url)
    host.close()
    faults.allow(HOST_IS_DOWN)
    page.goto(f"{host.url}#/book")
    expect(shown(page, "book.shelf.about_phone")).to_be_visible()
    page.goto(f"{host.url}#/book/new")
    page.get_by_label("不用规则").check()
    page.get_by_role("textbox", name="第 1 位的名字").evaluate(
        PASTE, "#接龙\n周六\n1. 阿珍\n2. 老王\n3. 陈姨"
    )
    shoot(page, "plain-book-new")
    keeper = Keeper(page).tap("开始记分").totals(0, 0, 0)
    keeper.taps = 0
    keeper.tap("老王得分").tap("阿珍", group="谁给？").tap("6").totals(-6, 6, 0).pays("阿珍 → 老王 6")
    keeper.tap("阿珍得分").tap("大家", group="谁给？")
    shoot(page, "plain-book-give")
    assert_fits(page, "plain-book-give", languages=["en"])
    keeper.tap("2").totals(-2, 4, -2).pays("老王 → 阿珍 2", "陈姨 → 阿珍 2")
    assert keeper.taps == 6
    shoot(page, "plain-book")
    assert_fits(page, "plain-book", languages=["en"])

    keeper.open_row("大家 给 阿珍").tap("修改").tap("陈姨", group="给谁？")
    page.evaluate(HOLD_WORKER)
    keeper.save()
    for words in ("saving", "row_phone"):
        expect(shown(page, f"book.waiting.{words}")).to_be_visible()
    page.evaluate("releaseWorker()")
    keeper.totals(-8, 4, 4)
    picture = keeper.tap("散场").sheet.get_by_role("img")
    expect(picture).to_have_attribute("alt", re.compile("共 2 笔"))
    shoot(page, "plain-book-image")
    keeper.tap("关闭").tap("分享和导出")
    table = downloaded(page, lambda: keeper.tap("导出 Excel"), tmp_path / "book.csv")
    assert '"合计","","","",-8,4,4' in table.read_text("utf-8-sig")
    page.reload()
    expect(page.get_by_text("已经散场了")).to_be_visible()
    keeper.totals(-8, 4, 4)
    shoot(page, "plain-book-ended")
