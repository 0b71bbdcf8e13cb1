"""Compiled kernels on disk. A file can be missing, damaged or out of date and do no harm.

Numba's own cache watches only a function's own file, though its machine code holds the kernels that it calls; and
it writes an index before the code, so that a failed save can leave the index pointing at old code. Here a kernel is
one file, which names all that it was made from and is replaced in one step.

This leans on what Numba does not publish. If that changes, a load or a save fails and the kernel is compiled anew.
"""

import pickle
import sys
from contextlib import ExitStack, suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

import numba
from numba.extending import is_jitted
from platformdirs import user_cache_path

_LONGEST_WAIT: Final = 120
"""Seconds. A process that holds a lock for longer may have been suspended."""


def _digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:16]


@cache
def source_digest(source: Path) -> str:
    """Return a digest of a module or a folder of them. A frozen program has no sources, and changes as a whole."""
    if getattr(sys, "frozen", False):
        program = Path(sys.executable).stat()
        return _digest(program.st_size, program.st_mtime)
    paths = sorted(source.glob("*.py")) if source.is_dir() else [source]
    return sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:12]


@cache
def _folders(module: str) -> frozenset[Path]:
    """Return the folder of a module of kernels, and those of all the kernels that it can reach."""
    names = vars(sys.modules[module])
    imported = {value.py_func.__module__ for value in names.values() if is_jitted(value)} - {module}
    return frozenset({Path(names["__file__"]).parent}.union(*map(_folders, imported)))


class KernelCache:
    """Stands in for the cache of one Numba dispatcher."""

    def __init__(self, dispatcher: Any) -> None:
        self._module, self._name = dispatcher.py_func.__module__, dispatcher.py_func.__qualname__
        self._compile, self._locks = dispatcher.compile, ExitStack()

    def compile(self, signature: object) -> object:
        """Load or compile the kernel as its dispatcher does, and then release any lock that this took."""
        with numba.core.compiler_lock.global_compiler_lock, self._locks:
            return self._compile(signature)

    @property
    def cache_path(self) -> Path:
        return self._places()[0]

    def load_overload(self, signature: object, context: Any) -> object:
        """Load the kernel. If it is missing, wait for any process that is compiling it, and keep the others waiting."""
        if (found := self._load(signature, context)) is None:
            self._lock(signature, context)
            found = self._load(signature, context)
        return found

    def _load(self, signature: object, context: Any) -> object:
        for folder in self._places():
            with suppress(Exception):  # a missing file, or whatever unpickling a damaged one raises
                context.refresh()
                saved = (folder / self._file(signature, context.codegen())).read_bytes()
                checksum, _, code = saved.partition(b"\n")
                if checksum == self._checksum(code):
                    return numba.core.compiler.CompileResult._rebuild(context, *pickle.loads(code))
        return None

    def _lock(self, signature: object, context: Any) -> None:
        from filelock import FileLock, Timeout  # slow to import, and only a first start needs it

        for folder in self._places():
            with suppress(Exception):  # a folder that cannot be written to
                with suppress(Timeout):
                    lock = FileLock(
                        folder / f"{self._file(signature, context.codegen())}.lock", _LONGEST_WAIT
                    )
                    self._locks.enter_context(lock)
                return

    def save_overload(self, signature: object, compiled: Any) -> None:
        for folder in self._places():
            with suppress(Exception):
                if compiled.library.has_dynamic_globals:  # addresses that hold in this process alone
                    return
                code = numba.core.serialize.dumps(compiled._reduce())
                folder.mkdir(parents=True, exist_ok=True)
                with TemporaryDirectory(dir=folder) as scratch:
                    draft = Path(scratch) / self._file(signature, compiled.codegen)
                    draft.write_bytes(self._checksum(code) + b"\n" + code)
                    draft.replace(folder / draft.name)
                return

    def flush(self) -> None:
        """Do nothing when Numba is about to compile again. Nothing stale is ever loaded, so nothing need go."""

    def _places(self) -> list[Path]:
        """List the folders to try: beside the source, and then the user's cache; or the one that the user names."""
        source = Path(str(sys.modules[self._module].__file__)).parent
        if numba.config.CACHE_DIR:
            return [Path(numba.config.CACHE_DIR) / _digest(source)]
        users = user_cache_path("zhaniao", appauthor=False) / "kernels" / _digest(source)
        return [users] if getattr(sys, "frozen", False) else [source / "__pycache__", users]

    def _file(self, signature: object, codegen: Any) -> str:
        variant = _digest(str(signature), codegen.magic_tuple(), sys.implementation.cache_tag)
        return f"{self._module.rpartition('.')[2]}.{self._name}.{variant}.kernel"

    def _checksum(self, code: bytes) -> bytes:
        sources = sorted(map(source_digest, _folders(self._module)))
        return _digest(sha256(code).digest(), sources, numba.__version__, numba.config.BOUNDSCHECK).encode()
