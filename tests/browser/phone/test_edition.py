"""The phone edition as it is used: installed, updated, short of room, and with its host shut down."""

import pytest
from playwright.sync_api import expect

from benchmarks.static_site import run_python, started
from tests.browser.books import Keeper
from tests.browser.fitting import assert_fits
from tests.browser.learner import Learner
from tests.browser.phone.visiting import (
    HOST_IS_DOWN,
    HURRY,
    WIN_AT_ONCE,
    another_tab,
    deal,
    downloaded,
    installed,
    tiles,
)
from tests.browser.playing import Seat
from tests.browser.rooms import press, said, shown
from tests.browser.screens import shoot

A_SCORE = "#/calc?hand=1112223334446m&win=6m"


def test_an_evening_with_the_host_shut_down(new_phone, host, new_page, faults, tmp_path):
    page = installed(new_phone(), host.url)
    host.close()
    faults.allow(HOST_IS_DOWN)
    me = deal(page, hands=2)
    me.move()
    before = tiles(me)
    # The first tab came by the table's link, and this one comes by its digits.
    page = another_tab(page, page.url.rpartition(".")[0])
    assert page.url.rpartition("/")[2].isdigit()
    expect(shown(me.page, "phone.elsewhere")).to_be_visible()
    me.page.close()
    me = Seat(page)
    assert tiles(me) == before
    shoot(page, "phone-table")
    run_python(page, HURRY)
    me.play_out()
    run_python(page, WIN_AT_ONCE)
    press(page, "room.next_hand")
    expect(me.result).to_have_count(0)
    me.play_out()
    shoot(page, "phone-result")
    expect(page.get_by_role("button", name="下一局")).to_have_count(0)
    page.get_by_role("link", name=said(page, "room.replay"), exact=True).click()
    expect(page.get_by_role("button", name=said(page, "replay.next"), exact=True)).to_be_visible()
    replay = page.url
    press(page, "replay.next")
    page.goto(f"{host.url}#/circles")
    page.get_by_role("link", name=said(page, "circle.home.own")).click()
    page.locator("[data-counts]").get_by_role("link", name="2 局数").click()
    expect(page.locator("[data-game=match]")).to_contain_text("电脑")

    page.goto(f"{host.url}#/book")
    keeper = Keeper(page).start()
    keeper.win("老王", birds=[2, 7]).save().totals(-4, 9, -3, -2)
    other = Keeper(another_tab(page)).totals(-4, 9, -3, -2)
    other.win("小李", "阿珍", [1, 1]).save().totals(-5, 9, -3, -1)
    keeper.totals(-5, 9, -3, -1).win("陈姨", "阿珍", [1, 1]).save().totals(-6, 9, -2, -1)
    other.totals(-6, 9, -2, -1).page.close()
    shoot(page, "phone-book")
    everything = downloaded(page, lambda: press(page, "phone.back_up"), tmp_path / "everything.json")
    expect(shown(page, "phone.reminder")).to_have_count(0)
    keeper.win("老王", "阿珍", [1, 1]).save().totals(-7, 10, -2, -1)
    expect(shown(page, "phone.reminder")).to_be_visible()

    press(page, "book.menu.title")
    book = downloaded(page, lambda: press(page, "book.menu.json"), tmp_path / "book.json")
    on_a_server = new_page(address="/#/book")
    on_a_server.locator("input[type=file]").set_input_files(book)
    Keeper(on_a_server).totals(-7, 10, -2, -1)

    page.goto(host.url + "?from=singlemessage")
    press(page, "phone.backup")
    shoot(page, "phone-storage")
    assert_fits(page, "phone-storage", languages=["en"])
    page.context.new_cdp_session(page).send(
        "Storage.clearDataForOrigin",
        {"origin": page.evaluate("origin"), "storageTypes": "indexeddb,local_storage"},
    )
    page.locator("input[type=file]").set_input_files(everything)
    expect(shown(page, "phone.loaded", books=1, tables=1)).to_be_visible()
    with page.expect_navigation():
        press(page, "ui.ok")
    page.evaluate("(address) => (location.hash = address)", replay.partition("#")[2])
    press(page, "replay.next")
    page.evaluate("location.hash = '#/book'")
    page.get_by_role("link", name="老王 +9").click()
    Keeper(page).totals(-6, 9, -2, -1).win("阿珍", "老王", [2, 2]).save()


