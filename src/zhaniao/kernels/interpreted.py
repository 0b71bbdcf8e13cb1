"""Kernels run as plain Python, where nothing can be compiled: in a browser, or with NUMBA_DISABLE_JIT=1.

Numba reads a record's fields as attributes, and widens every integer to 64 bits. NumPy does neither, so a
kernel's arguments are wrapped in types that do. Most of a kernel's time goes on reading single numbers, so
those go through ctypes and `ndarray.item`, which need no call in Python.
"""

from collections.abc import Callable, Iterator
from functools import cache, cached_property, lru_cache, update_wrapper
from types import FunctionType, SimpleNamespace
from typing import Any, Final

import numpy as np

_get, _item = np.ndarray.__getitem__, np.ndarray.item


class Fields:
    """A record. Each type of record has its own subclass, which is a ctypes structure over the same memory."""

    _record: np.void


def fields_of(record: np.void, **instead: object) -> Any:
    """Wrap a record, with other values `instead` of some of its arrays."""
    # Seen as bare bytes, it spares NumPy describing every field.
    address = np.asarray(record).view(f"V{record.itemsize}").__array_interface__["data"][0]
    fields = _fields_type(record.dtype).from_address(address)
    vars(fields).update(instead, _record=record)
    return fields


@cache
def _fields_type(kind: Any) -> Any:
    parts = {
        name: _Part(name) if kind[name].shape else _part_property(name)
        for name in kind.names
        if kind[name].kind == "V"
    }
    return type("Fields", (np.ctypeslib.as_ctypes_type(kind), Fields), parts)


class _Part:
    """A field that is an array. It is wrapped once and then found as an ordinary attribute, so is never assigned to."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, fields: Fields, owner: type) -> Any:
        array = fields._record[self._name]
        numbers = array.ndim == 1 and array.dtype.kind != "V"
        found = vars(fields)[self._name] = array.view(Numbers) if numbers else _seen(array)
        return found


def _part_property(name: str) -> property:
    """Make the property for a field that is a record. Assigning to it copies, as in a kernel."""

    def read(fields: Fields) -> Any:
        known = vars(fields)
        return known.get(name) or known.setdefault(name, _seen(fields._record[name]))

    def write(fields: Fields, value: Any) -> None:
        fields._record[name] = _stored(value)

    return property(read, write)


class Array(np.ndarray[Any, Any]):
    """An array of numbers."""

    def __getitem__(self, place: Any) -> Any:
        if type(place) is tuple and len(place) == self.ndim:
            return _item(self, place)
        return _seen(_get(self, place))

    def __iter__(self) -> Iterator[Any]:
        return (self[place] for place in range(len(self)))

    def view(self, kind: Any) -> Any:  # type: ignore[override]
        return _seen(np.asarray(self).view(kind))


class Numbers(Array):
    """A record's row of numbers, which is read one at a time and never sliced."""

    __getitem__ = _item


class Records(Array):
    """An array of records, each of which is wrapped once."""

    @cached_property
    def _wrapped(self) -> dict[Any, Any]:
        return {}

    def __getitem__(self, place: Any) -> Any:
        if type(place) is slice:
            return _get(self, place)
        return self._wrapped.get(place) or self._wrapped.setdefault(place, _seen(_get(self, place)))

    def __setitem__(self, place: Any, value: Any) -> None:
        np.ndarray.__setitem__(self, place, _stored(value))


# `int` and `float` are several times quicker than a number's own `item`.
_WRAPPERS: Final[dict[type, Callable[[Any], Any]]] = {
    **{np.dtype(code).type: int for code in np.typecodes["AllInteger"]},
    **{np.dtype(code).type: float for code in np.typecodes["Float"]},
    np.bool_: bool,
    np.void: fields_of,
    np.ndarray: lambda array: array.view(Records if array.dtype.kind == "V" else Array),
}


def _seen(value: Any) -> Any:
    wrap = _WRAPPERS.get(type(value))
    return wrap(value) if wrap else value


def _stored(value: Any) -> Any:
    return value._record if isinstance(value, Fields) else value


_NUMPY: Final = SimpleNamespace(**vars(np) | {"uint64": int})
"""NumPy for a kernel, where an index is made unsigned only for Numba's sake."""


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
        """Copy the function, so that it calls the bare functions of other kernels."""
        function = self._function
        names, used = function.__globals__ | {"np": _NUMPY}, function.__code__.co_names
        bare = FunctionType(function.__code__, names, None, function.__defaults__, function.__closure__)
        # What goes from integers to an integer by way of other kernels is worth remembering.
        called = [name for name in used if isinstance(names.get(name), Interpreted)]
        pure = called and set(function.__annotations__.values()) == {int} and "np" not in used
        self.bare = lru_cache(1 << 14)(bare) if pure else bare
        names.update({name: names[name].bare for name in called})
        tables = [name for name in used if type(names.get(name)) is np.ndarray and names[name].ndim == 1]
        names.update({name: names[name].tolist() for name in tables})
        return self.bare
