"""A long run in batches: timed without its start-up, and whole whenever it is interrupted."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from time import perf_counter
from typing import Final, NamedTuple, TypeVar

from zhaniao.arena.executors import Executor, InProcess, interrupts_held, local_processes
from zhaniao.arena.play import Series
from zhaniao.errors import InputError

Result = TypeVar("Result")
Progress = Callable[[int], object]
"""Told how many more hands are finished."""

MOST_HANDS: Final = 10**9
MOST_JOBS: Final = 256
_LARGEST_BATCH: Final = 25
_FEWEST_BATCHES: Final = 40


class Run(NamedTuple):
    seconds: float
    interrupted: bool


def check_hands(hands: int) -> None:
    if not 1 <= hands <= MOST_HANDS:
        raise InputError("arena.hands", most=MOST_HANDS)


def open_executor(jobs: int = 1, cluster: str | None = None) -> AbstractContextManager[Executor]:
    """Open `jobs` local processes, or the Dask scheduler at `cluster`. On exit, unfinished tasks are dropped."""
    if not 1 <= jobs <= MOST_JOBS:
        raise InputError("arena.jobs", most=MOST_JOBS)
    if cluster:
        try:
            from zhaniao.arena.cluster import connect
        except ModuleNotFoundError:
            raise InputError("arena.cluster.not_installed") from None
        return connect(cluster)
    return nullcontext(InProcess()) if jobs == 1 else local_processes(jobs)


def run_batches(
    executor: Executor,
    series: Series,
    walls: int,
    play: Callable[[Series, range], Result],
    collect: Callable[[Result], None],
) -> Run:
    """Play the walls numbered from 1, and collect the results in order.

    Ctrl-C ends the run with the walls up to some number collected. If there are none yet, it is raised.
    """
    size = max(1, min(_LARGEST_BATCH, walls // _FEWEST_BATCHES))
    batches = (range(first, min(first + size, walls + 1)) for first in range(1, walls + 1, size))
    executor.prepare(series.warm_up)
    start, seconds = perf_counter(), None
    try:
        for result in executor.map(partial(play, series), batches):
            with interrupts_held():
                collect(result)
                seconds = perf_counter() - start
    except KeyboardInterrupt:
        if seconds is None:
            raise
        return Run(seconds, interrupted=True)
    return Run(perf_counter() - start, interrupted=False)
