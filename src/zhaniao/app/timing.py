"""How long things take. The pauses come whether or not anyone has a choice, so that waiting tells little."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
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
    Sighting,
    Turned,
)

_SHARED: Final = json.loads(files(__package__).joinpath("timing.json").read_bytes())
"""The client is built with the same file."""
_PACES: Final[dict[Pace, float]] = _SHARED["paces"]
_SHOWING: Final[dict[str, float]] = _SHARED["showing"]
_TURNING_A_TILE: Final[float] = _SHARED["turning_a_tile"]

_ANSWERING: Final[dict[type[Event], float]] = {
    Discarded: 0.3,
    Exposed: 0.15,
    Offered: 0.7,
    Dealt: 0.0,
    Turned: 0.5,
    CalledFalsely: 0.0,
    Paid: 0.0,
}
"""The events after which play pauses, and the seconds to answer each once it has been shown."""
_random: Final = SystemRandom()


@dataclass(frozen=True)
class Timing:
    """How long a table waits for each thing, in seconds."""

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
    share: float = 1.5
    """Until a shuffle goes on without a phone that has not answered, at each of its two steps."""
    retry: float = 2.0
    """Until a write of the server's own is tried again."""

    def turn(self, pace: Pace) -> float:
        """Return the seconds that a bot, or a hand with no choice, takes over its turn."""
        return 0.45 * self.scale * _PACES[pace]

    def pause(self, beat: Sequence[Event], pace: Pace) -> float:
        """Return the wait after events that were shown together. It depends on public ones alone."""
        if not any(map(pauses_after, beat)):
            return 0.0
        answering = max(_ANSWERING.get(type(event), 0.0) for event in beat)
        # The spread hides a quick answer to a claim among ordinary pauses.
        seconds = sum(map(showing_time, beat)) + answering * _random.uniform(0.8, 1.5)
        return seconds * self.scale * _PACES[pace]


def showing_time(event: Sighting) -> float:
    """Return the seconds that the client spends on an event at the normal pace."""
    match event:
        case Paid(settlement=settlement):
            return _SHOWING.get(settlement.role, 0.0)
        case Rolled(purpose="deal"):
            return _SHOWING["rolled_to_deal"]
        case Offered(tiles=()):
            return _SHOWING["offered_face_down"]
        case Turned(tiles=tiles):
            return _SHOWING["turned"] + _TURNING_A_TILE * len(tiles)
    return _SHOWING.get(str(event.__struct_config__.tag), 0.0)


def pauses_after(event: Event) -> bool:
    """Say whether play waits for it to be shown or answered."""
    return type(event) in _ANSWERING and showing_time(event) + _ANSWERING[type(event)] > 0
