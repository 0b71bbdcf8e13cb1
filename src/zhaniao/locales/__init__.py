"""Every user-facing string, for the command line and the web client alike.

A language is a folder of JSON files, one for each area. A key such as ``terms.pattern.one_suit`` names the
file and then the path within it, and ``{name}`` in a string stands for an argument. Each rule family adds
its own words from a folder of the same layout.
"""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any, Literal, get_args

Language = Literal["en", "zh-Hans", "zh-Hant"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
_FOLDERS = [Path(__file__).parent]


def language_of(tag: str) -> Language | None:
    """Return our language for a tag such as `zh-TW` or `en_GB.UTF-8`, if we have one."""
    first, *rest = re.split(r"[-_.:@]", tag.partition(":")[0].lower())
    if first == "zh":
        return "zh-Hant" if "hans" not in rest and {"hant", "tw", "hk", "mo"} & set(rest) else "zh-Hans"
    return "en" if first == "en" else None


def add_words(folder: Path) -> None:
    """Add a family's words. If they lack a language, the first of those that they have stands in."""
    _FOLDERS.append(folder)
    area.cache_clear()
    area_names.cache_clear()


@cache
def area_names() -> set[str]:
    return {file.stem for folder in _FOLDERS for file in folder.glob("*/*.json")}


@cache
def area(language: Language, name: str) -> dict[str, Any]:
    """Return the strings of one area, from every folder that has some, nested as in the files."""
    strings: dict[str, Any] = {}
    for folder in _FOLDERS:
        files = (folder / each / f"{name}.json" for each in (language, *LANGUAGES))
        if file := next(filter(Path.exists, files), None):
            _merge(strings, json.loads(file.read_bytes()))
    return strings


def _merge(strings: dict[str, Any], more: dict[str, Any]) -> None:
    """Add `more` to `strings`. A string that is there stays, so that no family rewords another's."""
    for key, node in more.items():
        if isinstance(node, dict) and key in strings:
            _merge(strings[key], node)
        else:
            strings.setdefault(key, node)


def text(language: Language, key: str, /, **arguments: object) -> str:
    """Return the string under `key`, with its arguments filled in."""
    name, *path = key.split(".")
    node: Any = area(language, name)
    for step in path:
        node = node[step]
    return str(node).format_map(arguments)


def pattern_name(language: Language, family: str, pattern: str, value: int) -> str:
    """Name a pattern. Some have a name for each value, such as 豪华七对."""
    grades = area(language, "terms")["grade"].get(family, {}).get(pattern, {})
    return str(grades.get(str(value)) or text(language, f"terms.pattern.{family}.{pattern}"))
