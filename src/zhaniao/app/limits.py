"""Limits on size and rate. Those by address leave room for a household behind one router."""

import time
from collections import OrderedDict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import Final, NamedTuple

from zhaniao.app.ports import Servers, Topic
from zhaniao.app.refusals import TooMany
from zhaniao.errors import InputError

_REMEMBERED_KEYS: Final = 50_000


class Rate(NamedTuple):
    burst: int
    per_second: float


_UNLIMITED: Final = Rate(10**12, 10**12)
_DAY: Final = 24 * 3600


class Limits(NamedTuple):
    message_bytes: int = 8 * 1024
    body_bytes: int = 64 * 1024
    messages: Rate = Rate(60, 15)
    """On one socket."""
    phrases: Rate = Rate(4, 1 / 4)
    """From one member."""
    recordings: Rate = Rate(10, 1 / 2)
    """Voices and talks begun by one member."""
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
    book_work: Rate = Rate(12_000, 50)
    """Counted in the same way: a minute of work at a stretch, and then a quarter of the time."""
    circle_work: Rate = Rate(12_000, 50)
    """Standings and imports, counted in the same way."""
    imported: Rate = Rate(1 << 20, 10)
    """Kilobytes of circles' files, from one address."""
    uploads: Rate = _UNLIMITED
    """Kilobytes of books, rows and circles' files that one address has had stored."""
    hands: Rate = _UNLIMITED
    """Hands dealt at tables where one address has a player. Each leaves a record."""
    address_bits: int = 64
    """How much of an IPv6 address counts, since a household has a whole network to pick from."""
    sockets: int = 10_000
    sockets_by_address: int = 100
    sockets_by_member: int = 4
    visitors: int = 20
    """Sockets in one room that belong to no member."""
    unsent_messages: int = 500
    """A client that falls further behind is cut off, and catches up by connecting again."""
    sound_bytes: int = 64 << 20
    """The memory for voices and talk."""
    sound_bytes_by_room: int = 8 << 20
    sound_bytes_by_address: int = 64 << 20
    live_rooms: int = 2_000
    stored_rooms: int = 20_000
    stored_books: int = 5_000
    stored_circles: int = 2_000


PUBLIC_LIMITS: Final = Limits(
    openings=Rate(300, 720 / _DAY),
    uploads=Rate(256 << 10, (10 << 10) / _DAY),
    hands=Rate(10_000, 5_000 / _DAY),
    address_bits=56,
    sockets_by_address=300,
    sound_bytes=256 << 20,
    sound_bytes_by_address=32 << 20,
    stored_rooms=200_000,
    stored_books=10**9,
    stored_circles=10**9,
)
"""Each address has its share, and nobody is refused for what others have stored: the oldest tables make way."""


class Limiter:
    """A token bucket for each key."""

    def __init__(self, rate: Rate, refusal: str = "server.too_fast") -> None:
        self._burst, self._per_second = rate
        self._refusal = refusal
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def check(self, key: Hashable = None, tokens: int = 1) -> None:
        """Raise `TooMany` if `key` has fewer than so many tokens."""
        if self._tokens(key) < tokens:
            raise TooMany(self._refusal)

    def charge(self, key: Hashable = None) -> None:
        """Take a token from `key`. Raises `TooMany` if it has none."""
        self.check(key)
        self.spend(key, 1)

    @contextmanager
    def charging_for(self, key: Hashable, failure: type[Exception]) -> Iterator[None]:
        """Charge for a guess only if it is wrong, which `failure` shows."""
        self.check(key)
        try:
            yield
        except failure:
            self.charge(key)
            raise

    def spend(self, key: Hashable, tokens: int) -> None:
        """Take as many of `tokens` as `key` has."""
        self._keep(key, max(0, self._tokens(key) - tokens))

    def _keep(self, key: Hashable, tokens: float) -> None:
        self._buckets[key] = (tokens, time.monotonic())
        self._buckets.move_to_end(key)
        if len(self._buckets) > _REMEMBERED_KEYS:
            self._buckets.popitem(last=False)

    def _tokens(self, key: Hashable) -> float:
        now = time.monotonic()
        tokens, then = self._buckets.get(key, (self._burst, now))
        return min(self._burst, tokens + (now - then) * self._per_second)


class SharedLimiter(Limiter):
    """A token bucket for each address, which every server charges for what any of them lets through."""

    def __init__(self, rate: Rate, refusal: str, servers: Servers, topic: Topic) -> None:
        super().__init__(rate, refusal)
        self._servers = servers
        self._topic: Topic = topic
        # Two servers may each give out the last token. The bucket then owes one, so the rate still holds.
        servers.listen(topic, self._hear)

    def charge(self, key: Hashable = None) -> None:
        self.check(key)
        self._take(key, 1)

    @contextmanager
    def charging_on_success(self, key: Hashable, tokens: int = 1) -> Iterator[None]:
        """Take `tokens` first, so that requests cannot overtake each other, and give them back after a refusal."""
        self.check(key, tokens)
        self._take(key, tokens)
        try:
            yield
        except InputError:
            self._take(key, -tokens)
            raise

    def _take(self, key: Hashable, tokens: int) -> None:
        self._keep(key, self._tokens(key) - tokens)
        self._servers.send(self._topic, f"{tokens} {key}")

    def _hear(self, text: str) -> None:
        tokens, address = text.split(" ", 1)
        self._keep(address, self._tokens(address) - int(tokens))
