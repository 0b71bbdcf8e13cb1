"""The phone edition that was built with a server's address."""

import re
import shutil
from argparse import ArgumentTypeError
from dataclasses import replace
from runpy import run_path

import pytest
from playwright.sync_api import expect

from tests.browser.books import NAMES, Keeper
from tests.browser.conftest import ROOT
from tests.browser.phone.visiting import installed
from tests.browser.rooms import field, press, said, sheet, shown
from tests.browser.screens import shoot

BUILD = run_path(str(ROOT / "phone/build.py"))


def point_at(folder, server):
    BUILD["name_server"](folder, BUILD["server_address"](server))
    (folder / "edition.json").unlink()
    page = folder / "index.html"
    page.write_text(re.sub(r'(?<=name="edition" content=")\w+', "EDITION", page.read_text("utf-8")), "utf-8")
    BUILD["write_listing"](folder)


def begin_moving(page):
    """Keep a book with one hand in it, and ask to move it."""
    page.get_by_role("link", name=said(page, "home.page.book")).click()
    Keeper(page).start(birds=0).win(NAMES[1], NAMES[2]).save().tap(said(page, "book.menu.title"))
    press(page, "phone.send.title")
    press(page, "phone.send.action")


def goes_on_at_the_server(page):
    expect(shown(page, "phone.send.moved")).to_be_visible()
    expect(page.locator("a.card")).to_have_count(0)
    shoot(page, "phone-moved")
    page.locator("a[href*=keeper]").click()
    expect(shown(page, "book.keys.title")).to_be_visible()
    assert "keeper" not in page.url
    Keeper(page).totals(0, 1, -1, 0).win(NAMES[3], NAMES[2]).save().totals(0, 1, -2, 1)


@pytest.mark.parametrize("server_settings", [{"password": "sesame"}])
def test_a_book_moves_to_another_origin_only_once_the_server_has_it(
    new_phone, host, server, tmp_path, faults
):
    faults.allow("CORS policy|ERR_FAILED|status of 403")
    point_at(tmp_path / "site", server.url)
    page = installed(new_phone(), host.url)
    begin_moving(page)
    expect(shown(page, "phone.send.unreachable")).to_be_visible()

    server.config = replace(server.config, offline_url=host.url)
    server.restart()
    press(page, "phone.send.action")
    field(page, "home.password").fill("sesame")
    shoot(page, "phone-send")
    press(page, "phone.send.action")
    goes_on_at_the_server(page)
    # The page asks the server now and then, and so must go before the server does.
    page.context.close()
    faults.seen = [fault for fault in faults.seen if not fault.startswith(f"foreign request: {server.url}")]


@pytest.mark.parametrize(
    "server_settings", [{"offline_url": "/offline/", "public_url": "https://mahjong.test"}]
)
def test_under_one_name_each_edition_leads_to_the_other_and_keeps_its_own_books(
    new_phone, site, server, proxy_for, tmp_path, faults
):
    point_at(shutil.copytree(site, tmp_path / "offline"), "/")
    proxy, page = proxy_for(server, site=tmp_path / "offline"), new_phone()
    installed(page, f"{proxy.url}/offline/")
    shoot(page, "phone-with-server")
    page.get_by_role("radio", name=said(page, "terms.preset.suanfan")).click(force=True)
    page.get_by_role("link", name=said(page, "home.friends")).click()
    expect(sheet(page)).to_contain_text(said(page, "terms.preset.suanfan"))
    field(page, "room.nickname").fill(NAMES[0])
    press(page, "home.open")
    expect(page.locator(".waiting h2")).to_have_text(said(page, "terms.preset.suanfan"))

    page.goto(proxy.url)
    page.get_by_role("link", name=said(page, "home.offline")).click()
    page.wait_for_url("**/offline/")
    setup = {"names": [""] * 4, "rules": {"preset": "changsha", "options": {"birds": 0}}, "rotation": "none"}
    page.evaluate(
        "(value) => (localStorage['zhaniao-offline.book-setup'] = JSON.stringify({ value }))", setup
    )
    begin_moving(page)
    goes_on_at_the_server(page)
    shelves = page.evaluate(
        "['zhaniao.books', 'zhaniao-offline.books'].map((key) => JSON.parse(localStorage[key]))"
    )
    assert [len(shelf["value"]) for shelf in shelves] == [1, 0]
    # The page asks the server now and then, and so must go before the server does.
    page.context.close()
    faults.seen = [
        fault
        for fault in faults.seen
        if not re.match(rf"foreign request: \w+://127.0.0.1:{proxy.port}/", fault)
    ]


def test_the_servers_address_is_read_as_people_type_it():
    assert BUILD["server_address"](" HTTPS://Mahjong.Example.org/ ") == "https://mahjong.example.org"
    for typed in ("", "mahjong.example.org", "http://mahjong.example.org", 'https://a.org/"><b>'):
        with pytest.raises(ArgumentTypeError):
            BUILD["server_address"](typed)
