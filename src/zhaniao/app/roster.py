"""Which bot plays each level just now. After an install the compiled ones take a while to get ready."""

import asyncio
from collections.abc import Coroutine, Mapping
from functools import cache, partial
from typing import Any, Final

from zhaniao.app.ports import Lane, Workers
from zhaniao.app.refusals import log
from zhaniao.bots import command_of, warm_up
from zhaniao.bots.levels import LEVELS, OWN, PLAIN_LEVELS, has_expert
from zhaniao.errors import InputError
from zhaniao.rules import FAMILIES, get_rules

_STAND_INS: Final = {LEVELS[level]: plain for level, plain in PLAIN_LEVELS.items()}


class Roster:
    def __init__(self, bots: Mapping[str, str], workers: Workers) -> None:
        self._bots = bots
        self._workers = workers
        self._has_expert = cache(has_expert)  # It looks at the disk, and is asked at every move.
        self._stand_ins: dict[str, str] = {}
        self._awaited: dict[str, asyncio.Event] = {}

    @property
    def preparing(self) -> list[str]:
        """The levels that cannot move yet."""
        return [level for level, name in self._bots.items() if name in self._awaited]

    def check(self, level: str | None) -> None:
        """Refuse to seat a level that nobody plays here."""
        if level == OWN and OWN not in self._bots:
            raise InputError("room.no_own_bot")

    def candidates(self, level: str, family: str) -> list[str]:
        """The level's bot, and then those to take over if it fails, strongest first."""
        levels = [level, "expert", "veteran"] if level == OWN and OWN in self._bots else [level, "veteran"]
        played = [
            one for one in levels if one in self._bots and (one != "expert" or self._has_expert(family))
        ]
        # The last needs no compiler, and so works when no other does.
        return list(dict.fromkeys([*(self._bots[one] for one in played), PLAIN_LEVELS["veteran"]]))

    async def ready(self, name: str) -> str:
        """That bot, or one that chooses alike while it is compiled. One that has no such double is waited for."""
        if name in self._awaited:
            await self._awaited[name].wait()
        return self._stand_ins.get(name, name)

    def lane(self, name: str) -> Lane:
        """Where it thinks. A host's own bot may be slow, and must hold up no other."""
        if name != self._bots.get(OWN) or name in LEVELS.values():
            return "bots"
        return "programs" if command_of(name) else "own_bot"

    def prepare(self) -> Coroutine[Any, Any, None]:
        """Give the job that gets a host's compiled bots ready. None is asked to move before it is."""
        names = {name for level, name in self._bots.items() if level != OWN}
        self._stand_ins = {name: _STAND_INS[name] for name in names & _STAND_INS.keys()}
        self._awaited = {name: asyncio.Event() for name in names - _STAND_INS.keys()}
        return self._load([*self._awaited, *self._stand_ins])

    async def _load(self, names: list[str]) -> None:
        for name in names:
            try:
                # The coach asks the expert, and so is the one lane that has to wait in any case.
                await self._workers.run("coach", partial(load_bot, name))
                self._stand_ins.pop(name, None)
            except Exception as error:
                log.error("The bot %s could not be loaded: %s", name, error)
            if name in self._awaited:
                self._awaited.pop(name).set()


@cache
def load_bot(name: str) -> None:
    for family in filter(has_expert, FAMILIES):
        warm_up(get_rules(family), [name])
