"""One JSON Schema of all that crosses the wire, from which the client's types are generated.

Run as ``python -m zhaniao.server.schema``.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from types import NoneType, UnionType
from typing import Any, Final, Union, get_args, get_origin

import msgspec
from msgspec import inspect

from zhaniao.app.operations import OPERATIONS
from zhaniao.app.operations.definition import Download, Encoded, Operation
from zhaniao.app.protocol import circle, client, room, server
from zhaniao.codec import schema_hook
from zhaniao.engine import actions, events
from zhaniao.offline.operations import operations as phone_operations
from zhaniao.scorebook import Book
from zhaniao.server.tunnel import TunnelState
from zhaniao.server.wifi import HostScreen, WifiState

Schema = dict[str, Any]

_UNIONS: Final = {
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
_NOT_JSON: Final[dict[Any, Schema]] = {
    bytes: {"tsType": "Blob | object"},
    Download: {"tsType": "File"},
    NoneType: {"tsType": "undefined"},
}


def answer_types(operation: Operation) -> list[Any]:
    """List what an operation may answer: types of JSON, `Download` for a file, and `NoneType` for nothing."""
    answer = operation.answer or NoneType
    parts = get_args(answer) if get_origin(answer) in (Union, UnionType) else [answer]
    return [get_args(part)[0] if get_origin(part) is Encoded else part for part in parts]


def described(
    operations: Sequence[Operation], more: Iterable[Any], ref_template: str
) -> tuple[dict[Any, Schema], dict[str, Schema]]:
    """Give a schema for each type that the operations and `more` use, and the definitions that these refer to."""
    used = list(more)
    for operation in operations:
        used += [operation.body_type, *answer_types(operation)]
        used += [one.annotation for name, one in operation.parameters.items() if name != "body"]
    types = [kind for kind in dict.fromkeys(used) if kind not in (None, NoneType, bytes, Download)]
    roots, definitions = msgspec.json.schema_components(
        types, schema_hook=schema_hook, ref_template=ref_template
    )
    return dict(zip(types, roots, strict=True)), definitions


def schema() -> Schema:
    operations = [*OPERATIONS, *phone_operations]
    roots, definitions = described(
        operations, [*_UNIONS.values(), Book, HostScreen, TunnelState, WifiState], "#/$defs/{name}"
    )
    for struct in _structs(inspect.multi_type_info(list(roots)), set()):
        # A default makes a field optional to read, but it is always written unless the type omits defaults.
        definition = definitions.get(struct.__name__)
        if definition is None:
            raise TypeError(
                f"two types on the wire are called {struct.__name__}; one is in {struct.__module__}"
            )
        if "properties" in definition and not struct.__struct_config__.omit_defaults:
            definition["required"] = list(definition["properties"])
    routes = {f"{one.method} {one.template}": _route(one, roots) for one in operations}
    routes["GET /api/host"] = _fields({"given": _fields({}), "answer": roots[HostScreen]})
    unions = {name: roots[kind] for name, kind in _UNIONS.items()}
    return {"$defs": definitions | unions | {"Routes": _fields(routes)}}


def _route(operation: Operation, roots: dict[Any, Schema]) -> Schema:
    """Describe what a call of an operation is given and what it answers."""
    known = roots | _NOT_JSON
    given = {
        name: known[operation.body_type if name == "body" else one.annotation]
        for name, one in operation.parameters.items()
    }
    optional = [name for name, one in operation.parameters.items() if one.default is not one.empty]
    answer = {"anyOf": [known[kind] for kind in answer_types(operation)]}
    return _fields({"given": _fields(given, optional), "answer": answer})


def _fields(properties: dict[str, Schema], optional: Sequence[str] = ()) -> Schema:
    required = [name for name in properties if name not in optional]
    return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}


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
