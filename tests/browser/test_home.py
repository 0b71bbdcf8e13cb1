"""The home page and its rules form."""

import tomllib

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import assert_fits
from tests.browser.playing import remembered
from tests.browser.rooms import choose, close, field, menu, press, sheet, shown
from tests.browser.screens import SIZES, resize, shoot
from tests.server.clients import host
from zhaniao.rules import PRESETS, get_rules, option_table

FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")


def open_form(page):
    page.locator(".adjust").click()
    page.locator(".rules-picker").click()
    page.locator("[data-section]").first.wait_for()
    return page


def option(page, key):
    """The option's part of the form, unfolded."""
    part = page.locator(f"[data-option={key}]")
    if not part.is_visible():
        page.locator("[data-section]", has=part).locator("summary").click()
    return part


def test_one_tap_deals_and_my_tables_leads_back(new_page):
    page = new_page()
    press(page, "home.play")
    expect(page.locator("[data-hand] [data-tile]")).to_have_count(14)
    table = page.url

    page.goto("/#/")
    choose(page, "算番麻将")
    choose(page, "新手")
    page.reload()
    press(page, "home.play")
    menu(page, "opponents")
    expect(sheet(page).get_by_text("电脑新手")).to_have_count(3)

    page.goto("/#/")
    expect(page.get_by_label("接着打")).to_contain_text("算番麻将")
    press(page, "home.mine")
    sheet(page).get_by_role("link").filter(has_text="长沙麻将").click()
    expect(page).to_have_url(table)
    expect(page.locator("[data-hand] [data-tile]")).to_have_count(14)


def deal_out_of_sight(page):
    box = page.locator(".home .primary").bounding_box()
    return ["the button that deals is below the fold"] * (
        box["y"] + box["height"] > page.viewport_size["height"]
    )


@pytest.mark.parametrize("language", ["zh-Hans", "en"])
def test_the_home_page_fits_every_screen(new_page, server, language):
    ann = host(server)
    seats = [{"code": ann.room["code"], "secret": ann.secret, "recovery": ann.recovery}]
    page = new_page(language=language, storage_state=remembered(server, seats=seats))
    page.locator("a[href^='#/t/']").wait_for()
    for width, height in SIZES.values():
        resize(page, (width, height))
        shoot(page, f"home-{language}")
        assert page.locator(".home").evaluate("home => [home.scrollWidth, home.scrollHeight]") == [
            width,
            height,
        ]
    assert_fits(page, "home-resuming", languages=[language], also=deal_out_of_sight)
    press(page, "home.page.study")
    links = sheet(page).get_by_role("link").evaluate_all("links => links.map((link) => link.hash)")
    assert links == ["#/learn", "#/progress", "#/study"]


def test_a_room_code_is_read_as_people_type_it(new_page, server, faults):
    faults.allow("status of 404")
    code = host(server).room["code"]
    page = new_page()
    press(page, "home.join")
    for wrong, refusal in [(code[:5], "6 位数字"), (code + "0", "没有")]:
        field(page, "room.code").fill(wrong)
        press(page, "home.enter")
        expect(sheet(page).get_by_role("alert")).to_contain_text(refusal)
    for typed in [
        f" {code[:3]}　{code[3:]}".translate(FULL_WIDTH),
        f"3缺1 http://10.0.0.2:8000/#/t/{code} 8点开",
    ]:
        field(page, "room.code").fill(typed)
        press(page, "home.enter")
        expect(page.get_by_role("heading", level=1)).to_have_text(f"房号 {code[:3]} {code[3:]}")
        page.go_back()
        press(page, "home.join")
    page.goto(f"/#/t/{code}0")
    expect(shown(page, "server.no_room")).to_be_visible()


