"""The bots that choose for the seats of one hand, and those that take over from one that fails."""

import asyncio
import secrets
from collections.abc import Callable
from functools import partial

from zhaniao.app.live.auto_answers import is_turn
from zhaniao.app.protocol.room import Level
from zhaniao.app.refusals import log_fault
from zhaniao.app.runtime import Runtime
from zhaniao.bots import Bot, make_bot
from zhaniao.engine.actions import Action
from zhaniao.engine.deal import Deal
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Seat
from zhaniao.engine.view import View


class BotPlayers:
    def __init__(self, runtime: Runtime, report: Callable[[Seat], None]) -> None:
        """`report` is called once for each seat whose bot another has had to replace."""
        self._runtime = runtime
        self._report = report
        self._bots: dict[tuple[Seat, str], Bot] = {}
        self._failed: set[str] = set()
        self._reported: set[Seat] = set()
        # So that one hand takes up one of a lane's threads at most.
        self._asking = {lane: asyncio.Lock() for lane in ("bots", "own_bot", "programs")}

    async def choose(self, level: Level, deal: Deal, seat: Seat) -> Action:
        """The move of the level's bot or, once that has failed in this hand, of the strongest that works."""
        roster, view, offers = self._runtime.roster, deal.view(seat), deal.offers[seat]
        for place, candidate in enumerate(roster.candidates(level, deal.rules.family)):
            name, lane = await roster.ready(candidate), roster.lane(candidate)
            if name in self._failed:
                continue
            try:
                async with self._asking[lane]:
                    ask = partial(self._ask, name, deal.rules, seat, view, offers)
                    action = await self._runtime.workers.run(lane, ask)
            except (Exception, SystemExit) as error:
                log_fault(error)
                self._failed.add(name)
                continue
            # News in answer to a claim would show that this seat could use the tile.
            if place and is_turn(offers) and seat not in self._reported:
                self._reported.add(seat)
                self._report(seat)
            return action
        # Nobody else could answer for a bot, so the match would stop for good.
        return make_bot("random", deal.rules).choose(view, offers)

    def _ask(self, name: str, rules: Rules, seat: Seat, view: View, offers: tuple[Action, ...]) -> Action:
        if (seat, name) not in self._bots:
            self._bots[seat, name] = make_bot(name, rules, secrets.randbits(32))
        return offers[offers.index(self._bots[seat, name].choose(view, offers))]
