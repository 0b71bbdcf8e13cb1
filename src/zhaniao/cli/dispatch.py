"""From the arguments to a command. Only the one that is asked for is imported, so that each starts quickly."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Final

import click
from click.exceptions import Exit

from zhaniao.cli import terminal
from zhaniao.cli.usage import show_commands, usage_message
from zhaniao.errors import InputError
from zhaniao.names import Names
from zhaniao.notation import quoted
from zhaniao.version import __version__

COMMANDS: Final = {
    "serve": "serve",
    "score": "hands",
    "waits": "hands",
    "opening": "hands",
    "advise": "advise",
    "rules": "rules",
    "simulate": "runs",
    "duel": "runs",
    "dataset": "runs",
    "train": "train",
    "verify": "verify",
    "review": "review",
    "backup": "data",
    "restore": "data",
    "clear": "data",
    "delete": "data",
    "keeper": "keeper",
}
"""Each command has its own name in one of the modules of `commands`."""

FAILED: Final = 1
MISUSED: Final = 2


def dispatch(arguments: Sequence[str]) -> int:
    """Run the command that is asked for, and return its exit status. Any error is told in a sentence."""
    try:
        status = _route(terminal.set_up(arguments))
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    except Exception as error:
        if os.environ.get("ZHANIAO_DEBUG"):
            raise
        terminal.complain(terminal.explained(error))
        return FAILED
    return status


def _route(arguments: list[str]) -> int:
    match arguments:
        case ["--version" | "-V", *_]:
            print(f"zhaniao {__version__}")
            return 0
        case ["help", name, *_] if name not in ("help", "--help", "-h"):
            return _run(name, ["--help"])
        case ["help" | "--help" | "-h", *_]:
            show_commands(COMMANDS)
            return 0
        case [name, *rest] if not name.startswith("-"):
            return _run(name, rest)
    return _run("serve", arguments)


def _run(name: str, arguments: list[str]) -> int:
    if name not in COMMANDS:
        error = InputError("cli.usage.no_command", name=quoted(name), **Names.of(COMMANDS).hint(name))
        terminal.complain(terminal.explained(error))
        return MISUSED
    command: click.Command = getattr(import_module(f"zhaniao.cli.commands.{COMMANDS[name]}"), name)
    try:
        with command.make_context(f"zhaniao {name}", arguments) as context:
            command.invoke(context)
    except click.UsageError as error:
        terminal.complain(usage_message(error, command))
        return MISUSED
    except Exit as end:
        return end.exit_code
    return 0
