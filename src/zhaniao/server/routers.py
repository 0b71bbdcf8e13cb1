"""The modules that make up the HTTP API. Each has a `router`, and lists the types of its bodies in `WIRE`."""

from typing import Final

from zhaniao.server import api, books, coaching, manual, rules_api, tables_api

MODULES: Final = (tables_api, api, rules_api, manual, books, coaching)
