"""Rules as a caller names them."""

from os import PathLike
from pathlib import Path

from zhaniao.engine.rules import Rules
from zhaniao.queries import house_rules
from zhaniao.rules import get_rules


def read_rules(path: str | PathLike[str]) -> Rules:
    """The rules in a TOML house-rules file."""
    with Path(path).open("rb") as file:
        return get_rules(*house_rules.loads(file.read(house_rules.LARGEST_FILE + 1)))


def as_rules(rules: Rules | str) -> Rules:
    return get_rules(rules) if isinstance(rules, str) else rules
