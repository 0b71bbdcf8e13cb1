"""What release 0.2 kept in WeChat on an iPhone opens whole, and goes to an iPad as text."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.books import Keeper
from tests.browser.fitting import assert_fits
from tests.browser.phone.visiting import calls_through_wasm_gc, installed, tiles
from tests.browser.playing import Seat
from tests.browser.rooms import press, said, sheet, shown
from tests.browser.screens import shoot

RELEASED = json.loads((Path(__file__).parent / "release_0_2.json").read_bytes())
"""IndexedDB and local storage as that client left them: 大字, a book, and a match in its second hand."""

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
WECHAT = (
    f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) {WEBKIT} Mobile/15E148 MicroMessenger/8.0.60"
)
IPAD = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Version/18.5 Safari/605.1.15"
IS_IPAD = (
    "Object.defineProperties(navigator, { platform: { value: 'MacIntel' }, maxTouchPoints: { value: 5 } })"
)

FILL = """({ version, stores, local }) => new Promise((done) => {
  Object.assign(localStorage, local);
  const opening = indexedDB.open('zhaniao', version);
  opening.onupgradeneeded = () => Object.entries(stores).forEach(([name, rows]) => {
    const store = opening.result.createObjectStore(name);
    for (const [key, value] of rows) store.put(value, key);
  });
  opening.onsuccess = () => done(opening.result.close());
})"""
NO_ROOM_FOR_SEATS = """() => {
  const set = Storage.prototype.setItem;
  window.makeRoom = () => (Storage.prototype.setItem = set);
  Storage.prototype.setItem = function (name, value) {
    if (name === 'zhaniao.seats') throw new DOMException('', 'QuotaExceededError');
    set.call(this, name, value);
  };
}"""
KEYBOARD_UP = """() => {
  Object.defineProperty(visualViewport, 'height', { value: 330 });
  visualViewport.dispatchEvent(new Event('resize'));
}"""


def has_everything(page):
    expect(page.locator("html.large")).to_be_attached()
    page.get_by_role("link", name=said(page, "home.carry_on")).click()
    assert tiles(Seat(page)) == RELEASED["tiles"]
    page.evaluate("location.hash = '#/book'")
    page.get_by_role("link", name="老王 +9").click()
    Keeper(page).totals(-4, 9, -3, -2)


def test_what_was_kept_in_wechat_opens_and_goes_to_an_ipad_as_text(new_phone, host):
    page = new_phone(user_agent=WECHAT)
    page.goto(f"{host.url}manifest.json")
    page.evaluate(FILL, RELEASED)
    page.goto(host.url)
    expect(shown(page, "phone.in_app.why")).to_be_visible()
    shoot(page, "phone-wechat")
    assert_fits(page, "phone-wechat")
    assert not any(name.startswith("python/") for name, _ in host.sent)
    press(page, "phone.in_app.stay")
    assert not calls_through_wasm_gc(page)
    has_everything(page)
    page.evaluate("localStorage.removeItem('zhaniao.backup-day')")
    press(page, "phone.back_up")
    expect(shown(page, "share.carry_as_text")).to_be_visible()
    shoot(page, "phone-wechat-text")
    text = page.get_by_role("textbox").input_value()
    press(page, "ui.close")
    expect(shown(page, "phone.reminder")).to_be_visible()
    assert page.evaluate("localStorage['zhaniao.backup-day']") is None
    page.close()

    page = new_phone(user_agent=IPAD)
    page.add_init_script(IS_IPAD)
    assert not calls_through_wasm_gc(installed(page, host.url))
    press(page, "phone.backup")
    before = page.evaluate("({ ...localStorage })")
    page.evaluate(NO_ROOM_FOR_SEATS)
    press(page, "share.paste")
    page.get_by_role("textbox").fill(f"\n{text} ")
    press(page, "share.open_pasted")
    expect(shown(page, "phone.store.full")).to_be_visible()
    assert page.evaluate("({ ...localStorage })") == before

    page.evaluate("void makeRoom()")
    press(page, "share.paste")
    page.evaluate(KEYBOARD_UP)
    box = sheet(page).bounding_box()
    assert 0 <= box["y"] < box["y"] + box["height"] <= 331
    press(page, "share.open_pasted")
    # Had the first attempt stored the rows, this one would find nothing new.
    expect(shown(page, "phone.loaded", books=1, tables=1)).to_be_visible()
    with page.expect_navigation():
        press(page, "ui.ok")
    has_everything(page)
