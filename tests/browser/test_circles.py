"""A circle, as a family uses it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.books import Keeper
from tests.browser.fitting import assert_fits
from tests.browser.playing import Seat, remembered
from tests.browser.rooms import choose, close, field, menu, press, said, sheet, shown, tiles_in_hand
from tests.browser.screens import resize, shoot
from tests.server import circles
from tests.server.scenes import QUIET, WINNING_HANDS, script

TAP_TWICE = """async (button) => {
    const { left, top } = button.getBoundingClientRect();
    button.click();
    while (button.isConnected) await new Promise((next) => setTimeout(next));
    document.elementFromPoint(left + 9, top + 9).click();
}"""
"""The second tap comes just as the first has taken effect, and lands on whatever has moved there."""


def tab(page, name):
    choose(page, said(page, f"circle.tab.{name}"))


def span(page, name):
    choose(page, said(page, f"circle.span.{name}"))


def follow(page, key):
    page.get_by_role("link", name=said(page, key), exact=True).last.click()


def address_in(page):
    return "/#" + field(page, "share.link").input_value().partition("#")[2]


def as_phone(new_page, phone, address, **options):
    return new_page(
        address=address, storage_state=remembered(phone.server, **{"circle-key": phone.key}), **options
    )


def test_a_real_evening_with_a_friend_who_leaves_and_returns_a_corrected_book_and_standings_that_add_up(
    new_page, server, faults
):
    faults.allow("status of 403")
    choices = {"rules": {"changsha": {"preset": "changsha", "options": QUIET}}, "hands": 1}
    zhen = new_page(storage_state=remembered(server, choices=choices))
    follow(zhen, "home.page.circles")
    press(zhen, "circle.home.found")
    field(zhen, "circle.found.name").fill("外婆家")
    field(zhen, "circle.found.you").fill("阿珍")
    press(zhen, "circle.found.go")
    tab(zhen, "people")
    field(zhen, "circle.people.add_label").fill("老王")
    press(zhen, "circle.people.add")
    expect(zhen.locator("[data-person]")).to_have_count(2)
    press(zhen, "circle.invite.title")
    link = address_in(zhen)
    close(zhen)

    # One takes over the name that was entered for him, and one is new.
    wang, chen = new_page(address=link), new_page(address=link, language="en")
    for phone, name, answer in ((wang, "老王", "as"), (chen, "陈姨", "new")):
        expect(phone.get_by_role("heading")).to_have_text("外婆家")
        expect(phone.get_by_text("阿珍")).to_have_count(0)
        field(phone, "circle.found.you").fill(name)
        press(phone, "circle.door.ask")
        press(zhen, f"circle.asking.{answer}", name=name)
        expect(zhen.locator("[data-applicant]")).to_have_count(0)

    # A match, in which the dealer draws a small win. Chen leaves in mid-hand, and comes back from the circle.
    script(server, WINNING_HANDS, "5s")
    tab(zhen, "tonight")
    press(zhen, "circle.tonight.open")
    for phone in (wang, chen):
        expect(phone.locator("[data-table]")).to_contain_text("阿珍")
        shoot(phone, "circle-tonight")
        follow(phone, "circle.tonight.sit")
        phone.get_by_role("button", name=said(phone, "room.ready"), exact=True).wait_for()
    press(zhen, "room.fill")
    for phone in (zhen, wang, chen):
        press(phone, "room.ready")
    Seat(chen).page.locator("[data-hand] [data-tile]").first.wait_for()
    held = tiles_in_hand(chen)
    menu(chen, "leave")
    press(chen, "room.leave.for_good")
    chen.locator("[data-confirm]").click()
    chen.wait_for_url(lambda url: "#/t/" not in url)
    chen.goto(link)
    follow(chen, "circle.tonight.back")
    expect(chen.locator("[data-hand] [data-tile]")).to_have_count(13)
    assert tiles_in_hand(chen) == held
    Seat(zhen).press("win")
    zhen.locator("[data-result]").wait_for()
    wang.goto(link)
    expect(wang.locator("[data-game=match]")).to_be_visible()
    scores = [
        text.replace("−", "-").split() for text in wang.locator("[data-game] .scores > *").all_inner_texts()
    ]
    online = {name: int(points) for name, points in scores}
    assert (next(iter(online)), sum(online.values()), len(online)) == ("阿珍", 0, 4)

    # Wang's new phone.
    press(wang, "circle.code.keep")
    new_wang = new_page(address=address_in(wang))
    expect(shown(wang, "circle.door.moved")).to_be_visible()
    expect(new_wang.locator("[data-moved]")).to_contain_text("老王")
    assert "#/code" not in new_wang.url

    # Then real tiles and a guest, in a book of Wang's own, which he moves into the circle.
    new_wang.goto("/#/book")
    Keeper(new_wang).start(["老王", "阿珍", "陈姨", "小李"]).win("陈姨", "小李", birds=(2, 2)).save().totals(
        0, 0, 1, -1
    )
    new_wang.goto(link)
    press(new_wang, "circle.tonight.add_book")
    sheet(new_wang).get_by_role("button", name="1 局").click()
    tonight = field(new_wang, "circle.book.evening").input_value()
    field(new_wang, "circle.book.evening").fill("2099-01-03")
    press(new_wang, "circle.book.add")
    expect(sheet(new_wang)).to_contain_text("2099")
    press(new_wang, "ui.cancel")
    field(new_wang, "circle.book.evening").fill(tonight)
    press(new_wang, "circle.book.add")
    expect(new_wang.locator("[data-game=book]")).to_contain_text("小李（客人） −1")

    # It is still one book, which he corrects from his list.
    new_wang.goto("/#/book")
    expect(new_wang.locator("[data-game]")).to_have_count(0)
    new_wang.get_by_role("link", name="老王").click()
    Keeper(new_wang).open_row("陈姨").tap("修改").tap("老王放炮").save().totals(-2, 0, 2, 0)

    chen.goto(link)
    tab(chen, "standings")
    span(chen, "all")
    for name, in_book in {"阿珍": 0, "陈姨": 2, "老王": -2}.items():
        points = f"{online[name] + in_book:+}".replace("-", "−").replace("+0", "0")
        expect(chen.locator("[data-standings] li", has_text=name).locator(".points")).to_have_text(points)
    shown_points = chen.locator("[data-standings] .points").all_inner_texts()
    assert sum(int(points.replace("−", "-")) for points in shown_points) == 0
    chen.get_by_role("link", name="阿珍").click()
    expect(chen.locator("[data-rival]").first).to_contain_text("阿珍’s points in those matches")
    chen.get_by_role("link", name=re.compile(said(chen, "room.replay"))).click()
    expect(chen.get_by_role("region", name="阿珍")).to_be_visible()


def test_a_book_from_a_file_counts_once_and_the_circle_moves_by_its_file(new_page, server, faults, tmp_path):
    faults.allow("status of 40[0349]")
    ann = circles.four(server)[0]
    page = as_phone(new_page, ann, f"/#/c/{ann.circle}", language="en")
    book = circles.book(
        circles.won("AAAAAAAAAAA2", 0, 1, {"all_pungs": 1}), people=["ann", "Bobby", "Chen", "Uncle"]
    )
    (tmp_path / "book.json").write_text(json.dumps(book))

    def choose_file():
        press(page, "circle.tonight.add_book")
        page.locator("input[type=file]").set_input_files(tmp_path / "book.json")

    choose_file()
    page.get_by_label("Bobby").select_option(label="Bo")
    press(page, "circle.book.add")
    expect(page.locator("dialog[open]")).to_have_count(0)
    [points] = ann.points().values()
    assert points["Ann"] == -points["Bo"] > 0
    press(page, "circle.games.manage")
    press(page, "circle.games.leave_out")
    expect(shown(page, "circle.games.left_out", name="Ann")).to_be_visible()
    assert ann.points() == {}
    ann.save(ann.ask("/games", {})["games"][0]["id"], "edit", entry=circles.won("AAAAAAAAAAA2", 2, 1))
    choose_file()
    expect(page.locator("[data-lost]")).to_contain_text("Chen won from Bobby")
    shoot(page, "circle-book-lost")
    ann.save(ann.ask("/games", {})["games"][0]["id"], "add", entry=circles.won("AAAAAAAAAAA3", 3, 2))
    press(page, "circle.book.overwrite")
    page.locator("[data-confirm]").click()
    expect(shown(page, "circle.error.book_older", rows=2)).to_be_visible()
    expect(page.locator("[data-lost] li")).to_have_count(2)
    press(page, "circle.book.overwrite")
    page.locator("[data-confirm]").click()
    expect(shown(page, "circle.book.still_out")).to_be_visible()

    press(page, "circle.menu.title")
    press(page, "circle.menu.export")
    expect(sheet(page)).to_contain_text("Bo, Chen, Di")
    with page.expect_download() as download:
        press(page, "circle.export.anyway")
    press(page, "circle.menu.delete")
    press(page, "circle.menu.delete")
    expect(shown(page, "circle.about")).to_be_visible()
    (tmp_path / "short.jsonl").write_bytes(download.value.path().read_bytes()[:-40])
    press(page, "circle.home.import")
    page.locator("input[type=file]").set_input_files(tmp_path / "short.jsonl")
    expect(shown(page, "circle.file.cut_short")).to_be_visible()
    page.locator("input[type=file]").set_input_files(download.value.path())
    press(page, "circle.games.manage")
    press(page, "circle.games.put_back")
    expect(page.locator("[data-game] mark")).to_have_count(0)
    assert ann.points() == {"changsha": points}


@pytest.mark.guarded
def test_an_outsider_asks_by_a_books_link_and_keeps_their_key_when_storage_is_erased(
    new_page, server, faults
):
    faults.allow("status of 403")
    ann = circles.four(server)[0]
    keeper = as_phone(new_page, ann, f"/#/c/{ann.circle}")
    press(keeper, "circle.tonight.book")
    for name in ("Ann", "Bo", "Chen"):
        sheet(keeper).get_by_role("button", name=name).click()
    field(keeper, "circle.book.guest_label").fill("Eve")
    press(keeper, "circle.people.add")
    press(keeper, "book.new.start")
    Keeper(keeper).totals(0, 0, 0, 0).tap("分享和导出").tap("分享给大家看")
    expect(shown(keeper, "book.link.members_help")).to_be_visible()
    eve = new_page(address=address_in(keeper))
    field(eve, "circle.found.you").fill("Eve")
    press(eve, "circle.door.ask")
    expect(shown(eve, "circle.door.waiting", name="Eve")).to_be_visible()
    for name in ("Fay", "Gus"):
        circles.Phone(server).knock(ann.state["link"], name=name)

    keeper.goto(f"/#/c/{ann.circle}")
    expect(keeper.locator("[data-applicant]")).to_have_count(3)
    admit = keeper.locator("[data-applicant] button").first
    admit.click(trial=True)
    admit.evaluate(TAP_TWICE)
    shoot(keeper, "circle-guest")
    press(keeper, "circle.guests.yes")
    expect(keeper.locator("[data-guest]")).to_have_count(0)
    assert ([one["name"] for one in ann.state["applicants"]], ann.ask("/guests")) == (["Fay", "Gus"], [])

    Keeper(eve).totals(0, 0, 0, 0)
    eve.evaluate("localStorage.clear()")
    eve.reload()
    Keeper(eve).totals(0, 0, 0, 0)
    expect(eve.get_by_role("button", name="Eve胡了")).to_have_count(0)


def test_a_circles_screens_fit_the_smallest_phones(new_page, server):
    phones = circles.four(server)
    ann = phones[0]
    ann.change("rename_person", person=1, name="一个名字特别长的人也要放得下啊")
    ann.change("rename_person", person=2, name="一个名字特别长的人也要放得下吗")
    circles.played(phones[:3])
    for day in (4, 5):
        ann.add_book(
            circles.book(circles.paid("1", 0, 1, 9000 * day)), evening=f"{ann.state['tonight'][:8]}0{day}"
        )
    for day, winner in enumerate((1, 2, 1), 1):
        rows = [circles.won(f"{day}-{row}", winner, 3, {"all_pungs": 1}) for row in range(day)]
        ann.add_book(circles.book(*rows), [0, 1, 2, None], f"{ann.state['tonight'][:8]}0{day}")
    circles.Phone(server).use(ann.code_for(3))
    circles.Phone(server).knock(ann.state["link"], name="Ann")
    page = as_phone(new_page, ann, "/")

    def check(name, ready):
        page.locator(ready).first.wait_for()
        shoot(page, f"circle-{name}")
        assert_fits(page, f"circle-{name}", languages=["en"])

    check("home", "a[href^='#/c/']")
    follow(page, "home.page.circles")
    check("mine", "a[href^='#/m/']")
    page.get_by_role("link", name="Saturdays").first.click()
    check("page", "[data-game]")
    ann.change("decline_applicant", applicant=4)
    press(page, "circle.tonight.book")
    check("book", "dialog[open]")
    close(page)
    tab(page, "people")
    press(page, "circle.people.manage", name="一个名字特别长的人也要放得下吗")
    check("manage", "dialog[open]")
    press(page, "circle.code.title")
    check("link", "output")
    close(page)
    tab(page, "standings")
    expect(page.locator("[data-applicant]")).to_have_count(0)
    check("standings", "[data-standings]")
    resize(page, (320, 568))
    chart = page.locator("svg:has(g path)").last
    expect(chart).to_have_attribute("width", re.compile(r"^2\d\d"))
    assert chart.locator("path").first.bounding_box()["width"] > 150
    chart.scroll_into_view_if_needed()
    shoot(page, "circle-chart")
    press(page, "charts.image")
    expect(sheet(page).get_by_role("img")).to_have_attribute("alt", re.compile("^Saturdays.*Di（客人） −"))
    shoot(page, "circle-picture")
    close(page)
    with page.expect_download() as download:
        press(page, "circle.standings.csv")
    assert download.value.suggested_filename == f"Saturdays {ann.state['tonight'][:7]}.csv"
    page.locator(".name").first.click()
    check("person", "[data-rival]")
