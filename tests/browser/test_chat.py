"""Pictures and typed chat, between two people at one table."""

from playwright.sync_api import expect

from tests.browser.fitting import assert_fits
from tests.browser.rooms import choose, close, field, menu, press, sheet, shown, take_over, visit
from tests.browser.screens import LANDSCAPE, shoot
from tests.server.clients import friends, host, start

MARKUP = "<img src=x> {name} 快点咯"


def test_a_chosen_picture_is_seen_by_the_others_and_goes_along_to_the_next_table(server, new_page):
    ann, bo = host(server), host(server)
    page = visit(new_page, ann.code)
    for table in (ann, bo):
        page.goto(f"/#/t/{table.code}")
        press(page, "room.enter.sit")
        field(page, "room.nickname").fill("陈姨")
        if table is ann:
            choose(page, "龙")
            shoot(page, "avatars")
            assert_fits(page, "enter", languages=["en"])
        field(page, "room.nickname").press("Enter")
        table.until(lambda me: me.room["members"][-1]["avatar"] == 4)
        expect(page.locator(".mine img[src*=dragon]")).to_be_visible()


def test_closing_ones_seat_asks_about_a_nickname_that_was_not_saved(server, new_page):
    page = take_over(new_page, host(server))
    menu(page, "seat")
    field(page, "room.nickname").fill("陈姨")
    close(page)
    press(page, "ui.unsaved.keep")
    press(page, "room.rename")
    expect(shown(page, "room.rename")).to_have_count(0)
    close(page)
    expect(page.locator("dialog")).to_have_count(0)


def test_a_typed_line_is_shown_as_it_was_typed_and_a_refused_one_is_kept(server, new_page):
    ann, bo, *_ = start(friends(server))
    page = take_over(new_page, ann, size=LANDSCAPE)
    expect(page.locator("[data-plate] img")).to_have_count(4)
    bo.do("chat", text=MARKUP)
    expect(page.locator(".bubble")).to_have_text(MARKUP)
    shoot(page, "chat-bubble")

    press(page, "room.say")
    expect(sheet(page).locator("[data-chat]")).to_have_text(f"Bo {MARKUP}")
    typed = field(page, "room.chat.type")
    typed.fill("话" * 61)
    typed.press("Enter")
    expect(shown(page, "server.chat_length", most=60)).to_be_visible()
    expect(typed).to_have_value("话" * 61)
    assert_fits(page, "chat", languages=["en"])
    typed.fill("莫催")
    press(page, "room.chat.send")
    expect(page.locator("dialog")).to_have_count(0)
    bo.until(lambda me: me.heard("chatted")[-1]["text"] == "莫催")
    press(page, "room.say")
    expect(typed).to_have_value("")
    shoot(page, "chat")
