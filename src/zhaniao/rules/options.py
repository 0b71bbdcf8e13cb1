"""Options as data, read from a family's one frozen type: for forms, help, the manual and error messages."""

from collections.abc import Callable, Mapping
from difflib import get_close_matches
from functools import cache
from types import NoneType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, get_args, get_origin

import msgspec
from msgspec import Struct

from zhaniao.errors import InputError

OptionsT = TypeVar("OptionsT", bound=Struct)
Choice = bool | int | str | None
OptionValue = Choice | tuple[str, ...]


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
    """`options` with `changes` made. A key or value that does not fit is named, with the nearest that does."""
    known = describe(type(options))
    values = {}
    for key, value in changes.items():
        if key not in known:
            raise InputError("rules.unknown_option", key=key[:60], nearest=nearest(key, list(known)))
        values[key] = _checked(known[key], value)
    return msgspec.structs.replace(options, **values)


def nearest(word: str, valid: list[str]) -> str:
    return get_close_matches(word[:60].lower(), valid, n=1, cutoff=0)[0]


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
    if numbers and type(value) is int:
        best = str(min(numbers, key=lambda number: abs(number - value)))
    else:
        best = nearest(
            _written(value), [_written(choice) for choice in (*option.choices, *(option.span or ()))]
        )
    raise InputError(
        "rules.bad_value", key=option.key, value=_written(value)[:60], nearest=best, valid=_valid(option)
    )


def _written(value: object) -> str:
    return msgspec.json.encode(value, enc_hook=str).decode()


def _valid(option: Option) -> str:
    span = ["{}–{}".format(*option.span)] if option.span else []
    return ", ".join([_written(choice) for choice in option.choices] + span)
