"""One JSON Schema of all that crosses the wire, from which the client's types are generated.

Run as ``python -m zhaniao.server.schema``.
"""

import json
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import inspect

from zhaniao.app.protocol import ALIASES
from zhaniao.codec import schema_hook
from zhaniao.server.routes import MODULES


def schema() -> dict[str, Any]:
    types = [*ALIASES.values(), *(kind for module in MODULES for kind in module.WIRE)]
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
    return {"$defs": definitions | dict(zip(ALIASES, roots, strict=False))}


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
