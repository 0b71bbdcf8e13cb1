"""The `zhaniao` command."""

import sys
from collections.abc import Sequence
from typing import Final

INTERRUPTED: Final = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and give its exit status."""
    try:
        # Imported here, so that Ctrl-C during the start-up is as quiet as at any other time.
        from zhaniao.cli.dispatch import dispatch

        return dispatch(sys.argv[1:] if arguments is None else arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
