"""The phone edition, on a static host under a path of its own, and then with that host shut down."""

import json
import os
import shutil
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from benchmarks.static_site import WATCH_WORKER, StaticHost, ask_worker, build_site, run_python, started
from phone.build import write_listing
from tests.browser.books import Keeper
from tests.browser.conftest import PATIENCE_MS, REPORT_VIOLATIONS, ROOT
from tests.browser.fitting import assert_fits
from tests.browser.learner import Learner
from tests.browser.playing import Seat
from tests.browser.rooms import press, said, shown
from tests.browser.screens import PHONE, shoot
from zhaniao import queries
from zhaniao.bots.levels import LEVELS, PLAIN_LEVELS
from zhaniao.codec import plain

A_SCORE = "#/calc?hand=1112223334446m&win=6m"
HOST_IS_DOWN = "ERR_CONNECTION_REFUSED"

HURRY = """
from random import Random
from zhaniao.engine.wall import Wall
from zhaniao.offline.host import CONFIG

random = Random(4)
vars(CONFIG.timing)["scale"] = 0
vars(CONFIG)["walls"] = lambda rules: Wall.shuffled(rules.forms.kinds, random)
"""

BOT_MOVES = """
import json
from random import Random
from zhaniao.bots import make_bot
from zhaniao.codec import plain
from zhaniao.engine.deal import Deal
from zhaniao.engine.wall import Wall
from zhaniao.rules import FAMILIES, get_rules

def moves(names):
    played = []
    for seed, (rules, name) in enumerate((get_rules(family), name) for family in FAMILIES for name in names):
        deal, bot = Deal(rules, Wall.shuffled(rules.forms.kinds, Random(seed))), make_bot(name, rules, seed)
        while deal.offers:
            seat, offers = next(iter(deal.offers.items()))
            deal.act(seat, bot.choose(deal.view(seat), offers))
        played.append(deal.moves)
    return json.dumps(plain(played))
"""

EXPERT_VALUES = """
from random import Random
from zhaniao.bots import make_bot
from zhaniao.bots.levels import PLAIN_LEVELS
from zhaniao.engine.deal import Deal
from zhaniao.engine.wall import Wall
from zhaniao.rules import FAMILIES, get_rules

def values():
    for rules in map(get_rules, FAMILIES):
        deal = Deal(rules, Wall.shuffled(rules.forms.kinds, Random(0)))
        greedy, expert = make_bot(PLAIN_LEVELS["veteran"], rules), make_bot("expert", rules)
        while deal.offers:
            seat, offers = next(iter(deal.offers.items()))
            if seat == 1:
                yield from expert.values(deal.view(seat), offers).values()
            deal.act(seat, greedy.choose(deal.view(seat), offers))
"""

IMPORT_EVERYTHING = """
import datetime, importlib, pathlib, traceback, zhaniao

root = pathlib.Path(zhaniao.__file__).parents[1]
names = [".".join(path.relative_to(root).with_suffix("").parts) for path in root.glob("zhaniao/**/*.pyc")]
for name in names:
    importlib.import_module(name.removesuffix(".__init__"))
# Each of these makes the standard library import something more.
datetime.datetime.strptime("2027", "%Y"), b"\\xc4\\xe3".decode("gb18030"), b"".decode("utf-8-sig")
try:
    zhaniao.tiles.TILEZ
except AttributeError:
    assert "TILES" in traceback.format_exc()
len(names)
"""


@pytest.fixture(scope="session")
def site(built_client, tmp_path_factory):
    """Built once for all workers of pytest-xdist, unless ZHANIAO_SITE names one."""
    if "ZHANIAO_SITE" in os.environ:
        return Path(os.environ["ZHANIAO_SITE"])
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "site"
    with FileLock(f"{folder}.lock"):
        if not (folder / "edition.json").exists():
            build_site(folder)
    return folder


@pytest.fixture
def host(site, tmp_path):
    with closing(StaticHost(shutil.copytree(site, tmp_path / "site"))) as opened:
        yield opened


