"""Presets, options, values, ways to win and seats, from whatever they are called to what the rules call them."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Final, NamedTuple

from zhaniao.engine.rules import Rules
from zhaniao.errors import InputError
from zhaniao.names import Names, other_names, printed, spelled
from zhaniao.notation import RANKS, fold, quoted
from zhaniao.rules import PRESETS, example, get_rules, option_table
from zhaniao.rules.options import Choice, Option, bad_value

SEAT_NAMES: Final = Names({f"seat{seat}": seat for seat in range(4)}, lambda n: printed(f"terms.seat.{n}"))

_DIGIT: Final = f"[{''.join(letter for letter in RANKS if not letter.isascii())}]"
_NUMBER: Final = re.compile(
    f"(?P<digits>[-+]?[0-9]{{1,18}})(?:\\.0+)?|(?:({_DIGIT})?(十))({_DIGIT})?|({_DIGIT})"
)
_MEASURES: Final = re.compile(r"\s*[个個只隻]?[鸟鳥马馬张張分倍番人]?")
_LONGEST_OPTION: Final = 40
_NOT: Final = re.compile("不[打算带要]?|没有|无|no")
_BASE_AND_STAKE: Final = re.compile("(.+)[飘漂跑](.+)")
_BETWEEN_ITEMS: Final = re.compile(r"""[,;、+/\[\]"']+""")


class NamedRules(NamedTuple):
    """A preset and the options that differ from it, by their ids. They are the arguments of `get_rules`."""

    preset: str
    options: dict[str, object]


def preset_names() -> Names[str]:
    return _preset_names(tuple(PRESETS))


@cache
def _preset_names(presets: tuple[str, ...]) -> Names[str]:
    """Gather the presets' names. They are cached by `presets`, since a family may be registered at any time."""
    return Names.of(presets, "terms.preset.{}", "terms.family.{}")


def named_rules(preset: str, options: Iterable[tuple[str, object]] = ()) -> NamedRules:
    """Read and check a preset and options that may go by any of their names."""
    if preset not in preset_names():
        example.explain_unknown(preset)
        raise InputError(
            "rules.unknown_preset", name=quoted(preset), **_choices(preset_names(), preset, PRESETS)
        )
    preset = preset_names()[preset]
    named: dict[str, object] = {}
    for name, typed in options:
        key, value = named_setting(preset, name, typed)
        if key in named:
            raise InputError("queries.option_twice", key=key)
        named[key] = value
    get_rules(preset, named)
    return NamedRules(preset, named)


def named_setting(preset: str, name: str, typed: object) -> tuple[str, object]:
    """Read one option and its value. Whether the rules accept it may depend on others, so that is not checked."""
    option = _option(PRESETS[preset], name)
    return option.key, _value(PRESETS[preset], option, typed)


def settings_called(preset: str, phrase: str) -> dict[str, object]:
    """Find the options and values that a phrase stands for by itself: 鸟对鸟, 不封顶, 缺一门, 抓4马 or 1飘2."""
    family = PRESETS[preset]
    table = option_table(get_rules(family))
    for reading in (_as_printed, _as_spoken):
        found = {key: value for key, option in table.items() for value in reading(family, option, phrase)}
        if len(found) == 1:
            return found
    if (both := _BASE_AND_STAKE.fullmatch(spelled(phrase))) and {"base", "piao"} <= table.keys():
        amounts = [_amount(family, table[key], both[place]) for place, key in enumerate(("base", "piao"), 1)]
        if None not in amounts:
            return dict(zip(("base", "piao"), amounts, strict=True))
    _refuse_item(family, phrase)
    return {}


def _as_printed(family: str, option: Option, phrase: str) -> list[object]:
    """List the option's values whose printed words are `phrase`."""
    return [
        choice
        for choice in (() if option.several else option.choices)
        if spelled(phrase) in map(spelled, printed(_words(family, option, f"value.{_id(choice)}")))
    ]


def _as_spoken(family: str, option: Option, phrase: str) -> list[object]:
    """List the option's values that `phrase` gives along with its name: 中鸟翻倍, 不飘, 抓4马, 缺一门."""
    if option.several:
        return [group] if (group := _group(option, phrase)) else []
    names, said = _option_names(family), spelled(phrase)
    values = _value_names(family, option)

    def is_named(words: str) -> bool:
        return words in names and names[words] is option

    if is_named(said):
        return [True] if any(choice is True for choice in option.choices) else []
    if (denied := _NOT.match(said)) and is_named(said[denied.end() :]) and "no" in values:
        return [values["no"]]
    if (number := _NUMBER.search(typed := fold(phrase).strip())) and not number[0].startswith("-"):
        before, after = typed[: number.start()], typed[number.end() :]
        own = is_named(before + after) or (is_named(before) and _MEASURES.fullmatch(after))
        if (amount := _amount(family, option, number[0] if own else typed)) is not None and before + after:
            return [amount] if own or not _MEASURES.fullmatch(before + after) else []
    cuts = range(1, min(len(said), _LONGEST_OPTION))
    return [values[said[cut:]] for cut in cuts if is_named(said[:cut]) and said[cut:] in values]


