"""The timers of one hand: when events are shown, when prompts open, and when the server answers one."""

import asyncio
import secrets
from collections.abc import Callable
from dataclasses import dataclass

from zhaniao.app.live.auto_answers import AutoAnswer, auto_answer_for, is_turn
from zhaniao.app.live.shown_hand import ShownHand, Viewer
from zhaniao.app.protocol.play import Prompt
from zhaniao.app.refusals import log_fault
from zhaniao.app.rooms.state import Room
from zhaniao.app.runtime import Runtime
from zhaniao.bots import Bot, make_bot
from zhaniao.engine.actions import Action
from zhaniao.engine.events import Event
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Seat
from zhaniao.engine.view import View


@dataclass(eq=False)
class OpenPrompt:
    """An open prompt. When its plan changes, or the table stops or starts, a new one takes its place."""

    seat: Seat
    id: str
    offers: tuple[Action, ...]
    auto: AutoAnswer | None
    running: bool
    deadline: float | None = None
    task: asyncio.Task[None] | None = None


class HandTimers:
    def __init__(
        self,
        hand: ShownHand,
        runtime: Runtime,
        wake: Callable[[], None],
        answer: Callable[[OpenPrompt, Action], None],
    ) -> None:
        """`wake` is called when a pause is over, and `answer` when a turn's plan falls due."""
        self.asked_seats: dict[Seat, OpenPrompt] = {}
        self._hand = hand
        self._runtime = runtime
        self._wake = wake
        self._answer = answer
        self._pause: asyncio.TimerHandle | None = None
        self._bots: dict[tuple[Seat, str], Bot] = {}

    def show(self, room: Room) -> list[Event]:
        """Show events until there are no more, or a pause has to be kept."""
        shown: list[Event] = []
        while self._hand.unshown and not self._pause:
            beat = self._hand.show_beat()
            shown += beat
            if seconds := self._runtime.config.timing.pause(beat, room.settings.pace):
                self._pause = asyncio.get_running_loop().call_later(seconds, self._end_pause)
        return shown

    def open_prompts(self, room: Room, running: bool) -> set[Seat]:
        """Bring the turns up to date. The seats whose prompt has changed."""
        hand, changed = self._hand, set()
        for seat in range(hand.info.facts.players):
            offers, old = hand.offers(seat), self.asked_seats.get(seat)
            if offers and hand.caught_up and not (self._pause and is_turn(offers)):
                new = OpenPrompt(
                    seat, hand.prompt_id(seat), offers, auto_answer_for(room, hand, seat), running
                )
                if old and (old.id, old.auto, old.running) == (new.id, new.auto, new.running):
                    continue
                self._close(seat)
                self._open(new, room)
                changed.add(seat)
            elif old:
                self._close(seat)
                changed.add(seat)
        return changed

    def prompt(self, viewer: Viewer) -> Prompt | None:
        asked = None if viewer is None else self.asked_seats.get(viewer)
        kind = asked.auto.kind if asked and asked.auto else None
        if asked is None or kind == "at_once":
            return None
        seconds = None
        if asked.deadline is not None and kind in {"unclaimed", "clock"}:
            seconds = round(max(0.0, asked.deadline - asyncio.get_running_loop().time()), 2)
        return Prompt(asked.id, asked.offers, kind == "forced", seconds)

    def stop(self) -> None:
        if self._pause:
            self._pause.cancel()
        for seat in list(self.asked_seats):
            self._close(seat)

    def _end_pause(self) -> None:
        self._pause = None
        self._wake()

    def _open(self, asked: OpenPrompt, room: Room) -> None:
        self.asked_seats[asked.seat] = asked
        if asked.auto and asked.running:
            now, delay = (
                asyncio.get_running_loop().time(),
                asked.auto.delay(room, self._runtime.config.timing),
            )
            if asked.auto.kind == "clock" and self._pause:
                delay += max(0.0, self._pause.when() - now)
            asked.deadline = now + delay
            asked.task = asyncio.create_task(self._follow(asked, asked.auto, delay))

    def _close(self, seat: Seat) -> None:
        asked = self.asked_seats.pop(seat, None)
        if asked and asked.task:
            asked.task.cancel()

    async def _follow(self, asked: OpenPrompt, auto: AutoAnswer, delay: float) -> None:
        await asyncio.sleep(delay)
        if not isinstance(auto.answer, str):
            self._answer(asked, auto.answer)
        elif deal := self._hand.deal:
            name = await self._runtime.roster.name(auto.answer, deal.rules.family)
            view = deal.view(asked.seat)
            self._answer(
                asked,
                await self._runtime.workers.run("bots", lambda: self._choose(name, deal.rules, view, asked)),
            )

    def _choose(self, name: str, rules: Rules, view: View, asked: OpenPrompt) -> Action:
        try:
            if (asked.seat, name) not in self._bots:
                self._bots[asked.seat, name] = make_bot(name, rules, secrets.randbits(32))
            return self._bots[asked.seat, name].choose(view, asked.offers)
        except Exception as error:
            # Nobody else could answer for a bot, so its fault would stop the match for good.
            log_fault(error)
            return make_bot("random", rules).choose(view, asked.offers)
