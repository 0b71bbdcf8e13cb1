"""What a phone does before it can play with no network."""

from benchmarks.static_site import run_python, started
from tests.browser.playing import Seat
from tests.browser.puppet import JUNK
from tests.browser.rooms import press

HOST_IS_DOWN = "ERR_CONNECTION_REFUSED"

HURRY = """
from random import Random
from zhaniao.engine.wall import Wall
from zhaniao.offline.host import CONFIG

random = Random(4)
vars(CONFIG.timing)["scale"] = 0
vars(CONFIG)["walls"] = lambda rules: Wall.shuffled(rules.forms.kinds, random)
"""
WIN_AT_ONCE = f"""{HURRY}
from zhaniao.learning.scripts import scripted_wall

vars(CONFIG)["walls"] = lambda rules: scripted_wall(rules, {["123m 456m 789p 22s 46s", *JUNK]}, "5s 1p 2p")
"""


def installed(page, address):
    page.goto(address)
    page.get_by_text("下载好了").wait_for()
    page.evaluate("async () => void (await navigator.serviceWorker.ready)")
    return page


def deal(page, hands, level="novice", script=HURRY):
    page.evaluate(
        "(value) => localStorage.setItem('zhaniao.choices', JSON.stringify({ version: 1, value }))",
        {"hands": hands, "level": level},
    )
    page.reload()
    run_python(page, script)
    press(page, "home.play")
    return Seat(page)


def another_tab(page, address=None):
    tab = page.context.new_page()
    tab.goto(address or page.url)
    return tab


def downloaded(page, tap, path):
    with page.expect_download() as download:
        tap()
    download.value.save_as(path)
    return path


def tiles(seat):
    seat.prompt()
    seat.page.locator("[data-hand] [data-tile]").first.wait_for()
    return seat.page.locator("[data-hand] [data-tile]").evaluate_all(
        "(all) => all.map((one) => one.dataset.tile)"
    )


def calls_through_wasm_gc(page):
    """Whether Pyodide has installed the trampoline that crashes iOS 18.3 and later."""
    return (
        started(page)
        .workers[-1]
        .evaluate("""() => {
      const { HEAP32, __PyRuntime, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: offset } = python._module;
      return HEAP32[(__PyRuntime + HEAP32[offset / 4]) / 4] !== 0;
    }""")
    )
