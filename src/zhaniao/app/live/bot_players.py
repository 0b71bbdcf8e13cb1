"""The bots that choose for the seats of one hand."""

import secrets
from functools import partial

from zhaniao.app.ports import Lane
from zhaniao.app.protocol.room import Level
from zhaniao.app.refusals import log_fault
from zhaniao.app.runtime import Runtime
from zhaniao.bots import Bot, make_bot
from zhaniao.bots.levels import OWN
from zhaniao.engine.actions import Action
from zhaniao.engine.deal import Deal
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Seat
from zhaniao.engine.view import View


class BotPlayers:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._bots: dict[tuple[Seat, str], Bot] = {}

    async def choose(self, level: Level, deal: Deal, seat: Seat) -> Action:
        name = await self._runtime.roster.name(level, deal.rules.family)
        ask = partial(self._ask, name, deal.rules, seat, deal.view(seat), deal.offers[seat])
        lane: Lane = "own_bot" if level == OWN else "bots"
        return await self._runtime.workers.run(lane, ask)

    def _ask(self, name: str, rules: Rules, seat: Seat, view: View, offers: tuple[Action, ...]) -> Action:
        try:
            if (seat, name) not in self._bots:
                self._bots[seat, name] = make_bot(name, rules, secrets.randbits(32))
            return offers[offers.index(self._bots[seat, name].choose(view, offers))]
        except (Exception, SystemExit) as error:
            log_fault(error)
            return make_bot("random", rules).choose(view, offers)
