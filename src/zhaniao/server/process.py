"""What a server does to a process that is its alone: tune it, keep its machine awake, and end it on time."""

import asyncio
import gc
import itertools
import logging
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from zhaniao.bots.program import end_programs

_OPEN_FILES: Final = 10_240
_LAST_SECONDS: Final = 1.2
_SECONDS_BETWEEN_LOOKS: Final = 10.0
_SECONDS_BETWEEN_COLLECTIONS: Final = 0.1
_COLLECTIONS_TO_A_FULL_ONE: Final = 6_000


def tune() -> None:
    # A thread that is at work hands the interpreter back after this long, which a move pays many times.
    sys.setswitchinterval(0.0002)
    if sys.platform != "win32":
        import resource

        # Each socket is an open file, and the usual allowance is 256 or 1,024.
        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(most, _OPEN_FILES)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


async def collect_garbage() -> None:
    """Collect garbage by the clock, for ever.

    A collection stops every table. So new objects are looked at once, while they are few, and the rest seldom.
    Python's own count would let thousands gather, since play frees as many objects as it makes.
    """
    gc.disable()
    for turn in itertools.count(1):
        await asyncio.sleep(_SECONDS_BETWEEN_COLLECTIONS)
        gc.collect(1 if turn % _COLLECTIONS_TO_A_FULL_ONE else 2)


def settle() -> None:
    """Leave what has been loaded out of all later collections, since it is there to stay."""
    gc.freeze()


def end_after(stopping: threading.Event) -> None:
    """End the process soon after `stopping`, even in a compile or a review. All that was acknowledged is stored."""
    stopping.wait()
    time.sleep(_LAST_SECONDS)
    # Leaving this way skips `atexit`, and a bot that hangs would run on.
    end_programs()
    os._exit(0)


def keep_awake(in_use: Callable[[], bool], stopping: threading.Event) -> None:
    """Keep a laptop from sleeping while people play. Windows grants that to a thread, so this needs its own."""
    while not stopping.wait(_SECONDS_BETWEEN_LOOKS):
        if in_use():
            from wakepy import keep

            # A machine with no desktop has no way to be kept awake, and no need to be.
            logging.getLogger("wakepy").setLevel(logging.ERROR)
            with keep.running(on_fail="pass"):
                while in_use() and not stopping.wait(_SECONDS_BETWEEN_LOOKS):
                    pass
