"""The decorators that make a function a kernel, compiled by Numba."""

from collections.abc import Callable
from typing import Any, Final, TypeVar, cast

from numba import config, jit, typeof, version_info
from numba.extending import is_jitted

from zhaniao.kernels.disk_cache import KernelCache
from zhaniao.kernels.interpreted import Interpreted

FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])

INTERPRETED: Final = bool(config.DISABLE_JIT)

_QUICK: Final = (0, 62) <= version_info.short <= (0, 68)
"""Whether `quick_compiler` has been tried on this Numba. Any other compiles through the public `jit`."""


def kernel(function: FunctionT) -> FunctionT:
    """Compile `function` when it is first called, and keep the result for the next process."""
    return _compiled(function, inline=False)


def inlined(function: FunctionT) -> FunctionT:
    """Make a kernel that is copied into each of its callers, because it is small or hot."""
    return _compiled(function, inline=True)


def threaded(function: FunctionT) -> FunctionT:
    """Make a kernel that lets other threads run Python, or itself, while it works."""
    return _compiled(function, inline=False, nogil=True)


def direct(function: FunctionT, *examples: object) -> FunctionT:
    """Compile a kernel for the types of `examples`. It does not check its arguments, which halves a short call."""
    if not is_jitted(function):
        return function
    return cast(FunctionT, cast(Any, function).compile(tuple(map(typeof, examples))))


def _compiled(function: FunctionT, inline: bool, nogil: bool = False) -> FunctionT:
    if INTERPRETED:
        return cast(FunctionT, Interpreted(cast(Any, function)))
    options = {"nopython": True, "no_cfunc_wrapper": True, "error_model": "numpy", "forceinline": inline}
    options["nogil"] = nogil
    if _QUICK:
        from zhaniao.kernels.quick_compiler import dispatcher

        compiled = dispatcher(function, options)
    else:
        compiled = jit(function, **options)
    compiled._cache = KernelCache(compiled)
    compiled.compile = compiled._cache.compile
    return cast(FunctionT, compiled)
