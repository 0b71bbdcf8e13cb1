"""Deleting one table or circle from the command line, whether or not servers are running."""

import time
from contextlib import ExitStack
from pathlib import Path
from typing import Final

from zhaniao.app import deletions
from zhaniao.errors import InputError
from zhaniao.server.store import database
from zhaniao.server.store.commands import read_file, write_once

_PATIENCE_SECONDS: Final = 60


def delete(folder: Path, url: str | None, target: deletions.Target) -> None:
    """Return once it is gone. On PostgreSQL the write itself takes a table from the server that has it."""
    with ExitStack() as stack:
        if url or _claim(folder, stack):
            write_once(folder, url, lambda data: deletions.delete(data, target))
            return
    write_once(folder, url, lambda data: deletions.request(data, target))
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while read_file(folder, lambda data: deletions.is_requested(data, target)):
        if time.monotonic() > deadline:
            raise InputError("host.delete.waiting")
        time.sleep(0.1)


def _claim(folder: Path, stack: ExitStack) -> bool:
    """Keep servers out of the folder until `stack` closes. False if one has it."""
    try:
        stack.enter_context(database.claimed(folder))
    except InputError:
        return False
    return True
