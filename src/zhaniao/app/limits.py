"""Limits on size and rate. Those by address leave room for a household behind one router."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Final, NamedTuple

from zhaniao.app.refusals import TooMany

_REMEMBERED_KEYS: Final = 50_000


class Rate(NamedTuple):
    burst: int
    per_second: float


class Limits(NamedTuple):
    message_bytes: int = 8 * 1024
    body_bytes: int = 64 * 1024
    messages: Rate = Rate(60, 15)
    """On one socket."""
    phrases: Rate = Rate(4, 1 / 4)
    """From one member."""
    requests: Rate = Rate(600, 100)
    """API requests and new sockets, from one address."""
    openings: Rate = Rate(60, 1 / 30)
    """New tables, from one address."""
    guesses: Rate = Rate(30, 1 / 60)
    """Wrong room codes, recovery codes and passwords, from one address."""
    questions: Rate = Rate(600, 50)
    """Scoring questions from one address. A slow one counts once more for each 5 ms."""
    coaching: Rate = Rate(4000, 50)
    """Hints and reviews for one address, counted like questions."""
    sockets: int = 10_000
    sockets_by_address: int = 100
    sockets_by_member: int = 4
    visitors: int = 20
    """Sockets in one room that belong to no member."""
    unsent_messages: int = 500
    """A client that falls further behind is cut off, and catches up by connecting again."""
    live_rooms: int = 2_000
    stored_rooms: int = 20_000
    kept_days: int = 90
    """How long a room must have been idle before it may be deleted to make way for a new one."""


class Limiter:
    """A token bucket for each key."""

    def __init__(
        self,
        burst: int,
        per_second: float,
        refusal: str = "server.too_fast",
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._burst = burst
        self._per_second = per_second
        self._refusal = refusal
        self._clock = clock
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def check(self, key: Hashable = None) -> float:
        """The tokens that `key` has. Raises `TooMany` if it has none."""
        now = self._clock()
        tokens, then = self._buckets.get(key, (self._burst, now))
        tokens = min(self._burst, tokens + (now - then) * self._per_second)
        if tokens < 1:
            raise TooMany(self._refusal)
        return tokens

    def charge(self, key: Hashable = None) -> None:
        """Take a token from `key`. Raises `TooMany` if it has none."""
        self._buckets[key] = (self.check(key) - 1, self._clock())
        self._buckets.move_to_end(key)
        if len(self._buckets) > _REMEMBERED_KEYS:
            self._buckets.popitem(last=False)
