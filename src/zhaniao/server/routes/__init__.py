"""The HTTP API. Each module has a `router`, and lists the types of its bodies in `WIRE`."""

from typing import Final

from zhaniao.server.routes import books, coach, manual, queries, rules, tables

MODULES: Final = (tables, queries, rules, manual, books, coach)
