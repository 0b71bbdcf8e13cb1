"""Waits that no claim has caused, so that a wait does not show that a person could use a tile."""

from collections import deque
from collections.abc import Sequence
from random import Random, SystemRandom
from typing import Final

from zhaniao.app.live.auto_answers import is_turn
from zhaniao.app.live.shown_hand import ShownHand
from zhaniao.app.rooms.state import Room
from zhaniao.engine.events import Discarded, Event, Exposed, Offered

CHANCE: Final = 0.03
"""That a person who cannot use a tile seems to think about it."""
CHANCE_WITH_CHOW: Final = 0.2
"""The same for the next player, where there are chows. Each is about how often a player is asked and passes."""
LONGEST: Final = 10.0
"""Seconds. A longer real wait counts as this, since its player was probably away."""
_FIRST_WAITS: Final = (1.2, 1.8, 2.5, 4.0)
_WAITS_KEPT: Final = 16


class FalseWaits:
    """Learns how long one room's people take to pass a tile, and draws waits like those."""

    def __init__(self, random: Random | None = None) -> None:
        self._random = random or SystemRandom()
        self._real = deque(_FIRST_WAITS, _WAITS_KEPT)

    def learn(self, seconds: float) -> None:
        self._real.append(min(seconds, LONGEST))

    def after(self, beat: Sequence[Event], hand: ShownHand, room: Room) -> float:
        """The seconds to wait after these events at least, which is mostly 0."""
        tile = next((event for event in beat if isinstance(event, Discarded | Exposed | Offered)), None)
        # Without assist everyone is asked anyway, and one person alone has nobody to hide from.
        if tile is None or not hand.deal or not hand.deal.rules.assist or len(room.players) < 2:
            return 0.0
        rules, waits = hand.deal.rules, [0.0]
        for seat, member in enumerate(map(room.member, hand.info.members[: rules.players])):
            asked = hand.caught_up and hand.offers(seat) and not is_turn(hand.offers(seat))
            if seat == tile.seat or asked or not member.plays_in_person:
                continue
            may_chow = "chow" in rules.melds and seat == (tile.seat + 1) % rules.players
            if self._random.random() < (CHANCE_WITH_CHOW if may_chow else CHANCE):
                waits.append(self._random.choice(self._real) * self._random.uniform(0.8, 1.25))
        return max(waits)
