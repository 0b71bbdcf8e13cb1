"""The phone edition on a static host of its own, and ways into its worker; for the benchmark and the tests."""

import gzip
import subprocess
import sys
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).parents[1]
PATH = "/some/path/"
CHROMIUM_FLAGS = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
]

WATCH_WORKER = """
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener('message', ({ data }) => data.type === 'started' && (window.engine = this));
  }
};
"""
"""An init script. It names the page's worker `engine` once Python has started."""

ASK = """async (requests) => {
  const replies = [];
  for (const [path, body] of requests) {
    const asked = { method: 'POST', path, headers: {}, body: JSON.stringify(body) };
    const start = performance.now();
    const heard = new Promise((resolve) => engine.addEventListener('message', resolve, { once: true }));
    engine.postMessage({ type: 'ask', id: 0, asked });
    const { text } = JSON.parse((await heard).data.text);
    replies.push([JSON.parse(text), performance.now() - start]);
  }
  return replies;
}"""


def build_site(folder):
    subprocess.run([sys.executable, ROOT / "phone/build.py", folder], check=True, stdout=subprocess.DEVNULL)


def started(page):
    page.wait_for_function("() => window.engine !== undefined")
    return page


def ask_worker(page, requests):
    """For each path and body, the answer and its milliseconds, from a page that is asking nothing itself."""
    return started(page).evaluate(ASK, requests)


def run_python(page, code):
    """The value of the code's last expression, in the page's worker."""
    return started(page).workers[-1].evaluate("(code) => python.runPython(code)", code)


class StaticHost:
    """Serves `folder` on loopback, which browsers trust as they do HTTPS."""

    def __init__(self, folder):
        self.sent = []
        """Each file's name and its bytes."""
        self.instead = {}
        """By name, bytes to send in place of a file's."""
        self.python_flows = threading.Event()
        """While it is clear, the files of `python/` are held back."""
        self.python_flows.set()
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                path = urlsplit(self.path).path
                name = path.removeprefix(PATH) or "index.html"
                if not path.startswith(PATH) or ".." in name or not (folder / name).is_file():
                    return self.send_error(404)
                if name.startswith("python/"):
                    host.python_flows.wait()
                data = host.instead.get(name) or (folder / name).read_bytes()
                host.sent.append((name, data))
                with suppress(OSError):
                    self.send_response(200)
                    self.send_header("Content-Type", guess_type(name)[0] or "application/octet-stream")
                    self.send_header("Content-Length", str(len(data)))
                    self.end_headers()
                    self.wfile.write(data)
                return None

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 64

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}{PATH}"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def gzipped_bytes(self):
        """Of what it has sent."""
        return sum(len(gzip.compress(data, 6)) for _, data in self.sent)

    def close(self):
        self.python_flows.set()
        self._server.shutdown()
        self._server.server_close()
