"""What a phone does before it can play with no network."""

from benchmarks.static_site import run_python
from tests.browser.playing import Seat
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


def installed(page, address):
    page.goto(address)
    page.get_by_text("下载好了").wait_for()
    page.evaluate("async () => void (await navigator.serviceWorker.ready)")
    return page


def deal(page, hands, level="novice"):
    page.evaluate(
        "(value) => localStorage.setItem('zhaniao.choices', JSON.stringify({ version: 1, value }))",
        {"hands": hands, "level": level},
    )
    page.reload()
    run_python(page, HURRY)
    press(page, "home.play")
    return Seat(page)
