"""The parameters that several commands share."""

from collections.abc import Iterable
from pathlib import Path

import click

from zhaniao.errors import InputError
from zhaniao.notation import fold, quoted
from zhaniao.queries import house_rules
from zhaniao.queries.house_rules import HouseRules
from zhaniao.queries.request import in_field
from zhaniao.rules import DEFAULT_PRESET, PRESETS, get_rules
from zhaniao.rules.options import nearest

rules_option = click.option("--rules", "-r", default=DEFAULT_PRESET, metavar="R", help="cli.help.rules")
settings_option = click.option(
    "--option", "-o", "settings", multiple=True, metavar="KEY=VALUE", help="cli.help.option"
)
json_option = click.option("--json", "as_json", is_flag=True, help="cli.help.json")
seed_option = click.option(
    "--seed", type=click.IntRange(-(2**63), 2**64 - 1), default=0, metavar="S", help="cli.help.seed"
)
jobs_option = click.option("--jobs", "-j", default=1, metavar="N", help="cli.help.jobs")
cluster_option = click.option("--cluster", metavar="ADDRESS", help="cli.help.cluster")


def chosen_rules(name: str, settings: Iterable[str] = ()) -> HouseRules:
    """What `--rules` and `--option` come to, checked. `get_rules(*chosen_rules(...))` makes the rules."""
    preset, options = _preset_or_file(name)
    options |= dict(house_rules.read_setting(preset, setting) for setting in settings)
    get_rules(preset, options)
    return HouseRules(preset, options)


def _preset_or_file(name: str) -> HouseRules:
    if (preset := fold(name).strip()) in PRESETS:
        return HouseRules(preset, {})
    path = Path(name).expanduser()
    if not name or not (path.suffix or path.name != name or path.exists()):
        raise InputError("cli.error.no_rules", name=quoted(name), nearest=nearest(name, list(PRESETS)))
    with path.open("rb") as file, in_field(name):
        return house_rules.loads(file.read(house_rules.LARGEST_FILE + 1))
