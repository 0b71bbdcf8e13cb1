"""House rules as text: a TOML file, or KEY=VALUE on a command line."""

import json
import re
import tomllib
from collections.abc import Mapping
from typing import Final, NamedTuple

from zhaniao.errors import InputError
from zhaniao.notation import fold, quoted
from zhaniao.rules import DEFAULT_PRESET, get_rules, option_table
from zhaniao.rules.options import Option

FORMAT: Final = 1
LARGEST_FILE: Final = 65_536

# Every key and value is ASCII, so what a Chinese keyboard or a word processor makes of it is unambiguous.
_PUNCTUATION: Final = str.maketrans("“”‘’、【】\u3000\u00a0", "\"\"'',[]  ")
# TOML has no null, but the options' table does.
_BARE_NULL: Final = re.compile(r"(?m)=[ \t]*(?:null|none)[ \t]*(?=#|$)")
_NOTHING: Final = ("none", "null", "off")
_WORDS: Final = {"true": True, "false": False}


class HouseRules(NamedTuple):
    """The arguments of `get_rules`."""

    preset: str
    options: dict[str, object]


def loads(data: bytes) -> HouseRules:
    """A TOML file, checked: `rules = "changsha"`, then options by name. No cap is `cap = "none"`."""
    if len(data) > LARGEST_FILE:
        raise InputError("queries.file.too_large", most=LARGEST_FILE)
    # Only a comment can hold what is not ASCII, so one saved in a Windows code page does no harm.
    source = data.decode("utf-8-sig", errors="replace")
    if "\0" in source:
        raise InputError("queries.file.not_utf8")
    fields = _parsed(source.splitlines())
    if not fields:
        raise InputError("queries.file.empty")
    version, preset = fields.pop("format", FORMAT), fields.pop("rules", DEFAULT_PRESET)
    if version != FORMAT:
        raise InputError("queries.file.newer", found=quoted(str(version)), known=FORMAT)
    if not isinstance(preset, str):
        raise InputError("queries.file.preset")
    if isinstance(nested := fields.get("options"), dict):
        del fields["options"]
        fields |= nested
    known = option_table(get_rules(preset))
    options = {
        key: _typed(known[key], value) if key in known and isinstance(value, str) else value
        for key, value in fields.items()
    }
    get_rules(preset, options)
    return HouseRules(preset, options)


def dumps(preset: str, options: Mapping[str, object]) -> str:
    fields = {"format": FORMAT, "rules": preset, **options}
    return "".join(f"{key} = {written(value)}\n" for key, value in fields.items())


def written(value: object) -> str:
    """An option's value as it stands in a file."""
    return json.dumps("none" if value is None else value)


def read_setting(preset: str, setting: str) -> tuple[str, object]:
    """An option and its value, as typed: `birds=4`, `cap=none`, `mid_wins=four_alike,two_triplets`."""
    key, equals, word = (part.strip() for part in fold(setting).translate(_PUNCTUATION).partition("="))
    if not equals:
        raise InputError("queries.setting", setting=quoted(setting))
    key, word = key.replace("-", "_"), word.strip("\"'")
    option = option_table(get_rules(preset)).get(key)
    return key, word if option is None else _typed(option, word)


def _typed(option: Option, word: str) -> object:
    """The value that a word stands for. One that fits nothing is left as it is, for `get_rules` to refuse."""
    if option.several:
        return [] if word in _NOTHING else re.findall(r"""[^\s,\[\]"']+""", word)
    if None in option.choices and word in _NOTHING:
        return None
    return int(word) if re.fullmatch(r"[-+]?[0-9]{1,18}", word) else _WORDS.get(word, word)


def _parsed(lines: list[str]) -> dict[str, object]:
    source = _BARE_NULL.sub('= "none"', fold("\n".join(lines)).translate(_PUNCTUATION))
    try:
        return tomllib.loads(source + "\n")
    except (ValueError, RecursionError) as error:
        cause, _, place = str(error).partition(" (at line ")
        number = min(int(place.partition(",")[0]) if place else len(lines), len(lines))
        raise InputError(
            "queries.file.not_toml", line=number, text=quoted(lines[number - 1]), cause=cause
        ) from None
