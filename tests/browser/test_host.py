"""The host's own screen, which is on loopback, and a table that waits for the expert."""

import re
import sys
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import assert_fits, overlap
from tests.browser.rooms import press, said, sheet, shown, take_over
from tests.browser.screens import DESKTOP, LANDSCAPE, SMALLEST, shoot
from tests.server.clients import host
from zhaniao.app import roster
from zhaniao.server import network


def over_the_logo(page):
    button = page.locator("header > span > .button").last.bounding_box()
    tiles = page.locator(".logo .tile:visible").all()
    return ["over the logo" for tile in tiles if overlap(button, tile.bounding_box())]


@pytest.mark.skipif(sys.platform != "linux", reason="a second loopback address stands for the Wi-Fi")
def test_the_switch_is_on_the_hosts_screen_alone_and_mends_an_invitation(
    browser, new_page, server, monkeypatch
):
    monkeypatch.setattr(network, "lan_addresses", lambda: ["127.0.0.2"])
    friend = new_page()
    with browser.new_context(viewport={"width": DESKTOP[0], "height": DESKTOP[1]}, locale="zh-CN") as context:
        page = context.new_page()
        page.goto(server.url)
        expect(page.get_by_role("button", name=said(page, "host.switches"))).to_be_visible()
        assert_fits(page, "hosting", [SMALLEST, LANDSCAPE], ["en"], also=over_the_logo)
        press(page, "host.switches")
        switch, link = sheet(page).get_by_role("switch").first, sheet(page).get_by_role("textbox")
        switch.click()
        expect(link).to_have_value(f"http://127.0.0.2:{server.port}")
        expect(sheet(page).get_by_role("img", name=said(page, "share.qr"))).to_be_visible()
        shoot(page, "wifi")
        switch.click()
        expect(link).to_have_count(0)

        page.goto(f"{server.url}/#/t/{host(server).code}")
        press(page, "room.menu.invite")
        expect(shown(page, "host.wifi.unreachable")).to_be_visible()
        switch.click()
        expect(link).to_have_value(re.compile(rf"http://127.0.0.2:{server.port}/#/t/"))
        expect(sheet(page).get_by_role("alert")).to_have_count(0)
    expect(friend.get_by_role("button", name=said(friend, "ui.settings"))).to_be_visible()
    expect(friend.get_by_role("button", name=said(friend, "host.switches"))).to_have_count(0)


@pytest.mark.parametrize("server_settings", [{"bots": {"expert": "random"}}])
def test_a_table_says_that_the_expert_is_getting_ready(new_page, server, monkeypatch):
    compiled = threading.Event()
    monkeypatch.setattr(roster, "load_bot", lambda _: compiled.wait())
    try:
        page = take_over(new_page, host(server.restart(), solo=True, level="expert"))
        expect(shown(page, "host.preparing")).to_be_visible()
    finally:
        compiled.set()
    expect(shown(page, "host.preparing")).to_be_hidden()
