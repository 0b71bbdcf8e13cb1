"""Reading a stored value that carries the version of its format."""

from typing import TypeVar

from msgspec import DecodeError, Struct

from zhaniao.app.refusals import Damaged
from zhaniao.codec import decode
from zhaniao.errors import InputError

T = TypeVar("T")


class _Versioned(Struct):
    version: int = 0


def version_of(stored: bytes) -> int:
    """0 for a value from before formats had versions."""
    return _decoded(stored, _Versioned).version


def decode_stored(stored: bytes, kind: type[T], known: int) -> T:
    if version_of(stored) > known:
        raise InputError("server.newer_data")
    return _decoded(stored, kind)


def _decoded(stored: bytes, kind: type[T]) -> T:
    try:
        return decode(stored, kind)
    except (DecodeError, UnicodeError):
        raise Damaged from None
