"""The one request that `score`, `waits` and `opening` take, and how it is read from JSON."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated, Any, Final

import msgspec
from msgspec import Meta, Struct, field

from zhaniao.engine.scoring import SELF_DRAW
from zhaniao.errors import InputError
from zhaniao.locales import Language, text
from zhaniao.notation import fold, quoted
from zhaniao.rules import DEFAULT_PRESET
from zhaniao.rules.options import nearest

LARGEST_REQUEST: Final = 16_384
"""Bytes. A request with every option written out takes about 1,500."""


class Request(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """One hand. Seats count from the dealer, who is 0. A question ignores fields that it does not need."""

    rules: Annotated[str, Meta(description="A preset.")] = DEFAULT_PRESET
    options: Annotated[dict[str, Any], Meta(description="The options that differ from the preset.")] = {}
    hand: Annotated[str, Meta(description="The concealed tiles, without the winning tile.")]
    melds: Annotated[tuple[str, ...], Meta(description='Such as "chow 345p" or "closed 1111p".')] = ()
    win: Annotated[str, Meta(description="The winning tile, or all the tiles turned for a kong.")] = ""
    how: Annotated[str, Meta(description="The way in which the tile came.")] = SELF_DRAW
    winner: Annotated[int, Meta(description="The winner's seat.")] = 1
    source: Annotated[int | None, Meta(description="The seat that gave the tile, if any.")] = field(
        default=None, name="from"
    )
    birds: Annotated[str, Meta(description="The birds as turned; for an opening win, dice as tiles.")] = ""
    piao: Annotated[tuple[int, ...] | None, Meta(description="The stakes by seat.")] = None
    fa: Annotated[int, Meta(description="The Green Dragons set down.")] = 0
    chain: Annotated[int, Meta(description="The kongs in the chain of a kong bloom.")] = 1


class FieldError(InputError):
    """A fault in one field of a request. Its message starts with the field's name."""

    field = ""

    def message(self, language: Language = "en") -> str:
        arguments = dict(self.arguments)
        if "tile" in arguments:
            code = arguments["tile"]
            arguments["tile"] = text(
                language, "queries.tile", code=code, name=text(language, f"terms.tile.{code}")
            )
        return text(
            language, "queries.in_field", field=self.field, fault=text(language, self.key, **arguments)
        )


@contextmanager
def in_field(name: str) -> Iterator[None]:
    """Lay any fault in the input at the door of the field `name`."""
    try:
        yield
    except InputError as cause:
        error = FieldError(cause.key, **cause.arguments)
        error.field = name
        raise error from None


def read_request(data: bytes, defaults: Mapping[str, object] | None = None) -> Request:
    """The request in one JSON object. `defaults` are `rules` and `options` for one that names no rules."""
    if len(data) > LARGEST_REQUEST:
        raise InputError("queries.too_large", most=LARGEST_REQUEST)
    try:
        fields = msgspec.json.decode(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise InputError("queries.not_utf8") from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError("queries.not_json", cause=str(error).removeprefix("JSON is malformed: ")) from None
    if not isinstance(fields, dict):
        raise InputError("queries.not_object")
    if defaults and fields.get("rules") is None:
        own, shared = fields.get("options") or {}, defaults.get("options")
        fields |= defaults
        fields["options"] = shared | own if isinstance(shared, dict) and isinstance(own, dict) else own
    return request_of(fields)


def request_of(fields: Mapping[str, object]) -> Request:
    """The request with these fields, named as in JSON. A null is a field left out."""
    given = {name: _tidied(name, value) for name, value in fields.items() if value is not None}
    try:
        return msgspec.convert(given, Request)
    except msgspec.ValidationError:
        pass
    kinds = {info.encode_name: info.type for info in msgspec.structs.fields(Request)}
    for name, value in given.items():
        if name not in kinds:
            raise InputError("queries.unknown_field", name=quoted(name), nearest=nearest(name, list(kinds)))
        try:
            msgspec.convert(value, kinds[name])
        except msgspec.ValidationError:
            with in_field(name):
                raise InputError(f"queries.takes.{name}") from None
    with in_field("hand"):
        raise InputError("queries.missing")


def _tidied(name: str, value: object) -> object:
    """Names as a person may type them, and whole numbers as a spreadsheet or a data frame may write them."""
    if name in ("rules", "how") and isinstance(value, str):
        return fold(value).strip()
    return int(value) if isinstance(value, float) and value.is_integer() else value
