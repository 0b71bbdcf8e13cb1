"""The queue for slow work."""

import asyncio
import threading
import time

import pytest

from zhaniao.app.limits import Rate
from zhaniao.app.refusals import TooMany
from zhaniao.app.work_queue import SLICE, TURN, WorkQueue
from zhaniao.server.threads import Threads


def test_a_slow_question_leaves_the_event_loop_free():
    async def scenario():
        begun, released = threading.Event(), threading.Event()

        def slow():
            begun.set()
            return released.wait(60)

        asking = asyncio.create_task(WorkQueue(Threads(), "questions", Rate(10, 0)).ask("a", slow))
        await asyncio.to_thread(begun.wait)
        released.set()
        return await asking

    assert asyncio.run(scenario())


def test_slow_questions_use_up_one_address_and_no_other():
    def slow():
        start = time.thread_time()
        while time.thread_time() - start < 5 * SLICE:
            pass

    async def scenario():
        queue = WorkQueue(Threads(), "questions", Rate(4, 0))
        await queue.ask("a", slow)
        with pytest.raises(TooMany):
            await queue.ask("a", lambda: 1)
        assert await queue.ask("b", lambda: 1) == 1

    asyncio.run(scenario())


def test_work_in_steps_lets_others_go_between_its_turns():
    done = []

    class Ticking(Threads):
        def processor_time(self):
            return len(done) * TURN

    async def scenario():
        queue = WorkQueue(Ticking(), "books", Rate(1000, 0))
        steps = (done.append(step) for step in range(4))
        await asyncio.gather(queue.ask_in_steps("a", steps), queue.ask("b", lambda: done.append("other")))

    asyncio.run(scenario())
    assert done == [0, "other", 1, 2, 3]
