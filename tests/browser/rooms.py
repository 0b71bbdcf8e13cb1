"""What players do around a table, in the words that they see."""

import json
import re

from playwright.sync_api import expect

from zhaniao.locales import text


def words(key, language="zh-Hans", **arguments):
    return text(language, key, **arguments)


def said(page, key, **arguments):
    """A string in the language that `page` is showing."""
    return words(key, page.locator("html").get_attribute("lang"), **arguments)


def sheet(page):
    """The sheet on top."""
    return page.locator("dialog[open]").last


def press(page, key, within=None, **arguments):
    (within or page).get_by_role("button", name=said(page, key, **arguments), exact=True).last.click()


def choose(page, label):
    page.get_by_role("radio", name=label, exact=True).last.check()


def field(page, key):
    return page.get_by_label(said(page, key), exact=True).last


def shown(page, key, **arguments):
    return page.get_by_text(said(page, key, **arguments)).last


def enter(page, code, secret, recovery):
    """Give `page` a place that was made without it, and go there."""
    seats = {"version": 1, "value": [{"code": code, "secret": secret, "recovery": recovery}]}
    page.evaluate("seats => localStorage.setItem('zhaniao.seats', seats)", json.dumps(seats))
    page.goto(f"/#/t/{code}")
    page.locator(".waiting, .table").wait_for()
    return page


def take_over(page, client):
    """`page` plays in place of a scripted client."""
    enter(page, client.code, client.secret, client.recovery)
    client.close()
    return page


def open_table(page, name):
    """From the home page; the room's code."""
    press(page, "home.friends")
    field(page, "room.nickname").fill(name)
    press(page, "home.open")
    page.locator(".waiting").wait_for()
    return re.search(r"#/t/(\d+)$", page.url)[1]


def join(page, name, how="room.enter.sit"):
    page.locator(".waiting, .table").wait_for()
    press(page, how)
    field(page, "room.nickname").fill(name)
    field(page, "room.nickname").press("Enter")
    expect(page.locator("dialog[open] input")).to_have_count(0)
    return page


def menu(page, item):
    """Choose from the room's menu, wherever it is to be had just now."""
    if page.locator(".waiting, [data-result]").count():
        press(page, "room.more")
    else:
        page.locator("[data-menu]").click()
    press(page, f"room.menu.{item}", page.locator(".room-menu"))


def close(page):
    press(page, "ui.close", sheet(page))


def tiles_in_hand(page):
    return page.locator("[data-hand] [data-tile]").evaluate_all("tiles => tiles.map((tile) => tile.dataset.tile)")
