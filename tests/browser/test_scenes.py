"""Each of the game's set pieces, reached by tapping from a scripted wall."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import assert_fits, misfits, overlap
from tests.browser.playing import Seat
from tests.browser.puppet import JUNK, NO_OPENING, PUPPETS
from tests.browser.screens import DESKTOP, LANDSCAPE, PHONE, SMALLEST, SMALLEST_SIDEWAYS, shoot
from tests.server.clients import host
from tests.support.script import scripted_wall
from zhaniao.rules import get_rules


@pytest.fixture
def server_settings():
    return {"bots": PUPPETS}


def scores(page):
    return page.locator("[data-plate] b")


def staged(page):
    return page.locator("[data-zone=stage] [data-tile]")


def tiles(locator):
    return locator.evaluate_all("tiles => tiles.map((tile) => tile.dataset.tile).sort()")


def press_key(me, key):
    me.page.keyboard.press(key)
    me.page.clock.run_for(40)


def test_an_opening_win_that_counts_twice_says_so_and_what_is_absent(server, new_page):
    me = Seat.solo(
        server,
        new_page,
        SMALLEST,
        wall={"hands": ["5555m 8888s 123m 69s", "1479m 2589p 13479s"], "draws": "9m"},
        settings={"large": True},
    )
    expect(me.hint).to_contain_text("起手胡：四喜 ×2")
    expect(me.hint).to_contain_text("缺一色（缺筒）")
    assert_fits(me.page, "opening", languages=["en"])
    me.hold_time()
    me.press("declare")
    me.run_until(me.panel("showing"))
    expect(me.panel("showing").locator("figcaption")).to_have_text(["四喜", "四喜", "缺一色（缺筒）"])
    expect(me.panel("showing").locator("[data-points] b")).to_have_count(3)
    assert misfits(me.page) == []
    shoot(me.page, "openings-shown")


def test_an_opening_win_is_shown_and_paid_and_play_goes_on(server, new_page):
    me = Seat.solo(server, new_page, DESKTOP, wall={"hands": ["5555m 234p 567p 258s", *JUNK], "draws": "9m"})
    me.prompt()
    expect(me.hint).to_have_text("起手胡：四喜")
    assert tiles(me.page.locator("[data-zone=hand] .lit")) == ["5m"] * 4
    shoot(me.page, "opening-offered")
    me.hold_time()
    me.press("declare")
    me.run_until(me.panel("showing"))
    shown = me.panel("showing")
    expect(shown).to_contain_text("四喜")
    expect(shown.locator("[data-tile='5m']")).to_have_count(4)
    expect(scores(me.page)).to_have_text(["+6", "−2", "−2", "−2"])
    shoot(me.page, "opening-shown")
    me.tap(shown.get_by_role("button", name="继续打"))
    me.let_time_go()
    me.discard("9m")
    expect(me.page.locator("[data-zone=river][data-seat='0'] [data-tile='9m']")).to_be_visible()


def test_a_flipped_kong_rolls_turns_and_blooms(server, new_page):
    wall = {"hands": ["5555m 234p 567p 55s 7s", *JUNK], "draws": "8s 1m 3p", "turned": "3m 9s"}
    me = Seat.solo(
        server, new_page, SMALLEST_SIDEWAYS, options=NO_OPENING, wall=wall, settings={"large": True}
    )
    expect(me.button("kong-tail")).to_contain_text("补张")
    me.prompt()
    shoot(me.page, "kong-offered")
    me.hold_time()
    me.press("kong-flip")
    me.run_until(me.page.locator("[data-dice='1,1']"))
    shoot(me.page, "kong-dice")
    me.run_until(me.asked)
    assert tiles(staged(me.page)) == ["3m", "9s"]
    expect(me.page.locator("[data-plate='0']").get_by_label("已开杠")).to_be_visible()
    shoot(me.page, "kong-turned")
    me.press("win")
    me.run_until(me.page.locator("[data-shout=grand]"))
    shoot(me.page, "kong-called")
    assert misfits(me.page) == []
    # The clock is held, so only a key or a tap leads on.
    press_key(me, "Escape")
    expect(me.page.locator("[data-big-hand] h2")).to_have_text("杠上开花")
    shoot(me.page, "kong-big-hand")
    assert misfits(me.page) == []
    press_key(me, "Enter")
    expect(me.page.locator("[data-finale=birds]")).to_be_attached()
    me.run_until(me.page.locator("[data-perch='2'] em"))
    expect(me.page.locator("[data-perch] b")).to_have_text(["1·5·9", "2·6", "3·7", "4·8"])
    me.run_until(me.page.locator("[data-perch='2'] em", has_text="×3"))
    expect(me.page.locator("[data-perch='0'] .hit, [data-perch='2'] .hit")).to_have_count(2)
    assert me.page.locator("[data-bird]").evaluate_all("birds => birds.map((bird) => bird.dataset.bird)") == [
        "1m",
        "3p",
    ]
    shoot(me.page, "kong-birds")
    perches = [perch.bounding_box() for perch in me.page.locator("[data-perch]").all()]
    assert not any(overlap(*two) for two in combinations(perches, 2))
    assert misfits(me.page) == []
    me.tap(me.page.locator("[data-finale=birds]"))
    expect(me.result.locator("[data-pattern=kong_bloom]")).to_be_visible()
    expect(me.result).to_contain_text(re.compile(r"\(杠上开花 6 ?\+ 庄 1\) ?× 3（中2鸟） = 21"))
    expect(scores(me.page)).to_have_text(["+49", "−14", "−21", "−14"])
    shoot(me.page, "kong-result")
    press_key(me, "Escape")
    expect(me.result).to_have_count(0)
    press_key(me, "Enter")
    expect(me.result).to_be_visible()


def test_a_kong_is_paid_beside_each_plate(server, new_page):
    wall = {"hands": ["5555m 234p 567p 55s 7s", *JUNK], "draws": "9s"}
    me = Seat.solo(server, new_page, SMALLEST, "zhuanzhuan", wall=wall)
    me.hold_time()
    me.press("kong-tail")
    me.run_until(me.page.locator("[data-points]"))
    for seat, points in enumerate(["+6", "−2", "−2", "−2"]):
        expect(me.page.locator(f"[data-beside='{seat}'] [data-points]")).to_have_text(points)
    assert misfits(me.page) == []
    shoot(me.page, "kong-paid")


def at_the_seabed(server, new_page, size, tile):
    options = NO_OPENING | {"birds": 0}
    hands = ["123m 456m 789p 123s 5s", "55s 1479m 2589p 469s", *JUNK[1:]]
    server.walls.append(scripted_wall(get_rules("changsha", options), hands, tail=tile))
    # A script idles through the wall, and hands over for the last turn.
    idler = host(server, options=options, solo=True, pace="fast")
    while idler.asked() and idler.view["wall"] > 4:
        idler.act("pass") if idler.offered("pass") else idler.act("discard", tile=idler.view["drawn"])
    idler.close()
    me = Seat.at(server, new_page, {"code": idler.code, "secret": idler.secret}, size)
    while me.prompt() and not me.button("take").count():
        me.move()
    return me


def test_a_drawn_hand_says_who_took_the_seabed_tile(server, new_page):
    me = at_the_seabed(server, new_page, PHONE, "7m")
    assert_fits(me.page, "seabed", languages=["en"])
    me.press("take")
    me.skip_finale()
    drawn = me.result.locator("[data-drawn]")
    expect(drawn).to_contain_text("Ann 要了海底")
    assert tiles(drawn.locator("[data-tile]")) == ["7m"]
    shoot(me.page, "drawn")


def test_the_seabed_is_offered_face_down_and_won_on(server, new_page):
    me = at_the_seabed(server, new_page, DESKTOP, "5s")
    expect(me.page.locator("[data-zone=stage] .back")).to_be_visible()
    expect(me.page.locator("[data-note]")).to_contain_text("海底炮")
    expect(me.hint.locator("[data-wait='5s']")).to_be_visible()
    expect(me.button("pass")).to_have_text("不要")
    shoot(me.page, "seabed")
    me.press("take")
    me.press("win")
    me.skip_finale()
    expect(me.result.locator("[data-pattern=seabed]")).to_be_visible()


def test_two_winners_share_one_sheet(server, new_page):
    hands = ["123m 456m 789p 22s 46s", JUNK[0], "333p 666p 777s 888m 5s", "1279m 1245p 13689s"]
    me = Seat.solo(
        server, new_page, LANDSCAPE, options=NO_OPENING, wall={"hands": hands, "draws": "9m 5s 2p 7m"}
    )
    me.lift("9m")
    expect(me.hint).to_contain_text("打九万 → 听")
    expect(me.hint.locator("[data-wait='5s']")).to_contain_text("剩4")
    shoot(me.page, "lifted")
    me.discard("9m")
    me.press("pass")
    expect(me.panel("sure")).to_contain_text("过手")
    shoot(me.page, "sure")
    for cancel in (me.panel("sure").get_by_role("button", name="取消").click, me.page.go_back):
        cancel()
        expect(me.panel("sure")).to_have_count(0)
        me.press("pass")
    me.prompt()
    me.page.keyboard.press("w")
    me.skip_finale()
    expect(me.result.locator("[data-winner]")).to_have_count(2)
    expect(me.result.locator("[data-winner='2'] [data-pattern=all_pungs]")).to_be_visible()
    expect(scores(me.page)).to_have_text(["+4", "−22", "+18", "0"])
    shoot(me.page, "double-win")
    me.page.reload()
    expect(me.result.locator("[data-winner]")).to_have_count(2)


def test_a_chain_of_green_dragons_ends_in_a_settlement_with_wilds(server, new_page):
    wall = {"hands": ["67z 234m 567m 345p 88p", *JUNK], "draws": "6z", "tail": "6s 7s"}
    me = Seat.solo(server, new_page, PHONE, "suanfan", wall=wall)
    expect(me.page.locator("[data-zone=hand] .wild")).to_have_count(1)
    me.press("set_aside")
    me.lift("6z")
    expect(me.hint.locator("[data-wait]").first).to_contain_text("番")
    shoot(me.page, "suanfan-waits")
    me.press("set_aside")
    expect(me.page.locator("[data-tray='0']")).to_have_text("2")
    me.press("win")
    me.skip_finale()
    expect(me.result.get_by_label("红中当")).to_have_count(1)
    expect(me.result.locator("[data-pattern=kong_bloom]")).to_contain_text("杠上花 2")
    expect(me.result.locator("[data-pattern=void]")).to_contain_text("缺风")
    me.tap(me.result.locator("[data-pattern=link] button"))
    expect(me.result.locator(".tile.lit")).to_have_count(6)
    shoot(me.page, "suanfan-result")
    me.tap(me.result.locator("[data-pattern=link] a"))
    expect(me.page.locator("main")).to_contain_text("连")
    assert "#/manual/term/link?family=suanfan" in me.page.url
