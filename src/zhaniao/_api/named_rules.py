"""Rules as a caller names them."""

from collections.abc import Mapping
from os import PathLike

from zhaniao import rules as families
from zhaniao.engine.rules import Rules
from zhaniao.queries import house_rules
from zhaniao.queries.naming import named_rules


def get_rules(preset: str = families.DEFAULT_PRESET, options: Mapping[str, object] | None = None) -> Rules:
    """A preset with the options that differ from it, each by its id or by any name that the commands take."""
    return families.get_rules(*named_rules(preset, (options or {}).items()))


def read_rules(path: str | PathLike[str]) -> Rules:
    """The rules in a TOML house-rules file."""
    return families.get_rules(*house_rules.read(path))


def as_rules(rules: Rules | str) -> Rules:
    return get_rules(rules) if isinstance(rules, str) else rules