@pytest.fixture
def new_phone(browser, host, faults):
    """A page, yet to be pointed anywhere, in a browser of its own."""

    def opened():
        size = {"width": PHONE[0], "height": PHONE[1]}
        touch = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}
        context = contexts.enter_context(browser.new_context(viewport=size, locale="zh-CN", **touch))
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(REPORT_VIOLATIONS + WATCH_WORKER)
        context.on("page", faults.watch)
        return context.new_page()

    with ExitStack() as contexts:
        yield opened
    faults.seen = [fault for fault in faults.seen if not fault.startswith(f"foreign request: {host.url}")]


def installed(page, address):
    page.goto(address)
    page.get_by_text("下载好了").wait_for()
    page.evaluate("async () => void (await navigator.serviceWorker.ready)")
    return page


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def downloaded(page, tap, path):
    with page.expect_download() as download:
        tap()
    download.value.save_as(path)
    return path


def deal(page, hands, level="novice"):
    page.evaluate(
        "(value) => localStorage.setItem('zhaniao.choices', JSON.stringify({ version: 1, value }))",
        {"hands": hands, "level": level},
    )
    page.reload()
    run_python(page, HURRY)
    press(page, "home.play")
    return Seat(page)


def tiles(seat):
    seat.prompt()
    return seat.page.locator("[data-hand] [data-tile]").evaluate_all(
        "(all) => all.map((one) => one.dataset.tile)"
    )


def test_an_evening_with_the_host_shut_down(new_phone, host, new_page, faults, tmp_path):
    page = installed(new_phone(), host.url)
    host.close()
    faults.allow(HOST_IS_DOWN)
    me = deal(page, hands=2)
    me.move()
    before = tiles(me)
    page = another_tab(page)
    expect(shown(me.page, "phone.elsewhere")).to_be_visible()
    me.page.close()
    me = Seat(page)
    assert tiles(me) == before
    shoot(page, "phone-table")
    run_python(page, HURRY)
    me.play_out()
    press(page, "room.next_hand")
    expect(me.result).to_have_count(0)
    me.play_out()
    shoot(page, "phone-result")
    expect(page.get_by_role("button", name="下一局")).to_have_count(0)
    page.get_by_role("link", name=said(page, "room.replay"), exact=True).click()
    press(page, "replay.next")
    replay = page.url
    page.goto(f"{host.url}#/circles")
    page.get_by_role("link", name=said(page, "circle.home.own")).click()
    page.locator("[data-counts]").get_by_role("link", name="2 局数").click()
    expect(page.locator("[data-game=match]")).to_contain_text("电脑")

    page.goto(f"{host.url}#/book")
    keeper = Keeper(page).start()
    keeper.win("老王", birds=[2, 7]).save().totals(-4, 9, -3, -2)
    other = Keeper(another_tab(page)).totals(-4, 9, -3, -2)
    other.win("小李", "阿珍", [1, 1]).save().totals(-5, 9, -3, -1)
    keeper.totals(-5, 9, -3, -1).win("陈姨", "阿珍", [1, 1]).save().totals(-6, 9, -2, -1)
    other.totals(-6, 9, -2, -1).page.close()
    shoot(page, "phone-book")
    everything = downloaded(page, lambda: press(page, "phone.back_up"), tmp_path / "everything.json")
    expect(shown(page, "phone.reminder")).to_have_count(0)

    press(page, "book.menu.title")
    book = downloaded(page, lambda: press(page, "book.menu.json"), tmp_path / "book.json")
    on_a_server = new_page(address="/#/book")
    on_a_server.locator("input[type=file]").set_input_files(book)
    Keeper(on_a_server).totals(-6, 9, -2, -1)

    page.goto(host.url + "?from=singlemessage")
    press(page, "phone.backup")
    shoot(page, "phone-storage")
    assert_fits(page, "phone-storage", languages=["en"])
    page.context.new_cdp_session(page).send(
        "Storage.clearDataForOrigin",
        {"origin": page.evaluate("origin"), "storageTypes": "indexeddb,local_storage"},
    )
    page.locator("input[type=file]").set_input_files(everything)
    expect(shown(page, "phone.loaded", books=1, tables=1)).to_be_visible()
    with page.expect_navigation():
        press(page, "ui.ok")
    page.evaluate("(address) => (location.hash = address)", replay.partition("#")[2])
    press(page, "replay.next")
    page.evaluate("location.hash = '#/book'")
    page.get_by_role("link", name="老王 +9").click()
    Keeper(page).totals(-6, 9, -2, -1).win("阿珍", "老王", [2, 2]).save()