def way_called(rules: Rules, typed: str) -> str:
    ways = way_names(rules.family, tuple(rules.ways))
    if typed not in ways:
        raise InputError("queries.unknown_way", how=quoted(typed), **_choices(ways, typed, rules.ways))
    return ways[typed]


def seat_called(rules: Rules, name: str) -> int:
    """Return the number of a named seat. The one on the dealer's left is the last, however many play."""
    seat = SEAT_NAMES[name]
    return rules.players - 1 if seat == 3 else seat


def _choices(names: Names[str], typed: str, ids: Iterable[str]) -> dict[str, str]:
    return {"valid": ", ".join(ids), **names.hint(typed)}


@lru_cache(maxsize=64)
def way_names(family: str, ways: tuple[str, ...]) -> Names[str]:
    return Names.of(ways, "terms.how.{}", f"terms.pattern.{family}.{{}}")


def _words(family: str, option: Option, part: str) -> str:
    return f"options.{family}.{option.key}.{part}"


@cache
def _option_names(family: str) -> Names[Option]:
    table: Mapping[str, Option] = option_table(get_rules(family))
    return Names(table, lambda option: [*printed(_words(family, option, "name")), *other_names(option.key)])


def _option(family: str, name: str) -> Option:
    names = _option_names(family)
    if name not in names:
        _refuse_item(family, name)
        raise InputError("rules.unknown_option", key=quoted(name), **names.hint(name))
    return names[name]


def _refuse_item(family: str, name: str) -> None:
    """Refuse a name that is one item of a list and no option, as 门清 is."""
    for option in option_table(get_rules(family)).values():
        if option.several and name in _value_names(family, option):
            raise InputError("rules.item_of_list", name=quoted(name), key=option.key)


def _id(choice: Choice) -> str:
    """Write a value as JSON does, which is how the locales key it."""
    return "null" if choice is None else str(choice).lower()


@cache
def _value_names(family: str, option: Option) -> Names[Choice]:
    def names(choice: Choice) -> list[str]:
        word = _id(choice)
        found = [*printed(_words(family, option, f"value.{word}")), *other_names(f"{option.key}.{word}")]
        if option.several:
            return [*found, *printed(f"terms.pattern.{family}.{word}"), *other_names(word)]
        return found + other_names(
            *(["_yes"] if choice is True else [] if choice and choice != "off" else ["_no"])
        )

    # A number is no name: without its punctuation, -4 would be 4.
    return Names(
        {f"={choice}" if type(choice) is int else _id(choice): choice for choice in option.choices}, names
    )


def _value(family: str, option: Option, typed: object) -> object:
    """Read an option's value as typed. What fits nothing is left as it is, for `get_rules` to refuse."""
    if not option.several:
        return _one(family, option, typed)
    if isinstance(typed, str):
        nothing = [*other_names("_no"), *printed(_words(family, option, "none"))]
        typed = [] if spelled(typed) in map(spelled, nothing) else _items(_value_names(family, option), typed)
    if not isinstance(typed, list | tuple):
        return typed
    return [_one(family, option, item) for named in typed for item in _group(option, named) or [named]]


def _group(option: Option, name: object) -> list[object]:
    """List the items that one name stands for together, as 四项基本原则 does for four opening wins."""
    return list(_groups(option).get(spelled(name), ())) if isinstance(name, str) else []


@cache
def _groups(option: Option) -> dict[str, list[Choice]]:
    groups: dict[str, list[Choice]] = {}
    for one in option.choices:
        for name in set(map(spelled, other_names(f"_among.{option.key}.{_id(one)}"))):
            groups.setdefault(name, []).append(one)
    return groups


def _items(names: Names[Choice], typed: str) -> list[str]:
    """Split a typed list into items. Spaces part them too, but some names have spaces of their own."""
    pieces = _BETWEEN_ITEMS.split(fold(typed))
    return [item for piece in pieces for item in ([piece] if piece in names else piece.split())]


def _one(family: str, option: Option, typed: object) -> object:
    if isinstance(typed, float) and typed.is_integer():
        return int(typed)
    if not isinstance(typed, str) or typed in option.choices:
        return typed
    if (number := _amount(family, option, fold(typed).strip())) is not None:
        return number
    names = _value_names(family, option)
    if typed in names and not spelled(typed).isdecimal():
        return names[typed]
    raise bad_value(option, typed, {} if spelled(typed).isdecimal() else names.hint(typed))


def _amount(family: str, option: Option, typed: str) -> int | None:
    """Read a number by itself, with its measure word, or as the option's own words put it: 4, 四鸟, 6 倍封顶."""
    found = _NUMBER.search(typed)
    if found is None or not (option.span or any(type(choice) is int for choice in option.choices)):
        return None
    digits, tens, ten, after_ten, alone = found.groups()
    number = int(digits) if digits else RANKS.get(after_ten or alone, 0) + 10 * RANKS.get(tens, bool(ten))
    before, after = typed[: found.start()], typed[found.end() :]
    if not before and _MEASURES.fullmatch(after):
        return number
    phrases = printed(_words(family, option, "amount"), _words(family, option, f"value.{number}"), n=number)
    return number if spelled(f"{before}{number}{after}") in map(spelled, phrases) else None
