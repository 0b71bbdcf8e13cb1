"""Rules as a caller names them."""

from collections.abc import Mapping
from os import PathLike

from zhaniao import rules as families
from zhaniao.engine.rules import Rules
from zhaniao.queries import house_rules
from zhaniao.queries.naming import named_rules


def get_rules(preset: str = families.DEFAULT_PRESET, options: Mapping[str, object] | None = None) -> Rules:
    """Make a preset's rules, with the options that differ from it. Any name that the commands take will do."""
    return families.get_rules(*named_rules(preset, (options or {}).items()))


def read_rules(path: str | PathLike[str]) -> Rules:
    """Read the rules in a TOML house-rules file."""
    return families.get_rules(*house_rules.read(path))


def as_rules(rules: Rules | str) -> Rules:
    return get_rules(rules) if isinstance(rules, str) else rules
