"""Help and usage errors in the user's language, which Typer's own cannot be.

A command's summary is `cli.commands.NAME`, and the `help` of each of its parameters is a locale key.
"""

from collections.abc import Iterable
from typing import Any

import typer
from typer.core import TyperCommand

from zhaniao.cli.terminal import console, language, say
from zhaniao.locales import LANGUAGES, area


class Command(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        shown: list[Any] = [parameter for parameter in self.params if not getattr(parameter, "hidden", False)]
        arguments = [parameter for parameter in shown if parameter.param_type_name == "argument"]
        options = [parameter for parameter in shown if parameter.param_type_name == "option"]
        places = [
            _place(argument) if argument.required else f"[{_place(argument)}]" for argument in arguments
        ]
        _heading(" ".join([ctx.command_path, *places]), say(f"cli.commands.{self.name}"))
        _section("arguments", [(_place(argument), _meaning(argument)) for argument in arguments])
        _section("options", [*((_flags(option), _meaning(option)) for option in options), *_common()])
        if self.name in area(language(), "cli")["examples"]:
            screen = console()
            screen.print(f"\n{say('cli.usage.examples')}", style="bold")
            for line in say(f"cli.examples.{self.name}").splitlines():
                screen.print(f"  {line}", soft_wrap=True)


def show_commands(names: Iterable[str]) -> None:
    _heading("zhaniao [COMMAND]", say("cli.about"))
    _section("commands", [(name, say(f"cli.commands.{name}")) for name in names])
    _section("options", [("--version", say("cli.help.version")), *_common()])


def usage_message(error: typer.TyperException, command: str) -> str:
    return f"{_fault(error)}\n{say('cli.usage.see_help', command=command)}"


def _fault(error: typer.TyperException) -> str:
    # Typer keeps the classes of these errors private, so they are told apart by what they carry.
    parameter, option = getattr(error, "param", None), getattr(error, "option_name", None)
    if parameter is not None:
        name = parameter.opts[0] if parameter.param_type_name == "option" else _place(parameter)
        kind = "missing" if not error.message else "not_whole" if "integer" in error.message else "bad_value"
        return say(f"cli.usage.{kind}", name=name, cause=error.message)
    if nearest := getattr(error, "possibilities", None):
        return say("cli.usage.no_option_but", name=option, nearest=nearest[0])
    if hasattr(error, "possibilities"):
        return say("cli.usage.no_option", name=option)
    if option is not None and "requires" in error.message:
        return say("cli.usage.no_value", name=option)
    return say("cli.usage.other", cause=error.format_message())


def _heading(usage: str, summary: str) -> None:
    screen = console()
    screen.print(say("cli.usage.line", usage=usage), style="bold")
    screen.print(f"\n{summary}")


def _section(title: str, rows: list[tuple[str, str]]) -> None:
    from rich.padding import Padding
    from rich.table import Column, Table

    if rows:
        table = Table.grid(Column(style="cyan", no_wrap=True), Column(overflow="fold"), padding=(0, 2))
        for row in rows:
            table.add_row(*row)
        console().print(f"\n{say(f'cli.usage.{title}')}", style="bold")
        console().print(Padding.indent(table, 2))


def _common() -> list[tuple[str, str]]:
    return [
        ("--lang LANG", say("cli.help.lang", valid=", ".join(LANGUAGES))),
        ("--help", say("cli.help.help")),
    ]


def _place(parameter: Any) -> str:
    return str(parameter.metavar or parameter.name.upper())


def _flags(option: Any) -> str:
    flags = ", ".join([*option.opts, *option.secondary_opts])
    return flags if option.is_flag else f"{flags} {_place(option)}"


def _meaning(parameter: Any) -> str:
    meaning, default = say(parameter.help) if parameter.help else "", parameter.default
    if type(default) in (int, float, str) and default != "":
        return say("cli.usage.default", meaning=meaning, default=default)
    return meaning
