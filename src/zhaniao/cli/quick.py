"""A faster start for the commands that people run once for each hand."""

from typing import Any, get_type_hints

import msgspec

from zhaniao.cli.usage import Command


class QuickCommand(Command):
    """A command whose parameters are all optional, and plain strings, numbers and flags.

    Typer converts values with Pydantic, which takes a third of the start-up to import. msgspec is loaded already,
    so it converts a well-formed line; anything else is left to Typer, which says what is wrong.
    """

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        given, extra, _ = self.make_parser(ctx).parse_args(list(args))
        kinds = get_type_hints(self.callback)
        if extra or not given.keys() <= kinds.keys():
            return super().parse_args(ctx, args)
        try:
            typed = {
                name: msgspec.convert(value, kinds[name], strict=False)
                for name, value in given.items()
                if value not in (None, ())
            }
        except msgspec.ValidationError:
            return super().parse_args(ctx, args)
        ctx.params = {parameter.name: parameter.default for parameter in self.params} | typed
        return []
