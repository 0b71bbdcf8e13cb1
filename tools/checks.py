"""Runs the linters, type checks and tests for `python run.py test [quick | PATH...]`, which installs them first."""

import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
WEB = ROOT / "web"
CORES = os.cpu_count() or 1
INTERRUPTED = 130

QUICK_FOLDERS = (
    "app",
    "engine",
    "hand",
    "manual",
    "notation",
    "offline",
    "queries",
    "record",
    "rules",
    "scorebook",
)
"""Their tests need no browser, server or training. One among them that is slow is marked `slow`."""

Check = tuple[list[str], Path]
"""A command, and the folder that it runs in."""


def at(folder: Path, *commands: str) -> list[Check]:
    return [(command.split(), folder) for command in commands]


def mypy(platform: str) -> str:
    # One cache for all would be emptied by each in turn.
    return f"mypy --platform {platform} --cache-dir .mypy_cache/{platform}"


def plan(arguments: list[str]) -> tuple[list[Check], list[Check]]:
    """Give the checks that show their output as they go, and those that run quietly beside them."""
    python = at(ROOT, "ruff check", "ruff format --check", "lint-imports", mypy("linux"))
    if arguments == ["quick"]:
        folders = [f"tests/{name}" for name in QUICK_FOLDERS]
        options = ["-q", "-n", str(min(4, CORES)), "--dist", "worksteal", "-m", "not slow"]
        return [(["pytest", *options, *folders], ROOT)], python
    if arguments:
        return chosen(arguments), []
    client = at(WEB, *(f"npm run --silent {script}" for script in ("types", "check", "lint", "test")))
    # More workers than cores, because a browser test spends half of its time waiting.
    tests = at(ROOT, f"pytest -q -rfEs -n {min(6, 2 * CORES)} --dist worksteal")
    return tests, [*python, *client, *at(ROOT, mypy("win32"), mypy("darwin"))]


def chosen(arguments: list[str]) -> list[Check]:
    """Give the client's paths to Vitest, and all else to pytest."""
    client = [one for one in arguments if Path(one).exists() and Path(one).resolve().is_relative_to(WEB)]
    rest = [one for one in arguments if one not in client]
    vitest = ["npm", "run", "--silent", "test", "--", *(Path(one).resolve().as_posix() for one in client)]
    return [(vitest, WEB)] * bool(client) + [(["pytest", "-q", *rest], Path.cwd())] * bool(rest)


def failures(checks: list[Check], quietly: bool, stopped: list[bool]) -> list[str]:
    """Run each check in turn until `stopped` is filled, and name those that fail."""
    failed = []
    for command, folder in checks:
        if stopped:
            break
        program = [shutil.which(command[0]) or command[0], *command[1:]]
        output = subprocess.PIPE if quietly else None
        done = subprocess.run(program, cwd=folder, stdout=output, stderr=subprocess.STDOUT)
        if done.returncode:
            failed.append(" ".join(command))
        if done.returncode and quietly and not stopped:
            sys.stdout.buffer.write(f"\n$ {failed[-1]}\n".encode() + done.stdout)
            sys.stdout.flush()
    return failed


def check(shown: list[Check], beside: list[Check]) -> int:
    began = time.monotonic()
    stopped: list[bool] = []
    with ThreadPoolExecutor() as pool:
        quiet = pool.submit(failures, beside, True, stopped)
        try:
            failed = failures(shown, False, stopped) + quiet.result()
        except KeyboardInterrupt:
            stopped.append(True)
            return INTERRUPTED
    for command in (" ".join(command) for command, _ in (*beside, *shown)):
        print("FAILED" if command in failed else "passed", command)
    print(f"{time.monotonic() - began:.0f} s")
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(check(*plan(sys.argv[1:])))
