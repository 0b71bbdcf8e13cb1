"""The timers of one hand: when events are shown, when prompts open, and when the server answers one."""

import asyncio
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from zhaniao.app.live.auto_answers import AutoAnswer, auto_answer_for, is_turn
from zhaniao.app.live.shown_hand import ShownHand, Viewer
from zhaniao.app.ports import Lane
from zhaniao.app.protocol.play import Prompt
from zhaniao.app.protocol.room import Level
from zhaniao.app.refusals import log_fault
from zhaniao.app.rooms.state import Room
from zhaniao.app.runtime import Runtime
from zhaniao.bots import Bot, make_bot
from zhaniao.bots.levels import OWN
from zhaniao.engine.actions import Action
from zhaniao.engine.events import Event
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Seat
from zhaniao.engine.view import View


@dataclass(eq=False)
class OpenPrompt:
    """When its automatic answer changes, or the table stops or starts, a new one takes its place."""

    seat: Seat
    id: str
    offers: tuple[Action, ...]
    auto_answer: AutoAnswer | None
    running: bool
    deadline: float | None = None
    task: asyncio.Task[None] | None = None

    @property
    def by_stand_in(self) -> bool:
        return self.auto_answer is not None and self.auto_answer.stand_in


class HandTimers:
    def __init__(
        self,
        hand: ShownHand,
        runtime: Runtime,
        wake: Callable[[], None],
        answer: Callable[[OpenPrompt, Action], None],
    ) -> None:
        """`wake` is called when a pause is over, and `answer` when an automatic answer falls due."""
        self.prompts: dict[Seat, OpenPrompt] = {}
        self.hand = hand
        self._runtime = runtime
        self._wake = wake
        self._answer = answer
        self._pause: asyncio.TimerHandle | None = None
        self._bots: dict[tuple[Seat, str], Bot] = {}

    def show(self, room: Room) -> list[Event]:
        """Show events until there are no more, or a pause has to be kept."""
        shown: list[Event] = []
        while self.hand.unshown and not self._pause:
            beat = self.hand.show_beat()
            shown += beat
            if seconds := self._runtime.config.timing.pause(beat, room.pace):
                self._pause = asyncio.get_running_loop().call_later(seconds, self._end_pause)
        return shown

    def open_prompts(self, room: Room, running: bool, has_seen: Callable[[int, str], bool]) -> set[Seat]:
        """Open and close prompts as the hand now stands. The seats whose prompt has changed."""
        hand, changed = self.hand, set()
        for seat in range(hand.info.facts.players):
            offers, old = hand.offers(seat), self.prompts.get(seat)
            if offers and hand.caught_up and not (self._pause and is_turn(offers)):
                prompt_id = hand.prompt_id(seat)
                auto_answer = auto_answer_for(room, hand, seat, has_seen(hand.info.members[seat], prompt_id))
                new = OpenPrompt(seat, prompt_id, offers, auto_answer, running)
                if old and (old.id, old.auto_answer, old.running) == (new.id, new.auto_answer, new.running):
                    continue
                self._close(seat)
                self._open(new, room)
                changed.add(seat)
            elif old:
                self._close(seat)
                changed.add(seat)
        return changed

    def prompt(self, viewer: Viewer) -> Prompt | None:
        prompt = None if viewer is None else self.prompts.get(viewer)
        kind = prompt.auto_answer.kind if prompt and prompt.auto_answer else None
        if prompt is None or kind == "at_once":
            return None
        seconds = None
        if prompt.deadline is not None and kind in {"unclaimed", "clock"}:
            seconds = round(max(0.0, prompt.deadline - asyncio.get_running_loop().time()), 2)
        return Prompt(prompt.id, prompt.offers, kind == "forced", seconds)

    def stop(self) -> None:
        if self._pause:
            self._pause.cancel()
        for seat in list(self.prompts):
            self._close(seat)

    def _end_pause(self) -> None:
        self._pause = None
        self._wake()

    def _open(self, prompt: OpenPrompt, room: Room) -> None:
        self.prompts[prompt.seat] = prompt
        if prompt.auto_answer and prompt.running:
            now = asyncio.get_running_loop().time()
            delay = prompt.auto_answer.delay(room, self._runtime.config.timing)
            if prompt.auto_answer.kind == "clock" and self._pause:
                delay += max(0.0, self._pause.when() - now)
            prompt.deadline = now + delay
            prompt.task = asyncio.create_task(self._answer_after(delay, prompt, prompt.auto_answer.answer))

    def _close(self, seat: Seat) -> None:
        prompt = self.prompts.pop(seat, None)
        if prompt and prompt.task:
            prompt.task.cancel()

    async def _answer_after(self, delay: float, prompt: OpenPrompt, answer: Action | Level) -> None:
        await asyncio.sleep(delay)
        if not isinstance(answer, str):
            self._answer(prompt, answer)
        elif deal := self.hand.deal:
            name = await self._runtime.roster.name(answer, deal.rules.family)
            choose = partial(self._choose, name, deal.rules, deal.view(prompt.seat), prompt)
            # A host's own bot may be slow, and then holds up only the tables at which it sits.
            lane: Lane = "own_bot" if answer == OWN else "bots"
            self._answer(prompt, await self._runtime.workers.run(lane, choose))

    def _choose(self, name: str, rules: Rules, view: View, prompt: OpenPrompt) -> Action:
        try:
            if (prompt.seat, name) not in self._bots:
                self._bots[prompt.seat, name] = make_bot(name, rules, secrets.randbits(32))
            return prompt.offers[
                prompt.offers.index(self._bots[prompt.seat, name].choose(view, prompt.offers))
            ]
        except (Exception, SystemExit) as error:
            # Nobody else could answer for a bot, so its fault would stop the match for good.
            log_fault(error)
            return make_bot("random", rules).choose(view, prompt.offers)
