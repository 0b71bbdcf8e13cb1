"""Where expected points come from, and how far apart two must be to differ."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache
from typing import Final, Protocol

from zhaniao.bots.forecast import Forecast
from zhaniao.engine.actions import Action
from zhaniao.engine.rules import Rules
from zhaniao.engine.view import View
from zhaniao.rules import bot_model_of


class Forecaster(Protocol):
    """What the coach asks of the expert."""

    def forecasts(
        self, view: View, offers: Sequence[Action], *, without: Collection[str] = ()
    ) -> Mapping[Action, Forecast]:
        """Return a forecast for each offer that is no false call, as if the hands in `without` could not be reached."""


Judge = Callable[[Rules], Forecaster]

_CLOSE_SHARE: Final = 0.03


def expert_judge(rules: Rules) -> Forecaster:
    # A host without Numba still names the coach's types.
    from zhaniao.bots.expert import Expert

    return Expert(rules)


def margin(rules: Rules, gain: float = 0) -> float:
    """Return the lead that makes a close call (差不多): 3% of the usual win, or of the expected `gain` if more.

    That is about the noise in the expert's values.
    """
    return _CLOSE_SHARE * max(_usual_win(rules), gain)


@lru_cache(maxsize=256)
def _usual_win(rules: Rules) -> float:
    """Return what a win on a discard pays on average."""
    profile, giver = bot_model_of(rules), max(seat for seat in range(rules.players) if seat != 1)
    return sum(share * profile.gains(value, 1, giver)[1] for value, share in profile.grades.items())
