"""From a fresh clone to the game, or to all its checks, with nothing but Python and Node.

    python run.py [ARGUMENTS]   runs `zhaniao ARGUMENTS`; with none, the game
    python run.py site DIR      writes the phone edition, as static files
    python run.py bundle [DIR]  makes a folder that starts by double-click, with no Python or Node
    python run.py test          lints, checks types and runs the tests
    python run.py test quick    the part of that which takes under a minute
    python run.py test PATH...  the tests in those files or folders, with any options of pytest

Everything is installed into .venv beside this file, at the versions in constraints.txt.
"""

import contextlib
import json
import locale
import os
import platform
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PATH = os.pathsep.join([str(PROGRAMS), os.environ.get("PATH", "")])
ENVIRONMENT = {**os.environ, "PATH": PATH, "VIRTUAL_ENV": str(VENV)}


def say(key: str, **arguments: str) -> str:
    """Give a message in the user's language. The package is not installed yet, so its strings are read here."""
    tags = (os.environ.get(name) for name in ("ZHANIAO_LANG", "LC_ALL", "LANG"))
    tag = (next(filter(None, tags), None) or locale.getlocale()[0] or "").lower()
    script = "zh-Hant" if re.search("hant|traditional|[-_](tw|hk|mo)", tag) else "zh-Hans"
    language = script if tag.startswith(("zh", "chinese")) else "en"
    strings = json.loads((ROOT / "src/zhaniao/locales" / language / "host.json").read_bytes())
    return str(strings["install"][key]).format(**arguments)


def find(name: str) -> str:
    return shutil.which(name, path=PATH) or sys.exit(say("missing", program=name))


def run(command: "list[str]", folder: Path, failure: str = "") -> None:
    """Run a program from .venv or the system, and stop here if it fails.

    A step of the installation names its `failure`, and prints to stderr: stdout is for what the user asked.
    """
    program, output = [find(command[0]), *command[1:]], sys.stderr if failure else None
    with subprocess.Popen(program, cwd=folder, env=ENVIRONMENT, stdout=output) as process:
        while process.returncode is None:
            # Ctrl-C reaches the program too, and it decides how to end.
            with contextlib.suppress(KeyboardInterrupt):
                process.wait()
    if process.returncode:
        sys.exit(say(failure) if failure else process.returncode)


def follow_pips_mirror() -> None:
    """Give uv the index that pip is set to. uv reads none of pip's settings, and in China the usual one is slow."""
    if not {"UV_DEFAULT_INDEX", "UV_INDEX_URL"} & ENVIRONMENT.keys():
        python = find("python") if shutil.which("pip3", path=str(PROGRAMS)) else sys.executable
        listed = subprocess.run([python, "-m", "pip", "config", "list"], capture_output=True).stdout
        for section in (":env:", "install", "global"):
            for setting, variable in (
                ("index-url", "UV_DEFAULT_INDEX"),
                ("trusted-host", "UV_INSECURE_HOST"),
            ):
                for value in re.findall(rf"(?m)^{section}\.{setting}='(.*)'", listed.decode("latin-1")):
                    ENVIRONMENT.setdefault(variable, value.replace("\\n", " ").strip())


def install(project: str, *options: str) -> None:
    # Named on the command line, the project would be built anew at every start.
    wanted = VENV / "wanted.txt"
    command = ["pip", "install", "--constraints", "constraints.txt", "--requirements", str(wanted), *options]
    uv = shutil.which("uv", path=PATH)
    first = not PROGRAMS.exists()
    if first:
        # A copy of the interpreter cannot find its library in some builds for macOS.
        venv.create(VENV, symlinks=os.name != "nt")
    wanted.write_text(f"--editable {project}\n")
    # Nearly always it is all there already.
    if uv and not first:
        quietly = subprocess.run([uv, *command, "--offline"], cwd=ROOT, env=ENVIRONMENT, capture_output=True)
        if not quietly.returncode:
            return
    if not shutil.which("npm"):
        sys.exit(say("needs_node"))
    print(say("begun"), file=sys.stderr)
    if not uv:
        run(["python", "-m", "ensurepip"], ROOT, "failed")
        run(["python", "-m", "pip", "install", "--disable-pip-version-check", "uv"], ROOT, "failed")
    follow_pips_mirror()
    run(["uv", *command], ROOT, "failed")


def for_older_macs() -> "list[str]":
    """Give uv's options for wheels that also load on macOS 12. NumPy's for the newest macOS need 13.3."""
    if platform.system() != "Darwin":
        return []
    ENVIRONMENT["MACOSX_DEPLOYMENT_TARGET"] = "12.0"
    processor = platform.machine().replace("arm64", "aarch64")
    return ["--python-platform", f"{processor}-apple-darwin", "--reinstall-package", "numpy"]


def main(arguments: "list[str]") -> None:
    if sys.version_info < (3, 11):  # noqa: UP036  # this file is what an older Python meets first
        sys.exit(say("needs_python"))
    if arguments[:1] == ["test"]:
        install(".[rl,cluster,postgres]", "--group", "dev")
        run(["python", str(ROOT / "tools/checks.py"), *arguments[1:]], Path.cwd())
    elif arguments[:1] == ["site"]:
        install(".", "--group", "site")
        run(["python", str(ROOT / "phone/build.py"), *arguments[1:]], Path.cwd())
    elif arguments[:1] == ["bundle"]:
        install(".", "--group", "bundle", *for_older_macs())
        run(["python", str(ROOT / "bundle/make.py"), *arguments[1:]], Path.cwd())
    else:
        install(".")
        if os.name != "nt":
            # In this process's place, so that a signal to it stops the server.
            os.execve(find("zhaniao"), ["zhaniao", *arguments], ENVIRONMENT)
        run(["zhaniao", *arguments], Path.cwd())


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
