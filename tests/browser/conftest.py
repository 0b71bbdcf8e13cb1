"""The built client in the system's Chromium, as players meet it: on plain HTTP, with no other host in reach."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from filelock import FileLock
from playwright.sync_api import Page, expect, sync_playwright

from tests.browser.other_browsers import LAUNCHERS
from tests.browser.screens import DESKTOP, PHONE
from tests.browser.voices import microphone_flags
from tests.server.running import Running
from zhaniao.server.routes.client_files import FOLDER

ROOT = Path(__file__).parents[2]
WEB = ROOT / "web"
HOST = "mahjong.test"
# The first has no windows of its own to draw, which spares a second for each page.
BROWSERS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)
LOCALES = {"zh-Hans": "zh-CN", "zh-Hant": "zh-TW", "en": "en-GB"}
PATIENCE_MS = 1000 * int(os.environ.get("ZHANIAO_PATIENCE", "60"))
REPORT_VIOLATIONS = """
addEventListener('securitypolicyviolation', (event) => console.error(`CSP: ${event.violatedDirective}`));
"""

END_GUARDS = """
new MutationObserver((changes) => changes.forEach(({ target }) => target.removeAttribute('data-guarded')))
  .observe(document, { subtree: true, attributeFilter: ['data-guarded'] });
"""
"""A new control ignores taps for 0.4 s, and waiting that out at every step would take minutes."""
# A test may have stopped the page's timers.
AFTER_QUEUED_EVENTS = """new Promise((done) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => done();
  port2.postMessage(0);
})"""

expect.set_options(timeout=PATIENCE_MS)


def missing(what, needed_in_ci=True):
    if needed_in_ci and os.environ.get("CI"):
        pytest.fail(f"Browser tests need {what}, and in CI they are never skipped.", pytrace=False)
    pytest.skip(f"Browser tests need {what}.")


def is_stale():
    sources = [*WEB.glob("*.*"), *WEB.glob("src/**/*")]
    changed = max(path.stat().st_mtime for path in sources if "generated" not in path.parts)
    page = FOLDER / "index.html"
    return not page.exists() or page.stat().st_mtime < changed


@pytest.fixture(scope="session")
def chromium():
    return next(filter(None, map(shutil.which, BROWSERS)), None) or missing(
        "Chromium or Chrome on PATH (on Debian: apt install chromium)"
    )


@pytest.fixture(scope="session")
def built_client(chromium, tmp_path_factory):
    # The workers of pytest-xdist share this folder, and only the first to come builds.
    with FileLock(tmp_path_factory.getbasetemp().parent / "client.lock"):
        if is_stale():
            npm = shutil.which("npm") or missing("Node.js 20 or later, to build the client")
            if not (WEB / "node_modules").exists():
                subprocess.run([npm, "ci"], cwd=WEB, check=True)
            subprocess.run([npm, "run", "build", "--", "--logLevel=error"], cwd=WEB, check=True)


# Not for the session: Playwright keeps an event loop running, which other tests' own loops would trip over.
@pytest.fixture(scope="module")
def browser(chromium, built_client, tmp_path_factory):
    flags = [
        f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--no-proxy-server",
        "--disable-gpu",
        "--mute-audio",
        # Optimising Python's WebAssembly costs more than it gains in a test's few seconds.
        "--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up",
        *microphone_flags(tmp_path_factory.mktemp("microphone")),
    ]
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=flags)
        yield launched
        launched.close()


@pytest.fixture(params=LAUNCHERS)
def other_browser(request, tmp_path_factory):
    """WebKit, and then Firefox: a `Browser` of other_browsers.py, in English, at about a phone's size."""
    launch, is_installed, packages = LAUNCHERS[request.param]
    if not is_installed():
        missing(
            f"{request.param} for one short pass (on Debian: apt install {packages})", sys.platform == "linux"
        )
    with launch(tmp_path_factory.mktemp(request.param)) as launched:
        yield launched


@pytest.fixture
def server_settings():
    """Fields of the server's `Config`. Override this fixture, or parametrize it, for others."""
    return {}


@pytest.fixture
def server(built_client, tmp_path, server_settings):
    """Append to its `walls` to script the next deals."""
    with Running(tmp_path / "data", **server_settings) as running:
        yield running


class Faults:
    """What went wrong in a test's pages: errors in the console, and requests to any other host."""

    def __init__(self):
        self.seen = []
        self.hosts = {HOST}
        self._allowed = []

    def allow(self, pattern):
        """Expect console errors that match, such as "status of 400" or "WebSocket connection"."""
        self._allowed.append(re.compile(pattern))

    def watch(self, page):
        page.on("console", lambda message: message.type == "error" and self._logged(message.text))
        page.on("pageerror", lambda error: self.seen.append(f"uncaught: {error.stack or error}"))
        page.on("request", lambda request: self._asked(request.url))
        page.on("websocket", lambda socket: self._asked(socket.url))

    def _logged(self, text):
        if not any(pattern.search(text) for pattern in self._allowed):
            self.seen.append(text)

    def _asked(self, url):
        address = urlsplit(url)
        if address.scheme not in ("data", "blob") and address.hostname not in self.hosts:
            self.seen.append(f"foreign request: {url}")


@pytest.fixture(autouse=True)
def goto_waits_for_the_new_page(monkeypatch):
    """After a change of the hash alone, the client keeps its old page until the new one has loaded."""

    def goto(page, url, plain=Page.goto, **options):
        if (response := plain(page, url, **options)) is None:
            page.evaluate(AFTER_QUEUED_EVENTS)
            expect(page.locator("body[aria-busy]")).to_have_count(0)
        return response

    monkeypatch.setattr(Page, "goto", goto)


@pytest.fixture
def first_script(request):
    """What runs first in each page. Only a test that is marked `guarded` meets the guard against double taps."""
    return REPORT_VIOLATIONS + ("" if request.node.get_closest_marker("guarded") else END_GUARDS)


@pytest.fixture
def faults():
    faults = Faults()
    yield faults
    assert faults.seen == []


@pytest.fixture
def new_page(browser, server, faults, first_script):
    """Opens `address` in a browser of its own, which is a touch screen unless it is as wide as a desktop.

    Motion is reduced unless `motion` is asked for. A `secure` page has a microphone.
    Further `options` are those of Playwright's contexts.
    """

    def opened(size=PHONE, language="zh-Hans", address="/", *, motion=False, secure=False, **options):
        touch = size[0] < DESKTOP[0]
        defaults = {
            "base_url": server.url if secure else f"http://{HOST}:{server.port}",
            "viewport": {"width": size[0], "height": size[1]},
            "locale": LOCALES[language],
            "has_touch": touch,
            "is_mobile": touch,
            "reduced_motion": "no-preference" if motion else "reduce",
        }
        context = contexts.enter_context(browser.new_context(**defaults | options))
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(first_script)
        if secure:
            faults.hosts.add("127.0.0.1")
        context.on("page", faults.watch)
        page = context.new_page()
        page.goto(address)
        assert page.evaluate("isSecureContext") is secure
        return page

    with ExitStack() as contexts:
        yield opened
