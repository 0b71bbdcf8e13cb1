"""转转 and 红中 in the phone edition."""

from playwright.sync_api import expect

from benchmarks.static_site import run_python
from tests.browser.phone.visiting import HURRY, installed
from tests.browser.playing import Seat
from tests.browser.rooms import choose, press

DEALER_WINS = """
from zhaniao.learning.scripts import scripted_wall

def wall(rules):
    ready = "12399m456p2789s7z" if rules.forms.wild else "12399m456p23789s"
    return scripted_wall(rules, [ready], "4s 5p 2m")

vars(CONFIG)["walls"] = wall
"""


def test_a_hand_of_each_is_played(new_phone, host):
    page = installed(new_phone(), host.url)
    run_python(page, HURRY + DEALER_WINS)
    for name, gain in {"转转麻将": "+9", "红中麻将": "+12"}.items():
        page.goto(f"{host.url}#/")
        choose(page, name)
        choose(page, "新手")
        press(page, "home.play")
        me = Seat(page)
        me.press("win")
        expect(me.result.locator("[data-winner='0'] .gain").first).to_have_text(gain)
