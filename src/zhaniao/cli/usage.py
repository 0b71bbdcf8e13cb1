"""Help and usage errors in the user's language, which Click's own cannot be.

A command's summary is `cli.commands.NAME`, and the `help` of each of its parameters is a locale key.
"""

from collections.abc import Iterable

import click

from zhaniao.cli.terminal import console, language, say
from zhaniao.locales import LANGUAGES, area
from zhaniao.notation import quoted


class _ExtraArguments(click.UsageError):
    """Raised for arguments that were left over, which are its message."""


class Command(click.Command):
    # Click's own error for them has nothing but its English words to be known by.
    allow_extra_args = True

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if extra := super().parse_args(ctx, args):
            raise _ExtraArguments(" ".join(extra))
        return extra

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        arguments = [parameter for parameter in self.params if isinstance(parameter, click.Argument)]
        options = [parameter for parameter in self.params if isinstance(parameter, click.Option)]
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


command = click.command(cls=Command, context_settings={"help_option_names": ["--help", "-h"]})
"""Makes a function a command."""


def show_commands(names: Iterable[str]) -> None:
    _heading("zhaniao [COMMAND]", say("cli.about"))
    _section("commands", [(name, say(f"cli.commands.{name}")) for name in names])
    _section("options", [("--version", say("cli.help.version")), *_common()])


def usage_message(error: click.UsageError, misused: click.Command) -> str:
    return f"{_fault(error, misused)}\n{say('cli.usage.see_help', command=misused.name)}"


def _fault(error: click.UsageError, misused: click.Command) -> str:
    match error:
        case _ExtraArguments():
            return say("cli.usage.extra", words=quoted(error.message))
        case click.NoSuchOption(option_name=name, possibilities=[nearest, *_]):
            return say("cli.usage.no_option_but", name=name, nearest=nearest)
        case click.NoSuchOption(option_name=name):
            return say("cli.usage.no_option", name=name)
        case click.BadOptionUsage(option_name=name):
            flag = any(name in p.opts and isinstance(p, click.Option) and p.is_flag for p in misused.params)
            return say("cli.usage.takes_no_value" if flag else "cli.usage.no_value", name=name)
        case click.MissingParameter(param=click.Parameter() as parameter):
            return say("cli.usage.missing", name=_name(parameter))
        case click.BadParameter(param=click.Parameter(type=click.IntRange(min=low, max=high)) as parameter):
            return say("cli.usage.not_within", name=_name(parameter), low=low, high=high)
        case click.BadParameter(param=click.Parameter(type=click.INT) as parameter):
            return say("cli.usage.not_whole", name=_name(parameter))
        case click.BadParameter(param=click.Parameter(type=click.Choice(choices=choices)) as parameter):
            return say("cli.usage.not_among", name=_name(parameter), valid=", ".join(choices))
        case click.BadParameter(param=click.Parameter() as parameter):
            kind = "no_seat" if parameter.metavar == "SEAT" else "bad_value"
            return say(f"cli.usage.{kind}", name=_name(parameter))
    return error.format_message()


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


def _name(parameter: click.Parameter) -> str:
    return parameter.opts[0] if isinstance(parameter, click.Option) else _place(parameter)


def _place(parameter: click.Parameter) -> str:
    return parameter.metavar or str(parameter.name).upper()


def _flags(option: click.Option) -> str:
    flags = ", ".join([*option.opts, *option.secondary_opts])
    return flags if option.is_flag else f"{flags} {_place(option)}"


def _meaning(parameter: click.Option | click.Argument) -> str:
    meaning, default = say(parameter.help) if parameter.help else "", parameter.default
    if type(default) in (int, float, str) and default != "":
        return say("cli.usage.default", meaning=meaning, default=default)
    return meaning
