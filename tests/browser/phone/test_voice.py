"""A voice in the phone edition: recorded with no network, heard at the table, and kept in the backup."""

import json

from playwright.sync_api import expect

from tests.browser.phone.visiting import HOST_IS_DOWN, HURRY, deal, downloaded, installed
from tests.browser.puppet import JUNK
from tests.browser.rooms import close, field, menu, press, shown
from tests.browser.voices import listen_in, played, record_first_clip

DRAW_1M = f"""{HURRY}
from zhaniao.learning.scripts import scripted_wall

vars(CONFIG)["walls"] = lambda rules: scripted_wall(rules, {["3455567m 29p 2578s", *JUNK]}, "1m")
"""


def test_a_voice_is_recorded_offline_heard_and_backed_up(new_phone, host, faults, tmp_path):
    page = installed(new_phone(), host.url)
    host.close()
    faults.allow(HOST_IS_DOWN)
    me = deal(page, hands=1, script=DRAW_1M)
    listen_in(page)
    menu(page, "voice")
    clip = record_first_clip(page, "tiles")
    field(page, "voice.for_bots").check()
    close(page)
    me.discard("1m")
    assert played(page, 2)[1] == clip
    page.goto(f"{host.url}#/")
    press(page, "phone.backup")
    backup = downloaded(page, lambda: press(page, "phone.save"), tmp_path / "everything.json")
    [voice] = json.loads(backup.read_text("utf-8"))["browser"]["voices"]
    assert "1m" in voice["clips"] and voice["bots"]

    # A voice is kept outside the database, and must still be known to be in no backup.
    expect(page.locator("button i[title]")).to_have_count(0)
    page.evaluate("""() => { const key = 'zhaniao.voices', stored = JSON.parse(localStorage[key]);
        stored.value[0].revision = 'another'; localStorage[key] = JSON.stringify(stored); }""")
    page.reload()
    expect(page.locator("button i[title]")).to_have_count(1)
    press(page, "home.page.mine")
    press(page, "home.forget")
    expect(shown(page, "home.forget_help_phone")).to_be_visible()
