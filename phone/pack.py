"""Packs the Python of the phone edition as bytecode. It runs in Pyodide; `pack.js` mounts its three folders."""

import ast
import gzip
import json
import marshal
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import Any, cast
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

SOURCE, WHEELS, SITE = Path("/source"), Path("/wheels"), Path("/site")

READY_ANSWERS = ("/api/manual", "/api/rules")
"""Worked out now, so that the home page and the manual need no Python."""

IMPORTED_LATE = (
    "_strptime",
    "encodings",
    "importlib.readers",
    "importlib.resources",
    "pkgutil",
    "stringprep",
)
"""Modules and packages that the standard library imports only when it is first asked for something."""


def bytecode(source: bytes, name: str, optimize: int) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def is_within(module: str, packages: tuple[str, ...]) -> bool:
    return any(f"{module}.".startswith(f"{package}.") for package in packages)


def carried_files(left_out: tuple[str, ...]) -> Iterator[tuple[str, bytes]]:
    for root, package in ((SOURCE, "zhaniao"), (WHEELS, "msgspec")):
        for path in sorted((root / package).rglob("*")):
            name = path.relative_to(root).as_posix()
            needless = path.suffix in (".pyc", ".pyi", ".typed") or is_within(module_name(name), left_out)
            if not needless and path.is_file():
                yield name, path.read_bytes()


def standard_imports(tree: ast.Module) -> Iterator[str]:
    """Those inside functions too, which importing the module does not reach."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def write_packages(files: dict[str, bytes]) -> None:
    """A line of JSON with each file's size, and then the files; gzipped. `worker.ts` unpacks it."""
    packed = dict(
        (f"{name}c", bytecode(data, name, 0)) if name.endswith(".py") else (name, data)
        for name, data in files.items()
    )
    index = json.dumps({name: len(data) for name, data in packed.items()}).encode()
    (SITE / "python/packages.bin").write_bytes(
        gzip.compress(b"".join([index, b"\n", *packed.values()]), mtime=0)
    )


def write_standard_library(used: set[str]) -> None:
    (whole,) = Path("/lib").glob("python*.zip")
    with ZipFile(whole) as source, ZipFile(SITE / "python/stdlib.zip", "w") as trimmed:
        for name in sorted(source.namelist()):
            module = module_name(name)
            if name.endswith(".py") and (module in used or is_within(module, IMPORTED_LATE)):
                # Pyodide reads its own docstrings.
                optimize = 0 if "pyodide" in name else 2
                trimmed.writestr(
                    ZipInfo(f"{name}c"), bytecode(source.read(name), name, optimize), ZIP_DEFLATED
                )


async def write_answers() -> None:
    from zhaniao.offline.host import Host

    host = Host(cast(Any, None))
    for path in READY_ANSWERS:
        reply = json.loads(await host.ask("GET", path, "{}", b""))
        assert reply["status"] == 200, reply
        (SITE / "api").mkdir(exist_ok=True)
        (SITE / f"{path[1:]}.json").write_text(reply["text"], "utf-8")


async def main() -> None:
    sys.dont_write_bytecode = True
    sys.path += [str(SOURCE), str(WHEELS)]
    from zhaniao.offline.workers import LEFT_OUT

    files = dict(carried_files(LEFT_OUT))
    for name, source in files.items():
        if name.startswith("zhaniao") and name.endswith(".py"):
            import_module(module_name(name))
            for module in standard_imports(ast.parse(source)):
                if module.partition(".")[0] in sys.stdlib_module_names:
                    import_module(module)
    for module in IMPORTED_LATE:
        import_module(module)
    await write_answers()
    write_packages(files)
    write_standard_library(set(sys.modules))
