"""House rules as text: a TOML file, or KEY=VALUE on a command line."""

import json
import re
import tomllib
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Final

from zhaniao.errors import InputError
from zhaniao.names import Names, other_names
from zhaniao.notation import fold, quoted
from zhaniao.queries.naming import NamedRules, named_rules, named_setting, settings_called
from zhaniao.rules import DEFAULT_PRESET, example

FORMAT: Final = 2
"""Format 1 differs only in what `hongzhong` means, so it is still written for any other preset."""
LARGEST_FILE: Final = 65_536
LONGEST_LINE: Final = 1000
MOST_DOTS: Final = 8
"""In a line. TOML's reader takes time and memory by the square of the parts of a dotted name."""

# No name holds any of these, so what a Chinese keyboard or a word processor makes of TOML is unambiguous.
_PUNCTUATION: Final = str.maketrans("“”„‘’「」、【】\u3000\u00a0", '"""\'\'"",[]  ', "\ufeff\u200b")
_SETTING: Final = re.compile(r"([^=:]*)[=:](.*)", re.DOTALL)
_BARE_KEY: Final = re.compile(r"""[^"'\[\]{}.,\\]+""")
_BARE_VALUE: Final = re.compile(r"""[^"'{}=\\]+(?<![\[,])""")
_HEADINGS: Final = Names({"rules": "rules", "options": "options"}, lambda word: other_names(f"_{word}"))


def read(path: str | PathLike[str]) -> NamedRules:
    with Path(path).open("rb") as file:
        return loads(file.read(LARGEST_FILE + 1))


def loads(data: bytes) -> NamedRules:
    """Read and check a TOML file: `rules = "changsha"`, then options by name. No cap is `cap = "none"`."""
    if len(data) > LARGEST_FILE:
        raise InputError("queries.file.too_large", most=LARGEST_FILE)
    fields = _parsed(data.decode("utf-8-sig", errors="replace").splitlines())
    if not fields:
        raise InputError("queries.file.empty")
    if (version := str(fields.pop("format", FORMAT))) not in ("1", "2"):
        raise InputError("queries.file.newer", found=quoted(version), known=FORMAT)
    presets, options = list[object](), list[tuple[str, object]]()
    for key, value in fields.items():
        match key in _HEADINGS and _HEADINGS[key], value:
            case "rules", _:
                presets.append(value)
            case "options", dict(nested):
                options += nested.items()
            case _:
                options.append((key, value))
    preset, *more = presets or [DEFAULT_PRESET]
    if more or not isinstance(preset, str):
        raise InputError("queries.file.preset")
    if (version, preset) == ("1", example.TAKEN_NAME) and {key for key, _ in options} <= example.OPTIONS:
        raise InputError("queries.file.example")
    return named_rules(preset, options)


def dumps(preset: str, options: Mapping[str, object]) -> str:
    fields = {"format": FORMAT if preset == example.TAKEN_NAME else 1, "rules": preset, **options}
    return "".join(f"{key} = {written(value)}\n" for key, value in fields.items())


def written(value: object) -> str:
    """Write an option's value as it stands in a file."""
    return json.dumps("none" if value is None else value)


def read_setting(preset: str, setting: str) -> dict[str, object]:
    """Read one typed setting into options: `birds=4`, `mid_wins=four_alike,two_triplets`, `鸟对鸟`, `1飘2`."""
    if parts := _SETTING.fullmatch(_plain(setting)):
        return dict([named_setting(preset, parts[1].strip(), parts[2].strip().strip("\"'"))])
    if alone := settings_called(preset, setting):
        return alone
    raise InputError("queries.setting", setting=quoted(setting))


def _plain(typed: str) -> str:
    return fold(typed).translate(_PUNCTUATION)


def _parsed(lines: list[str]) -> dict[str, object]:
    source = "".join(f"{_as_toml(line, number)}\n" for number, line in enumerate(lines, 1))
    try:
        return tomllib.loads(source)
    except (ValueError, RecursionError) as error:
        cause, _, place = str(error).partition(" (at line ")
        number = min(int(place.partition(",")[0]) if place else len(lines), len(lines))
        raise InputError(
            "queries.file.not_toml", line=number, text=quoted(lines[number - 1]), cause=cause[:100]
        ) from None


def _as_toml(typed: str, number: int) -> str:
    """Strip a line of its comment, and add the quotes that people leave out."""
    line = _plain(typed).partition("#")[0].strip()
    # A comment in a Windows code page does no harm.
    if "\0" in typed or "\ufffd" in line:
        raise InputError("queries.file.not_utf8")
    if len(line) > LONGEST_LINE or line.count(".") > MOST_DOTS:
        raise InputError("queries.file.long_line", line=number, most=LONGEST_LINE, dots=MOST_DOTS)
    if line.startswith("```"):
        return ""  # It came along from a chat.
    if line.startswith("[") and line.endswith("]") and _BARE_KEY.fullmatch(line[1:-1]):
        return f'["{line[1:-1].strip()}"]'
    if parts := _SETTING.fullmatch(line):
        key, value = parts[1].strip(), parts[2].strip()
        if _BARE_KEY.fullmatch(key):
            key = f'"{key}"'
        if _BARE_VALUE.fullmatch(value) and value.count("[") == value.count("]"):
            value = f'"{value}"'
        return f"{key} = {value}"
    return line
