"""How smooth the table is on a slow phone: the longest task while tiles move, and the work that is done at rest.

It plays a scripted hand in Chromium with the processor slowed, and reads the page's main thread from a trace.
Build the client first. It fails if a task takes over 50 ms of the thread's time, or if anything is drawn at rest.
Chromium slows the thread by making it spin, which overshoots on a busy machine. There, use `--slowed 1`, for which
the bound is a quarter as long.
"""

import argparse
import json
import shutil
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from playwright.sync_api import sync_playwright

from tests.browser.conftest import BROWSERS, HOST
from tests.browser.playing import remembered
from tests.browser.puppet import JUNK, NO_OPENING, PUPPETS
from tests.server.clients import post
from tests.server.running import Running
from tests.support.script import scripted_wall
from zhaniao.app.timing import Timing
from zhaniao.rules import get_rules

LONGEST_MS, SLOWED = 50, 4
REST_MS = 3000
OPTIONS = NO_OPENING | {"birds": 6}
HANDS = ["123m 456m 789p 22s 46s", *JUNK]
DRAWS = "9m 1p 1p 4p 9m 7s 7s 7s 5s"
DRAWING = {"Layout", "UpdateLayoutTree", "Paint"}

# Playwright's own waits poll on every frame, which would be counted as the page's work.
UNTIL = """(selector) => new Promise((done) => {
  const look = () => {
    const { x, y, width, height } = document.querySelector(selector)?.getBoundingClientRect() ?? {};
    if (x === undefined) setTimeout(look, 100);
    else done([x + width / 2, y + height / 2]);
  };
  look();
})"""


def until(page, selector):
    """Wait for an element, and return its middle."""
    return page.evaluate(UNTIL, selector)


def tap(page, selector):
    page.touchscreen.tap(*until(page, selector))


@contextmanager
def traced(page, events):
    """Add to `events` what the page's main thread does meanwhile."""
    browser = page.context.browser
    browser.start_tracing(
        page=page, categories=["devtools.timeline", "disabled-by-default-devtools.timeline"]
    )
    yield
    trace = json.loads(browser.stop_tracing())["traceEvents"]
    main = {(it["pid"], it["tid"]) for it in trace if it.get("args", {}).get("name") == "CrRendererMain"}
    events += [it for it in trace if (it["pid"], it["tid"]) in main and it["ph"] == "X"]


def play(page):
    """Play a hand to its birds and have the next one dealt. Returns the trace of each part."""
    parts = {name: [] for name in ("rest", "discards", "birds", "deal")}
    until(page, "[data-prompt]")
    page.wait_for_timeout(2500)
    with traced(page, parts["rest"]):
        page.wait_for_timeout(REST_MS)
    with traced(page, parts["discards"]):
        for _ in range(2):
            for _ in range(2):
                tap(page, "[data-prompt] [data-hand] button:last-child")
                page.wait_for_timeout(400)
            until(page, ".table:not([data-prompt])")
            until(page, "[data-prompt] [data-playable]")
    with traced(page, parts["birds"]):
        tap(page, "[data-prompt] [data-action=win]")
        until(page, "[data-birds=landed]")
    until(page, "[data-result]")
    page.wait_for_timeout(1500)
    with traced(page, parts["deal"]):
        tap(page, "dialog footer .primary")
        until(page, "[data-prompt] [data-playable]")
        page.wait_for_timeout(800)
    return parts


def measure(browser, server, size, slowed):
    server.walls += [scripted_wall(get_rules("changsha", OPTIONS), HANDS, draws=DRAWS) for _ in range(2)]
    key = post(
        server, "/api/tables", {"solo": True, "rules": {"preset": "changsha", "options": OPTIONS}}
    ).json()
    with browser.new_context(
        viewport=dict(zip(("width", "height"), size, strict=True)),
        has_touch=True,
        is_mobile=True,
        locale="zh-CN",
        storage_state=remembered(server, seats=[key | {"code": key["code"].split(".")[0]}]),
    ) as context:
        page = context.new_page()
        page.goto(f"http://{HOST}:{server.port}/#/t/{key['code']}")
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowed})
        return play(page)


def report(parts, slowed):
    """Print each part's figures, and return whether all are within bounds."""
    bound = LONGEST_MS * slowed / SLOWED
    drawn = sum(event["name"] in DRAWING for event in parts.pop("rest"))
    print(f"  at rest: {drawn} layouts, style passes and paints in {REST_MS / 1000:g} s")
    longest = {}
    for name, events in parts.items():
        tasks = [event for event in events if event["name"] == "RunTask"]
        times = sorted(task.get("tdur", 0) / 1000 for task in tasks)
        longest[name] = times[-1]
        print(
            f"  {name}: longest of {len(tasks)} tasks {times[-1]:.0f} ms of thread time "
            f"({max(task['dur'] for task in tasks) / 1000:.0f} ms by the clock), "
            f"{sum(time > bound for time in times)} over {bound:g} ms"
        )
    return not drawn and max(longest.values()) <= bound


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--slowed", type=float, default=SLOWED, help="how many times slower the processor is made"
    )
    parser.add_argument("--sizes", nargs="+", default=["390x844", "844x390"], metavar="WxH")
    arguments = parser.parse_args()
    flags = [
        f"--host-resolver-rules=MAP {HOST} 127.0.0.1",
        "--no-proxy-server",
        "--disable-gpu",
        "--mute-audio",
    ]
    passed = True
    with (
        tempfile.TemporaryDirectory() as folder,
        Running(Path(folder), bots=PUPPETS, timing=Timing()) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(
            executable_path=next(filter(None, map(shutil.which, BROWSERS))), args=flags
        )
        for size in arguments.sizes:
            print(f"{size}, slowed {arguments.slowed:g} times")
            parts = measure(browser, server, tuple(map(int, size.split("x"))), arguments.slowed)
            passed &= report(parts, arguments.slowed)
    sys.exit(not passed)


if __name__ == "__main__":
    main()