def test_the_worker_answers_and_plays_as_python_does_here(new_phone, host):
    page = new_phone()
    page.goto(f"{host.url}#/manual")
    files = sorted((ROOT / "tests/queries/cases").glob("*.jsonl"))
    cases = [json.loads(line) for path in files for line in path.read_bytes().splitlines()]
    answers = ask_worker(page, [(f"/api/{case['command']}", case["request"]) for case in cases])
    assert len(cases) > 1000
    for case, (answer, _) in zip(cases, answers, strict=True):
        assert answer == plain(getattr(queries, case["command"])(queries.request_of(case["request"])))

    native = {}
    exec(BOT_MOVES, native)
    in_the_worker = run_python(page, f"{BOT_MOVES}\nmoves({list(PLAIN_LEVELS.values())})")
    assert in_the_worker == native["moves"]([LEVELS[level] for level in PLAIN_LEVELS])
    assert run_python(page, IMPORT_EVERYTHING) > 100


def test_a_lesson_and_a_drill_with_the_host_shut_down(new_phone, host, faults):
    page = installed(new_phone(), host.url)
    host.close()
    faults.allow(HOST_IS_DOWN)
    learner = Learner(page)
    page.get_by_role("link", name="没打过").tap()
    expect(page.get_by_role("link", name="胡没胡")).to_be_attached()
    expect(page.get_by_role("link", name="打哪张")).to_have_count(0)
    page.get_by_role("link", name="辣子").tap()
    learner.take_lesson("suanfan", "limits")
    page.goto(f"{host.url}#/drill/win")
    learner.touch_at("[data-option=yes]")
    expect(page.locator("[data-working]")).to_be_visible()


def test_the_expert_is_a_further_download_and_judges_as_the_compiled_one(new_phone, host, faults):
    page = installed(new_phone(), host.url)
    assert not any(name.startswith("expert/") for name, _ in host.sent)
    expect(page.get_by_role("radio", name="高手")).to_have_count(0)
    press(page, "phone.expert.title")
    shoot(page, "phone-expert")
    press(page, "phone.expert.download")
    expect(page.get_by_role("radio", name="高手")).to_be_attached()
    host.close()
    faults.allow(HOST_IS_DOWN)

    me = deal(page, hands=1, level="expert")
    me.move()
    me.prompt()
    press(page, "coach.hint")
    expect(page.locator("[data-advice], [data-simple]").first).to_be_visible()
    shoot(page, "phone-hint")
    page.goto(f"{host.url}#/drill/discard")
    expect(page.locator("[data-prompt=drill]")).to_be_attached()
    native = {}
    exec(EXPERT_VALUES, native)
    compiled = list(native["values"]())
    assert len(compiled) > 100
    found = json.loads(run_python(page, f"{EXPERT_VALUES}\nstr(list(values()))"))
    assert found == pytest.approx(compiled, abs=0.01)


def test_it_loads_scores_and_deals_in_other_browsers_with_the_host_shut_down(host, other_browser):
    page = other_browser
    page.goto(host.url + A_SCORE)
    page.shows("main", "+38")
    page.until("!!navigator.serviceWorker.controller")
    host.close()
    page.goto(host.url)
    page.click("button", "Deal me in")
    page.shows("[data-prompt]")
    assert page.faults() == []


