"""The profile of a table's rules, from whichever family they belong to."""

from collections.abc import Callable, Mapping
from typing import Any, Final

from zhaniao.engine.rules import Rules
from zhaniao.rules.changsha import profile as changsha
from zhaniao.rules.profile import Profile
from zhaniao.rules.suanfan import profile as suanfan

_PROFILES: Final[Mapping[str, Callable[[Any], Profile]]] = {
    "changsha": changsha.profile,
    "suanfan": suanfan.profile,
}


def profile_of(rules: Rules) -> Profile:
    return _PROFILES[rules.family](rules.options)
