"""Finds and runs `cloudflared`, whose quick tunnels give a home computer a public address without an account."""

import platform
import re
import shutil
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Final

from msgspec import Struct

from zhaniao.errors import InputError

_RELEASES: Final = "https://github.com/cloudflare/cloudflared/releases/latest/download"
_ADDRESS: Final = re.compile(r"\|\s+(https?://[\w.:-]+)\s+\|")
"""It is printed in a box. The log has other addresses too."""


class Download(Struct, frozen=True):
    """The file that this machine needs."""

    file: str
    url: str
    folder: str
    """Where to put it."""
    packed: bool


def download_into(folder: Path) -> Download:
    processor = "arm64" if platform.machine().lower() in ("arm64", "aarch64") else "amd64"
    others = {"win32": "cloudflared-windows-amd64.exe", "darwin": f"cloudflared-darwin-{processor}.tgz"}
    file = others.get(sys.platform, f"cloudflared-linux-{processor}")
    return Download(file, f"{_RELEASES}/{file}", str(folder), file.endswith(".tgz"))


def find(folder: Path) -> str | None:
    """Give the program that has been put into `folder`, under the name it came with or its plain one, or installed."""
    for name in (download_into(folder).file, "cloudflared.exe", "cloudflared"):
        if (path := folder / name).is_file() and path.suffix != ".tgz":
            # A browser saves it without leave to run.
            with suppress(OSError):
                path.chmod(path.stat().st_mode | 0o100)
            return str(path)
    return shutil.which("cloudflared")


class QuickTunnel:
    """One run of the program, which leads a new address to `target`."""

    def __init__(self, program: str, target: str, folder: Path) -> None:
        self.url: str | None = None
        """Known once it has connected. Looked up any sooner, its name may be remembered as missing."""
        self.last_words = ""
        # The user's own settings could send the requests anywhere else, even to the port that the host uses.
        settings = folder / "cloudflared.yml"
        # Home networks often drop QUIC, which is the default.
        command = [program, "tunnel", "--config", str(settings), "--protocol", "http2", "--url", target]
        try:
            settings.write_text("no-autoupdate: true\n")
            self._process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
            )
        except OSError as error:
            raise InputError(
                "host.tunnel.cannot_run", path=program, cause=error.strerror or str(error)
            ) from None
        # The loop that we use on Windows cannot read a pipe.
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    @property
    def running(self) -> bool:
        return self._reader.is_alive()

    def end(self) -> None:
        self._process.terminate()

    def wait(self) -> None:
        """Return once it has ended. It would wait half a minute for open sockets, so it is soon killed."""
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(0.5)
        self._process.kill()
        self._process.wait()

    def _read(self) -> None:
        assert self._process.stdout
        address = None
        with self._process.stdout as lines:
            for line in (line.decode(errors="replace").strip() for line in lines):
                self.last_words = line[:300] or self.last_words
                if found := _ADDRESS.search(line):
                    address = found[1]
                if re.search(r"\bregistered\b", line, re.IGNORECASE):
                    self.url = address
