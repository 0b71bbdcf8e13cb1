"""Runs `zhaniao ARGUMENTS` in a new process for each line that it reads, having imported the code once.

A process inherits only code and the bots' tables. It opens, checks and recovers its data folder as any start does.
"""

import gc
import os
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from zhaniao.app.roster import load_bot
from zhaniao.bots.levels import LEVELS
from zhaniao.cli import main
from zhaniao.server.config import Config
from zhaniao.server.hosting import Server


def import_everything():
    """The server's libraries import much of themselves only when they are used."""
    for module in ("zhaniao.cli.dispatch", "zhaniao.cli.commands.serve", "uvloop"):
        import_module(module)
    if "--database" in sys.argv:
        import_module("zhaniao.server.store.postgres.servers")
    with TemporaryDirectory() as folder:
        server = Server(Config(Path(folder)))
        server.config.load()
        server.services.store.close()
    for name in LEVELS.values():
        load_bot(name)


if __name__ == "__main__":
    import_everything()
    gc.freeze()
    for _ in sys.stdin:
        if os.fork() == 0:
            print(os.getpid(), flush=True)
            os._exit(main())
        os.wait()
        print("ended", flush=True)
