"""Numbered hands between bots. A hand depends on the rules, the bots, the seed and its number alone."""

import traceback
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import Self

from msgspec import Struct

from zhaniao.bots import BOTS, bot_class, bot_name, make_bot, warm_up
from zhaniao.engine.actions import Action
from zhaniao.engine.deal import Deal
from zhaniao.engine.rules import Rules
from zhaniao.engine.view import View
from zhaniao.engine.wall import Wall
from zhaniao.errors import InputError
from zhaniao.rules import get_rules, resolved
from zhaniao.rules.options import OptionValue

Chooser = Callable[[View, Sequence[Action]], Action]


def play(rules: Rules, wall: Wall, choosers: Sequence[Chooser]) -> Deal:
    """Play one whole hand, with a bot's `choose` in each seat."""
    deal = Deal(rules, wall)
    view, act = deal.table.view, deal.act
    while offers := deal.offers:
        seat = next(iter(offers))
        act(seat, choosers[seat](view(seat), offers[seat]))
    return deal


class Series(Struct, frozen=True):
    """What every hand of a run has in common, as plain data that can be sent to a worker."""

    family: str
    options: dict[str, OptionValue]
    bots: tuple[str, ...]
    """By player."""
    seed: int

    @classmethod
    def of(cls, rules: Rules, bots: Sequence[str], seed: int) -> Self:
        for name in bots:
            bot_class(name)
        if len(bots) != rules.players:
            raise InputError("arena.bots", have=len(bots), need=rules.players)
        return cls(rules.family, resolved(rules), tuple(map(bot_name, bots)), seed)

    def rules(self) -> Rules:
        return get_rules(self.family, self.options)

    def warm_up(self) -> None:
        warm_up(self.rules(), BOTS.keys() & self.bots)
        for name in self.bots:
            bot_class(name)

    def seated(self, dealer: int) -> tuple[str, ...]:
        """Return the bots by seat, when the player `dealer` deals."""
        return self.bots[dealer:] + self.bots[:dealer]

    def play(self, rules: Rules, number: int, dealer: int) -> Deal:
        """Play the wall with this number. Each hand has new bots, so that none carries anything over."""
        chance = Random(f"{self.seed}/{number}")
        wall = Wall.shuffled(rules.forms.kinds, chance)
        choosers = [
            chooser(name, rules, chance.getrandbits(32), number, self.seed) for name in self.seated(dealer)
        ]
        return play(rules, wall, choosers)


def chooser(name: str, rules: Rules, seed: int, hand: int, run_seed: int) -> Chooser:
    """Make a bot and return its `choose`. `hand` and `run_seed` are for the message if a user's bot fails."""
    if bot_name(name) in BOTS:
        return make_bot(name, rules, seed).choose
    return _Guest(name, rules, seed, {"bot": name, "number": hand, "seed": run_seed}).choose


class _Guest:
    """A user's bot, whose faults are reported as its own and with what it takes to repeat them."""

    def __init__(self, name: str, rules: Rules, seed: int, where: dict[str, str | int]) -> None:
        self._where = where
        try:
            self._bot = make_bot(name, rules, seed)
        except (Exception, SystemExit) as error:
            raise self._failure(error) from error

    def choose(self, view: View, offers: Sequence[Action]) -> Action:
        try:
            action = self._bot.choose(view, offers)
        except (Exception, SystemExit) as error:
            raise self._failure(error) from error
        # The referee gets its own offer back, not something that only compares equal to it.
        for offer in offers:
            if type(offer) is type(action) and offer == action:
                return offer
        listed = ", ".join(map(repr, offers[:20]))
        raise InputError("arena.bot_cheated", action=repr(action)[:80], offers=listed, **self._where)

    def _failure(self, error: BaseException) -> InputError:
        package = Path(__file__).parents[1]
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if not Path(frame.filename).is_relative_to(package)]
        places = " → ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in own[:4])
        cause = f"{type(error).__name__}: {str(error)[:500]}" + (f" ({places})" if places else "")
        return InputError("arena.bot_raised", cause=cause, **self._where)
