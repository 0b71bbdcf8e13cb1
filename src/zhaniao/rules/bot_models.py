"""The profile of a table's rules, from whichever family they belong to."""

from collections.abc import Callable, Mapping
from typing import Any, Final

from zhaniao.engine.rules import Rules
from zhaniao.rules.bot_model import BotModel
from zhaniao.rules.changsha import bot_model as changsha
from zhaniao.rules.suanfan import bot_model as suanfan

_PROFILES: Final[Mapping[str, Callable[[Any], BotModel]]] = {
    "changsha": changsha.profile,
    "suanfan": suanfan.profile,
}


def bot_model_of(rules: Rules) -> BotModel:
    return _PROFILES[rules.family](rules.options)
