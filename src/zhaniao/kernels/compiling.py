"""Numba compilation, with a disk cache that can be missing, damaged or out of date and do no harm."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from types import SimpleNamespace
from typing import Any, TypeVar, cast

from numba import config, typeof
from numba.core.caching import FunctionCache
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.registry import CPUDispatcher
from numba.core.types.misc import unliteral

FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])


@cache
def _digest(folder: Path) -> str:
    return sha256(b"".join(path.read_bytes() for path in sorted(folder.glob("*.py")))).hexdigest()


@cache
def _folders(module: str) -> frozenset[Path]:
    """The folder of a module of kernels, and those of all the kernels that it can reach."""
    names = vars(sys.modules[module])
    kernels = [value for value in names.values() if isinstance(value, CPUDispatcher)]
    imported = {kernel.py_func.__module__ for kernel in kernels} - {module}
    return frozenset({Path(names["__file__"]).parent}.union(*map(_folders, imported)))


class _Cache(FunctionCache):  # type: ignore[misc]  # Numba has no types
    """What `cache=True` sets up, except that trouble with a file means compiling again."""

    def load_overload(self, signature: object, context: object) -> object:
        try:
            return super().load_overload(signature, context)
        except Exception:  # unpickling a damaged file can raise anything
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: object, compiled: object) -> None:
        with suppress(Exception):
            super().save_overload(signature, compiled)

    def _index_key(self, signature: object, codegen: object) -> object:
        # Numba watches only a function's own file, but its machine code holds the kernels that it calls.
        sources = sorted(map(_digest, _folders(self._py_func.__module__)))
        return super()._index_key(signature, codegen), *sources


class _Unassembled(JITCodeLibrary):  # type: ignore[misc]  # as above
    """LLVM code that is only ever linked into a caller, and so needs no optimising or machine code of its own."""

    codegen = SimpleNamespace(set_env=lambda name, environment: None)

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class _CalleeCompiler(Compiler):  # type: ignore[misc]  # as above
    def define_pipelines(self) -> object:
        self.state.library = _Unassembled(self.state.targetctx.codegen(), "callee")
        return super().define_pipelines()


class _Callee(CPUDispatcher):  # type: ignore[misc]  # as above
    """A kernel as other kernels see it. Numba would optimise and assemble it anew at every level of callers."""

    def get_call_template(self, arguments: Sequence[object], keywords: object) -> object:
        # Numba would also compile it all over again for each constant that it is called with.
        return super().get_call_template([unliteral(argument) for argument in arguments], keywords)


class _Kernel(CPUDispatcher):  # type: ignore[misc]  # as above
    """A kernel as Python sees it."""

    callee: _Callee

    @property
    def _numba_type_(self) -> object:
        return self.callee._numba_type_


def kernel(function: FunctionT) -> FunctionT:
    """Compile `function` when it is first called, and keep the result for the next process."""
    return _compiled(function, inline=False)


def inlined(function: FunctionT) -> FunctionT:
    """A kernel that is small or hot enough to be copied into each of its callers."""
    return _compiled(function, inline=True)


def direct(function: FunctionT, *examples: object) -> FunctionT:
    """A kernel for arguments of the same types as `examples`. It does not check them, which halves a short call."""
    if not isinstance(function, CPUDispatcher):
        return function
    return cast(FunctionT, function.compile(tuple(map(typeof, examples))))


def _compiled(function: FunctionT, inline: bool) -> FunctionT:
    if config.DISABLE_JIT:
        return function
    options = {"nopython": True, "no_cfunc_wrapper": True, "error_model": "numpy", "forceinline": inline}
    dispatcher = _Kernel(function, targetoptions=options)
    dispatcher.callee = _Callee(
        function, targetoptions=options | {"no_cpython_wrapper": True}, pipeline_class=_CalleeCompiler
    )
    with suppress(RuntimeError):  # there is no folder that can be written to
        dispatcher._cache = _Cache(function)
    return cast(FunctionT, dispatcher)
