"""The registry of rule families, and what each gives under one table's options."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Final

from msgspec import Struct, structs

from zhaniao.engine.rules import Rules
from zhaniao.errors import InputError
from zhaniao.locales import add_words
from zhaniao.names import Names
from zhaniao.rules import changsha, example, suanfan, zhuanzhuan
from zhaniao.rules.bot_model import BotModel
from zhaniao.rules.family import Family
from zhaniao.rules.options import Option, OptionValue, changed, describe
from zhaniao.rules.scorekeeping import BookRules

FAMILIES: Final[dict[str, Family]] = {}
PRESETS: Final[dict[str, str]] = {}
"""The family of each preset."""
DEFAULT_PRESET: Final = "changsha"


def register(family: Family) -> None:
    """Make a family known to this process: to the library, the commands, the server and its pages."""
    if taken := sorted(PRESETS.keys() & {family.name, *family.presets}):
        raise ValueError(f"The name {taken[0]!r} is taken, by the family {PRESETS[taken[0]]!r}.")
    FAMILIES[family.name] = family
    PRESETS.update(dict.fromkeys(family.presets, family.name))
    add_words(family.folder / "words")


register(changsha.FAMILY)
register(zhuanzhuan.FAMILY)
register(suanfan.FAMILY)


def get_rules(preset: str = DEFAULT_PRESET, options: Mapping[str, object] | None = None) -> Rules:
    """A preset, with the options that differ from it. `get_rules(rules.family, resolved(rules))` is `rules`."""
    if preset not in PRESETS:
        example.explain_unknown(preset)
        hint = Names.of(PRESETS).hint(preset)
        raise InputError("rules.unknown_preset", name=preset[:60], valid=", ".join(PRESETS), **hint)
    base = FAMILIES[PRESETS[preset]].presets[preset]
    return _built(PRESETS[preset], changed(base, options) if options else base)


@lru_cache(maxsize=1024)
def _built(family: str, options: Struct) -> Rules:
    return FAMILIES[family].rules(options)


def resolved(rules: Rules) -> dict[str, OptionValue]:
    """Every option with its value."""
    return structs.asdict(rules.options)


def option_table(rules: Rules) -> dict[str, Option]:
    """The values that each option of the family takes."""
    return describe(type(rules.options))


def idle_options(rules: Rules) -> dict[str, tuple[str, ...]]:
    """The options that mean nothing under the others, each with the options that make it so."""
    return {
        key: needs.on for key, needs in FAMILIES[rules.family].needs.items() if not needs.holds(rules.options)
    }


@lru_cache(maxsize=256)
def book_rules(rules: Rules) -> BookRules:
    if not (book := FAMILIES[rules.family].book):
        raise InputError("rules.no_book")
    return book(rules)


@lru_cache(maxsize=256)
def bot_model_of(rules: Rules) -> BotModel:
    if not (model := FAMILIES[rules.family].bot_model):
        raise InputError("rules.no_expert")
    return model(rules.options)
