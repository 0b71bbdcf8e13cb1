"""Everything that the app factory is told."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from random import SystemRandom

from zhaniao.app.limits import Limits
from zhaniao.app.timing import Timing
from zhaniao.bots.levels import LEVELS
from zhaniao.engine.rules import Rules
from zhaniao.engine.wall import Wall


def random_wall(rules: Rules) -> Wall:
    return Wall.shuffled(rules.forms.kinds, SystemRandom())


@dataclass(frozen=True)
class Config:
    data: Path
    public_url: str | None = None
    """The address at which friends reach the server through a proxy."""
    lan_url: str | None = None
    """The address at which they reach it on the local network, if it listens there."""
    trusted_proxies: tuple[str, ...] = ()
    password: str = field(default="", repr=False)
    limits: Limits = field(default_factory=Limits)

    # No route, flag or variable reaches the rest, which is for tests.
    walls: Callable[[Rules], Wall] = random_wall
    timing: Timing = field(default_factory=Timing)
    bots: Mapping[str, str] = field(default_factory=lambda: LEVELS)
    """The bot that plays each level."""
