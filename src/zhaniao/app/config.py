"""What a host tells the application."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from zhaniao.app.limits import Limits
from zhaniao.app.timing import Timing
from zhaniao.bots.levels import LEVELS
from zhaniao.engine.rules import Rules
from zhaniao.engine.wall import Wall


@dataclass(frozen=True, kw_only=True)
class AppConfig:
    password: str = field(default="", repr=False)
    """Asked of whoever starts something new, unless it is empty."""
    public: bool = False
    """Whether strangers use it, so that it deletes what is unused. Its `limits` should then be `PUBLIC_LIMITS`."""
    offline_url: str | None = None
    """Where the phone edition is, as a URL or a path."""
    limits: Limits = field(default_factory=Limits)
    bots: Mapping[str, str] = field(default_factory=lambda: LEVELS)
    """The bot that plays each level."""

    # No route, flag or variable reaches the rest, which is for tests.
    walls: Callable[[Rules], Wall | None] = lambda rules: None
    """A wall to deal in place of the shuffled one."""
    timing: Timing = field(default_factory=Timing)
