"""What a double-click on the bundle runs. With arguments it is the `zhaniao` command."""

import multiprocessing
import os
import sys
from contextlib import suppress

PORTS = range(8000, 8020)


def free_port() -> int:
    """Always the same one if it can be, since browsers keep their seats by address."""
    from zhaniao.errors import InputError
    from zhaniao.server.network import listen

    for port in PORTS:
        with suppress(InputError), listen("127.0.0.1", port):
            return port
    return 0


def start() -> int:
    from zhaniao.cli import INTERRUPTED, main
    from zhaniao.cli.terminal import say

    if sys.platform == "linux":
        # PyInstaller has put the bundle's libraries first, and the browser would inherit them.
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    if sys.argv[1:]:
        return main()
    status = main(["--port", str(free_port())])
    if status not in (0, INTERRUPTED) and sys.stdin.isatty():
        # The window would close before anyone could read why.
        with suppress(EOFError, KeyboardInterrupt):
            input(say("host.install.press_enter"))
    return status


if __name__ == "__main__":
    multiprocessing.freeze_support()
    sys.exit(start())
