"""From a fresh clone to the game, or to all its checks, with nothing but Python and Node.

    python run.py [ARGUMENTS]   runs `zhaniao ARGUMENTS`; with none, the game
    python run.py site DIR      writes the phone edition, as static files
    python run.py test          lints, checks types and runs the tests

Everything is installed into .venv beside this file, at the versions in constraints.txt.
"""

import contextlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PATH = os.pathsep.join([str(PROGRAMS), os.environ.get("PATH", "")])

# One more than the cores, because a browser test spends much of its time waiting.
WORKERS = min(4, (os.cpu_count() or 1) + 1)

CHECKS = [
    ("ruff check", ROOT),
    ("ruff format --check", ROOT),
    ("lint-imports", ROOT),
    ("mypy", ROOT),
    ("npm run --silent types", ROOT / "web"),
    ("npm run --silent check", ROOT / "web"),
    ("npm run --silent lint", ROOT / "web"),
    ("npm run --silent test", ROOT / "web"),
    (f"pytest -q -n {WORKERS} --dist worksteal", ROOT),
]


def run(command: "list[str]", folder: Path) -> None:
    """Run a program from .venv or the system, and stop here if it fails."""
    program = shutil.which(command[0], path=PATH) or sys.exit(f"{command[0]} is not installed.")
    environment = {**os.environ, "PATH": PATH, "VIRTUAL_ENV": str(VENV)}
    with subprocess.Popen([program, *command[1:]], cwd=folder, env=environment) as process:
        while process.returncode is None:
            # Ctrl-C reaches the program too, and it decides how to end.
            with contextlib.suppress(KeyboardInterrupt):
                process.wait()
    if process.returncode:
        sys.exit(process.returncode)


def install(*what: str) -> None:
    if not PROGRAMS.exists():
        print("Installing into .venv. This takes a minute or two, once.", file=sys.stderr)
        venv.create(VENV)
    if not shutil.which("uv", path=PATH):
        run(["python", "-m", "ensurepip"], ROOT)
        run(["python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "uv"], ROOT)
    run(["uv", "pip", "install", "--quiet", "--constraints", "constraints.txt", "--editable", *what], ROOT)


def main(arguments: "list[str]") -> None:
    if sys.version_info < (3, 11):  # noqa: UP036  # this file is what an older Python meets first
        sys.exit("Zhaniao needs Python 3.11 or later.")
    if arguments == ["test"]:
        install(".[rl,cluster]", "--group", "dev")
        for check, folder in CHECKS:
            print(f"$ {check}", flush=True)
            run(check.split(), folder)
    elif arguments[:1] == ["site"]:
        install(".", "--group", "site")
        run(["python", str(ROOT / "phone/build.py"), *arguments[1:]], Path.cwd())
    else:
        install(".")
        run(["zhaniao", *arguments], Path.cwd())


if __name__ == "__main__":
    main(sys.argv[1:])
