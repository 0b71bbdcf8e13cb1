"""Packs the Python of the phone edition as bytecode. It runs in Pyodide; `pack.js` mounts its folders."""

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

HERE, SOURCE, WHEELS, SITE = Path("/root/phone"), Path("/root/src"), Path("/wheels"), Path("/site")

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

STOOD_IN_FOR = ("numba/__init__.py", "numba/core.py", "numba/extending.py", "llvmlite.py", "platformdirs.py")
NOT_RUN = ("zhaniao.kernels.quick_compiler",)


def bytecode(source: bytes, name: str, optimize: int) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def is_within(module: str, packages: tuple[str, ...]) -> bool:
    return any(f"{module}.".startswith(f"{package}.") for package in packages)


def files_of(root: Path, package: str, left_out: tuple[str, ...] = ()) -> dict[str, bytes]:
    files = {}
    for path in sorted((root / package.replace(".", "/")).rglob("*")):
        name = path.relative_to(root).as_posix()
        # Numba keeps what it has compiled for the builder's machine in `__pycache__`.
        needless = "__pycache__" in path.parts or path.suffix in (".pyi", ".typed")
        if not needless and not is_within(module_name(name), left_out) and path.is_file():
            files[name] = path.read_bytes()
    return files


def standard_imports(tree: ast.Module) -> Iterator[str]:
    """Those inside functions too, which importing the module does not reach."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def write_archive(path: str, files: dict[str, bytes], optimize: int) -> None:
    """A line of JSON with each file's size, and then the files; gzipped. `python.ts` unpacks it."""
    packed = dict(
        (f"{name}c", bytecode(data, name, optimize)) if name.endswith(".py") else (name, data)
        for name, data in files.items()
    )
    index = json.dumps({name: len(data) for name, data in packed.items()}).encode()
    (SITE / path).write_bytes(gzip.compress(b"".join([index, b"\n", *packed.values()]), mtime=0))


def standard_library() -> dict[str, bytes]:
    """The source of those modules that have been imported so far."""
    (whole,) = Path("/lib").glob("python*.zip")
    with ZipFile(whole) as source:
        names = {name: module_name(name) for name in sorted(source.namelist()) if name.endswith(".py")}
        return {
            name: source.read(name)
            for name, module in names.items()
            if module in sys.modules or is_within(module, IMPORTED_LATE)
        }


def write_standard_library(files: dict[str, bytes]) -> None:
    with ZipFile(SITE / "python/stdlib.zip", "w") as trimmed:
        for name, source in files.items():
            # Pyodide reads its own docstrings.
            optimize = 0 if "pyodide" in name else 2
            trimmed.writestr(ZipInfo(f"{name}c"), bytecode(source, name, optimize), ZIP_DEFLATED)


def import_all(files: dict[str, bytes]) -> None:
    for name, source in files.items():
        if name.endswith(".py"):
            import_module(module_name(name))
            for module in standard_imports(ast.parse(source)):
                if module.partition(".")[0] in sys.stdlib_module_names:
                    import_module(module)


def expert_files(packages: tuple[str, ...]) -> dict[str, bytes]:
    """The expert, and as much of NumPy as it imports on the way to a piece of advice."""
    stand_ins = dict.fromkeys(STOOD_IN_FOR, (HERE / "stand_in.py").read_bytes())
    for name, source in stand_ins.items():
        Path("/stand-ins", name).parent.mkdir(parents=True, exist_ok=True)
        Path("/stand-ins", name).write_bytes(source)
    sys.path.append("/stand-ins")
    own = {name: data for package in packages for name, data in files_of(SOURCE, package, NOT_RUN).items()}
    import_all(own)
    from zhaniao import coach

    coach.advise_typed(coach.Question(hand="1112223334446m", win="8p"), coach.expert_judge)
    loaded = [getattr(module, "__file__", None) for module in list(sys.modules.values())]
    numpy = sorted({Path(path) for path in loaded if path and path.startswith(f"{WHEELS}/numpy/")})
    return own | stand_ins | {str(path.relative_to(WHEELS)): path.read_bytes() for path in numpy}


async def write_answers() -> None:
    from zhaniao.offline.host import Host

    host = Host(cast(Any, None))
    for path in READY_ANSWERS:
        reply = json.loads(await host.ask("GET", path, "{}", b""))
        assert reply["status"] == 200, reply
        (SITE / "api").mkdir(exist_ok=True)
        (SITE / f"{path[1:]}.json").write_text(reply["text"], "utf-8")


def write_words() -> None:
    """Write the files that a server would give the client under `words/`."""
    from zhaniao.locales import LANGUAGES, area, area_names

    for language in LANGUAGES:
        (SITE / "words" / language).mkdir(parents=True)
        for name in area_names():
            text = json.dumps(area(language, name), ensure_ascii=False, separators=(",", ":"))
            (SITE / "words" / language / f"{name}.json").write_text(text, "utf-8")


async def main() -> None:
    sys.dont_write_bytecode = True
    sys.path += [str(SOURCE), str(WHEELS)]
    from zhaniao.offline.workers import EXPERT, LEFT_OUT

    own = files_of(SOURCE, "zhaniao", (*LEFT_OUT, *EXPERT))
    weights = {name: own.pop(name) for name in list(own) if name.endswith(".npz")}
    import_all(own)
    for module in IMPORTED_LATE:
        import_module(module)
    await write_answers()
    write_words()
    write_archive("python/packages.bin", own | files_of(WHEELS, "msgspec"), optimize=0)

    first = {name.partition("/")[0] for name in standard_library()}
    expert, library = expert_files(EXPERT), standard_library()
    # A package cannot lie in two places, so only whole ones wait for the further download.
    later = {name: library.pop(name) for name in list(library) if name.partition("/")[0] not in first}
    write_standard_library(library)
    (SITE / "expert").mkdir(exist_ok=True)
    write_archive("expert/expert.bin", expert | weights | later, optimize=2)
