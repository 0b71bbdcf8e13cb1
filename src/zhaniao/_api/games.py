"""Hands of play: one to step through, or many between bots."""

from __future__ import annotations

from collections.abc import Sequence
from random import SystemRandom
from typing import TYPE_CHECKING

from zhaniao._api.named_rules import as_rules
from zhaniao.bots import Bot
from zhaniao.engine.deal import Deal
from zhaniao.engine.rules import Rules
from zhaniao.engine.wall import Wall, seeded
from zhaniao.rules import DEFAULT_PRESET

# The arena brings multiprocessing and NumPy, which someone who only scores hands should not wait for.
if TYPE_CHECKING:
    from zhaniao.arena.duel import DuelResult
    from zhaniao.arena.report import Report

Entrant = str | type[Bot]
"""A built-in bot's name, `module:Class`, or a class defined at the top of its module."""


def new_deal(rules: Rules | str = DEFAULT_PRESET, seed: int | None = None) -> Deal:
    """Deal a hand on a newly shuffled wall. The same seed gives the same wall and dice."""
    rules = as_rules(rules)
    return Deal(rules, Wall.shuffled(rules.forms.kinds, SystemRandom() if seed is None else seeded(seed)))


def simulate(
    bots: Sequence[Entrant], hands: int, *, rules: Rules | str = DEFAULT_PRESET, seed: int = 0, jobs: int = 1
) -> Report:
    """Play independent hands with one bot for each player, as `zhaniao simulate` does."""
    from zhaniao.arena import simulate as simulations
    from zhaniao.arena.runs import open_executor

    with open_executor(jobs, None) as executor:
        return simulations.simulate(as_rules(rules), [_name(bot) for bot in bots], hands, seed, executor)


def duel(
    challenger: Entrant,
    field: Entrant,
    hands: int,
    *,
    rules: Rules | str = DEFAULT_PRESET,
    seed: int = 0,
    jobs: int = 1,
) -> DuelResult:
    """Play one challenger against `field` in every other seat, each wall from every seat, as `zhaniao duel` does."""
    from zhaniao.arena import duel as duels
    from zhaniao.arena.runs import open_executor

    with open_executor(jobs, None) as executor:
        return duels.duel(as_rules(rules), _name(challenger), _name(field), hands, seed, executor)


def _name(bot: Entrant) -> str:
    return bot if isinstance(bot, str) else f"{bot.__module__}:{bot.__name__}"
