import asyncio
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from tests.offline.device import BOOK_PATH, Database, Tab, in_a_loop
from zhaniao.offline.operations import ABANDONED
from zhaniao.offline.store import BrowserStore
from zhaniao.offline.workers import InlineWorkers

WITHOUT_A_SERVER = """
import asyncio, sys, _thread
from zhaniao.offline.workers import EXPERT, LEFT_OUT

for name in (*LEFT_OUT, *EXPERT, "litestar", "numba", "numpy", "sqlalchemy", "sqlite3", "uvicorn"):
    sys.modules[name] = None
import threading
threading.Thread.start = _thread.start_new_thread = None
from tests.offline.device import Tab

async def main():
    tab = await Tab().new_book()
    await tab.win(1)
    assert await tab.totals() == [0, 1, 0, -1]
    assert (await tab.ask("POST", "/api/score", {"hand": "1112223334446m", "win": "6m"}))["big"] == 2
    assert len(await tab.ask("GET", "/api/manual")) > 2
    for preset, level in (("changsha", "novice"), ("suanfan", "veteran")):
        seat = await tab.sit(preset=preset, level=level)
        seat.send("autopilot", on=True)
        await seat.until(lambda: seat.room["stage"] != "playing")
        assert not seat.problems
    refusal = await tab.ask("POST", "/api/advise", {"hand": "1112223334446m", "win": "8p"})
    assert refusal["key"] == "phone.needs_server", refusal

asyncio.run(main())
"""


def test_rooms_books_queries_and_the_manual_need_no_server_threads_numpy_or_numba():
    done = subprocess.run(
        [sys.executable, "-c", WITHOUT_A_SERVER],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    # A bot that fails is only logged.
    assert (done.returncode, done.stderr) == (0, "")


@in_a_loop
async def test_a_transaction_sees_its_own_changes_and_a_failed_one_leaves_none():
    database = Database()
    store = BrowserStore(database, pytest.fail)

    def fill(data):
        for group, key in ("gb", "ga", "gc", "ha"):
            data.put("c", group, key, key.encode())
        data.delete("c", "g", "c")
        return list(data.values("c", "g")), data.count("c")

    def fail(data):
        data.delete("c", "g")
        raise KeyError

    assert await store.write(fill) == (["a", "b"], 2)
    with pytest.raises(KeyError):
        await store.write(fail)
    await store.write(lambda data: data.delete("c", "h"))
    for reader in (store, BrowserStore(database, pytest.fail)):
        found = await reader.read(
            lambda data: (data.groups("c"), data.values("c", "g"), data.saved_at("c", "h"))
        )
        assert found == (["g"], {"a": b"a", "b": b"b"}, 0)


@in_a_loop
async def test_a_save_is_confirmed_only_once_the_database_has_it():
    tab = await Tab().new_book()
    tab.database.disk_free.clear()
    saving = asyncio.create_task(tab.win(1))
    for _ in range(200):
        await asyncio.sleep(0)
    assert not saving.done()
    tab.database.disk_free.set()
    assert (await saving)["sheet"]["totals"] == await Tab(tab.database).totals() == [0, 1, 0, -1]


@in_a_loop
async def test_full_storage_refuses_a_save_and_a_move_and_loses_nothing():
    tab = await Tab().new_book()
    seat = await tab.sit()
    await seat.asked()
    tab.database.refusal = "full"
    assert (await tab.win(1))["key"] == "phone.store.full"
    assert await tab.totals() == [0, 0, 0, 0]
    seat.answer()
    await seat.until(lambda: seat.problems)
    assert seat.problems == ["phone.store.full"]
    seat.answered = tab.database.refusal = None
    assert (await seat.play_hand()).room["stage"] == "between"


@in_a_loop
async def test_a_browser_that_stores_nothing_still_scores():
    tab = Tab()
    tab.database.refusal = "refused"
    assert (await tab.ask("POST", "/api/tables", {"solo": True}))["key"] == "phone.store.refused"
    assert (await tab.ask("POST", "/api/score", {"hand": "1112223334446m", "win": "6m"}))["win"]


@in_a_loop
async def test_two_tabs_that_save_at_once_both_count():
    first = await Tab().new_book()
    second = Tab(first.database)
    await second.totals()
    await asyncio.gather(first.win(1), second.win(2))
    assert await first.totals() == await second.totals() == [0, 1, 1, -2]
    assert (await first.reply("GET", f"{BOOK_PATH}/csv"))["fileName"] == "周末.csv"


@in_a_loop
async def test_a_tab_that_is_behind_cannot_move_and_finds_the_hand_as_the_other_left_it():
    first = Tab()
    behind = await first.sit()
    await behind.asked()
    ahead = await Tab(first.database).sit(behind.key)
    await ahead.move()
    behind.answer(0)
    await behind.until(lambda: behind.ended)
    assert behind.problems == []
    assert (await first.sit(behind.key)).events == ahead.events != behind.events


@in_a_loop
async def test_a_hand_holds_up_a_new_version_until_it_ends_or_is_abandoned_or_removed(monkeypatch):
    tab = Tab()
    seat = await tab.sit()
    codes = [seat.key["code"].partition(".")[0]]
    assert await tab.ask("POST", "/api/phone/playing", codes) is True
    assert await tab.ask("POST", "/api/phone/playing", []) is False
    with monkeypatch.context() as patched:
        patched.setattr(time, "time", lambda later=time.time() + ABANDONED + 60: later)  # noqa: B008
        assert await tab.ask("POST", "/api/phone/playing", codes) is False
    await seat.play_hand()
    assert await tab.ask("POST", "/api/phone/playing", codes) is False


@in_a_loop
async def test_a_short_request_is_answered_between_two_pieces_of_the_coachs_work():
    pieces = []

    async def review():
        for piece in range(30):
            await InlineWorkers().run("coach", partial(pieces.append, piece))

    reviewing = asyncio.create_task(review())
    for _step in range(20):
        await InlineWorkers().run("questions", list)
    assert len(pieces) < 15
    reviewing.cancel()
