"""The real server in a thread, on a loopback port."""

import asyncio
import threading
import time
from contextlib import closing
from dataclasses import replace

import numpy  # noqa: F401  # Hypothesis trips over it while a server's thread is still importing it.

from zhaniao.app.limits import Limits, Rate
from zhaniao.app.timing import Timing
from zhaniao.server.config import Config
from zhaniao.server.hosting import Server
from zhaniao.server.network import listen
from zhaniao.server.store import database
from zhaniao.server.store.sqlite import transaction

UNLIMITED = Rate(10**9, 10**9)
PATIENCE = 120


class Running:
    """Deals `walls` in order, and then random ones. It can be stopped and started again on the same port and data.

    Unless `settings` for its `Config` say otherwise it keeps no pauses, limits no rate, and seats `greedy` bots.
    """

    def __init__(self, data, walls=(), **settings):
        self.walls = list(walls)
        self.port = 0
        quick = Config(
            data,
            names=("mahjong.test",),
            limits=Limits(
                messages=UNLIMITED,
                requests=UNLIMITED,
                openings=UNLIMITED,
                questions=UNLIMITED,
                coaching=UNLIMITED,
            ),
            walls=lambda rules: self.walls.pop(0) if self.walls else None,
            timing=Timing(scale=0, retry=0.05),
            bots=dict.fromkeys(("novice", "veteran", "expert"), "greedy"),
        )
        self.config = replace(quick, **settings)
        self._thread = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def services(self):
        return self._server.services

    def call(self, coroutine):
        """Run it in the server's event loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._server.servers[0].get_loop()).result(
            PATIENCE
        )

    def start(self):
        self._server = Server(self.config)
        listener = listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._thread.start()
        eventually(lambda: self._server.started)
        return self

    def stop(self):
        if self._thread:
            self._server.should_exit = True
            self._thread.join()
            self._thread = None

    def restart(self):
        self.stop()
        return self.start()

    __enter__ = start

    def __exit__(self, *_):
        self.stop()


def eventually(holds):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.01)


def rewrite(folder, collection, edit):
    """Change each value of a collection as another release might have written it: with a true checksum."""
    with (
        closing(database.connect(folder / database.FILE_NAME)) as connection,
        transaction(connection) as data,
    ):
        for group in data.groups(collection):
            for key, value in data.values(collection, group).items():
                data.put(collection, group, key, edit(value))
