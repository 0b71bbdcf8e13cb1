"""Shows a hand's events a beat at a time, with a pause after each."""

import asyncio
from collections.abc import Callable

from zhaniao.app.live.false_waits import FalseWaits
from zhaniao.app.live.shown_hand import ShownHand
from zhaniao.app.rooms.state import Room
from zhaniao.app.timing import Timing
from zhaniao.engine.events import Event


class Pauses:
    def __init__(
        self, hand: ShownHand, timing: Timing, false_waits: FalseWaits, wake: Callable[[], None]
    ) -> None:
        """`wake` is called when a pause is over."""
        self._hand = hand
        self._timing = timing
        self._false_waits = false_waits
        self._wake = wake
        self._timer: asyncio.TimerHandle | None = None

    @property
    def left(self) -> float | None:
        """The seconds until the pause is over; None if none is being kept."""
        return max(0.0, self._timer.when() - asyncio.get_running_loop().time()) if self._timer else None

    def show(self, room: Room) -> list[Event]:
        """Show events until there are no more, or a pause has to be kept."""
        shown: list[Event] = []
        while self._hand.unshown and not self._timer:
            beat = self._hand.show_beat()
            shown += beat
            false_wait = self._false_waits.after(beat, self._hand, room) * self._timing.scale
            if seconds := max(self._timing.pause(beat, room.pace), false_wait):
                self._timer = asyncio.get_running_loop().call_later(seconds, self._end)
        return shown

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _end(self) -> None:
        self._timer = None
        self._wake()
