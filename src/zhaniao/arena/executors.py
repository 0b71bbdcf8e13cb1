"""Where long work runs: in this process, in local processes, or on a Dask cluster.

All three give results in the order of the tasks, and keep only a few tasks in flight, so that the outcome
does not depend on which is used and memory does not grow with the length of a run. Functions, tasks and
results must pickle.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing.synchronize import Barrier
from typing import Final, Protocol, TypeVar

from zhaniao.errors import InputError

Task = TypeVar("Task")
Result = TypeVar("Result")

TASKS_PER_WORKER: Final = 4
"""Enough in flight that no worker idles while the oldest task, whose result comes next, still runs."""


class Executor(Protocol):
    def map(self, function: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """Apply `function` as the built-in `map` does: lazily, in order, and raising what it raises."""

    def prepare(self, function: Callable[[], object]) -> None:
        """Call `function` in every worker and wait for them all, to load or compile before a clock starts."""


def in_order(
    submit: Callable[[Task], Future[Result]], tasks: Iterable[Task], workers: int
) -> Iterator[Result]:
    flying: deque[Future[Result]] = deque()
    for task in tasks:
        flying.append(submit(task))
        if len(flying) >= TASKS_PER_WORKER * workers:
            yield flying.popleft().result()
    while flying:
        yield flying.popleft().result()


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Put off Ctrl-C until the block is done, so that what it changes is left whole."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    held: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, frame: held.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
    if held:
        signal.raise_signal(signal.SIGINT)


class InProcess:
    def map(self, function: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        return map(function, tasks)

    def prepare(self, function: Callable[[], object]) -> None:
        function()


class LocalProcesses:
    def __init__(self, pool: ProcessPoolExecutor, jobs: int) -> None:
        self._pool = pool
        self._jobs = jobs

    def map(self, function: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        def submit(task: Task) -> Future[Result]:
            # The pool starts its processes from within `submit`.
            with _children_deaf():
                return self._pool.submit(function, task)

        try:
            yield from in_order(submit, tasks, self._jobs)
        except BrokenProcessPool:
            raise InputError("arena.worker_died") from None

    def prepare(self, function: Callable[[], object]) -> None:
        deque(self.map(_call_and_meet, [function] * self._jobs), maxlen=0)


@contextmanager
def local_processes(jobs: int) -> Iterator[Executor]:
    # Forking is unsafe beside a progress bar's thread, and not to be had on Windows.
    context = multiprocessing.get_context("spawn")
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (context.Barrier(jobs),))
    try:
        yield LocalProcesses(pool, jobs)
    finally:
        with interrupts_held():
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            pool.shutdown()


@contextmanager
def _children_deaf() -> Iterator[None]:
    """Block Ctrl-C in processes started within: one that is still importing would print a traceback."""
    if sys.platform == "win32":
        yield
    else:
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)


_meeting: Barrier


def _start_worker(meeting: Barrier) -> None:
    global _meeting
    _meeting = meeting
    sys.stdout = sys.stderr  # what a bot prints must not mix with the results
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _call_and_meet(function: Callable[[], object]) -> None:
    """Call `function` and wait for the other workers, so that a quick one does not take two of these tasks."""
    try:
        function()
    finally:
        _meeting.wait()
