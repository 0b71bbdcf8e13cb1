"""The timers of one hand: when events are shown, when prompts open, and when the server answers one."""

import asyncio
import secrets
from collections.abc import Callable
from dataclasses import dataclass

from zhaniao.app.live.auto_answers import Plan, is_turn, plan_for
from zhaniao.app.live.shown_hand import Play, Viewer
from zhaniao.app.protocol.play import Prompt
from zhaniao.app.refusals import log_fault
from zhaniao.app.rooms.state import Room
from zhaniao.app.workers import Workshop
from zhaniao.bots import Bot, make_bot
from zhaniao.engine.actions import Action
from zhaniao.engine.events import Event
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Seat
from zhaniao.engine.view import View


@dataclass(eq=False)
class Turn:
    """An open prompt. When its plan changes, or the table stops or starts, a new one takes its place."""

    seat: Seat
    id: str
    offers: tuple[Action, ...]
    plan: Plan | None
    running: bool
    deadline: float | None = None
    task: asyncio.Task[None] | None = None


class Conductor:
    def __init__(
        self, play: Play, shop: Workshop, wake: Callable[[], None], answer: Callable[[Turn, Action], None]
    ) -> None:
        """`wake` is called when a pause is over, and `answer` when a turn's plan falls due."""
        self.turns: dict[Seat, Turn] = {}
        self._play = play
        self._shop = shop
        self._wake = wake
        self._answer = answer
        self._pause: asyncio.TimerHandle | None = None
        self._bots: dict[tuple[Seat, str], Bot] = {}

    def show(self, room: Room) -> list[Event]:
        """Show events until there are no more, or a pause has to be kept."""
        shown: list[Event] = []
        while self._play.unshown and not self._pause:
            beat = self._play.show_beat()
            shown += beat
            if seconds := self._shop.config.timing.pause(beat, room.settings.pace):
                self._pause = asyncio.get_running_loop().call_later(seconds, self._end_pause)
        return shown

    def open_prompts(self, room: Room, running: bool) -> set[Seat]:
        """Bring the turns up to date. The seats whose prompt has changed."""
        play, changed = self._play, set()
        for seat in range(play.info.facts.players):
            offers, old = play.offers(seat), self.turns.get(seat)
            if offers and play.caught_up and not (self._pause and is_turn(offers)):
                new = Turn(seat, play.prompt_id(seat), offers, plan_for(room, play, seat), running)
                if old and (old.id, old.plan, old.running) == (new.id, new.plan, new.running):
                    continue
                self._close(seat)
                self._open(new, room)
                changed.add(seat)
            elif old:
                self._close(seat)
                changed.add(seat)
        return changed

    def prompt(self, viewer: Viewer) -> Prompt | None:
        turn = None if viewer is None else self.turns.get(viewer)
        kind = turn.plan.kind if turn and turn.plan else None
        if turn is None or kind == "at_once":
            return None
        seconds = None
        if turn.deadline is not None and kind in {"unclaimed", "clock"}:
            seconds = round(max(0.0, turn.deadline - asyncio.get_running_loop().time()), 2)
        return Prompt(turn.id, turn.offers, kind == "forced", seconds)

    def stop(self) -> None:
        if self._pause:
            self._pause.cancel()
        for seat in list(self.turns):
            self._close(seat)

    def _end_pause(self) -> None:
        self._pause = None
        self._wake()

    def _open(self, turn: Turn, room: Room) -> None:
        self.turns[turn.seat] = turn
        if turn.plan and turn.running:
            now, delay = asyncio.get_running_loop().time(), turn.plan.delay(room, self._shop.config.timing)
            if turn.plan.kind == "clock" and self._pause:
                delay += max(0.0, self._pause.when() - now)
            turn.deadline = now + delay
            turn.task = asyncio.create_task(self._follow(turn, turn.plan, delay))

    def _close(self, seat: Seat) -> None:
        turn = self.turns.pop(seat, None)
        if turn and turn.task:
            turn.task.cancel()

    async def _follow(self, turn: Turn, plan: Plan, delay: float) -> None:
        await asyncio.sleep(delay)
        if not isinstance(plan.answer, str):
            self._answer(turn, plan.answer)
        elif deal := self._play.deal:
            name, view = self._shop.config.bots[plan.answer], deal.view(turn.seat)
            self._answer(turn, await self._shop.think(lambda: self._choose(name, deal.rules, view, turn)))

    def _choose(self, name: str, rules: Rules, view: View, turn: Turn) -> Action:
        try:
            if (turn.seat, name) not in self._bots:
                self._bots[turn.seat, name] = make_bot(name, rules, secrets.randbits(32))
            return self._bots[turn.seat, name].choose(view, turn.offers)
        except Exception as error:
            # Nobody else could answer for a bot, so its fault would stop the match for good.
            log_fault(error)
            return make_bot("random", rules).choose(view, turn.offers)
