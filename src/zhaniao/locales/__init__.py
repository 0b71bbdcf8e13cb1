"""Every user-facing string, for the command line and the web client alike.

A language is a folder of JSON files, one for each area. A key such as ``terms.pattern.one_suit`` names the
file and then the path within it, and ``{name}`` in a string stands for an argument.
"""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any, Literal, get_args

Language = Literal["en", "zh-Hans", "zh-Hant"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
FAMILY_WORDS: dict[str, str] = {}
"""Strings that registered families brought with them, by their whole keys."""


def language_of(tag: str) -> Language | None:
    """Our language for a tag such as `zh-TW` or `en_GB.UTF-8`, if we have one."""
    first, *rest = re.split(r"[-_.:@]", tag.partition(":")[0].lower())
    if first == "zh":
        return "zh-Hant" if "hans" not in rest and {"hant", "tw", "hk", "mo"} & set(rest) else "zh-Hans"
    return "en" if first == "en" else None


@cache
def area(language: Language, name: str) -> dict[str, Any]:
    """The strings of one area, nested as in its file."""
    strings: dict[str, Any] = json.loads((Path(__file__).parent / language / f"{name}.json").read_bytes())
    return strings


def text(language: Language, key: str, /, **arguments: object) -> str:
    """The string under `key`, with its arguments filled in."""
    if key in FAMILY_WORDS:
        return FAMILY_WORDS[key].format_map(arguments)
    name, *path = key.split(".")
    node: Any = area(language, name)
    for step in path:
        node = node[step]
    return str(node).format_map(arguments)


def pattern_name(language: Language, family: str, pattern: str, value: int) -> str:
    """Some patterns have a name for each value, such as 豪华七对."""
    grades = area(language, "terms")["grade"].get(family, {}).get(pattern, {})
    return str(grades.get(str(value)) or text(language, f"terms.pattern.{family}.{pattern}"))
