"""Rules as they are stored: with every option, so that a later change to a preset changes no table or match."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Self

from msgspec import Struct
from msgspec.structs import force_setattr

from zhaniao.engine.rules import Rules
from zhaniao.queries.naming import named_rules
from zhaniao.rules import PRESETS, example, get_rules, resolved
from zhaniao.rules.options import OptionValue


class HouseRules(Struct, frozen=True):
    preset: str
    """Only what the rules are called."""
    family: str
    options: dict[str, OptionValue]

    def __post_init__(self) -> None:
        force_setattr(self, "family", example.stored_name(self.family, self.options))
        force_setattr(self, "preset", example.stored_name(self.preset, self.options))

    @classmethod
    def of(cls, preset: str, changes: Mapping[str, object]) -> Self:
        """The preset, the options and their values may go by any of their names."""
        preset, changes = named_rules(preset, changes.items())
        rules = get_rules(preset, changes)
        return cls(preset, rules.family, resolved(rules))

    def built(self) -> Rules:
        return _built(self.family, tuple(self.options.items()))

    def from_preset(self) -> tuple[str, dict[str, OptionValue]]:
        """One of today's presets, and the changes that make it these rules."""
        preset = self.preset if PRESETS.get(self.preset) == self.family else self.family
        return preset, differences(get_rules(preset), self.built())


def differences(old: Rules, new: Rules) -> dict[str, OptionValue]:
    """The options of `new` that `old`, of the same family, sets otherwise."""
    before = resolved(old)
    return {key: value for key, value in resolved(new).items() if before[key] != value}


@lru_cache(maxsize=1024)
def _built(family: str, options: tuple[tuple[str, OptionValue], ...]) -> Rules:
    """A room asks for its rules at every step, and checking each option takes far longer than this."""
    return get_rules(family, dict(options))
