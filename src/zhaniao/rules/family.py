"""All that a rule family hands to the rest of the program."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct

from zhaniao.engine.rules import Rules
from zhaniao.rules.bot_model import BotModel
from zhaniao.rules.options import Needs
from zhaniao.rules.scorekeeping import BookRules
from zhaniao.tiles import Tile


class Family(Struct, frozen=True, kw_only=True):
    name: str
    folder: Path
    """It holds the family's `words/`, laid out as `locales/` is, and its expert's weights."""
    rules: Callable[[Any], Rules]
    """Takes the options."""
    presets: Mapping[str, Struct]
    """One of them bears the family's name."""
    games: Mapping[str, Tile]
    """The presets that the home page offers as games, each with the tile by which it is known."""
    needs: Mapping[str, Needs] = {}
    common: tuple[str, ...] = ()
    """The options that tables argue about, which a form shows first. With none, it shows all."""
    book: Callable[[Any], BookRules] | None = None
    """Takes the rules. Without it the family has no score book."""
    bot_model: Callable[[Any], BotModel] | None = None
    """Takes the options. Without it the family has no expert and no coach."""
    chapters: tuple[Path, ...] = ()
    """Of the manual."""
    course: Path | None = None
    """Its lessons."""
