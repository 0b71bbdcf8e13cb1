"""What players do around a table, in the words that they see."""

import re

from playwright.sync_api import expect

from tests.browser.playing import remembered
from tests.support.script import scripted_wall
from zhaniao.locales import text
from zhaniao.rules import get_rules

HANDS = ("5789m 1479p 12457s", "456789m 23488p 79s", "2469m 1356p 12346s", "3478m 2579p 13456s")


def short_wall(draws="9s 8s"):
    """Nobody can claim a tile, and seat 1 wins on the last of `draws`: 6 from the dealer and 2 from each other."""
    return scripted_wall(get_rules(), HANDS, f"{draws} 6p 9m 2p")


def said(page, key, **arguments):
    """A string in the language that `page` is showing."""
    return text(page.locator("html").get_attribute("lang"), key, **arguments)


def sheet(page):
    """The sheet on top."""
    return page.locator("dialog[open]").last


def press(page, key, within=None, **arguments):
    (within or page).get_by_role("button", name=said(page, key, **arguments), exact=True).last.click()


def choose(page, label):
    page.get_by_role("radio", name=label, exact=True).last.click()


def field(page, key):
    return page.get_by_label(said(page, key), exact=True).last


def shown(page, key, **arguments):
    return page.get_by_text(said(page, key, **arguments)).last


def take_over(new_page, client, **options):
    """A browser that plays in place of a scripted client."""
    key = {"code": client.room["code"], "secret": client.secret, "recovery": client.recovery}
    page = visit(new_page, client.code, storage_state=remembered(client.server, seats=[key]), **options)
    client.close()
    return page


def visit(new_page, code, **options):
    page = new_page(address=f"/#/t/{code}", **options)
    page.locator(".waiting, .table").wait_for()
    return page


def open_table(page, name):
    """From the home page; the table's link."""
    press(page, "home.friends")
    field(page, "room.nickname").fill(name)
    press(page, "home.open")
    page.locator(".waiting").wait_for()
    return re.search(r"#/t/([\w.]+)$", page.url)[1]


def join(page, name, how="room.enter.sit"):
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
    return page.locator("[data-hand] [data-tile]").evaluate_all(
        "tiles => tiles.map((tile) => tile.dataset.tile)"
    )


def standings(page):
    """The final or running scores in the sheet that shows them, from first to last."""
    page.locator(".ranking").wait_for()
    names, totals = (page.locator(f".ranking {part}").all_inner_texts() for part in ("bdi", "b"))
    return list(zip(names, totals, strict=True))
