"""The parameters that several commands share."""

from collections.abc import Callable, Iterable
from functools import reduce
from pathlib import Path
from typing import Any

import click

from zhaniao.errors import InputError
from zhaniao.notation import quoted
from zhaniao.queries import house_rules
from zhaniao.queries.naming import SEAT_NAMES, NamedRules, preset_names
from zhaniao.queries.request import in_field
from zhaniao.rules import DEFAULT_PRESET, PRESETS


def together(*options: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """Join several decorators into one, in the order in which they would be stacked."""
    return lambda function: reduce(lambda decorated, option: option(decorated), reversed(options), function)


settings_option = click.option(
    "--option", "-o", "settings", multiple=True, metavar="KEY=VALUE", help="cli.help.option"
)
rules_options = together(
    click.option("--rules", "-r", default=DEFAULT_PRESET, metavar="R", help="cli.help.rules"), settings_option
)
json_option = click.option("--json", "as_json", is_flag=True, help="cli.help.json")
seed_option = click.option(
    "--seed", type=click.IntRange(-(2**63), 2**64 - 1), default=0, metavar="S", help="cli.help.seed"
)
workers_options = together(
    click.option("--jobs", "-j", default=1, metavar="N", help="cli.help.jobs"),
    click.option("--cluster", metavar="ADDRESS", help="cli.help.cluster"),
)


def chosen_rules(name: str, settings: Iterable[str] = ()) -> NamedRules:
    """Read and check `--rules` and `--option`. `get_rules(*chosen_rules(...))` makes the rules."""
    preset, options = _preset_or_file(name)
    for setting in settings:
        options |= house_rules.read_setting(preset, setting)
    return NamedRules(preset, options)


def _preset_or_file(name: str) -> NamedRules:
    path = Path(name).expanduser()
    # A name's punctuation counts for nothing, so ./changsha would pass for the preset.
    like_a_file = bool(path.suffix) or path.name != name
    if name in PRESETS or (name in preset_names() and not like_a_file and not path.is_file()):
        return NamedRules(preset_names()[name], {})
    if not name or not (like_a_file or path.exists()):
        valid = ", ".join(PRESETS)
        raise InputError("cli.error.no_rules", name=quoted(name), valid=valid, **preset_names().hint(name))
    with in_field(name):
        return house_rules.read(path)


def seat(typed: str | int) -> str | int:
    """Read a seat for Click: its number, or its name."""
    return typed if isinstance(typed, str) and typed in SEAT_NAMES else int(typed)
