"""Reading stored values, which carry the version of their format and may be damaged."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Final, TypeVar

from msgspec import DecodeError, Struct

from zhaniao.app.ports import Transaction
from zhaniao.app.refusals import Damaged
from zhaniao.codec import decode
from zhaniao.errors import InputError

T = TypeVar("T")
Find = Callable[[Transaction, str], T | None]

_BATCH: Final = 25


class _Versioned(Struct):
    version: int = 0


def version_of(stored: bytes) -> int:
    """Read the version of a value's format, or 0 for one from before formats had versions."""
    return _decoded(stored, _Versioned).version


def decode_stored(stored: bytes | None, kind: type[T], known: int) -> T | None:
    if stored is None:
        return None
    if version_of(stored) > known:
        raise InputError("server.newer_data")
    return _decoded(stored, kind)


def _decoded(stored: bytes, kind: type[T]) -> T:
    try:
        return decode(stored, kind)
    except (DecodeError, UnicodeError):
        raise Damaged from None


def unless_damaged(data: Transaction, find: Find[T], key: str) -> T | None:
    try:
        return find(data, key)
    except Damaged:
        return None


def readable(data: Transaction, find: Find[T], keys: Iterable[str]) -> list[T]:
    """Read what there is under these keys. One that is damaged must not hide the others."""
    return [found for key in keys if (found := unless_damaged(data, find, key))]


def batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    """Split `items` into runs that are short enough for a transaction which holds up no table."""
    return (items[start : start + _BATCH] for start in range(0, len(items), _BATCH))
