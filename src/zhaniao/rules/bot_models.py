"""The profile of a table's rules, from whichever family they belong to."""

from collections.abc import Callable, Mapping
from typing import Any, Final

from zhaniao.engine.rules import Rules
from zhaniao.rules.bot_model import Profile
from zhaniao.rules.changsha import bot_model as changsha
from zhaniao.rules.suanfan import bot_model as suanfan

_PROFILES: Final[Mapping[str, Callable[[Any], Profile]]] = {
    "changsha": changsha.profile,
    "suanfan": suanfan.profile,
}


def profile_of(rules: Rules) -> Profile:
    return _PROFILES[rules.family](rules.options)
