"""The phone edition in Chromium: what it downloads, how soon it answers with no network, and how fast it plays."""

import argparse
import gzip
import json
import shutil
import time
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright
from static_site import CHROMIUM_FLAGS, ROOT, WATCH_WORKER, StaticHost, ask_worker, build_site, run_python

from zhaniao.locales import text
from zhaniao.rules import FAMILIES

A_SCORE = "#/calc?hand=1112223334446m&win=6m"
WITH_THE_EXPERT = "localStorage.setItem('zhaniao.phone-expert', JSON.stringify({ version: 1, value: true }))"
OPENINGS = 5
HANDS = 10
EXPERT_HANDS = 3

DECISIONS = """
import json, time
from random import Random
from zhaniao import coach
from zhaniao.bots import make_bot
from zhaniao.bots.levels import PLAIN_LEVELS
from zhaniao.engine.deal import Deal
from zhaniao.engine.wall import Wall
from zhaniao.rules import get_rules

def timed(kind, work, *arguments):
    start = time.perf_counter()
    found = work(*arguments)
    times[kind].append(1000 * (time.perf_counter() - start))
    return found

rules, times = get_rules({family!r}), dict(bot=[], expert=[], hint=[])
greedy, expert = make_bot(PLAIN_LEVELS["veteran"], rules), make_bot("expert", rules)
for seed in range({hands}):
    deal = Deal(rules, Wall.shuffled(rules.forms.kinds, Random(seed)))
    while deal.offers:
        seat, offers = next(iter(deal.offers.items()))
        view = deal.view(seat)
        action = timed("bot", greedy.choose, view, offers)
        if len(offers) > 1 and seed < {expert_hands}:
            timed("expert", expert.choose, view, offers)
            if seat == 0:
                timed("hint", coach.advise, rules, view, offers, coach.expert_judge)
        deal.act(seat, action)
json.dumps(times)
"""

REVIEW = """
import time
from random import Random
from zhaniao import coach
from zhaniao.bots import make_bot
from zhaniao.bots.levels import PLAIN_LEVELS
from zhaniao.engine.deal import Deal
from zhaniao.engine.wall import Wall
from zhaniao.record import Record
from zhaniao.rules import get_rules

rules, records = get_rules({family!r}), []
greedy = make_bot(PLAIN_LEVELS["veteran"], rules)
for seed in range(100, 108):
    deal = Deal(rules, Wall.shuffled(rules.forms.kinds, Random(seed)))
    while deal.offers:
        seat, offers = next(iter(deal.offers.items()))
        deal.act(seat, greedy.choose(deal.view(seat), offers))
    records.append(Record.of(deal))
start = time.perf_counter()
for place, record in enumerate(records):
    coach.review(record, place % rules.players)
time.perf_counter() - start
"""
"""One player's eight hands, reviewed before the expert has seen anything of that game."""


@contextmanager
def browser(playwright, profile):
    """Chromium, started afresh on a profile that it keeps."""
    options = {"executable_path": shutil.which("chromium"), "args": CHROMIUM_FLAGS, "locale": "zh-CN"}
    with closing(playwright.chromium.launch_persistent_context(profile, **options)) as context:
        context.set_default_timeout(120_000)
        context.add_init_script(WATCH_WORKER)
        yield context


def first_visit(context, host):
    asked = []
    context.on("request", lambda request: asked.append(request.url))
    host.python_flows.clear()
    page = context.pages[0]
    page.goto(host.url)
    page.get_by_role("progressbar").wait_for()
    page.locator("a[href='#/manual']").click()
    page.locator("a[href='#/manual/changsha']").click()
    page.get_by_role("heading", name=text("zh-Hans", "terms.pattern.changsha.one_suit")).first.wait_for()
    usable = host.gzipped_bytes()
    host.python_flows.set()
    page.get_by_text(text("zh-Hans", "phone.installed")).wait_for()
    foreign = [url for url in asked if not url.startswith((host.url, "blob:", "data:"))]
    return {"usable_after_kb": round(usable / 1e3), "foreign_requests": len(foreign)}


def seconds_to_score(context, url):
    start = time.perf_counter()
    context.pages[0].goto(url + A_SCORE, wait_until="commit")
    context.pages[0].wait_for_function("() => document.body?.textContent.includes('+38')")
    return time.perf_counter() - start


def spread(name, times):
    figures = {"mean": fmean(times), "worst": max(times)}
    return {f"{name}_{kind}_ms": round(value, 1) for kind, value in figures.items()}


def speeds(page):
    figures = {}
    for family in FAMILIES:
        cases = map(json.loads, (ROOT / f"tests/queries/cases/{family}.jsonl").read_bytes().splitlines())
        scores = [("/api/score", case["request"]) for case in cases if case["command"] == "score"]
        figures |= spread(f"{family}_score", [ms for _, ms in ask_worker(page, scores)])
        figures[f"{family}_review_s"] = round(run_python(page, REVIEW.format(family=family)), 1)
        code = DECISIONS.format(family=family, hands=HANDS, expert_hands=EXPERT_HANDS)
        for kind, times in json.loads(run_python(page, code)).items():
            figures |= spread(f"{family}_{kind}", times)
    return figures


def measure(site, profile):
    sizes = {
        path: len(gzip.compress(path.read_bytes(), 6)) / 1e6 for path in site.rglob("*") if path.is_file()
    }
    expert = sum(size for path, size in sizes.items() if path.parent.name == "expert")
    figures = {"gzipped_mb": round(sum(sizes.values()) - expert, 2), "expert_mb": round(expert, 2)}
    with sync_playwright() as playwright:
        with closing(StaticHost(site)) as host, browser(playwright, profile) as context:
            figures |= first_visit(context, host)
        openings = []
        for _ in range(OPENINGS):
            with browser(playwright, profile) as context:
                openings.append(seconds_to_score(context, host.url))
        figures["offline_first_score_s"] = round(median(openings), 2)
        with closing(StaticHost(site)) as host, browser(playwright, profile) as context:
            page = context.pages[0]
            page.add_init_script(WITH_THE_EXPERT)
            page.goto(f"{host.url}#/manual")
            return figures | speeds(page)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, help="a site that is built already")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch:
        site = arguments.site or Path(scratch, "site")
        if not arguments.site:
            build_site(site)
        figures = measure(site, Path(scratch, "profile"))
    print(
        json.dumps(figures)
        if arguments.json
        else "\n".join(f"{key:28}{value}" for key, value in figures.items())
    )


if __name__ == "__main__":
    main()
