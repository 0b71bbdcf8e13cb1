"""Makes DIR/Zhaniao: a folder that starts by double-click on this kind of machine, with no Python or Node."""

import argparse
import shutil
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from tempfile import TemporaryDirectory

import numba

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
PACKAGE = ROOT / "src/zhaniao"
NAME = "Zhaniao"

BY_NAME = ("uvicorn", "wakepy", "sqlalchemy.dialects.sqlite", "rich._unicode_data")
"""They import their own modules by name, which PyInstaller cannot follow."""
LEFT_OUT = (
    *("zhaniao.env", "gymnasium", "pettingzoo", "dask", "distributed"),
    *("faker", "polyfactory", "pydantic", "httpx", "jinja2", "pytest", "mypy", "setuptools"),
    *("IPython", "tkinter", "scipy", "numba.cuda", "numba.tests"),
)
"""The extras, and what our libraries import only for features that we do not use."""


def package_options() -> list[str]:
    """Every module of ours, since commands and bots are imported by name, and every other file."""
    options = []
    for file in sorted(PACKAGE.rglob("*")):
        path = file.relative_to(PACKAGE.parent)
        if file.is_dir() or "__pycache__" in path.parts:
            continue
        # Alembic reads its scripts as files.
        if file.suffix != ".py" or "migrations" in path.parts:
            options += ["--add-data", f"{file}:{path.parent}"]
        elif not (module := ".".join(path.with_suffix("").parts)).startswith(LEFT_OUT):
            options += ["--hidden-import", module.removesuffix(".__init__")]
    return options


def numba_options() -> list[str]:
    """Its compiled modules import one another from C, where PyInstaller cannot look."""
    folder = Path(numba.__file__).parent
    files = (file.relative_to(folder.parent) for file in folder.rglob(f"*{EXTENSION_SUFFIXES[0]}"))
    modules = (".".join((*file.parent.parts, file.name.partition(".")[0])) for file in files)
    return [f"--hidden-import={module}" for module in modules if not module.startswith(LEFT_OUT)]


def options(work: str) -> list[str]:
    """PyInstaller's command line."""
    return [
        str(HERE / "start.py"),
        *("--name", NAME, "--noconfirm", "--noupx", "--log-level", "WARN"),
        *("--distpath", work, "--workpath", f"{work}/build", "--specpath", work),
        *("--paths", str(PACKAGE.parent)),
        # Each library's licence is among its metadata.
        *("--recursive-copy-metadata", "zhaniao"),
        # PyInstaller adds the time zones only on Windows, and not every other system has its own.
        "--collect-all=tzdata",
        *package_options(),
        *numba_options(),
        *(f"--collect-submodules={name}" for name in BY_NAME),
        *(f"--exclude-module={name}" for name in LEFT_OUT),
    ]


def build(folder: Path) -> None:
    from PyInstaller.__main__ import run

    with TemporaryDirectory() as work:
        run(options(work))
        # It names the folder of whoever built it.
        for origin in Path(work, NAME).rglob("direct_url.json"):
            origin.unlink()
        folder.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(Path(work, NAME), folder)
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    shutil.copy(HERE / "README.txt", folder)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python run.py bundle", description=__doc__)
    parser.add_argument("dir", metavar="DIR", nargs="?", type=Path, default=ROOT / "dist")
    folder = parser.parse_args().dir.absolute() / NAME
    if folder.exists():
        parser.error(f"{folder} exists already; delete it, or name another folder")
    build(folder)
    print(folder)


if __name__ == "__main__":
    main()
