"""The Python in the phone's worker gives the same answers and moves as the Python here."""

import gzip
import json
import re

import pytest
from playwright.sync_api import expect

from benchmarks.static_site import ask_worker, run_python
from tests.browser.conftest import ROOT
from tests.browser.phone.visiting import HOST_IS_DOWN, calls_through_wasm_gc, deal, installed
from tests.browser.rooms import press
from tests.browser.screens import shoot
from zhaniao import queries
from zhaniao.bots.levels import LEVELS, PLAIN_LEVELS
from zhaniao.codec import plain
from zhaniao.notation import parse_tiles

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
    assert calls_through_wasm_gc(page)


def ask_about_three_melds_of_one_suit(page, address):
    """Set a position up by tapping, in which the player opposite shows three sets of Bamboo."""
    page.goto(f"{address}#/study")

    def tap(tiles, mode=None):
        for tile in parse_tiles(tiles):
            if mode:
                page.get_by_role("radio", name=mode, exact=True).check()
            page.locator(f"[data-key='{tile!r}']").tap()

    tap("123678m2255p79p5m8s")
    page.locator("[data-row='2'] .title").tap()
    tap("13s", "碰")
    tap("4s", "吃")
    tap("9m1p9p")
    press(page, "study.ask")
    expect(page.locator("[data-coach]")).to_contain_text("有人亮的 3 副都和")
    expect(page).to_have_url(re.compile("melds2=pung"))
    shoot(page, "phone-study")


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
    ask_about_three_melds_of_one_suit(page, host.url)
    native = {}
    exec(EXPERT_VALUES, native)
    compiled = list(native["values"]())
    assert len(compiled) > 100
    found = json.loads(run_python(page, f"{EXPERT_VALUES}\nstr(list(values()))"))
    assert found == pytest.approx(compiled, abs=0.01)


def test_the_site_has_nothing_that_the_builders_machine_compiled(site):
    for archive in ("python/packages.bin", "expert/expert.bin"):
        names = json.loads(gzip.decompress((site / archive).read_bytes()).partition(b"\n")[0])
        assert names and not [name for name in names if "__pycache__" in name]
