"""Varied house rules, from nothing but a family's presets and table of options."""

from random import Random
from typing import Final

from zhaniao.engine.rules import Rules
from zhaniao.errors import InputError
from zhaniao.rules import FAMILIES, get_rules, option_table, resolved
from zhaniao.rules.options import Option, OptionValue

_CHANGED: Final = 0.3
_DROPPED: Final = 0.06


def usual_rules(family: str) -> list[Rules]:
    """Return the other presets, and the family's own with fewer players; or, if there are none, its own."""
    usual = get_rules(family)
    players = option_table(usual).get("players")
    tables = [get_rules(preset) for preset in FAMILIES[family].presets]
    tables += [get_rules(family, {"players": count}) for count in (players.choices if players else ())]
    return [table for table in tables if resolved(table) != resolved(usual)] or [usual]


def random_rules(family: str, chance: Random) -> Rules:
    """Return the family's usual rules, with about three options in ten drawn afresh."""
    usual = get_rules(family)
    values = resolved(usual)
    for key, option in option_table(usual).items():
        if isinstance(value := values[key], tuple):
            # Each item that is off comes on as often as any other option changes.
            values[key] = tuple(
                str(item)
                for item in option.choices
                if chance.random() < (1 - _DROPPED if item in value else _CHANGED)
            )
        elif chance.random() < _CHANGED:
            values[key] = _drawn(option, value, chance)
    try:
        return get_rules(family, values)
    except InputError:  # options that do not go together
        return random_rules(family, chance)


def _drawn(option: Option, usual: OptionValue, chance: Random) -> OptionValue:
    if option.span is None or (option.choices and chance.random() < 0.5):
        return chance.choice([choice for choice in option.choices if choice != usual] or option.choices)
    # Tables seldom stray far from the usual number, though the option would let them.
    low, high = option.span
    near = (usual if isinstance(usual, int) else 1) + 1
    return min(high, max(low, round(near * chance.lognormvariate(0, 0.8)) - 1))
