"""The rule families and their presets. Nothing outside this package asks which family it has."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, Final, NamedTuple

from msgspec import Struct, structs

from zhaniao.engine.rules import Rules
from zhaniao.errors import InputError
from zhaniao.names import Names
from zhaniao.rules.changsha import options as changsha
from zhaniao.rules.changsha.rules import Changsha
from zhaniao.rules.options import Needs, Option, OptionValue, changed, describe
from zhaniao.rules.suanfan import options as suanfan
from zhaniao.rules.suanfan.rules import Suanfan


class Family(NamedTuple):
    build: Callable[[Any], Rules]
    presets: Mapping[str, Struct]
    """One of them bears the family's name."""
    needs: Mapping[str, Needs]


FAMILIES: Final = {
    "changsha": Family(Changsha, changsha.PRESETS, changsha.NEEDS),
    "suanfan": Family(Suanfan, suanfan.PRESETS, {}),
}
PRESETS: Final = {preset: name for name, family in FAMILIES.items() for preset in family.presets}
"""The family of each preset."""
DEFAULT_PRESET: Final = "changsha"


def get_rules(preset: str = DEFAULT_PRESET, options: Mapping[str, object] | None = None) -> Rules:
    """A preset, with the options that differ from it. `get_rules(rules.family, resolved(rules))` is `rules`."""
    if preset not in PRESETS:
        hint = Names.of(PRESETS).hint(preset)
        raise InputError("rules.unknown_preset", name=preset[:60], valid=", ".join(PRESETS), **hint)
    base = FAMILIES[PRESETS[preset]].presets[preset]
    return _built(PRESETS[preset], changed(base, options) if options else base)


@lru_cache(maxsize=1024)
def _built(family: str, options: Struct) -> Rules:
    return FAMILIES[family].build(options)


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
