"""One JSON Schema of all that crosses the wire, from which the client's types are generated.

Run as ``python -m zhaniao.server.schema``.
"""

import json
from collections.abc import Iterator
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

import msgspec
from msgspec import inspect

from zhaniao.app.operations import OPERATIONS
from zhaniao.app.operations.definition import Download, Encoded
from zhaniao.app.protocol import circle, client, room, server
from zhaniao.codec import schema_hook
from zhaniao.engine import actions, events
from zhaniao.queries import Request
from zhaniao.scorebook import Book
from zhaniao.server.wifi import HostScreen, WifiState

_UNIONS = {
    "ClientMessage": client.ClientMessage,
    "ServerMessage": server.ServerMessage,
    "Action": actions.Action,
    "Event": events.Event,
    "Sighting": events.Sighting,
    "Motion": room.Motion,
    "CircleChange": circle.CircleChange,
    "Phrase": client.Phrase,
    "Level": room.Level,
    "Pace": room.Pace,
    "Stage": room.Stage,
}
"""They have no name of their own in a schema."""
_OWN_READERS = (Request, Book)
"""Bodies that an operation takes as bytes, to read them more forgivingly than a decoder would."""


def _operation_types() -> Iterator[Any]:
    for operation in OPERATIONS:
        body = operation.parameters.get("body")
        yield from _json_types(body.annotation if body else None)
        yield from _json_types(operation.answer)


def _json_types(kind: Any) -> Iterator[Any]:
    if get_origin(kind) in (Encoded, Union, UnionType):
        for part in get_args(kind):
            yield from _json_types(part)
    elif kind not in (None, NoneType, Any, bytes, Download):
        yield kind


def schema() -> dict[str, Any]:
    types = [*_UNIONS.values(), *_OWN_READERS, HostScreen, WifiState, *_operation_types()]
    roots, definitions = msgspec.json.schema_components(types, schema_hook=schema_hook)
    for struct in _structs(inspect.multi_type_info(types), set()):
        # A default makes a field optional to read, but it is always written unless the type omits defaults.
        definition = definitions.get(struct.__name__)
        if definition is None:
            raise TypeError(
                f"two types on the wire are called {struct.__name__}; one is in {struct.__module__}"
            )
        if "properties" in definition and not struct.__struct_config__.omit_defaults:
            definition["required"] = list(definition["properties"])
    return {"$defs": definitions | dict(zip(_UNIONS, roots, strict=False))}


def _structs(node: object, seen: set[type]) -> Iterator[type[msgspec.Struct]]:
    if isinstance(node, inspect.StructType):
        if node.cls in seen:
            return
        seen.add(node.cls)
        yield node.cls
    if isinstance(node, inspect.Type | inspect.Field):
        node = msgspec.structs.astuple(node)
    if isinstance(node, tuple):
        for child in node:
            yield from _structs(child, seen)


if __name__ == "__main__":
    print(json.dumps(schema(), indent=1))
