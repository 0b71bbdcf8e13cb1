"""Options as data, read from a family's one frozen type: for forms, help, the manual and error messages."""

from collections.abc import Callable, Mapping
from functools import cache
from types import NoneType
from typing import Annotated, Any, Final, Literal, NamedTuple, TypeVar, get_args, get_origin

import msgspec
from msgspec import Struct

from zhaniao.errors import InputError
from zhaniao.names import Names

OptionsT = TypeVar("OptionsT", bound=Struct)
Choice = bool | int | str | None
OptionValue = Choice | tuple[str, ...]
_NEAR_NUMBER: Final = 2


class Needs(NamedTuple):
    """When an option has any effect, and the options on which that depends."""

    holds: Callable[[Any], bool]
    on: tuple[str, ...]


class Option(Struct, frozen=True):
    """The values that one option takes: any of `choices`, or a whole number within `span`."""

    key: str
    choices: tuple[Choice, ...] = ()
    span: tuple[int, int] | None = None
    several: bool = False
    """The value is a list of `choices`."""


@cache
def describe(kind: type[Struct]) -> dict[str, Option]:
    return {field.name: _describe(field.name, field.type) for field in msgspec.structs.fields(kind)}


def _describe(key: str, kind: Any) -> Option:
    origin, arguments = get_origin(kind), get_args(kind)
    if kind is bool:
        return Option(key, (False, True))
    if kind is NoneType:
        return Option(key, (None,))
    if origin is Literal:
        return Option(key, arguments)
    if origin is Annotated:
        return Option(key, span=(arguments[1].ge, arguments[1].le))
    if origin is tuple:
        return Option(key, _describe(key, arguments[0]).choices, several=True)
    parts = [_describe(key, part) for part in arguments]
    choices = tuple(choice for part in parts for choice in part.choices)
    return Option(key, choices, next(part.span for part in parts if part.span))


def changed(options: OptionsT, changes: Mapping[str, object]) -> OptionsT:
    """`options` with `changes` made. A key or value that does not fit is named, with any that is near."""
    known = describe(type(options))
    values = {}
    for key, value in changes.items():
        if key not in known:
            raise InputError("rules.unknown_option", key=key[:60], **Names.of(known).hint(key))
        values[key] = _checked(known[key], value)
    return msgspec.structs.replace(options, **values)


def _checked(option: Option, value: object) -> OptionValue:
    if not option.several:
        return _one(option, value)
    if not isinstance(value, list | tuple):
        raise InputError("rules.needs_list", key=option.key, valid=_valid(option))
    chosen = {_one(option, item) for item in value}
    return tuple(str(choice) for choice in option.choices if choice in chosen)


def _one(option: Option, value: object) -> Choice:
    for choice in option.choices:
        if value == choice and type(value) is type(choice):
            return choice
    if option.span and type(value) is int and option.span[0] <= value <= option.span[1]:
        return value
    numbers = [choice for choice in (*option.choices, *(option.span or ())) if type(choice) is int]
    near = sorted((abs(number - value), number) for number in numbers) if type(value) is int else []
    if near and near[0][0] <= _NEAR_NUMBER:
        raise bad_value(option, value, {"nearest": str(near[0][1])})
    words = Names.of(choice for choice in option.choices if isinstance(choice, str))
    raise bad_value(option, value, words.hint(value) if isinstance(value, str) else {})


def bad_value(option: Option, value: object, hint: Mapping[str, str]) -> InputError:
    told = {"key": option.key, "value": _written(value)[:60], "valid": _valid(option), **hint}
    if option.span is None:
        return InputError("rules.bad_value", **told)
    key = "rules.bad_value_or_number" if option.choices else "rules.bad_number"
    return InputError(key, low=option.span[0], high=option.span[1], **told)


def _written(value: object) -> str:
    return msgspec.json.encode(value, enc_hook=str).decode()


def _valid(option: Option) -> str:
    return ", ".join(map(_written, option.choices))
