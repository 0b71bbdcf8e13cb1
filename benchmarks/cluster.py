"""A PostgreSQL and a proxy of their own, on loopback, for the benchmarks and the tests."""

import os
import random
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

CADDYFILE = Path(__file__).parents[1] / "Caddyfile"
PATIENCE = 120


def postgres_programs():
    """The folder of PostgreSQL's programs, or None. Debian keeps them off the path."""
    found = [*filter(None, [shutil.which("initdb")]), *Path("/usr/lib/postgresql").glob("*/bin/initdb")]
    return Path(found[0]).resolve().parent if found else None


def free_port():
    """A port below those that the system gives out, so that it stays free while its program restarts."""
    while True:
        with socket.socket() as trial, suppress(OSError):
            trial.bind(("127.0.0.1", random.SystemRandom().randrange(20_000, 32_000)))
            return trial.getsockname()[1]


def _wait_for(process, log, attempt, failure):
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(failure):
            return attempt().close()
        time.sleep(0.02)
    raise RuntimeError(f"{process.args[0]} did not start:\n{log.read_text()[-2000:]}")


class Postgres:
    """A new cluster in a temporary folder, with PostgreSQL's own defaults but for `settings`."""

    def __init__(self, **settings):
        self.port, self.folder = free_port(), Path(tempfile.mkdtemp(prefix="zhaniao-postgres-"))
        self.log, self.process = self.folder / "log", None
        self._settings = {"listen_addresses": "127.0.0.1", "unix_socket_directories": "", **settings}
        self.url = f"postgresql://zhaniao@127.0.0.1:{self.port}/postgres"
        # It refuses to run as root.
        self._user = "nobody" if os.getuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)
        initdb = "initdb -D data -U zhaniao -A trust -E UTF8 --locale C --no-sync"
        if self._run(*initdb.split()).wait():
            raise RuntimeError(self.log.read_text())

    def connect(self):
        import psycopg

        return psycopg.connect(self.url, autocommit=True)

    def start(self):
        import psycopg

        settings = [f"--{name}={value}" for name, value in self._settings.items()]
        self.process = self._run("postgres", "-D", "data", "-p", str(self.port), *settings)
        _wait_for(self.process, self.log, self.connect, psycopg.OperationalError)
        return self

    def processes(self):
        return [main := psutil.Process(self.process.pid), *main.children()]

    def kill(self):
        """End all its processes at once, with no chance to write anything."""
        self.process.send_signal(signal.SIGSTOP)
        _, *children = processes = self.processes()
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()
        for child in children:
            with suppress(psutil.NoSuchProcess):
                while child.status() != psutil.STATUS_ZOMBIE:
                    time.sleep(0.005)

    def _run(self, program, *arguments):
        with self.log.open("a") as log:
            command = [postgres_programs() / program, *arguments]
            return subprocess.Popen(command, cwd=self.folder, user=self._user, stdout=log, stderr=log)

    __enter__ = start

    def __exit__(self, *_):
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()
        shutil.rmtree(self.folder)


class Proxy:
    """Caddy, with the project's own Caddyfile, on plain HTTP before the servers at these loopback ports.

    It believes an `X-Forwarded-For` from loopback. `site` is the folder to serve at /offline/.
    """

    def __init__(self, ports, site=None):
        self.port, self._folder = free_port(), tempfile.TemporaryDirectory()
        self.url, self.log = f"http://127.0.0.1:{self.port}", Path(self._folder.name, "log")
        self._settings = {
            "DOMAIN": f"http://:{self.port}",
            "SERVERS": " ".join(f"127.0.0.1:{port}" for port in ports),
            "SITE": str(site or Path(self._folder.name, "site")),
            "BIND": "127.0.0.1",
            "IN_FRONT": "127.0.0.1",
            **dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), self._folder.name),
        }

    def __enter__(self):
        with self.log.open("w") as log:
            command = [shutil.which("caddy"), "run", "--config", CADDYFILE]
            self.process = subprocess.Popen(command, env=self._settings, stdout=log, stderr=log)
        _wait_for(self.process, self.log, lambda: socket.create_connection(("127.0.0.1", self.port)), OSError)
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self._folder.cleanup()
