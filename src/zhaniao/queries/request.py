"""The one request that `score`, `waits` and `opening` take, and how it is read from JSON."""

from collections.abc import Mapping
from typing import Annotated, Any, Final

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import SELF_DRAW
from zhaniao.errors import InputError, sentence
from zhaniao.locales import Language, text
from zhaniao.names import Names
from zhaniao.notation import quoted, without_set_down
from zhaniao.queries.naming import SEAT_NAMES, NamedRules, named_rules, seat_called
from zhaniao.queries.typed_way import agreed_way, without_way
from zhaniao.rules import DEFAULT_PRESET, get_rules

LARGEST_REQUEST: Final = 16_384
"""Bytes. A request with every option written out takes about 1,500."""


class Request(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """One hand. Seats count from the dealer, who is 0. A question ignores fields that it does not need."""

    rules: Annotated[str, Meta(description="A preset.")] = DEFAULT_PRESET
    options: Annotated[dict[str, Any], Meta(description="The options that differ from the preset.")] = {}
    hand: Annotated[
        str, Meta(description="The concealed tiles. Melds and a marked winning tile may be among them.")
    ]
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

    def __init__(self, field: str, cause: InputError) -> None:
        super().__init__(cause.key, **cause.arguments)
        self.field = field
        self._cause: InputError = cause._cause if isinstance(cause, FieldError) else cause

    def message(self, language: Language = "en") -> str:
        return text(language, "queries.in_field", field=self.field, fault=self.fault(language))

    def fault(self, language: Language) -> str:
        """Word the fault without the field's name, which someone who filled in a form has never seen."""
        if (code := self.arguments.get("tile")) is None:
            return self._cause.message(language)
        tile = text(language, "queries.tile", code=code, name=text(language, f"terms.tile.{code}"))
        return sentence(language, self.key, self.arguments | {"tile": tile})

    def __reduce__(self) -> tuple[object, ...]:
        """Let it be pickled, as it is on its way back from a worker process."""
        return FieldError, (self.field, self._cause)


class in_field:
    """Report any bad input within this block as a fault of the field `name`.

    A request enters a dozen of these, and a class does that several times faster than a generator.
    """

    def __init__(self, name: str) -> None:
        self._name = name

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, cause: BaseException | None, traceback: object) -> None:
        if isinstance(cause, InputError):
            raise FieldError(self._name, cause) from None


def read_request(data: bytes, defaults: NamedRules | None = None) -> Request:
    """Read the request in one JSON object. `defaults` are for one that names no rules."""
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
    if defaults is None or fields.get("rules") is not None:
        return request_of(fields)
    own = fields.get("options") or {}
    if isinstance(own, dict):
        own = defaults.options | named_rules(defaults.preset, own.items()).options
    return request_of(fields | {"rules": defaults.preset, "options": own})


def request_of(fields: Mapping[str, object], way: str = SELF_DRAW) -> Request:
    """Make a request from fields that are named as in JSON, with its rules and seats by any of their names.

    `way` is for one that says nowhere how the tile came.
    """
    given = {name: _whole(value) for name, value in fields.items() if value is not None}
    seats = {
        attribute: str(given.pop(name))
        for name, attribute in (("winner", "winner"), ("from", "source"))
        if isinstance(seat := given.get(name), str) and seat in SEAT_NAMES
    }
    request = _converted(given)
    preset, options = named_rules(request.rules, request.options.items())
    rules = get_rules(preset, options)
    numbers = {attribute: seat_called(rules, name) for attribute, name in seats.items()}
    request = replace(request, rules=preset, options=options, **numbers)
    return _with_set_down(rules, _with_way(rules, request, request.how if "how" in given else None, way))


def _with_way(rules: Rules, request: Request, given: str | None, unsaid: str) -> Request:
    """Move a way of winning that was typed before the winning tile into `how`."""
    hand, in_hand = without_way(rules, request.hand, "胡")
    win, in_win = without_way(rules, request.win, "")
    with in_field("how"):
        for said in filter(None, (in_hand, in_win)):
            given = agreed_way(rules, given, said)
    if in_hand and hand.rstrip().endswith("胡"):
        # It was said last, as in "… 5条 自摸", and so marks no tile.
        hand = hand.rstrip()[:-1]
    return replace(request, hand=hand, win=win, how=unsaid if given is None else given)


def _with_set_down(rules: Rules, request: Request) -> Request:
    """Move the tiles that were typed as set down, as in 杠发财, into `fa`."""
    if rules.aside is None:
        return request
    (hand, *melds), counts = zip(
        *(without_set_down(typed, rules.aside) for typed in (request.hand, *request.melds)), strict=True
    )
    if not any(counts):
        return request
    if request.fa not in (0, sum(counts)):
        with in_field("fa"):
            raise InputError("queries.set_down_twice", given=request.fa, said=sum(counts))
    return replace(request, hand=hand, melds=tuple(filter(str.strip, melds)), fa=sum(counts))


def _converted(given: dict[str, object]) -> Request:
    try:
        return msgspec.convert(given, Request)
    except msgspec.ValidationError:
        pass
    kinds = {info.encode_name: info.type for info in msgspec.structs.fields(Request)}
    for name, value in given.items():
        if name not in kinds:
            raise InputError("queries.unknown_field", name=quoted(name), **Names.of(kinds).hint(name))
        try:
            msgspec.convert(value, kinds[name])
        except msgspec.ValidationError:
            with in_field(name):
                raise InputError(f"queries.takes.{name}") from None
    with in_field("hand"):
        raise InputError("queries.missing")


def _whole(value: object) -> object:
    """Read a whole number as a spreadsheet or a data frame may write it."""
    return int(value) if isinstance(value, float) and value.is_integer() else value
