"""Tells what was stored under the example family of release 0.2 from the preset that now has its name.

The two games pay differently, so the example's data goes by another name, under which a copy can be registered.
"""

from collections.abc import Collection
from typing import Final

from zhaniao.errors import InputError

TAKEN_NAME: Final = "hongzhong"
COPY_NAME: Final = "hongzhong-example"
OPTIONS: Final = frozenset(("players", "birds"))


def stored_name(name: str, options: Collection[str]) -> str:
    """Return today's name for rules that were stored with every one of their `options`."""
    return COPY_NAME if name == TAKEN_NAME and set(options) == OPTIONS else name


def explain_unknown(name: str) -> None:
    """Raise the error that says what is needed, if the unknown preset `name` is the example."""
    if name == COPY_NAME:
        raise InputError("rules.needs_example")
