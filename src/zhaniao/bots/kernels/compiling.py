"""Numba compilation, with a disk cache that can be missing, damaged or out of date and do no harm."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, Final, TypeVar, cast

from numba import config, njit
from numba.core.caching import FunctionCache

FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])

_SOURCES: Final = sha256(
    b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
).hexdigest()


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
        return super()._index_key(signature, codegen), _SOURCES


def kernel(function: FunctionT) -> FunctionT:
    """Compile `function` when it is first called, and keep the result for the next process."""
    return _compiled(function)


def inlined(function: FunctionT) -> FunctionT:
    """A kernel that is small or hot enough to be copied into each of its callers."""
    return _compiled(function, forceinline=True)


def _compiled(function: FunctionT, **options: bool) -> FunctionT:
    if config.DISABLE_JIT:
        return function
    dispatcher = njit(function, error_model="numpy", **options)
    with suppress(RuntimeError):  # there is no folder that can be written to
        dispatcher._cache = _Cache(function)
    return cast(FunctionT, dispatcher)
