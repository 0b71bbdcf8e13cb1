"""The modules that make up the HTTP API. Each has a `router`, and lists the types of its bodies in `WIRE`."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Final

_NAMES: Final = ("tables_api", "api", "rules_api", "manual", "books", "coaching")


def modules() -> list[ModuleType]:
    names = (f"zhaniao.server.{name}" for name in _NAMES)
    return [module for name in names if find_spec(name) and hasattr(module := import_module(name), "router")]
