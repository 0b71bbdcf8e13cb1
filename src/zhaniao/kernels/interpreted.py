"""Kernels run as plain Python, where nothing can be compiled: in a browser, or with NUMBA_DISABLE_JIT=1.

Numba reads a record's fields as attributes, and widens every integer to 64 bits. NumPy does neither, so a
kernel's arguments are wrapped in types that do.
"""

from collections.abc import Callable, Iterator
from functools import cached_property, update_wrapper
from types import FunctionType
from typing import Any, Final

import numpy as np


class Fields:
    def __init__(self, record: np.void, **instead: object) -> None:
        vars(self).update(instead, _record=record)

    def __getattr__(self, name: str) -> Any:
        value = _seen(self._record[name])
        if isinstance(value, Array | Fields):
            vars(self)[name] = value
        return value

    def __setattr__(self, name: str, value: Any) -> None:
        self._record[name] = _stored(value)


class Array(np.ndarray[Any, Any]):
    def __getitem__(self, place: Any) -> Any:
        return _seen(_get(self, place))

    def __setitem__(self, place: Any, value: Any) -> None:
        _set(self, place, _stored(value))

    def __iter__(self) -> Iterator[Any]:
        return (self[place] for place in range(len(self)))


_get, _set = np.ndarray.__getitem__, np.ndarray.__setitem__

# `int` and `float` are several times quicker than a number's own `item`.
_WRAPPERS: Final[dict[type, Callable[[Any], Any]]] = {
    **{np.dtype(code).type: int for code in np.typecodes["AllInteger"]},
    **{np.dtype(code).type: float for code in np.typecodes["Float"]},
    np.bool_: bool,
    np.void: Fields,
    np.ndarray: lambda array: array.view(Array),
}


def _seen(value: Any) -> Any:
    wrap = _WRAPPERS.get(type(value))
    return wrap(value) if wrap else value


def _stored(value: Any) -> Any:
    return value._record if type(value) is Fields else value


class Interpreted:
    """A kernel. It wraps arguments only for a caller that is no kernel, since wrapping costs more than most do."""

    def __init__(self, function: FunctionType) -> None:
        self._function = function
        update_wrapper(self, function)

    def __call__(self, *arguments: object) -> Any:
        # Compiled, an integer overflows without a word.
        with np.errstate(all="ignore"):
            return self.bare(*map(_seen, arguments))

    @cached_property
    def bare(self) -> Any:
        """The function, among names that stand for the bare functions of the kernels that it calls."""
        function = self._function
        names = dict(function.__globals__)
        self.bare = FunctionType(function.__code__, names, None, function.__defaults__, function.__closure__)
        called = (name for name in function.__code__.co_names if isinstance(names.get(name), Interpreted))
        names.update({name: names[name].bare for name in called})
        return self.bare
