"""The system's WebKit and Firefox, which Playwright cannot drive, through the standard protocols that they speak.

The `other_browser` fixture gives each in turn. It opens any address on 127.0.0.1.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from itertools import count

import httpx
from websockets.sync.client import connect

from tests.browser.fitting import MISFITS
from tests.browser.screens import PHONE
from tests.server.running import PATIENCE

# A browser reports as an error that it has put a ResizeObserver off to the next frame, which is none.
_NOTE_ERRORS = """void (
  (window.errors = []),
  addEventListener('error', ({ message }) => message.startsWith('ResizeObserver') || errors.push(message)),
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason))),
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => errors.push(violatedDirective))
)"""
_MIDDLE_OF = """((selector, words) => {
  const node = [...document.querySelectorAll(selector)].findLast((node) => node.textContent.includes(words));
  if (!node || node.getAnimations().length || node.closest('dialog')?.getAnimations().length) return null;
  node.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = node.getBoundingClientRect();
  const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
  return node.contains(document.elementFromPoint(...middle)) ? middle : null;
})"""

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/18.5 Mobile/15E148 Safari/604.1"
)

_FIRST_TRY = 20
"""The seconds after which Firefox is asked again."""


def _until(find, what, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (found := find()):
        assert time.monotonic() < deadline, f"never came: {what}"
        time.sleep(0.1)
    return found


class Browser:
    """One tab. A subclass gives `_navigate`, `_run` and `_perform`."""

    def goto(self, url):
        """Load `url` afresh. From then on the page's `errors` collects what goes wrong in it."""
        self._navigate("about:blank")
        self._navigate(url)
        self.evaluate(_NOTE_ERRORS)

    def evaluate(self, expression):
        """Its value as JSON has it, once it has settled."""
        return json.loads(
            self._run(f"Promise.resolve({expression}).then((it) => JSON.stringify(it ?? null))")
        )

    def until(self, expression):
        return _until(lambda: self.evaluate(expression), expression)

    def shows(self, selector, words=""):
        """Wait for an element that holds `words`."""
        nodes = f"[...document.querySelectorAll({json.dumps(selector)})]"
        self.until(f"{nodes}.some((node) => node.textContent.includes({json.dumps(words)}))")

    def click(self, selector, words=""):
        """With the mouse, on the last match that holds `words`, once nothing covers it."""
        x, y = self.until(f"{_MIDDLE_OF}({json.dumps(selector)}, {json.dumps(words)})")
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        moves = [{"type": "pointerMove", "x": x, "y": y}, *presses]
        self._perform([{"type": "pointer", "id": "mouse", "actions": moves}])

    def faults(self):
        """Errors in the page so far, and what does not fit on it."""
        return self.evaluate(f"[...errors, ...({MISFITS}\n)(innerWidth)]")


class WebKit(Browser):
    """Drives WebKit, which calls itself an iPhone, through WebDriver. Its screenshot call never returns."""

    def __init__(self, client):
        self._client = client
        options = {"args": ["--automation", f"--user-agent={IPHONE}"]}
        capabilities = {"alwaysMatch": {"webkitgtk:browserOptions": options}}
        self._session = ""
        self._session = "/" + self._post("", capabilities=capabilities)["sessionId"]
        self._post("/window/rect", width=PHONE[0], height=PHONE[1])

    def _post(self, path, **body):
        answer = self._client.post(f"/session{self._session}{path}", json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def _navigate(self, url):
        self._post("/url", url=url)

    def _run(self, expression):
        return self._post("/execute/sync", script=f"return {expression}", args=[])

    def _perform(self, actions):
        self._post("/actions", actions=actions)


class Firefox(Browser):
    """Through WebDriver BiDi, which needs no driver beside the browser."""

    def __init__(self, line):
        self._line, self._ids = line, count()
        self._call("session.new", capabilities={})
        self._tab = {"context": self._call("browsingContext.create", type="tab")["context"]}
        self._call(
            "browsingContext.setViewport", viewport={"width": PHONE[0], "height": PHONE[1]}, **self._tab
        )

    def _send(self, method, **params):
        self._line.send(json.dumps({"id": (number := next(self._ids)), "method": method, "params": params}))
        return number

    def _call(self, method, patience=PATIENCE, **params):
        number, answer = self._send(method, **params), {}
        while answer.get("id") != number:
            answer = json.loads(self._line.recv(patience))
        assert answer["type"] == "success", answer
        return answer["result"]

    def _navigate(self, url):
        """Firefox now and then never answers this command. So the page is asked whether it has come."""
        # When it moves the tab to another process, a blank page stands in for a moment.
        there = f"location.protocol === new URL({json.dumps(url)}).protocol"

        def arrived():
            # While one page replaces another, a question may be refused or lost.
            with suppress(AssertionError, TimeoutError):
                return self._run(f"!window.left && {there} && document.readyState === 'complete'", _FIRST_TRY)

        self._run("window.left = true")
        with suppress(AssertionError):
            self._send("browsingContext.navigate", url=url, wait="none", **self._tab)
            return _until(arrived, url, _FIRST_TRY)
        self._send("browsingContext.navigate", url=url, wait="none", **self._tab)
        return _until(arrived, url)

    def _run(self, expression, patience=PATIENCE):
        script = {"expression": expression, "target": self._tab, "awaitPromise": True}
        outcome = self._call("script.evaluate", patience, **script)
        assert outcome["type"] == "success", outcome["exceptionDetails"]["text"]
        return outcome["result"]["value"]

    def _perform(self, actions):
        self._call("input.performActions", actions=actions, **self._tab)


@contextmanager
def _running(command, home, **environment):
    """A program with a home of its own, which is stopped at the end with all that it has started."""
    environment |= {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"}
    quiet = {
        "stdout": subprocess.PIPE if command[0] == "Xvfb" else subprocess.DEVNULL,
        "stderr": subprocess.DEVNULL,
    }
    with subprocess.Popen(command, env=environment, start_new_session=True, **quiet) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def webkit(home):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]

    def answers():
        with suppress(httpx.ConnectError):
            return client.get("/status")

    with _running(["Xvfb", "-displayfd", "1", "-screen", "0", "800x900x24"], home) as screen:
        display = {"DISPLAY": f":{int(screen.stdout.readline())}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with (
            _running(["WebKitWebDriver", f"--port={port}"], home, NO_AT_BRIDGE="1", **display),
            httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False) as client,
        ):
            _until(answers, "WebKitWebDriver")
            yield WebKit(client)


@contextmanager
def firefox(home):
    # It can look up no name, so its own background requests go nowhere.
    (home / "user.js").write_text('user_pref("network.dns.disabled", true);', encoding="utf-8")
    note = home / "WebDriverBiDiServer.json"
    program = shutil.which("firefox-esr") or "firefox"
    with _running([program, "--headless", "--remote-debugging-port=0", "--profile", str(home)], home):
        address = json.loads(_until(lambda: note.exists() and note.read_bytes(), "Firefox"))
        with connect(
            f"ws://127.0.0.1:{address['ws_port']}/session", proxy=None, open_timeout=PATIENCE
        ) as line:
            yield Firefox(line)


LAUNCHERS = {
    "webkit": (
        webkit,
        lambda: shutil.which("WebKitWebDriver") and shutil.which("Xvfb"),
        "webkit2gtk-driver xvfb",
    ),
    "firefox": (firefox, lambda: shutil.which("firefox-esr") or shutil.which("firefox"), "firefox-esr"),
}
"""How to start each, whether it is installed, and its Debian packages."""
