"""The open prompts of one hand, and the timers by which the server answers them."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from zhaniao.app.live.auto_answers import AutoAnswer, auto_answer_for, is_turn
from zhaniao.app.live.bot_players import BotPlayers
from zhaniao.app.live.shown_hand import ShownHand, Viewer
from zhaniao.app.protocol.play import Prompt
from zhaniao.app.protocol.room import Level
from zhaniao.app.rooms.state import Room
from zhaniao.app.timing import Timing
from zhaniao.engine.actions import Action
from zhaniao.engine.scoring import Seat


@dataclass(eq=False)
class OpenPrompt:
    """A seat's pending choice. It is replaced when its automatic answer changes, or play stops or starts."""

    seat: Seat
    id: str
    offers: tuple[Action, ...]
    auto_answer: AutoAnswer | None
    running: bool
    opened: float = field(default_factory=time.monotonic)
    deadline: float | None = None
    task: asyncio.Task[None] | None = None

    @property
    def by_stand_in(self) -> bool:
        return self.auto_answer is not None and self.auto_answer.stand_in


Answer = Callable[[OpenPrompt, Action], None]
"""Called when an automatic answer falls due."""


class Prompts:
    def __init__(self, hand: ShownHand, timing: Timing, bots: BotPlayers, answer: Answer) -> None:
        self.open: dict[Seat, OpenPrompt] = {}
        self._hand = hand
        self._timing = timing
        self._bots = bots
        self._answer = answer

    def update(
        self, room: Room, running: bool, pause: float | None, has_seen: Callable[[int, str], bool]
    ) -> set[Seat]:
        """Open and close prompts as the hand now stands, and return the seats whose prompt has changed.

        `pause` is the seconds that are left of one. A claim is asked during it, and a turn only after it.
        """
        hand, changed = self._hand, set()
        for seat in range(hand.info.facts.players):
            offers, old = hand.offers(seat), self.open.get(seat)
            if offers and hand.caught_up and (pause is None or not is_turn(offers)):
                prompt_id = hand.prompt_id(seat)
                auto_answer = auto_answer_for(room, hand, seat, has_seen(hand.info.members[seat], prompt_id))
                new = OpenPrompt(seat, prompt_id, offers, auto_answer, running)
                if old and (old.id, old.auto_answer, old.running) == (new.id, new.auto_answer, new.running):
                    continue
                self._close(seat)
                self._open(new, room, pause or 0.0)
                changed.add(seat)
            elif old:
                self._close(seat)
                changed.add(seat)
        return changed

    def told_to(self, viewer: Viewer) -> Prompt | None:
        """The viewer's prompt as it is sent. One that is answered at once is not."""
        prompt = None if viewer is None else self.open.get(viewer)
        kind = prompt.auto_answer.kind if prompt and prompt.auto_answer else None
        if prompt is None or kind == "at_once":
            return None
        seconds = None
        if prompt.deadline is not None and kind in {"unclaimed", "clock"}:
            seconds = round(max(0.0, prompt.deadline - asyncio.get_running_loop().time()), 2)
        return Prompt(prompt.id, prompt.offers, kind == "forced", seconds)

    def stop(self) -> None:
        for seat in list(self.open):
            self._close(seat)

    def _open(self, prompt: OpenPrompt, room: Room, pause: float) -> None:
        self.open[prompt.seat] = prompt
        if (auto := prompt.auto_answer) and prompt.running:
            delay = auto.delay(room, self._timing) + (pause if auto.kind == "clock" else 0.0)
            prompt.deadline = asyncio.get_running_loop().time() + delay
            prompt.task = asyncio.create_task(self._answer_after(delay, prompt, auto.answer))

    def _close(self, seat: Seat) -> None:
        prompt = self.open.pop(seat, None)
        if prompt and prompt.task:
            prompt.task.cancel()
            prompt.task = None  # A cancelled task refers to its prompt, and would keep the hand in memory.

    async def _answer_after(self, delay: float, prompt: OpenPrompt, answer: Action | Level) -> None:
        await asyncio.sleep(delay)
        if not isinstance(answer, str):
            self._answer(prompt, answer)
        elif deal := self._hand.deal:
            self._answer(prompt, await self._bots.choose(answer, deal, prompt.seat))
