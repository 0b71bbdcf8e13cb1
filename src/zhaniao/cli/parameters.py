"""The parameters that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from zhaniao.errors import InputError
from zhaniao.notation import fold, quoted
from zhaniao.queries import house_rules
from zhaniao.queries.house_rules import HouseRules
from zhaniao.queries.request import in_field
from zhaniao.rules import PRESETS, get_rules
from zhaniao.rules.options import nearest

RulesName = Annotated[str, typer.Option("--rules", "-r", metavar="R", help="cli.help.rules")]
Settings = Annotated[
    list[str] | None, typer.Option("--option", "-o", metavar="KEY=VALUE", help="cli.help.option")
]
AsJson = Annotated[bool, typer.Option("--json", help="cli.help.json")]
Seed = Annotated[int, typer.Option("--seed", metavar="S", min=-(2**63), max=2**64 - 1, help="cli.help.seed")]
Jobs = Annotated[int, typer.Option("--jobs", "-j", metavar="N", help="cli.help.jobs")]
ClusterAddress = Annotated[str | None, typer.Option("--cluster", metavar="ADDRESS", help="cli.help.cluster")]


def chosen_rules(name: str, settings: list[str] | None = None) -> HouseRules:
    """What `--rules` and `--option` come to, checked. `get_rules(*chosen_rules(...))` makes the rules."""
    preset, options = _preset_or_file(name)
    options |= dict(house_rules.read_setting(preset, setting) for setting in settings or ())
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
