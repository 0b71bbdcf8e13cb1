"""JSON for anything that holds tiles. Outside the process a tile is always its code, such as "5m"."""

from collections.abc import Hashable
from functools import cache
from typing import Any, TypeVar, cast

import msgspec

from zhaniao.tiles import BY_CODE, CODES, Tile

T = TypeVar("T")


def tile_hook(kind: type, value: object) -> Tile:
    """The `dec_hook` that msgspec needs to read tiles."""
    if kind is Tile and isinstance(value, str) and value in BY_CODE:
        return BY_CODE[value]
    raise ValueError(f"Expected a tile such as '5m', got {value!r:.40}")


def schema_hook(kind: type) -> dict[str, Any]:
    """The `schema_hook` that msgspec needs to describe tiles."""
    if kind is Tile:
        return {"type": "string", "pattern": "^([1-9][mps]|[1-7]z)$"}
    raise NotImplementedError(kind)


encode = msgspec.json.Encoder(enc_hook=CODES.__getitem__).encode


def decode(data: bytes | str, kind: type[T]) -> T:
    decoded: T = _decoder(cast(Hashable, kind)).decode(data)
    return decoded


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    """Preparing to read a union takes far longer than reading a message."""
    return msgspec.json.Decoder(kind, dec_hook=tile_hook)


def plain(value: object) -> Any:
    """`value` as dicts, lists, strings and numbers."""
    return msgspec.json.decode(encode(value))
