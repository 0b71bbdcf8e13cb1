"""What keeps a busy server quick, apart from time itself, which the benchmarks measure."""

import asyncio
import gc
import threading
import weakref
from contextlib import closing

from tests.server.clients import host, play_hand
from tests.server.running import eventually
from tests.server.scenes import script
from zhaniao.app.live import aids
from zhaniao.server.store.batches import Batches


def test_a_hand_leaves_memory_with_the_next_deal_and_no_collection(server):
    me = host(server, solo=True)
    me.until(lambda me: me.prompt)
    room = server.services.app.rooms.live[me.code.partition(".")[0]]
    first = weakref.ref(room._commits.hand)
    gc.disable()
    try:
        play_hand([me], lambda prompt: prompt["offers"][-1])
        me.do("ready").until(lambda me: me.info["number"] == 2)
        eventually(lambda: first() is None)
    finally:
        gc.enable()


def test_the_event_loop_turns_while_waits_are_valued(server, monkeypatch):
    valued, turned = aids._valued, []

    def watched(*given):
        for wait in valued(*given):
            turned.append(False)
            asyncio.get_running_loop().call_soon(turned.__setitem__, len(turned) - 1, True)
            yield wait
            assert turned[-1]

    monkeypatch.setattr(aids, "_SLICE", 0)
    monkeypatch.setattr(aids, "_valued", watched)
    script(server, ["234m567p789s11z35s"], "2z", {}, "suanfan")
    host(server, "suanfan", solo=True).until(lambda me: me.hints and me.hints["discards"])
    assert len(turned) >= 2


def test_commits_go_on_while_the_event_loop_is_busy():
    began, may_end = threading.Event(), threading.Event()
    second = threading.Event()

    def commit(batch):
        began.set()
        assert may_end.wait(60)
        return [work() for work in batch]

    async def main(batches):
        jobs = [asyncio.create_task(batches.run(lambda: 1))]
        await asyncio.to_thread(began.wait)
        jobs.append(asyncio.create_task(batches.run(second.set)))
        await asyncio.sleep(0)
        may_end.set()
        assert second.wait(60)  # This holds the loop.
        assert await asyncio.gather(*jobs) == [1, None]

    with closing(Batches(commit)) as batches:
        asyncio.run(main(batches))
