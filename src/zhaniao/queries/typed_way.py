"""Finding the way of winning where people type it: before the winning tile, as in 点炮5条."""

import re
from functools import lru_cache
from typing import Final

from zhaniao.engine.rules import Rules
from zhaniao.errors import InputError
from zhaniao.names import same_script
from zhaniao.notation import LONGEST_TEXT, fold, quoted
from zhaniao.queries.naming import way_names

_PLAIN: Final = re.compile(r"[0-9mpsz ]*")
"""What programs send, which needs no search."""


def without_way(rules: Rules, typed: str, mark: str) -> tuple[str, str | None]:
    """Find a way of winning in `typed`. Gives the text with `mark` in its place, and the way's id.

    The text keeps its length, so that a later fault is still reported at the position where it was typed.
    """
    if _PLAIN.fullmatch(typed) or len(typed) > LONGEST_TEXT:
        return typed, None
    ways = tuple(rules.ways)
    found = _way_pattern(rules.family, ways).search(same_script(fold(typed)))
    if found is None:
        return typed, None
    start, end = found.span()
    return typed[:start] + mark.ljust(end - start) + typed[end:], way_names(rules.family, ways)[found[1]]


def agreed_way(rules: Rules, given: str | None, said: str) -> str:
    """Choose between the way in a request's own field and the one that was typed with its tiles."""
    names = way_names(rules.family, tuple(rules.ways))
    if given is None or given not in names:
        return said if given is None else given
    # 自摸 and 点炮 are also said of a kong's tile and of the seabed.
    plain = next((way.id for way in rules.ways.values() if way.given == rules.ways[names[given]].given), None)
    if said not in (names[given], plain):
        raise InputError("queries.way_twice", given=quoted(given), said=said)
    return given


@lru_cache(maxsize=64)
def _way_pattern(family: str, ways: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = sorted(way_names(family, ways).spellings, key=len, reverse=True)
    names = "|".join(r"[\s_'’-]*".join(name) for name in longest_first)
    return re.compile(rf"(?<![a-z])({names})(?![a-z])[胡了]?\s*:?")