def test_a_lesson_and_a_drill_with_the_host_shut_down(new_phone, host, faults):
    page = installed(new_phone(), host.url)
    host.close()
    faults.allow(HOST_IS_DOWN)
    learner = Learner(page)
    page.get_by_role("link", name="没打过").tap()
    expect(page.get_by_role("link", name="胡没胡")).to_be_attached()
    expect(page.get_by_role("link", name="打哪张")).to_have_count(0)
    page.get_by_role("link", name="辣子").tap()
    learner.take_lesson("suanfan", "limits")
    page.goto(f"{host.url}#/drill/win")
    learner.touch_at("[data-option=yes]")
    expect(page.locator("[data-working]")).to_be_visible()


def test_it_loads_scores_and_deals_in_other_browsers_with_the_host_shut_down(host, other_browser):
    page = other_browser
    page.goto(host.url + A_SCORE)
    page.shows("main", "+38")
    assert page.evaluate("/iPhone|Firefox/.test(navigator.userAgent)")
    page.until("!!navigator.serviceWorker.controller")
    host.close()
    page.goto(host.url)
    page.click("button", "Deal me in")
    page.shows("[data-prompt]")
    page.goto(page.evaluate("location.href"))
    page.shows("[data-prompt]")
    assert page.faults() == []


def test_a_broken_download_and_storage_that_is_full_or_refused_each_say_so(new_phone, host):
    page = new_phone()
    host.python_flows.clear()
    page.goto(host.url)
    expect(page.get_by_role("progressbar")).to_contain_text("正在下载")
    shoot(page, "phone-home")
    page.locator("a[href='#/manual']").click()
    page.locator("a[href='#/manual/changsha']").click()
    expect(page.get_by_role("heading", name="清一色").first).to_be_visible()
    assert host.gzipped_bytes() <= 300_000

    host.instead["python/stdlib.zip"] = b"cut short"
    host.python_flows.set()
    page.goto(host.url + A_SCORE)
    expect(page.get_by_role("alert")).to_contain_text(said(page, "phone.trouble.broken"))
    shoot(page, "phone-broken")
    host.instead.clear()
    press(page, "ui.retry")
    expect(page.get_by_text("+38").first).to_be_visible()
    assert [name for name, _ in host.sent].count("python/pyodide.asm.wasm") == 1

    page.goto(f"{host.url}#/book")
    expect(shown(page, "book.shelf.about_phone")).to_be_visible()
    keeper, worker = Keeper(page).start(), page.workers[-1]
    # Chromium looks at its quota only now and then, so the refusal is made where it would come.
    worker.evaluate("""() => {
      self.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); };
    }""")
    keeper.win("老王", birds=[2, 7]).save()
    expect(shown(page, "phone.store.full")).to_be_visible()
    keeper.totals(0, 0, 0, 0)
    worker.evaluate("() => void (IDBObjectStore.prototype.put = put)")
    keeper.totals(-4, 9, -3, -2)

    worker.evaluate("""() => {
      IDBObjectStore.prototype.put = () => { throw new DOMException('Connection lost', 'UnknownError'); };
    }""")
    keeper.win("小李", "阿珍", [1, 1]).save().totals(-5, 9, -3, -1)
    assert page.workers[-1] is not worker

    page.workers[-1].evaluate("() => void (IDBDatabase.prototype.transaction = null)")
    expect(shown(page, "phone.store.refused")).to_be_visible()


def test_a_phone_with_no_room_for_the_site_still_scores(new_phone, host):
    page = new_phone()
    quota = {"origin": host.url.partition("/some")[0], "quotaSize": 3_000_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.goto(host.url + A_SCORE)
    expect(shown(page, "phone.trouble.full")).to_be_visible()
    expect(started(page).get_by_text("+38").first).to_be_visible()


@pytest.mark.parametrize(
    ("browser_is", "trouble"),
    [
        ("delete window.DecompressionStream", "old"),
        ("Object.defineProperty(navigator, 'userAgent', { value: 'Firefox/113.0' })", "old"),
        ("navigator.storage.getDirectory = () => Promise.reject(new Error())", "private"),
    ],
)
def test_an_old_browser_and_a_private_window_are_told_and_have_the_manual(
    new_phone, host, browser_is, trouble
):
    page = new_phone()
    host.python_flows.clear()
    page.add_init_script(browser_is)
    page.goto(f"{host.url}#/manual/changsha")
    expect(page.get_by_role("alert")).to_contain_text(said(page, f"phone.trouble.{trouble}"))
    expect(page.get_by_role("heading", name="清一色").first).to_be_visible()
