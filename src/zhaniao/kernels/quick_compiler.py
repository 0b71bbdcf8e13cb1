"""A shortcut through Numba's private compiler, which makes the first start several times quicker.

The machine code does the same without it, so `compiling` imports this only under the versions that it was tried on.
"""

from collections.abc import Callable, Sequence
from types import SimpleNamespace
from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.registry import CPUDispatcher
from numba.core.types.misc import unliteral


class _Unassembled(JITCodeLibrary):  # type: ignore[misc]  # Numba has no types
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


def dispatcher(function: Callable[..., Any], options: dict[str, object]) -> Any:
    """Return what `numba.jit(function, **options)` gives."""
    made = _Kernel(function, targetoptions=options)
    made.callee = _Callee(
        function, targetoptions=options | {"no_cpython_wrapper": True}, pipeline_class=_CalleeCompiler
    )
    return made
