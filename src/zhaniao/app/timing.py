"""How long things take. The pauses come whether or not anyone has a choice, so that waiting tells little."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import SystemRandom
from typing import Final

from zhaniao.app.protocol.room import Pace
from zhaniao.engine.events import (
    CalledFalsely,
    Dealt,
    Discarded,
    Event,
    Exposed,
    Offered,
    Paid,
    Rolled,
    Turned,
)

_PACES: Final[dict[Pace, float]] = {"slow": 1.7, "normal": 1.0, "fast": 0.55}
_THROW: Final = 1.1
_random: Final = SystemRandom()


@dataclass(frozen=True)
class Timing:
    """In seconds."""

    scale: float = 1.0
    """Multiplies the pauses and the bots' turns. With 0 a table plays as fast as it can."""
    unclaimed: float = 4.0
    """Until a tile that nobody calls passes by itself, where players call their own wins."""
    clock_second: float = 1.0
    absence: float = 60.0
    """Offline for so long, a seat may be handed to a bot."""
    idle: float = 300.0
    """Empty for so long, a room leaves memory."""
    code_life: float = 3 * 3600.0
    """Empty and unchanged for so long, a table no longer answers to its code alone."""
    hello: float = 10.0
    """Until a socket that has not said which room it wants is closed."""
    retry: float = 2.0
    """Until a write of the server's own is tried again."""

    def turn(self, pace: Pace) -> float:
        """What a bot, or a hand with no choice, takes over its turn."""
        return self._paced(0.55, pace)

    def pause(self, beat: Sequence[Event], pace: Pace) -> float:
        """The wait after events that were shown together. It depends on public ones alone."""
        seconds = max(map(pause_after, beat), default=0.0)
        throws = sum(isinstance(event, Rolled) for event in beat)
        return self._paced(seconds + _THROW * throws, pace) if seconds else 0.0

    def _paced(self, seconds: float, pace: Pace) -> float:
        # The spread hides a quick answer to a claim among ordinary pauses.
        return seconds * self.scale * _PACES[pace] * _random.uniform(0.9, 1.3)


def pause_after(event: Event) -> float:
    """Seconds at the normal pace: the time that the client takes to show it, and a little to answer it."""
    match event:
        case Discarded() | Exposed():
            return 0.5
        case Offered(tiles=tiles):
            return 0.7 if tiles else 1.5
        case Dealt():
            return 1.6
        case Turned(tiles=tiles):
            return 1.0 + 0.5 * len(tiles)
        case CalledFalsely():
            return 4.0
        case Paid(settlement=settlement) if settlement.role != "win":
            return {"declaration": 4.0, "fine": 2.5, "side_payment": 1.5}[settlement.role]
    return 0.0
