"""Each family's part of the score book."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Final

from msgspec import Struct

from zhaniao.engine.rules import Rules
from zhaniao.rules import FAMILIES
from zhaniao.rules.changsha.scorekeeping import ChangshaBook
from zhaniao.rules.scorekeeping import BookRules
from zhaniao.rules.suanfan.scorekeeping import SuanfanBook

_BOOKS: Final[dict[str, Callable[[Any], BookRules]]] = {"changsha": ChangshaBook, "suanfan": SuanfanBook}


def book_rules(rules: Rules) -> BookRules:
    return _built(rules.family, rules.options)


@lru_cache(maxsize=256)
def _built(family: str, options: Struct) -> BookRules:
    return _BOOKS[family](FAMILIES[family].build(options))