def test_a_new_version_waits_for_the_hand_to_end_and_keeps_the_match(new_phone, host, tmp_path):
    page = installed(new_phone(), host.url)
    me = deal(page, hands=2)
    before, version = tiles(me), page.locator("meta[name=edition]")
    old = version.get_attribute("content")
    site = tmp_path / "site"
    (site / "edition.json").unlink()
    (site / "index.html").write_bytes((site / "index.html").read_bytes().replace(old.encode(), b"EDITION"))
    (site / "licences.txt").write_text("A later text.")
    write_listing(site)
    host.sent.clear()

    # Closing every tab is what makes a browser replace a service worker.
    page = page.context.new_page()
    me.page.close()
    page.goto(host.url)
    press(page, "phone.backup")
    expect(shown(page, "phone.update.waiting")).to_be_visible()
    assert {name for name, _ in host.sent} - {"service-worker.js"} == {
        "edition.json",
        "index.html",
        "licences.txt",
    }
    press(page, "ui.close")
    run_python(page, HURRY)
    page.evaluate("dispatchEvent(new Event('online'))")
    page.get_by_role("link", name=said(page, "home.carry_on")).click()
    me, version = Seat(page), page.locator("meta[name=edition]")
    assert (tiles(me), version.get_attribute("content")) == (before, old)
    me.play_out()
    page.evaluate("location.hash = '#/'")
    expect(version).not_to_have_attribute("content", old)
    page.get_by_role("link", name=said(page, "home.carry_on")).click()
    expect(me.result).to_be_attached()


def test_a_broken_download_and_storage_that_is_full_or_refused_each_say_so(new_phone, host):
    page = new_phone()
    host.python_flows.clear()
    page.goto(host.url)
    expect(page.get_by_role("progressbar")).to_contain_text("正在下载")
    shoot(page, "phone-home")
    page.locator("a[href='#/manual']").click()
    page.locator("a[href='#/manual/changsha']").click()
    expect(page.get_by_role("heading", name="清一色").first).to_be_visible()
    assert host.gzipped_bytes() <= 300_000

    host.instead["python/stdlib.zip"] = b"cut short"
    host.python_flows.set()
    page.goto(host.url + A_SCORE)
    expect(page.get_by_role("alert")).to_contain_text(said(page, "phone.trouble.broken"))
    shoot(page, "phone-broken")
    host.instead.clear()
    press(page, "ui.retry")
    expect(page.get_by_text("+38").first).to_be_visible()
    assert [name for name, _ in host.sent].count("python/pyodide.asm.wasm") == 1

    page.goto(f"{host.url}#/book")
    keeper, worker = Keeper(page).start(), page.workers[-1]
    # Chromium looks at its quota only now and then, so the refusal is made where it would come.
    worker.evaluate("""() => {
      self.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); };
    }""")
    keeper.win("老王", birds=[2, 7]).save()
    expect(shown(page, "phone.store.full")).to_be_visible()
    keeper.totals(0, 0, 0, 0)
    worker.evaluate("() => void (IDBObjectStore.prototype.put = put)")
    keeper.totals(-4, 9, -3, -2)

    worker.evaluate("() => void (IDBDatabase.prototype.transaction = null)")
    expect(shown(page, "phone.store.refused")).to_be_visible()


def test_a_phone_with_no_room_for_the_site_still_scores(new_phone, host):
    page = new_phone()
    quota = {"origin": host.url.partition("/some")[0], "quotaSize": 3_000_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.goto(host.url + A_SCORE)
    expect(shown(page, "phone.trouble.full")).to_be_visible()
    expect(started(page).get_by_text("+38").first).to_be_visible()


@pytest.mark.parametrize(
    ("browser_is", "trouble"),
    [
        ("delete window.DecompressionStream", "old"),
        ("navigator.storage.getDirectory = () => Promise.reject(new Error())", "private"),
    ],
)
def test_an_old_browser_and_a_private_window_are_told_and_have_the_manual(
    new_phone, host, browser_is, trouble
):
    page = new_phone()
    host.python_flows.clear()
    page.add_init_script(browser_is)
    page.goto(f"{host.url}#/manual/changsha")
    expect(page.get_by_role("alert")).to_contain_text(said(page, f"phone.trouble.{trouble}"))
    expect(page.get_by_role("heading", name="清一色").first).to_be_visible()
