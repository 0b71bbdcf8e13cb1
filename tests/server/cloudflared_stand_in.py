"""Stands in for `cloudflared`: it logs as that does, but its address is that of the real proxy, on loopback."""

import os
import shlex
import signal
import sys
from pathlib import Path

from benchmarks.cluster import Proxy


def install(folder, name="cloudflared", behaviour="works"):
    """Put it into `folder` as a browser would, without leave to run. It writes its process's id beside it."""
    root, program = Path(__file__).parents[2], folder / name
    command = shlex.join([sys.executable, "-m", __name__, behaviour])
    lines = (
        f"echo $$ > {shlex.quote(str(folder / 'pid'))}",
        f"cd {shlex.quote(str(root))}",
        f'exec {command} "$@"',
    )
    program.write_text("\n".join(["#!/bin/sh", *lines]))


def log(text):
    print(f"2026-03-14T12:00:00Z {text}", file=sys.stderr, flush=True)


def main(behaviour, command, *options):
    given = dict(zip(options[::2], options[1::2], strict=True))
    assert command == "tunnel" and Path(given["--config"]).exists()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    log("INF Requesting new quick Tunnel...")
    if behaviour == "offline":
        sys.exit('failed to request quick Tunnel: Post "https://api.tunnel.invalid/tunnel": no such host')
    with Proxy([int(given["--url"].rpartition(":")[2])]) as proxy:
        if behaviour == "unreachable":
            os.kill(proxy.process.pid, signal.SIGKILL)
        log(
            "INF |  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |"
        )
        log(f"INF |  {proxy.url}      |")
        log("INF Registered tunnel connection connIndex=0 protocol=http2")
        signal.pause()


if __name__ == "__main__":
    main(*sys.argv[1:])
