import asyncio
import threading
from contextlib import closing

from zhaniao.server.threads import Threads


def test_a_hint_does_not_begin_while_the_event_loop_is_busy():
    first, second = threading.Event(), threading.Event()

    async def main(threads):
        jobs = [asyncio.create_task(threads.run("waits", began.set)) for began in (first, second)]
        await asyncio.sleep(0)
        # These two waits hold the loop.
        assert first.wait(60)
        assert not second.wait(0.1)
        await asyncio.gather(*jobs)
        assert second.is_set()

    with closing(Threads()) as threads:
        asyncio.run(main(threads))
