"""The OpenAPI description of the three questions, drawn from the types that read and write them."""

from functools import cache
from typing import Any, Final, NamedTuple

import msgspec
from litestar import get

from zhaniao import queries
from zhaniao.app.protocol.server import Problem
from zhaniao.codec import schema_hook
from zhaniao.rules import PRESETS, get_rules
from zhaniao.version import __version__


class _Question(NamedTuple):
    summary: str
    answer: type
    example: dict[str, object]


_QUESTIONS: Final = {
    "score": _Question(
        "Whether a hand wins, what it is worth, and who pays what",
        queries.ScoreAnswer,
        {"hand": "1112223334446m", "win": "6m", "how": "discard", "winner": 0, "from": 2, "birds": "2p4s"},
    ),
    "waits": _Question(
        "The tiles that would complete thirteen, or how far they are from ready",
        queries.WaitsAnswer,
        {"hand": "12355m23789s", "melds": ["kong 9999p"]},
    ),
    "opening": _Question(
        "The opening wins in a dealt hand, and who pays what",
        queries.OpeningAnswer,
        {"hand": "3333m1258p24679s"},
    ),
}

_REFUSALS: Final = {
    "400": f"The request is not valid, or is over {queries.LARGEST_REQUEST} bytes; `error` says why.",
    "403": "The request came from a page of another site.",
    "413": "The body is too large to be read at all.",
    "429": "This address has asked too much too quickly.",
}
_LANGUAGE: Final = {
    "name": "Accept-Language",
    "in": "header",
    "description": "The language of `error`: English, or simplified or traditional Chinese.",
    "schema": {"type": "string", "examples": ["en", "zh-Hans", "zh-Hant"]},
}


@get("/api/openapi.json")
async def openapi() -> dict[str, Any]:
    return description()


@cache
def description() -> dict[str, Any]:
    (request, problem, *answers), schemas = msgspec.json.schema_components(
        [queries.Request, Problem, *(operation.answer for operation in _QUESTIONS.values())],
        schema_hook=schema_hook,
        ref_template="#/components/schemas/{name}",
    )
    fields = schemas["Request"]["properties"]
    fields["rules"]["enum"] = list(PRESETS)
    fields["how"]["enum"] = list(dict.fromkeys(how for preset in PRESETS for how in get_rules(preset).ways))
    refusals = {status: {"description": why} | _json(problem) for status, why in _REFUSALS.items()}
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Zhaniao",
            "version": __version__,
            "description": "Score Changsha and Suanfan mahjong hands. Seats count from the dealer, who is 0.",
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "paths": {
            f"/api/{name}": {
                "post": {
                    "operationId": name,
                    "summary": operation.summary,
                    "parameters": [_LANGUAGE],
                    "requestBody": {"required": True} | _json(request, example=operation.example),
                    "responses": {"200": {"description": "The answer."} | _json(found)} | refusals,
                }
            }
            for (name, operation), found in zip(_QUESTIONS.items(), answers, strict=True)
        },
        "components": {"schemas": schemas},
    }


def _json(schema: dict[str, Any], **more: object) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": schema, **more}}}
