"""Where expected points come from, and how far apart two must be to differ."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Final

from zhaniao.bots.forecast import Forecast
from zhaniao.engine.actions import Action
from zhaniao.engine.rules import Rules
from zhaniao.engine.view import View
from zhaniao.rules import bot_model_of

Judge = Callable[[Rules, View, Sequence[Action]], Mapping[Action, Forecast]]
"""A forecast for each offer that is no false call. It ranks the choices, and has no say in their reasons."""

_CLOSE_SHARE: Final = 0.03


def expert_judge(rules: Rules, view: View, offers: Sequence[Action]) -> Mapping[Action, Forecast]:
    # A host without Numba still names the coach's types.
    from zhaniao.bots.expert import Expert

    return Expert(rules).forecasts(view, offers)


@lru_cache(maxsize=256)
def margin(rules: Rules) -> float:
    """差不多: 3% of what a win on a discard pays on average, which is about the noise in the expert's values."""
    profile, giver = bot_model_of(rules), max(seat for seat in range(rules.players) if seat != 1)
    return _CLOSE_SHARE * sum(
        share * profile.gains(value, 1, giver)[1] for value, share in profile.grades.items()
    )
