"""A PettingZoo environment for any rules. It needs the `rl` extra."""

from collections.abc import Mapping
from importlib.util import find_spec
from typing import Any

from zhaniao.engine.rules import Rules
from zhaniao.locales import text
from zhaniao.rules import DEFAULT_PRESET, get_rules, resolved

__all__ = ["env"]


def env(
    rules: str | Rules = DEFAULT_PRESET,
    options: Mapping[str, object] | None = None,
    render_mode: str | None = None,
) -> Any:
    """An AEC environment in which each episode is one hand, under a preset or `Rules` with `options` changed."""
    for package in ("pettingzoo", "gymnasium"):
        if find_spec(package) is None:
            raise ModuleNotFoundError(text("en", "bots.env.needs_extra"), name=package)

    from pettingzoo.utils import OrderEnforcingWrapper

    from zhaniao.env.aec import MahjongEnv

    if isinstance(rules, str):
        rules = get_rules(rules, options)
    elif options:
        rules = get_rules(rules.family, {**resolved(rules), **options})
    return OrderEnforcingWrapper(MahjongEnv(rules, render_mode))
