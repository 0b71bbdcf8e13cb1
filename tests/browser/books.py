"""A score book, kept by tapping."""

import re

from playwright.sync_api import expect

NAMES = ["阿珍", "老王", "陈姨", "小李"]
UNCOVERED = """(element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [top + 2, top + height - 2].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
}"""
PASTE = """(field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
}"""


def look_now(page):
    """Have the page ask the server now, as it does when it comes into view, and not at its next turn."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def enlarge(page):
    """Switch 大字 on."""
    page.evaluate(
        "localStorage.setItem('zhaniao.settings', JSON.stringify({version: 1, value: {large: true}}))"
    )
    page.reload()


class Keeper:
    """Drives the Simplified Chinese pages, and counts its taps."""

    def __init__(self, page):
        self.page = page
        self.taps = 0

    @property
    def sheet(self):
        return self.page.get_by_role("dialog").last

    @property
    def rows(self):
        """Newest first."""
        return self.page.get_by_role("list", name="明细").get_by_role("listitem")

    def tap(self, name, group=None):
        """A button of the uppermost sheet, or of the page if none is open."""
        scope = self.page.locator("dialog, body:not(:has(dialog))").last
        if group:
            scope = scope.get_by_role("group", name=group, exact=True)
        scope.get_by_role("button", name=name, exact=True).click()
        self.taps += 1
        return self

    def chips(self, *ids):
        for chip in ids:
            self.sheet.locator(f"[data-chip={chip}], [data-way={chip}]").first.click()
        return self

    def start(self, names=NAMES, preset="changsha", **options):
        setup = {
            "names": ["", "", "", ""],
            "rules": {"preset": preset, "options": options},
            "rotation": "none",
        }
        stored = {"version": 1, "value": setup}
        self.page.evaluate(
            "(stored) => localStorage.setItem('zhaniao.book-setup', JSON.stringify(stored))", stored
        )
        self.page.get_by_role("link", name="新开一本").click()
        for number, name in enumerate(names, 1):
            if number > 4:
                self.tap("加一个人")
            self.page.get_by_role("textbox", name=f"第 {number} 位的名字").fill(name)
        self.tap("开始记分")
        return self.totals(*[0] * len(names))

    def win(self, name, giver=None, birds=()):
        self.tap(f"{name}胡了").tap(f"{giver}放炮" if giver else "自摸")
        for rank in birds:
            self.tap(str(rank), group="扎鸟")
        return self

    def save(self):
        self.tap("保存")
        expect(self.page.get_by_role("dialog")).to_have_count(0)
        return self

    def open_row(self, text):
        self.rows.filter(has_text=text).first.get_by_role("button").click()
        return self

    def totals(self, *points):
        shown = [f"{amount:+}".replace("-", "−") if amount else "0" for amount in points]
        expect(self.page.get_by_role("list", name="总分").locator("b")).to_have_text(shown)
        return self

    def pays(self, *lines):
        """What the book shows in large type."""
        shown = self.page.get_by_role("list", name="谁给谁几分").locator("li")
        expect(shown).to_have_text([re.compile(r"\s*".join(line.split())) for line in lines])
        return self

    def deals(self, name):
        expect(self.page.get_by_role("list", name="总分").locator("li:has(.dealer)")).to_contain_text(name)
        return self

    @property
    def link(self):
        return "/#" + self.page.url.partition("#")[2]
