"""An evening's score book on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.books import NAMES, PASTE, UNCOVERED, Keeper, enlarge, look_now
from tests.browser.fitting import assert_fits
from tests.browser.rooms import choose, said
from tests.browser.screens import DESKTOP, LANDSCAPE, SMALL_PHONE, resize, shoot
from zhaniao.locales import text

OFFLINE = "ERR_INTERNET_DISCONNECTED|ERR_FAILED|ERR_CONNECTION"


@pytest.fixture
def server_settings():
    return {"bots": {}}


@pytest.fixture
def keeper(new_page):
    return Keeper(new_page(address="/#/book"))


def test_a_plain_win_takes_five_taps_without_scrolling(new_page):
    keeper = Keeper(new_page(SMALL_PHONE, address="/#/book")).start()
    keeper.taps = 0
    keeper.win("老王", birds=[2, 7])
    expect(keeper.sheet).to_contain_text(re.compile(r"中2鸟"))
    keeper.sheet.locator(".body").evaluate("(body) => body.scrollTo(0, 0)")
    lowest = keeper.sheet.get_by_role("group", name="扎鸟").get_by_role("button", name="9", exact=True)
    keeper.page.wait_for_function(UNCOVERED, arg=lowest.element_handle())
    keeper.save().totals(-4, 9, -3, -2).deals("老王")
    assert keeper.taps == 5


def test_an_evening_with_a_fine_an_outside_bird_an_edit_and_a_dropped_connection(keeper, new_page, faults):
    page = keeper.page
    keeper.start([*NAMES, "<b>娥姐"], "changsha-full", outside_birds=1)
    follower = Keeper(new_page(address=keeper.link))

    keeper.tap("飘").tap("2", group="老王").save()
    keeper.tap("起手胡").tap("陈姨").chips("no_258").save().totals(-2, -1, 4, -1, 0)

    keeper.tap("犯规").tap("小李").sheet.get_by_role("button", name="诈胡").click()
    keeper.save().totals(4, 2, 7, -13, 0)
    expect(page.get_by_role("button", name="小李胡了")).to_be_disabled()

    keeper.win("老王", "陈姨", [2, 4]).chips("one_suit").tap("6", group="<b>娥姐的马（没买就不点）")
    expect(keeper.sheet.locator("footer")).to_contain_text("+14")
    keeper.save().totals(4, 16, -13, -13, 6).deals("老王")

    keeper.win("小李", "阿珍", [1, 1]).save().totals(3, 16, -13, -12, 6)
    follower.totals(3, 16, -13, -12, 6)

    # It was 小李 who won the first hand, so they dealt the second and both its birds were theirs.
    keeper.open_row("诈胡").tap("撤销").totals(-3, 13, -16, 0, 6)
    keeper.open_row("清一色").tap("修改").tap("小李", group="谁胡")
    expect(keeper.sheet).to_contain_text("小李坐庄、阿珍 −1 → −6、小李 +1 → +6")
    keeper.save().totals(-8, -1, -8, 17, 0)

    faults.allow(OFFLINE)
    page.context.set_offline(True)
    keeper.win("阿珍", "陈姨", [2, 6]).save()
    keeper.tap("荒庄").tap("陈姨").save()
    expect(page.get_by_text("有 2 条存在这部手机上")).to_be_visible()
    picture = keeper.totals(-8, -1, -8, 17, 0).tap("分享和导出").tap("战绩图").sheet.get_by_role("img")
    expect(picture).to_have_attribute("alt", re.compile(r"2 条未计.*\d:\d\d 看到的分数"))
    keeper.tap("关闭")

    page.route("**/api/**", lambda route: route.abort())
    page.context.set_offline(False)
    page.reload()
    expect(page.get_by_text("发出去后才算分")).to_have_count(2)
    page.unroute("**/api/**")
    look_now(page)
    keeper.totals(-5, -1, -11, 17, 0).deals("陈姨")

    follower.totals(-5, -1, -11, 17, 0).open_row("清一色")
    expect(follower.sheet).to_contain_text("大胡")
    expect(follower.page.get_by_role("button", name=re.compile("修改|撤销$|胡了"))).to_have_count(1)


def test_hits_a_gift_and_the_end_of_play(keeper, new_page):
    page = keeper.start().tap("存好了").page
    keeper.win("老王", "陈姨").tap("中2").save().pays("陈姨 → 老王 3")
    keeper.win("小李").tap("中1")
    expect(keeper.sheet.get_by_role("button", name="保存")).to_be_disabled()
    keeper.tap("陈姨", group="其余的鸟中了谁？")
    expect(keeper.sheet.locator("footer")).to_contain_text("+9")
    keeper.save().totals(-2, -1, -6, 9).pays("阿珍 → 小李 2", "老王 → 小李 4", "陈姨 → 小李 3")
    shoot(page, "book-payments")
    keeper.open_row("陈姨 放炮").tap("修改").tap("阿珍", group="谁胡").save().totals(2, -2, -9, 9)
    expect(keeper.rows.first).to_contain_text("中1、一个中陈姨")

    keeper.taps = 0
    keeper.tap("给分").tap("大家", group="谁给？").tap("老王", group="给谁？").tap("2").totals(0, 4, -11, 7)
    assert keeper.taps == 4
    picture = keeper.tap("更多").tap("散场").sheet.get_by_role("img")
    expect(picture).to_have_attribute("alt", re.compile(r"共 2 局(?!.*未计)"))
    follower = new_page(address=keeper.link)
    expect(follower.get_by_text("已经散场了")).to_be_visible()
    expect(follower.get_by_role("button", name="接着打")).to_have_count(0)
    keeper.tap("关闭").tap("接着打").win("阿珍", "老王").tap("没中").save().totals(1, 3, -11, 7)


def test_a_circle_takes_a_pasted_roster_and_a_book_without_rules(new_page, faults):
    faults.allow("status of 400")  # for the name that is on the roster already
    page = new_page(address="/#/circles")
    keeper = Keeper(page).tap(said(page, "circle.home.found"))
    page.get_by_label(said(page, "circle.found.name")).fill("外婆家")
    page.get_by_label(said(page, "circle.found.you")).fill("阿珍")
    keeper.tap(said(page, "circle.found.go"))
    choose(page, said(page, "circle.tab.people"))
    page.get_by_label(said(page, "circle.people.add_label")).evaluate(
        PASTE, "#接龙\n1. 阿珍\n2. 老王\n3. Li Ming"
    )
    keeper.tap(said(page, "circle.people.add"))
    expect(page.locator("[data-person]")).to_contain_text(["阿珍", "老王", "Li Ming"])
    choose(page, said(page, "circle.tab.tonight"))
    keeper.tap(said(page, "circle.tonight.book")).tap("老王").tap("Li Ming")
    keeper.sheet.get_by_label("不用规则").check()
    keeper.tap("开始记分").totals(0, 0).tap("老王得分").tap("Li Ming", group="谁给？").tap("6").totals(6, -6)
    page.go_back()
    choose(page, said(page, "circle.tab.standings"))
    expect(page.locator("[data-standings=no_rules] li")).to_contain_text(["+6", "−6"])


def test_a_save_whose_answer_is_lost_is_written_once(keeper, faults):
    faults.allow(OFFLINE)
    keeper.start()

    def lose_the_answer(route):
        route.fetch(url=route.request.url.replace("mahjong.test", "127.0.0.1"), headers=unsourced(route))
        route.abort()

    def unsourced(route):
        return {name: value for name, value in route.request.headers.items() if name != "origin"}

    keeper.page.route("**/saves", lose_the_answer, times=2)
    keeper.win("老王", "陈姨", [1, 4]).save().totals(0, 1, -1, 0)
    expect(keeper.page.get_by_text("发出去后才算分")).to_have_count(0)
    expect(keeper.rows).to_have_count(3)


def test_two_phones_that_enter_the_same_hand(keeper, new_page, faults):
    faults.allow("status of 40[39]")
    code = keeper.start().tap("分享和导出").tap("换人记分").sheet.locator("strong").inner_text()
    keeper.tap("关闭")
    other = Keeper(new_page(address=keeper.link)).tap("分享和导出").tap("我也来记分")
    other.sheet.get_by_role("textbox").fill("ABCD-EFGH-JKMN")
    expect(other.tap("好").sheet.get_by_role("alert")).to_have_text("记分码不对。")
    other.sheet.get_by_role("textbox").fill(code.lower().replace("-", " "))
    expect(other.tap("好").page.get_by_role("dialog")).to_have_count(0)

    other.win("老王", "陈姨", [1, 4])
    keeper.win("老王", "陈姨", [1, 4]).save().totals(0, 1, -1, 0)
    prompt = other.save().page.get_by_role("alert")
    expect(prompt).to_contain_text("可能是同一局")
    other.rows.evaluate_all("(rows) => rows.forEach((row) => (row.style.minHeight = '30rem'))")
    other.rows.last.scroll_into_view_if_needed()
    other.page.wait_for_function(UNCOVERED, arg=prompt.element_handle())
    other.tap("不要我这条").win("小李", "陈姨", [1, 4]).save().totals(0, 1, -2, 1)
    look_now(keeper.page)
    keeper.totals(0, 1, -2, 1)


def test_tiles_several_winners_and_a_fifth_player(keeper):
    keeper.start([*NAMES, "娥姐"], birds=0)
    keeper.tap("更多").tap("座位和庄家").tap("放炮的下").save()
    keeper.tap("阿珍胡了").tap("一炮多响").tap("小李", group="哪几家胡").tap("老王放炮")
    keeper.sheet.get_by_role("group", name="小李").locator("[data-chip=seven_pairs]").click(click_count=2)
    keeper.save().totals(2, -14, 0, 12, 0).deals("娥姐")
    expect(keeper.rows.first).to_contain_text("阿珍、小李 胡 · 老王 放炮 小胡 / 豪华七对")

    keeper.win("陈姨").chips("kong_bloom").tap("录牌")
    keeper.sheet.get_by_role("radio", name="明杠").check()
    keeper.sheet.locator('[data-key="9m"]').click()
    keeper.sheet.get_by_role("radio", name="手牌").check()
    for tile in ["1m", "2m", "3m", "4p", "5p", "6p", "5s", "5s", "7s", "8s", "6s"]:
        keeper.sheet.locator(f'[data-key="{tile}"]').click()
    keeper.sheet.locator("button.empty").click()
    keeper.sheet.locator('[data-key="9s"]').click()
    expect(keeper.page.get_by_role("dialog")).to_have_count(2)
    keeper.tap("好")

    keeper.page.reload()
    keeper.save().totals(-10, -14, 38, 0, -14)


def test_suanfan_by_count_and_by_chips_with_turtles(keeper):
    keeper.start(preset="suanfan").taps = 0
    keeper.win("老王", "阿珍").tap("12").save().totals(-12, 36, -12, -12)
    assert keeper.taps == 4

    keeper.win("老王").tap("点番种").chips("dragon", "all_runs")
    expect(keeper.sheet.locator("footer")).to_contain_text("只有 8 番")
    expect(keeper.sheet.get_by_role("button", name="保存")).to_be_disabled()
    keeper.chips("no_wilds", "void", "void").sheet.get_by_role("textbox", name="赢家少报了").fill("１１")
    keeper.save().totals(-23, 69, -23, -23)

    keeper.win("老王").tap("40").tap("杠上开花").save().totals(-103, 309, -103, -103)
    expect(keeper.page.get_by_role("img", name="1 只乌龟")).to_have_count(3)


def test_exports_and_an_import(keeper, tmp_path, faults):
    page = keeper.page
    keeper.start().tap("更多").tap("调整分数")
    keeper.sheet.get_by_role("textbox", name="阿珍").fill("7")
    keeper.sheet.get_by_role("textbox", name="小李").fill("7")
    keeper.save().totals(7, 0, 0, -7).tap("分享和导出")
    for name, link in {"book.csv": "导出 Excel", "book.json": "备份 JSON"}.items():
        with page.expect_download() as download:
            keeper.tap(link)
        download.value.save_as(tmp_path / name)
    assert '"合计","","","","","","",7,0,0,-7' in (tmp_path / "book.csv").read_text("utf-8-sig")
    picture = keeper.tap("战绩图").sheet.get_by_role("img")
    expect(picture).to_have_attribute("alt", re.compile(r"共 0 局 · \d{4}年"))
    expect(picture).to_have_attribute("src", re.compile("^data:image/png"))
    expect(picture).to_have_js_property("naturalWidth", 1170)

    first = keeper.link
    page.goto("/#/book")
    faults.allow("status of 400")
    page.locator("input[type=file]").set_input_files(tmp_path / "book.csv")
    expect(page.get_by_role("alert")).to_contain_text(".csv 不能导入")
    page.locator("input[type=file]").set_input_files(tmp_path / "book.json")
    assert keeper.totals(7, 0, 0, -7).link != first
    page.goto("/#/book")
    expect(page.get_by_role("link", name="阿珍 +7")).to_have_count(2)
    expect(page.get_by_role("link", name="副本")).to_have_count(1)


def test_a_forgotten_mistake_leaves_a_later_row_out_until_that_is_put_right(keeper):
    keeper.start(birds=0).win("老王", "陈姨").save().totals(0, 1, -1, 0)
    keeper.open_row("陈姨 放炮").tap("在这条前面补记一条").tap("犯规").tap("老王")
    keeper.sheet.get_by_role("button", name="吃错碰错").click()
    expect(keeper.sheet).to_contain_text("老王先前犯规")
    keeper.save().totals(0, 0, 0, 0).tap("去看看").tap("修改").tap("小李", group="谁胡")
    keeper.save().totals(0, 0, -1, 1).deals("小李")
    expect(keeper.page.get_by_role("alert")).to_have_count(0)


def test_a_late_arrival_other_rules_and_the_end_of_a_book(keeper):
    page = keeper.page
    keeper.start().tap("更多").tap("加人").sheet.get_by_role("textbox", name="第 5 位的名字").fill("娥姐")
    keeper.save().tap("更多").tap("座位和庄家").tap("娥姐", group="场外的人").tap("2 老王")
    keeper.tap("娥姐", group="谁坐庄").save().deals("娥姐")

    keeper.tap("更多").tap("规则").sheet.locator(".rules-picker").click()
    keeper.sheet.get_by_text("算番麻将", exact=True).click()
    keeper.sheet.locator("footer button").last.click()
    keeper.save()
    expect(page.get_by_role("button", name="起手胡")).to_have_count(0)
    keeper.win("娥姐").tap("10").save().totals(-10, 0, -10, -10, 30)

    keeper.tap("分享和导出").tap("删除记分本").tap("删除记分本")
    expect(page.get_by_text("打实体麻将")).to_be_visible()


def test_a_save_that_waits_is_said_so_wherever_the_page_is_scrolled(keeper, faults):
    page = keeper.page
    keeper.start(birds=0)
    for _ in range(2):
        keeper.win("老王", "陈姨").save()
    keeper.totals(0, 3, -3, 0)
    keeper.rows.evaluate_all("(rows) => rows.forEach((row) => (row.style.minHeight = '20rem'))")
    keeper.rows.last.scroll_into_view_if_needed()
    login = {"status": 200, "content_type": "text/html", "body": "<h1>Wi-Fi</h1>"}
    page.route("**/api/**", lambda route: route.fulfill(**login))
    keeper.win("小李", "陈姨").save()
    notice = page.get_by_text("连不上服务器。 有 1 条存在这部手机上")
    page.wait_for_function(UNCOVERED, arg=notice.element_handle())
    expect(page.get_by_text("暂计")).to_have_count(4)
    resize(page, LANDSCAPE)
    keeper.rows.last.scroll_into_view_if_needed()
    page.wait_for_function(UNCOVERED, arg=notice.element_handle())
    page.unroute("**/api/**")
    look_now(page)
    keeper.totals(0, 3, -4, 1)
    expect(page.get_by_text("暂计")).to_have_count(0)


def test_a_save_on_a_line_that_hangs_has_a_true_status(keeper):
    page, hung = keeper.start(birds=0).page, []
    page.route("**/saves", lambda route: hung.append(route))
    keeper.win("老王", "陈姨").save()
    expect(page.get_by_text("正在发送…")).to_be_visible()
    expect(page.get_by_text("第 1 局，谁胡了")).to_have_count(0)
    # It reaches the server, and its answer never comes.
    sent = hung[0].request
    headers = {name: value for name, value in sent.headers.items() if name != "origin"}
    hung[0].fetch(url=sent.url.replace("mahjong.test", "127.0.0.1"), headers=headers)
    look_now(page)
    keeper.totals(0, 1, -1, 0).deals("老王")
    expect(page.get_by_text(re.compile("还没算进总分|发出去后才算分"))).to_have_count(0)


def test_a_hand_by_its_tiles_follows_the_way_it_was_won(keeper):
    keeper.start().win("老王").chips("kong_bloom").tap("录牌").tap("文字输入")
    keeper.sheet.get_by_role("textbox").fill("碰一万 杠九万 3335577万 胡 7万 2筒")
    keeper.tap("确定").tap("好").chips("seabed")
    expect(keeper.sheet).to_contain_text("海底牌就是每一个鸟")
    keeper.page.go_back()
    keeper.tap("接着填").save().totals(-21, 75, -36, -18)


def test_a_new_book_shows_its_keys_and_a_deleted_one_says_so(keeper, new_page, faults):
    faults.allow("status of 404")
    keys = keeper.start().page.get_by_role("region", name="请把这两样存好")
    expect(keys).to_contain_text(re.compile(r"\w{4}-\w{4}-\w{4}.*" + keeper.link, re.DOTALL))
    assert_fits(keeper.page, "book-new")
    follower = Keeper(new_page(address=keeper.link)).totals(0, 0, 0, 0).page
    keeper.tap("存好了").page.reload()
    keeper.totals(0, 0, 0, 0)
    expect(keys).to_have_count(0)
    keeper.tap("分享和导出").tap("删除记分本").tap("删除记分本")
    expect(keeper.page.get_by_text("打实体麻将")).to_be_visible()
    look_now(follower)
    expect(follower.get_by_role("alert")).to_contain_text("已经删除")
    expect(follower.get_by_text("正在打")).to_have_count(0)


def test_the_names_for_a_new_book_outlast_back(keeper):
    page = keeper.page
    page.get_by_role("link", name="新开一本").click()
    name = page.get_by_role("textbox", name="第 2 位的名字")
    name.fill("老王")
    page.go_back()
    page.get_by_role("link", name="新开一本").click()
    expect(name).to_have_value("老王")


def test_five_long_names_can_be_told_apart_on_a_small_phone(new_page):
    names = ["快乐的一家人里的老大", "快乐的一家人里的老二", "WWWWWWWWWWWWWWWW", "陈阿姨", "老王"]
    keeper = Keeper(new_page((320, 568), address="/#/book")).start(names, birds=0)
    page = keeper.tap("存好了").page
    enlarge(page)
    keeper.win(names[2])
    keeper.save().totals(-2, -1, 4, -1, 0)
    for place in (page.get_by_role("list", name="总分"), page.get_by_role("navigation")):
        labels = place.locator("[title]")
        assert len(set(labels.all_inner_texts())) == labels.count() >= 4
        assert labels.evaluate_all("(all) => all.every((one) => one.scrollWidth <= one.clientWidth)")
    chart = keeper.tap("积分走势").page.locator(".chart svg")
    edge = chart.bounding_box()
    assert all(
        (box := label.bounding_box())["x"] + box["width"] <= edge["x"] + edge["width"]
        for label in chart.locator("g text").all()
    )


@pytest.mark.guarded
def test_a_tap_beside_a_draft_asks_and_a_double_tap_on_save_opens_nothing(new_page):
    keeper = Keeper(new_page(DESKTOP, address="/#/book")).start(birds=0).win("老王", "陈姨")
    keeper.page.mouse.click(5, 400)
    keeper.tap(text("zh-Hans", "ui.unsaved.keep")).page.set_viewport_size({"width": 390, "height": 664})
    keeper.sheet.get_by_role("button", name="保存").dblclick(delay=40)
    keeper.totals(0, 1, -1, 0)
    expect(keeper.page.get_by_role("dialog")).to_have_count(0)
