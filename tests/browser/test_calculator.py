"""The calculator on a phone, used as a player would use it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.books import UNCOVERED, enlarge
from tests.browser.fitting import assert_fits
from tests.browser.screens import PHONE, SMALL_PHONE, shoot
from zhaniao.locales import text
from zhaniao.notation import parse_tiles

TYPED = [
    "12355m456p23789s4s",
    "1m 2m 3m 5M 5M, 456P 23789S 4S",
    "12355万 456筒 23789条 4条",
    "一二三伍伍萬、四五六餅、二三七八九條、四索",
    "一万二万三万五万五万四饼五饼六饼二条三条七条八条九条四条",
    "１２３５５ｍ，４５６ｐ，２３７８９ｓ　４ｓ",
    "🀇🀈🀉🀋🀋🀜🀝🀞🀑🀒🀖🀗🀘🀓",
    "789s 五万 🀋 654筒 321m 23条 幺鸡",
    "吃456筒 chow 789s 12355万 23条 4条",
]


def calculator(new_page, query="", size=PHONE, language="en"):
    return new_page(size, language, f"/#/calc?{query}")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def key(within, tile):
    return within.locator(f'[data-key="{tile}"]')


def tap(within, tiles):
    for tile in parse_tiles(tiles):
        key(within, repr(tile)).tap()


def expect_totals(page, *points):
    expect(page.get_by_role("region", name="Each player’s points").locator("dd")).to_have_text(list(points))


def expect_count(page, tiles):
    expect(page.get_by_text(f"{tiles} / 14", exact=True)).to_be_visible()


def choose(page, field, label):
    page.get_by_role("combobox", name=field, exact=True).select_option(label=label)


def add(page, name, tiles):
    button(page, f"Add to: {name}").first.tap()
    tap(page.get_by_role("dialog"), tiles)


def enter(page, text):
    button(page, "Type").tap()
    page.get_by_role("textbox", name="Tiles").fill(text)
    button(page, "Enter").tap()


def test_a_hand_is_tapped_in_scored_and_found_again_by_its_address(new_page):
    page = calculator(new_page)
    expect(key(page, "9s")).to_be_visible()
    place = key(page, "9s").bounding_box()
    tap(page, "12355m456p23789s")
    waits = page.get_by_role("region", name="Waits")
    expect(waits).to_contain_text(re.compile(r"Self-draw\s*Small win\s*\+4\s*On a discard\s*Small win\s*\+1"))
    assert key(page, "9s").bounding_box() == place

    button(waits, "Win on 4 Bamboo").tap()
    expect_totals(page, "−2", "+4", "−1", "−1")
    add(page, "Birds", "2m7p")
    expect_totals(page, "−4", "+9", "−3", "−2")
    choose(page, "Way of winning", "On a discard")
    choose(page, "Tile given by", "Opposite dealer")
    expect_totals(page, "0", "+3", "−3", "0")
    shoot(page, "calculator-score", full_page=True)

    assert page.url.endswith(
        "#/calc?rules=changsha&hand=12355m456p23789s&win=4s&how=discard&from=2&birds=2m7p"
    )
    page.reload()
    expect_totals(page, "0", "+3", "−3", "0")

    button(page, "Clear").tap()
    expect(page).to_have_url(re.compile(r"#/calc\?rules=changsha$"))


def test_melds_undo_and_the_four_copy_limit(new_page):
    page = calculator(new_page, size=SMALL_PHONE)
    page.get_by_role("radio", name="Pung").tap()
    tap(page, "55m")
    expect_count(page, 4)
    expect(key(page, "5m")).to_be_disabled()
    page.get_by_role("radio", name="Chow").tap()
    expect(key(page, "8p")).to_be_disabled()
    tap(page, "7p")
    expect_count(page, 7)
    button(page, "Remove Pung of 5 Characters").tap()
    expect(key(page, "5m")).to_be_enabled()
    button(page, "Clear").tap()
    expect_count(page, 0)
    for tiles in (4, 7, 4):
        button(page, "Undo").tap()
        expect_count(page, tiles)

    # Three that were entered as loose tiles become the kong.
    tap(page, "999s")
    page.get_by_role("radio", name="Closed").tap()
    tap(page, "9s")
    expect(page).to_have_url(re.compile(r"hand=5m&melds=pung\+555m%2Cclosed\+9999s$"))


def test_every_way_of_writing_a_hand_is_read(new_page, faults):
    page = calculator(new_page)
    for typed in TYPED:
        enter(page, typed)
        expect_totals(page, "−2", "+4", "−1", "−1")
        button(page, "Clear").tap()
        expect_count(page, 0)

    page.goto("/#/calc?rules=suanfan")
    for typed in (
        "东东东 南风南风南风 白板白板白板 发财发财 红中 西西",
        "東東東南南南白白白發發紅中西風西風",
    ):
        enter(page, typed)
        expect_totals(page, "−40", "+120", "−40", "−40")
        button(page, "Clear").tap()
        expect_count(page, 0)

    faults.allow("status of 400")
    enter(page, "123万 4x5筒")
    expect(page.get_by_role("alert")).to_contain_text("“x” at position 7")
    page.get_by_role("textbox", name="Tiles").fill("11111m")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("5 of 1 Characters")
    expect(page.get_by_role("textbox", name="Tiles")).to_have_value("11111m")


def test_a_hand_that_does_not_win_says_why_and_what_would_change_that(new_page):
    page = calculator(new_page, "hand=12399m456p23789s&win=4s")
    expect(page.get_by_role("region", name="Not a win")).to_contain_text(
        re.compile("2, 5 or 8.*Any pair", re.S)
    )
    button(page, "Try it").tap()
    expect_totals(page, "−2", "+4", "−1", "−1")
    expect(page).to_have_url(re.compile("options=%7B%22pair_258%22%3Afalse%7D"))

    page.goto("/#/calc?rules=suanfan&hand=234m33678p34556s&win=7s&how=discard&from=2")
    expect(page.get_by_role("region", name="Not a win")).to_contain_text("Only 8 fan, 2 short")
    button(page, "Try it").tap()
    expect_totals(page, "−8", "+24", "−8", "−8")


def test_distance_and_opening_wins(new_page):
    page = calculator(new_page, 'options={"opening_birds":true}&hand=123333589m2467p')
    expect(page.get_by_role("region", name="Waits")).to_contain_text("2 exchanges from ready")
    opening = page.get_by_text("If dealt:")
    expect(opening).to_contain_text(re.compile(r"Four alike.*Missing suit: no Bamboo\s*\+8"))
    choose(page, "Die 1", "2")
    choose(page, "Die 2", "6")
    expect(opening).to_contain_text("+24")

    choose(page, "Your seat", "Dealer")
    expect(opening).to_be_hidden()
    tap(page, "9p")
    expect(opening).to_contain_text("+20")

    # Its waits come to seven tiles, of which one is worth the minimum.
    page.goto("/#/calc?rules=suanfan&hand=78889m11888p&melds=pung 444z")
    expect(page.get_by_text(text("en", "calc.answer.left_in_all", count=1), exact=True)).to_be_visible()


def test_turned_tiles_stakes_and_green_dragons(new_page):
    page = calculator(new_page, "rules=changsha-full&hand=12355m23789s&melds=kong+9999p&win=4s")
    choose(page, "Way of winning", "Kong bloom")
    expect_totals(page, "−7", "+19", "−6", "−6")
    add(page, "Other turned tiles", "1s")
    choose(page, "Dealer’s left", "5")
    expect_totals(page, "−14", "+43", "−12", "−17")

    page.goto("/#/calc?rules=suanfan&hand=444m22666p34556s&win=7s")
    choose(page, "Green Dragons set down", "2")
    expect_totals(page, "−11", "+33", "−11", "−11")
    choose(page, "Way of winning", "Kong bloom")
    choose(page, "Kongs in a row", "2")
    expect_totals(page, "−26", "+78", "−26", "−26")
    choose(page, "Winning tile", "2 Dots")
    expect(page.locator('[data-pattern="pair_wait"]')).to_be_visible()


@pytest.mark.parametrize(
    ("query", "cause"), [("rules=riichi", "no preset"), ("hand=<b>1m</b>", "“<b>” at position 1")]
)
def test_a_bad_link_says_so_and_leaves_a_working_calculator(new_page, faults, query, cause):
    faults.allow("status of 400")
    page = calculator(new_page, query)
    expect(page.get_by_role("alert")).to_contain_text(cause)
    tap(page, "1m")
    expect_count(page, 1)


def test_words_that_could_not_be_fetched_come_once_the_connection_is_back(new_page, faults):
    faults.allow("ERR_FAILED")
    page = calculator(new_page, "hand=12355m456p23789s")
    page.route("**/words/*/course_changsha.json", lambda route: route.abort(), times=1)
    with page.expect_event("requestfailed"):
        page.evaluate("location.hash = '#/learn'")
    expect(page.get_by_text("Changsha mahjong from the start")).to_be_visible()


def test_a_lost_connection_loses_nothing(new_page, faults):
    faults.allow("ERR_INTERNET_DISCONNECTED")
    page = calculator(new_page, "hand=12355m456p23789s")
    expect(page.get_by_role("region", name="Waits")).to_be_visible()
    page.context.set_offline(True)
    tap(page, "4s")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    button(page, "Try again").tap()
    expect_totals(page, "−2", "+4", "−1", "−1")


def test_an_old_answer_cannot_be_read_while_a_slow_one_is_on_its_way(new_page):
    page, held = calculator(new_page, "hand=12355m456p23789s&win=4s"), []
    expect_totals(page, "−2", "+4", "−1", "−1")
    page.route("**/api/score", lambda route: held.append(route))
    choose(page, "Way of winning", "On a discard")
    working = page.get_by_text(text("en", "calc.answer.working"))
    expect(working).to_be_visible()
    answers = [page.locator(".answer").first, page.locator(".answer").last]
    for answer in answers:
        expect(answer).to_have_css("filter", re.compile("blur"))
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    expect_totals(page, "−2", "+2", "0", "0")
    expect(working).to_have_count(0)
    for answer in answers:
        expect(answer).to_have_css("filter", "none")


SEABED = "rules=changsha&hand=3335577m&melds=pung+111m,kong+9999m&win=7m"


def test_a_seabed_tile_is_every_bird_and_no_bird_is_a_fifth_copy(new_page):
    page = calculator(new_page, f"{SEABED}&how=海底捞月".replace("changsha", "长沙麻将"))
    expect_totals(page, "−21", "+75", "−36", "−18")
    expect(button(page, "Add to: Birds")).to_have_count(0)
    choose(page, "Way of winning", "Self-draw")
    expect(page.get_by_text(text("en", "calc.answer.no_birds"))).to_be_visible()
    add(page, "Birds", "1m")
    for spent in ("9m", "1m"):
        expect(key(page.get_by_role("dialog"), spent)).to_be_disabled()
    button(page, "The wall ran short").tap()
    expect(page).to_have_url(re.compile("birds=11m"))


def test_a_new_hand_inherits_nothing_and_undo_brings_all_back(new_page):
    page = calculator(new_page, "rules=suanfan&hand=1133m4477p22669s&win=9s&how=kong_bloom&fa=2")
    totals = page.get_by_role("region", name="Each player’s points")
    expect(totals).to_contain_text("Kong bloom · Green Dragon × 2")
    before = totals.locator("dd").all_inner_texts()
    enter(page, "11万22万33筒44筒55条66条中 7条")
    expect_totals(page, "−20", "+60", "−20", "−20")
    button(page, "Undo").tap()
    expect_totals(page, *before)
    button(page, "Clear").tap()
    expect_count(page, 0)
    button(page, "Undo").tap()
    expect_totals(page, *before)


def test_a_hand_is_shared_and_found_again_after_a_search_of_the_manual(new_page):
    page = calculator(new_page, f"{SEABED}&how=seabed")
    button(page, "Share this hand").tap()
    link = page.get_by_role("textbox", name="Link").input_value()
    assert_fits(page, "calculator-share")
    button(page, "Close").tap()
    expect_totals(calculator(new_page, link.partition("?")[2]), "−21", "+75", "−36", "−18")

    page.get_by_role("link", name=text("en", "calc.manual")).tap()
    page.get_by_role("searchbox").fill("七小对")
    page.get_by_role("link", name="Seven pairs").first.tap()
    button(page, "Back").tap()
    expect(page.get_by_role("searchbox")).to_have_value("七小对")
    button(page, "Back").tap()
    expect_totals(page, "−21", "+75", "−36", "−18")


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
def test_the_keypad_leaves_the_answer_in_view(new_page, size):
    page = calculator(new_page, "hand=12355m456p2378s", size, "zh-Hans")
    enlarge(page)
    tap(page, "9s")
    heading = page.get_by_role("region", name="听什么").get_by_role("heading")
    expect(heading).to_be_visible()
    page.wait_for_function(UNCOVERED, arg=heading.element_handle())
