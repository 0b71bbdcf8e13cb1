"""`rules`: the presets, and each option with its meaning."""

import click
from rich.padding import Padding
from rich.text import Text

from zhaniao.cli.parameters import chosen_rules, json_option, settings_option
from zhaniao.cli.terminal import console, say, write_json
from zhaniao.cli.usage import command
from zhaniao.engine.rules import Rules
from zhaniao.queries import house_rules
from zhaniao.rules import DEFAULT_PRESET, FAMILIES, PRESETS, get_rules, idle_options, option_table, resolved
from zhaniao.rules.options import Option


@command
@click.argument("name", required=False, metavar="PRESET", help="cli.help.preset")
@settings_option
@json_option
@click.option("--toml", "as_toml", is_flag=True, help="cli.help.toml")
def rules(name: str | None, settings: tuple[str, ...], as_json: bool, as_toml: bool) -> None:
    if name is None and not settings and not as_toml:
        (_write_all if as_json else _show_all)()
        return
    preset, options = chosen_rules(DEFAULT_PRESET if name is None else name, settings)
    chosen = get_rules(preset, options)
    if as_toml:
        print(house_rules.dumps(preset, resolved(chosen)), end="")
    elif as_json:
        write_json(_described(preset, chosen) | {"meanings": _meanings(chosen), "idle": idle_options(chosen)})
    else:
        _show_preset(preset)
        _show_options(chosen)


def _described(preset: str, chosen: Rules) -> dict[str, object]:
    return {
        "rules": preset,
        "family": chosen.family,
        "name": say(f"terms.preset.{preset}"),
        "meaning": say(f"terms.preset_help.{preset}"),
        "options": resolved(chosen),
    }


def _meanings(chosen: Rules) -> dict[str, object]:
    return {
        key: {
            "name": say(f"options.{chosen.family}.{key}.name"),
            "meaning": say(f"options.{chosen.family}.{key}.help"),
            "choices": option.choices,
            "span": option.span,
            "several": option.several,
        }
        for key, option in option_table(chosen).items()
    }


def _write_all() -> None:
    presets = {preset: _described(preset, get_rules(preset)) for preset in PRESETS}
    write_json(
        {"presets": presets, "meanings": {family: _meanings(get_rules(family)) for family in FAMILIES}}
    )


def _show_all() -> None:
    screen = console()
    for family in FAMILIES:
        screen.print(say("cli.rules.options_of", preset=family), style="bold underline")
        _show_options(get_rules(family))
        screen.line()
    # Last, so that they are what stays on the screen.
    screen.print(say("cli.rules.presets"), style="bold underline")
    for preset in PRESETS:
        _show_preset(preset)
    screen.print(f"\n{say('cli.rules.hint')}")


def _show_preset(preset: str) -> None:
    console().print(Text.assemble((preset, "bold cyan"), "  ", (say(f"terms.preset.{preset}"), "bold")))
    console().print(Padding.indent(say(f"terms.preset_help.{preset}"), 4))


def _show_options(chosen: Rules) -> None:
    screen, values, idle = console(), resolved(chosen), idle_options(chosen)
    for key, option in option_table(chosen).items():
        screen.print(Text.assemble("\n", (key, "bold cyan"), f" = {house_rules.written(values[key])}"))
        lines = Text.assemble(
            (say(f"options.{chosen.family}.{key}.name"), "bold"),
            "  ",
            say(f"options.{chosen.family}.{key}.help"),
        )
        lines.append(f"\n{_takes(option)}", "dim")
        if key in idle:
            lines.append("\n" + say("cli.rules.idle", options=", ".join(idle[key])), "dim")
        screen.print(Padding.indent(lines, 4))


def _takes(option: Option) -> str:
    values = [house_rules.written(choice) for choice in option.choices]
    if option.span:
        values.append("{}–{}".format(*option.span))
    return say("cli.rules.any_of" if option.several else "cli.rules.one_of", values=", ".join(values))
