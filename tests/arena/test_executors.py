import multiprocessing
import os
import signal
from functools import partial
from itertools import count, islice
from math import isqrt

import pytest

from zhaniao.arena.executors import TASKS_PER_WORKER, interrupts_held
from zhaniao.arena.runs import open_executor
from zhaniao.errors import InputError


@pytest.mark.parametrize("jobs", [1, 2])
def test_results_come_in_order_and_few_tasks_are_in_flight(jobs):
    tasks = count()
    with open_executor(jobs) as executor:
        executor.prepare(os.getpid)
        assert list(islice(executor.map(isqrt, tasks), 50)) == [isqrt(number) for number in range(50)]
        assert next(tasks) <= 50 + TASKS_PER_WORKER * jobs
        with pytest.raises(ValueError, match="negative"):
            list(executor.map(isqrt, [4, -1]))
        with pytest.raises(ValueError, match="negative"):
            executor.prepare(partial(isqrt, -1))
    assert multiprocessing.active_children() == []


def test_a_worker_that_dies_is_reported():
    with open_executor(2) as executor, pytest.raises(InputError, match="died"):
        list(executor.map(os._exit, [1]))


def test_no_jobs_is_refused():
    with pytest.raises(InputError, match="jobs"):
        open_executor(0)


def test_a_held_interrupt_comes_after_the_block():
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    steps = []
    try:
        with pytest.raises(KeyboardInterrupt), interrupts_held():
            signal.raise_signal(signal.SIGINT)
            steps.append("finished")
    finally:
        signal.signal(signal.SIGINT, handler)
    assert steps == ["finished"]
