"""Environments for reinforcement learning, under any rules. They need the `rl` extra; their encodings do not."""

from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from typing import Any, Final

from zhaniao.engine.rules import Rules
from zhaniao.locales import text
from zhaniao.queries.naming import named_rules
from zhaniao.rules import DEFAULT_PRESET, get_rules, resolved

__all__ = ["VERSION", "batch", "env", "single"]

VERSION: Final = 2
"""Of the encodings. A policy that was trained on one version does not fit another."""


def env(
    rules: str | Rules = DEFAULT_PRESET,
    options: Mapping[str, object] | None = None,
    render_mode: str | None = None,
) -> Any:
    """Make a PettingZoo environment with one hand an episode, under a preset or `Rules` with `options` changed."""
    _require("pettingzoo", "gymnasium")
    from pettingzoo.utils import OrderEnforcingWrapper

    from zhaniao.env.aec import MahjongEnv

    return OrderEnforcingWrapper(MahjongEnv(changed_rules(rules, options), render_mode))


def single(
    rules: str | Rules = DEFAULT_PRESET,
    opponents: str | Sequence[str] = "greedy",
    options: Mapping[str, object] | None = None,
    render_mode: str | None = None,
) -> Any:
    """Make a Gymnasium environment for one learner. `opponents` is a bot for all other seats, or one for each."""
    _require("gymnasium")
    from gymnasium import make

    from zhaniao.env.learner import ID

    # With a `spec` by which Gymnasium can make more, and with no wrapper to hide `action_masks`.
    return make(ID, rules=rules, opponents=opponents, options=options, render_mode=render_mode).unwrapped


def batch(
    rules: str | Rules = DEFAULT_PRESET,
    num_envs: int = 256,
    options: Mapping[str, object] | None = None,
    *,
    self_play: bool = False,
    jobs: int | None = None,
) -> Any:
    """Make a Gymnasium vector environment of many games like `single`'s against `greedy`, in compiled code.

    With `self_play` the learner has every seat. It works on `jobs` cores, or on all.
    """
    _require("gymnasium")
    from zhaniao.env.batched import BatchEnv, check_playable

    check_playable(table := changed_rules(rules, options))
    return BatchEnv(table, num_envs, self_play, jobs)


def changed_rules(rules: str | Rules, options: Mapping[str, object] | None) -> Rules:
    preset, kept = (rules, {}) if isinstance(rules, str) else (rules.family, resolved(rules))
    preset, changes = named_rules(preset, (options or {}).items())
    return get_rules(preset, {**kept, **changes})


def _require(*packages: str) -> None:
    for package in packages:
        if find_spec(package) is None:
            raise ModuleNotFoundError(text("en", "bots.env.needs_extra"), name=package)
