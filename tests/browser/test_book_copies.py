"""What a browser shows of a book is the host's, or is marked as a copy, or is gone."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.books import NAMES, Keeper, look_now
from tests.browser.fitting import misfits
from tests.browser.playing import remembered
from tests.browser.rooms import said
from tests.browser.screens import SMALLEST
from tests.server import circles
from tests.server.running import Running
from tests.server.test_upgrade_0_2 import TOLD, phone_of, released_database

OFFLINE = "ERR_INTERNET_DISCONNECTED|ERR_FAILED|ERR_CONNECTION"
BOOK = "book0123456789abc"


@pytest.fixture
def server(built_client, tmp_path):
    released_database(tmp_path / "data")
    with Running(tmp_path / "data", bots={}) as running:
        yield running


def kept_by_release(server, name):
    stored = TOLD["browsers"][name].items()
    return remembered(
        server, **{key.removeprefix("zhaniao."): json.loads(text).get("value") for key, text in stored}
    )


def with_book(server, new_page, *entries, **options):
    """A browser and a script that both keep one book."""
    other, book = circles.Phone(server), circles.book(*entries, people=[*NAMES, "娥姐"])
    book["entries"][0]["options"] = {"birds": 0, **options}
    other.ask(f"/api/books/{BOOK}", book, "PUT")
    state = remembered(server, books=[{"id": BOOK, "code": circles.CODE}])
    return Keeper(new_page(address=f"/#/book/{BOOK}", storage_state=state)).totals(*[0] * 5), other


def test_the_list_that_release_0_2_kept_is_read_anew_and_shows_a_removed_member_nothing(
    new_page, server, faults
):
    faults.allow(f"status of 403|{OFFLINE}")
    phone_of(server, "ann").save(TOLD["own"], "add", entry=circles.paid("2", 0, 1, 10))
    phone_of(server, "ann").save(
        TOLD["own"], "add", entry=circles.paid("3", 0, 1, 1) | {"amounts": [{"person": 0, "points": 1}]}
    )
    page = new_page(address="/#/book", storage_state=kept_by_release(server, "keeper"))
    own, filed = (page.locator(f"a[href$='{TOLD[name]}']") for name in ("own", "filed"))
    expect(own).to_contain_text(re.compile(r"1 条未计.*Ann \+13", re.DOTALL))
    # The drawn hand that was waiting has gone out.
    expect(filed).to_contain_text(re.compile("共 2 局.*Saturdays", re.DOTALL))
    expect(filed.locator("mark")).to_have_count(0)
    page.route("**/api/**", lambda route: route.abort())
    page.reload()
    expect(filed.locator("mark")).to_contain_text(re.compile(r"\d:\d\d 看到的分数"))

    removed = new_page(address=f"/#/book/{TOLD['filed']}", storage_state=kept_by_release(server, "removed"))
    expect(removed.get_by_role("alert")).to_have_text(said(removed, "circle.error.members_only"))
    removed.get_by_role("link", name=said(removed, "book.shelf.mine")).click()
    expect(removed.get_by_text(said(removed, "book.shelf.about"))).to_be_visible()
    assert "Uncle" not in removed.evaluate("JSON.stringify(localStorage)")


def test_of_a_kong_and_a_win_entered_offline_only_the_win_is_asked_about(new_page, server, faults):
    faults.allow(f"status of 409|{OFFLINE}")
    keeper, other = with_book(server, new_page, kong_points=True)
    keeper.page.context.set_offline(True)
    keeper.tap(said(keeper.page, "book.dock.kong")).sheet.get_by_role("button", name="阿珍").first.click()
    keeper.sheet.get_by_role("button", name="小李").last.click()
    keeper.save().win("老王", "陈姨").save()
    expect(keeper.page.get_by_role("button", name="娥姐胡了")).to_have_count(0)
    other.save(BOOK, "add", entry=circles.won("theirs", 1, 2) | {"birds": []})
    keeper.page.context.set_offline(False)
    expect(keeper.page.get_by_role("alert")).to_contain_text(re.compile("老王.*陈姨.*可能是同一局"))
    keeper.tap("不要我这条")
    expect(keeper.page.get_by_role("alert")).to_have_count(0)
    rows = other.ask(f"/api/books/{BOOK}")["sheet"]["rows"]
    assert [row["entry"]["type"] for row in rows] == ["rules", "kong", "win"]


def test_offline_a_book_follows_the_seats_and_opens_a_hands_tiles(new_page, server, faults):
    faults.allow(OFFLINE)
    tiles = {"hand": "123m456p78s55s", "melds": ["pung 999m"], "win": "6s"}
    win = {
        "type": "win",
        "id": "w",
        "how": "self_draw",
        "winners": [{"person": 1, "tiles": tiles}],
        "struck": True,
    }
    keeper, other = with_book(server, new_page, win)
    other.save(BOOK, "edit", entry=win | {"struck": False})
    expect(keeper.deals("老王").rows.first).to_contain_text("自摸")
    keeper.page.context.set_offline(True)
    keeper.tap("更多").tap("座位和庄家").tap("娥姐", group="场外的人").tap("4 小李").save()
    expect(keeper.page.get_by_role("button", name="娥姐胡了")).to_be_visible()
    expect(keeper.page.get_by_role("button", name="小李胡了")).to_have_count(0)
    keeper.open_row("自摸").tap("修改").tap(said(keeper.page, "book.win.change_tiles"))
    expect(keeper.sheet.get_by_role("button", name="好", exact=True)).to_be_enabled()


def test_an_open_list_loses_the_books_of_a_circle_that_removes_its_reader(new_page, server):
    ann, bo, *_ = circles.four(server)
    book_id, _ = ann.add_book(circles.book(circles.paid("1", 0, 1, 5)))
    state = remembered(server, books=[{"id": book_id}], **{"circle-key": bo.key})
    page = new_page(address="/#/book", storage_state=state)
    expect(page.locator(f"a[href$='{book_id}']")).to_contain_text("+5")
    ann.change("remove_person", person=1)
    look_now(page)
    expect(page.get_by_text(said(page, "book.shelf.about"))).to_be_visible()


def test_the_dealers_badge_and_the_keys_fit_the_smallest_phone_in_large_type(new_page, server):
    book = circles.book(circles.won("1", 3), circles.won("2", 3, chips={"one_suit": 1}), people=NAMES)
    circles.Phone(server).ask(f"/api/books/{BOOK}", book, "PUT")
    state = remembered(server, books=[{"id": BOOK, "code": circles.CODE}], settings={"large": True})
    page = new_page(SMALLEST, address=f"/#/book/{BOOK}", storage_state=state)
    row = Keeper(page).rows.first
    expect(row).to_contain_text(re.compile(r"\+\d\d\s*庄"))
    assert misfits(page) == []
    assert len({key.bounding_box()["y"] for key in page.locator(".others button").all()}) == 1
