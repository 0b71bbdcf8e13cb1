"""What the tests of several servers share: a server that can be killed, and a line to the database that can fail."""

import socket
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from tests.server.clients import Client, post
from tests.server.running import Running

NO_COMPILER = dict.fromkeys(("novice", "veteran", "expert"), "random")


class Process:
    """A `Running` server in a process of its own."""

    def __init__(self, database):
        command = [sys.executable, "-m", "tests.server.several", database]
        self.process = subprocess.Popen(
            command, cwd=Path(__file__).parents[2], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )

    def __enter__(self):
        self.port = int(self.process.stdout.readline())
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()


class Relay:
    """Stands between a server and its database, whose URL through it is `url`."""

    def __init__(self, database):
        self._target = urlsplit(database).port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = database.replace(f":{self._target}/", f":{self._listener.getsockname()[1]}/")
        self.passing = threading.Event()
        """Clear it, and the line is silent, as when packets are dropped."""
        self.passing.set()
        self.break_at = None
        """The connection that next sends these bytes is broken. They are kept back until `deliver`."""

    def deliver(self):
        """Let the database have what was kept back, and wait for its answer, which the server never gets."""
        target, data, answering = self._kept
        target.sendall(data)
        answering.join()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, far = self._listener.accept()[0], socket.create_connection(("127.0.0.1", self._target))
                answering = threading.Thread(target=self._carry, args=[far, near], daemon=True)
                answering.start()
                threading.Thread(target=self._carry, args=[near, far, answering], daemon=True).start()

    def _carry(self, source, target, answering=None):
        target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with suppress(OSError), source:
            while data := source.recv(1 << 16):
                self.passing.wait()
                if self.break_at and self.break_at in data:
                    self.break_at, self._kept = None, (target, data, answering)
                    return source.shutdown(socket.SHUT_RDWR)
                target.sendall(data)
            target.shutdown(socket.SHUT_RDWR)
        return None

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.passing.set()
        with self._listener, suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)


def connected_at(server):
    """The codes of the tables that have a socket at this server."""
    return {code for code, live in list(server.services.app.rooms.live.items()) if live.connections.peers}


def table_away_from(server, proxy, **request):
    """The key of a new table, which the proxy gives to some other server than this one."""
    while True:
        key = post(proxy, "/api/tables", {"name": "Ann", **request}).json()
        opener = Client(proxy, **key)
        elsewhere = opener.room["code"] not in connected_at(server)
        opener.close()
        if elsewhere:
            return key


if __name__ == "__main__":
    with Running(Path(), database=sys.argv[1], bots=NO_COMPILER) as running:
        print(running.port, flush=True)
        sys.stdin.read()
