"""Starts a bundle as on a machine that has nothing else, and plays a hand against the expert on it."""

import argparse
import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.request import ProxyHandler, build_opener

from websockets.sync.client import connect

PATIENCE = 900


def ask(url: str, body: object = None) -> bytes:
    data = json.dumps(body).encode() if body else None
    with build_opener(ProxyHandler({})).open(url, data, PATIENCE) as answer:
        return bytes(answer.read())


def play_hand(url: str, level: str) -> Any:
    """Take the last of each prompt's offers. Gives the hand's points."""
    table = {"solo": True, "hands": 1, "level": level, "pace": "fast"}
    opened = json.loads(ask(f"{url}/api/tables", table))
    with connect(f"{url.replace('http', 'ws')}/ws", proxy=None, ping_interval=None) as socket:
        socket.send(json.dumps({"type": "hello", "code": opened["code"], "secret": opened["secret"]}))
        while True:
            message = json.loads(socket.recv(PATIENCE))
            prompt = (message.get("hand") or message).get("prompt")
            if isinstance(prompt, dict) and not prompt["forced"]:
                socket.send(
                    json.dumps({"type": "act", "prompt": prompt["id"], "action": prompt["offers"][-1]})
                )
            elif message["type"] == "room_changed" and message["room"]["stage"] == "over":
                return message["room"]["results"][0]["points"]


def check(folder: Path, scratch: Path) -> None:
    if not any(folder.rglob("tzdata/zoneinfo/Asia/Shanghai")):
        sys.exit("The bundle has no time zones.")
    program = str(folder.absolute() / "Zhaniao")
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    environment |= {"PATH": str(scratch), "NUMBA_CACHE_DIR": str(scratch / "cache"), "ZHANIAO_LANG": "en"}
    data = ["--data", str(scratch / "data")]
    command, started = [program, "--no-browser", "--port", "0", *data], time.monotonic()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as server:
        try:
            assert server.stdout
            for url in re.findall(r"http://\S+", server.stdout.readline().decode()):
                assert b"<script" in ask(url) and ask(f"{url}/api/manual") and ask(f"{url}/healthz")
                print("points", play_hand(url, "expert"), f"after {time.monotonic() - started:.0f} s")
                break
            else:
                sys.exit("The server did not start.")
        finally:
            server.terminate()
            # A bot that fails is replaced by another, and the log says why.
            if log := server.communicate()[1]:
                sys.exit(log[:3000].decode(errors="replace"))
    for arguments in (["backup", str(scratch / "copy"), *data], ["waits", "1112345678999m"]):
        subprocess.run([program, *arguments], env=environment, check=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    with TemporaryDirectory() as temporary:
        check(parser.parse_args().folder, Path(temporary))
