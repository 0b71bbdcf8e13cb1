"""The tunnel's switch, an invitation, and what a public server tells people."""

import os
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.books import Keeper
from tests.browser.rooms import press, said, sheet, shown, take_over
from tests.browser.screens import SMALLEST, shoot
from tests.server.clients import host
from tests.server.cloudflared_stand_in import install
from zhaniao.server import cloudflared

WATCH_COPYING = "() => void (document.execCommand = () => !!(window.copied = document.activeElement.value))"


@pytest.mark.skipif(os.name != "posix", reason="the stand-in is a shell script")
def test_the_host_is_told_what_to_fetch_and_then_gets_an_address(browser, server, proxy_for, monkeypatch):
    monkeypatch.setattr(cloudflared, "shutil", SimpleNamespace(which=lambda _: None))
    monkeypatch.setenv("no_proxy", "*")
    with browser.new_context(viewport={"width": 1000, "height": 640}, locale="zh-CN") as context:
        page = context.new_page()
        page.goto(server.url)
        press(page, "host.switches")
        switch = page.get_by_role("switch", name=said(page, "host.tunnel.switch"))
        switch.click()
        expect(sheet(page).get_by_role("link", name="cloudflared-")).to_be_visible()
        expect(sheet(page)).to_contain_text(str(server.config.data))
        expect(switch).not_to_be_checked()
        shoot(page, "tunnel-fetch")

        install(server.config.data)
        switch.click()
        expect(shown(page, "host.tunnel.on")).to_be_visible()
        url, link = server.services.tunnel.url, sheet(page).get_by_role("textbox")
        expect(link).to_have_value(url)
        shoot(page, "tunnel-on")

        code = host(server).room["code"]
        page.goto(f"{server.url}/#/t/{code}")
        press(page, "room.menu.invite")
        expect(link).to_have_value(f"{url}/#/t/{code}")
        switch.click()
        expect(shown(page, "host.wifi.unreachable")).to_be_visible()


def test_an_invitation_names_the_host_and_the_rules(new_page, server):
    owner = host(server, options={"birds": 6}, name="阿珍")
    page = take_over(new_page, owner)
    press(page, "room.menu.invite")
    page.evaluate(WATCH_COPYING)
    shoot(page, "invitation")
    press(page, "share.copy_invitation")
    copied = page.evaluate("copied")
    assert copied.startswith("阿珍约你打麻将：长沙麻将，扎 6 鸟，") and copied.endswith(f"/#/t/{owner.code}")


@pytest.mark.parametrize("server_settings", [{"public": True, "offline_url": "/offline/"}])
def test_a_public_server_offers_its_offline_edition_and_says_how_long_it_keeps_a_book(new_page):
    page = new_page(SMALLEST)
    expect(page.get_by_role("link", name=said(page, "home.offline"))).to_have_attribute("href", "/offline/")
    shoot(page, "home-public")
    page.goto("/#/book")
    Keeper(page).start().tap(said(page, "book.menu.title"))
    expect(shown(page, "share.kept_for", results=400, tables=30)).to_be_visible()
    shoot(page, "kept-for")
