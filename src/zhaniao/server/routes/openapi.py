"""The OpenAPI description of every operation, drawn from the table of operations."""

import inspect
from functools import cache
from types import NoneType
from typing import Any, Final

from litestar import get

from zhaniao import queries
from zhaniao.app.operations import OPERATIONS
from zhaniao.app.operations.definition import Download, Operation
from zhaniao.app.protocol.server import Problem
from zhaniao.rules import PRESETS, get_rules
from zhaniao.server.schema import Schema, answer_types, described
from zhaniao.version import __version__

_EXAMPLES: Final = {
    "score": {
        "hand": "1112223334446m",
        "win": "6m",
        "how": "discard",
        "winner": 0,
        "from": 2,
        "birds": "2p4s",
    },
    "waits": {"hand": "12355m23789s", "melds": ["kong 9999p"]},
    "opening": {"hand": "3333m1258p24679s"},
}
_REFUSALS: Final = {
    "400": "The request is not valid; `error` says why.",
    "403": "The asker may not do this, or the request came from a page of another site.",
    "413": "The body is too large to be read at all.",
    "429": "This address has asked too much too quickly.",
    "default": "Another refusal; `error` says why.",
}
_HEADERS: Final = {
    "Seat-Secret": "The secret of a seat at the table.",
    "Keeper-Code": "The code that writes to a score book, percent-encoded.",
    "Circle-Key": "The key by which circles know this browser.",
    "Server-Password": "The password of a server that has one, percent-encoded.",
}
_ABOUT: Final = f"""Score mahjong hands, and keep tables, score books and circles.
Seats count from the dealer, who is 0.

`score`, `waits` and `opening` stay the same between releases, and take up to {queries.LARGEST_REQUEST} bytes.
`Accept-Language` chooses the language of `error`: `en`, `zh-Hans` or `zh-Hant`."""
_FILE: Final[Schema] = {"content": {"*/*": {}}}


@get("/api/openapi.json")
async def openapi() -> Schema:
    return description()


@cache
def description() -> Schema:
    roots, schemas = described(OPERATIONS, [Problem], "#/components/schemas/{name}")
    fields = schemas["Request"]["properties"]
    fields["rules"]["enum"] = list(PRESETS)
    fields["how"]["enum"] = list(dict.fromkeys(how for preset in PRESETS for how in get_rules(preset).ways))
    paths: dict[str, Schema] = {}
    for operation in OPERATIONS:
        paths.setdefault(operation.template, {})[operation.method.lower()] = _operation(operation, roots)
    headers = {
        name: {"type": "apiKey", "in": "header", "name": name, "description": meaning}
        for name, meaning in _HEADERS.items()
    }
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Zhaniao",
            "version": __version__,
            "description": _ABOUT,
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "paths": paths,
        "security": [{}, *({name: []} for name in headers)],
        "components": {"schemas": schemas, "securitySchemes": headers},
    }


def _operation(operation: Operation, roots: dict[Any, Schema]) -> Schema:
    name = operation.function.__name__
    summary, _, more = (inspect.getdoc(operation.function) or "").partition("\n\n")
    responses = {status: {"description": why} | _json(roots[Problem]) for status, why in _REFUSALS.items()}
    for kind in answer_types(operation):
        if kind is NoneType:
            responses["204"] = {"description": "Done."}
        else:
            content = _FILE if kind is Download else _json(roots[kind])
            responses[str(operation.status)] = {"description": "The answer."} | content
    found: Schema = {
        "operationId": name,
        "tags": [operation.function.__module__.rpartition(".")[2]],
        "summary": " ".join(summary.split()),
        "description": more,
        "parameters": [
            {
                "name": key,
                "in": "path" if key in operation.path.groupindex else "query",
                "required": one.default is one.empty,
                "schema": roots[one.annotation],
            }
            for key, one in operation.parameters.items()
            if key != "body"
        ],
        "responses": responses,
    }
    if body := operation.body_type:
        example = {"example": _EXAMPLES[name]} if name in _EXAMPLES else {}
        found["requestBody"] = {"required": True} | (
            _FILE if body is bytes else _json(roots[body], **example)
        )
    return found


def _json(schema: Schema, **more: object) -> Schema:
    return {"content": {"application/json": {"schema": schema, **more}}}
