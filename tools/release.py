"""The steps of a release, which `.github/workflows/build.yml` calls. They need only the standard library.

python tools/release.py wheel TAG     checks the tag, and writes the wheel into dist/
python tools/release.py bundle NAME   makes a bundle, plays a hand on it, and packs it into dist/
python tools/release.py publish TAG   publishes the image, and all in dist/ as a GitHub release
"""

import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def run(*command: str | Path, given: str = "") -> None:
    if subprocess.run(command, cwd=ROOT, input=given.encode()).returncode:
        sys.exit(f"This failed: {' '.join(map(str, command))}")


def version_of(tag: str) -> str:
    """Give the package's version, and stop unless `tag` names it."""
    version: str = runpy.run_path(str(ROOT / "src/zhaniao/version.py"))["__version__"]
    if tag != f"v{version}":
        sys.exit(f"The tag is {tag}, but src/zhaniao/version.py says {version}.")
    return version


def notes_of(version: str) -> str:
    """Give that version's section of the changelog."""
    changelog = (ROOT / "CHANGELOG.md").read_text("utf-8")
    section = re.search(rf"(?ms)^## {re.escape(version)}(?: [^\n]*)?\n(.*?)(?=^## |\Z)", changelog)
    return section[1].strip() if section else sys.exit(f"CHANGELOG.md has no section for {version}.")


def wheel(tag: str) -> None:
    # A tag that cannot be published is refused here, before anything is.
    notes_of(version_of(tag))
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", "dist", ".")


def bundle(name: str) -> None:
    windows = name == "windows"
    run(sys.executable, "run.py", "bundle")
    run(ROOT / ".venv" / ("Scripts" if windows else "bin") / "python", "bundle/check.py", "dist/Zhaniao")
    # Only a tar file keeps the links and the right to run.
    kind = "zip" if windows else "gztar"
    shutil.make_archive(str(ROOT / f"dist/Zhaniao-{name}"), kind, ROOT / "dist", "Zhaniao")


def publish(tag: str) -> None:
    version = version_of(tag)
    notes = notes_of(version)
    image = f"ghcr.io/{os.environ['GITHUB_REPOSITORY'].lower()}"
    run("docker", "build", "--tag", f"{image}:{version}", "--tag", f"{image}:latest", ".")
    run("docker", "run", "--detach", "--publish", "127.0.0.1:8000:8000", f"{image}:latest")
    run("curl", "--fail", "--retry", "6", "--retry-all-errors", "http://127.0.0.1:8000/healthz")
    login = ("--username", os.environ["GITHUB_ACTOR"], "--password-stdin")
    run("docker", "login", "ghcr.io", *login, given=os.environ["GH_TOKEN"])
    run("docker", "push", "--all-tags", image)
    files = sorted((ROOT / "dist").iterdir())
    run("gh", "release", "create", tag, *files, "--verify-tag", "--notes-file", "-", given=notes)


STEPS = {"wheel": wheel, "bundle": bundle, "publish": publish}

if __name__ == "__main__":
    if len(sys.argv) != 3 or sys.argv[1] not in STEPS:
        sys.exit(__doc__)
    STEPS[sys.argv[1]](sys.argv[2])