@pytest.mark.parametrize("server_settings", [{"password": "芝麻开门"}])
def test_a_password_for_opening_tables_is_asked_once(new_page, faults):
    faults.allow("status of 403")
    page = new_page()
    press(page, "home.play")
    field(page, "home.password").fill("绿豆开门")
    press(page, "home.play")
    expect(shown(page, "server.wrong_password")).to_be_visible()
    field(page, "home.password").fill("芝麻开门")
    press(page, "home.play")
    page.locator("[data-hand]").wait_for(state="attached")
    assert "芝麻" not in page.evaluate("JSON.stringify(localStorage)")
    page.goto("/#/")
    page.reload()
    press(page, "home.play")
    page.locator("[data-hand]").wait_for(state="attached")


def test_the_form_has_every_option_of_every_preset(new_page):
    page = open_form(new_page(language="en"))
    for preset in PRESETS:
        press(page, f"terms.preset.{preset}", sheet(page))
        expect(page.locator("[data-option]")).to_have_count(len(option_table(get_rules(preset))))
        assert "{" not in sheet(page).text_content()


def test_the_form_marks_its_payment_as_stale_until_the_new_one_comes(new_page):
    page = open_form(new_page())
    example = page.locator(".example")
    expect(example).to_have_attribute("aria-busy", "false")
    page.route("**/api/**", lambda route: None)
    option(page, "kong_style").get_by_role("radio", name="杠后摸一张").check()
    expect(example).to_have_attribute("aria-busy", "true")
    page.unroute_all()
    expect(example).to_have_attribute("aria-busy", "false")


def test_the_form_greys_idle_options_and_works_the_payment(new_page):
    page = open_form(new_page())
    gain = page.locator(".example .gain").first
    expect(gain).to_have_text("+10")
    shoot(page, "rules-form")
    option(page, "kong_style").get_by_role("radio", name="杠后摸一张").check()
    expect(option(page, "kong_tiles").get_by_role("radio").first).to_be_disabled()
    expect(option(page, "kong_tiles")).to_contain_text("“杠法”")
    press(page, "house.restore_to", value="开杠翻牌，也可补张")
    expect(option(page, "kong_tiles").get_by_role("radio").first).to_be_enabled()

    base = option(page, "base").get_by_role("textbox")
    for typed in ["５", "500"]:
        base.fill(typed)
        base.blur()
    expect(shown(page, "house.span", name="底分", least=1, most=100)).to_be_visible()
    expect(base).to_have_value("5")
    expect(gain).to_have_text("+50")
    press(page, "ui.cancel")
    expect(page.locator(".rules-picker b")).to_have_text("长沙麻将")


def test_own_rules_are_remembered_and_go_through_a_file(new_page, tmp_path, faults):
    faults.allow("status of 400")
    page = open_form(new_page())
    option(page, "cap").get_by_role("radio", name="不封顶").check()
    option(page, "mid_wins").get_by_role("button", name="中途四喜").click()
    field(page, "house.name").fill("外婆家")
    press(page, "house.keep")
    with page.expect_download() as download:
        press(page, "house.download")
    saved = tmp_path / "外婆家.toml"
    download.value.save_as(saved)
    assert tomllib.loads(saved.read_text()) == {
        "format": 1,
        "rules": "changsha",
        "mid_wins": ["four_alike"],
        "cap": "none",
    }
    close(page)
    page.reload()
    expect(page.locator(".adjust")).to_contain_text("外婆家")

    open_form(page)
    press(page, "terms.preset.suanfan", sheet(page))
    chooser = page.locator("input[type=file]")
    chooser.set_input_files({"name": "typo.toml", "mimeType": "text/plain", "buffer": b"bird = 4"})
    expect(page.get_by_role("status")).to_contain_text("birds")
    chooser.set_input_files(saved)
    expect(page.get_by_role("button", name="外婆家", pressed=True)).to_be_visible()
    press(page, "house.drop")
    press(page, "house.drop_sure")
    press(page, "house.use")
    expect(page.locator(".rules-picker b")).to_have_text("长沙麻将（改 2 条）")
