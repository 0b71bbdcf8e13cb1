"""Players that are programs. Each is imported when it is first asked for, because most need Numba."""

import sys
from collections.abc import Callable, Iterable
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Final

from zhaniao.bots.base import Bot, true_offers
from zhaniao.bots.levels import LEVELS
from zhaniao.engine.deal import Deal
from zhaniao.engine.rules import Rules
from zhaniao.engine.wall import Wall
from zhaniao.errors import InputError
from zhaniao.names import Names, printed

__all__ = ["BOTS", "Bot", "bot_class", "bot_name", "command_of", "make_bot", "true_offers", "warm_up"]

BOTS: Final = {
    "random": "zhaniao.bots.random:RandomBot",
    "greedy": "zhaniao.bots.greedy:Greedy",
    "expert": "zhaniao.bots.expert:Expert",
    "novice": "zhaniao.bots.novice:Novice",
}
_NAMES: Final = Names(
    {name: name for name in BOTS},
    lambda name: printed(*(f"room.level.{level}" for level, bot in LEVELS.items() if bot == name)),
)


def bot_name(typed: str) -> str:
    """Return the key in `BOTS` of a built-in bot, given its name or its level. One's own stays as typed."""
    return _NAMES[typed] if ":" not in typed and typed in _NAMES else typed


def make_bot(name: str, rules: Rules, seed: int = 0) -> Bot:
    """Make a built-in bot by its name, or one's own from `module:Class` or `exec:COMMAND`.

    Those two run whatever they name, so `name` must never come from a stranger.
    """
    return bot_class(name)(rules, seed)


@cache
def bot_class(name: str) -> Callable[[Rules, int], Bot]:
    """Return the class that `name` stands for. A module is also looked for in the working directory."""
    if command := command_of(name):
        from zhaniao.bots.program import ProgramBot

        return partial(ProgramBot, command)
    module_name, _, class_name = BOTS.get(bot_name(name), name.strip()).partition(":")
    module_name = module_name.removesuffix(".py")
    if not all(part.isidentifier() for part in (*module_name.split("."), class_name)):
        raise InputError("bots.unknown", name=name[:60], valid=", ".join(BOTS))
    if not module_name.startswith("zhaniao.") and str(Path.cwd()) not in sys.path:
        # An installed command, unlike `python -m`, does not look beside the user.
        sys.path.append(str(Path.cwd()))
    try:
        module = import_module(module_name)
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise InputError("bots.no_module", module=module_name, cause=cause) from error
    found = getattr(module, class_name, None)
    if not isinstance(found, type):
        raise InputError("bots.no_class", module=module_name, name=class_name)
    if not issubclass(found, Bot) or found.choose is Bot.choose:
        raise InputError("bots.not_a_bot", name=name)
    return found


def command_of(name: str) -> str:
    """Return the command of a bot named `exec:COMMAND`; "" for any other."""
    form, _, command = name.partition(":")
    return command.strip() if form.strip() == "exec" else ""


def warm_up(rules: Rules, names: Iterable[str] = BOTS) -> None:
    """Have each bot play a hand, so that its kernels are compiled and its tables loaded before they are needed."""
    for name in names:
        bot = make_bot(name, rules)
        deal = Deal(rules, Wall.shuffled(rules.forms.kinds, Random(0)))
        while deal.offers:
            seat, offers = next(iter(deal.offers.items()))
            deal.act(seat, bot.choose(deal.view(seat), offers))
