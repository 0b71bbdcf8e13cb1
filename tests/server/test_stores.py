"""What every `Store` does: SQLite's, PostgreSQL's and the phone's."""

import asyncio
import time
from contextlib import closing

import pytest

from tests.offline.device import Database, in_a_loop
from zhaniao.offline.store import BrowserStore
from zhaniao.server.store.sqlite import SqliteStore


class Stores:
    """Opens one store again and again, as a restart would."""

    def __init__(self, open_store):
        self._open, self._store = open_store, None

    def open(self):
        self.close()
        self._store = self._open()
        return self._store

    def close(self):
        getattr(self._store, "close", lambda: None)()


@pytest.fixture(params=["sqlite", "postgres", "phone"])
def stores(request, tmp_path):
    def opened():
        if url:
            from zhaniao.server.store.postgres.store import PostgresStore

            return PostgresStore(url)
        return SqliteStore(tmp_path) if request.param == "sqlite" else BrowserStore(browser, pytest.fail)

    browser = Database()
    url = request.getfixturevalue("database") if request.param == "postgres" else None
    with closing(Stores(opened)) as found:
        yield found


def everything(data):
    groups = sorted(data.groups("c"))
    assert data.count("c") == len(groups)
    return {group: list(data.values("c", group).items()) for group in groups}


def fill(data):
    for group, key in ("gb", "ga", "gc", "ha", "ia", "ib"):
        data.put("c", group, key, key.encode())
    data.put("other", "g", "z", b"z")


@in_a_loop
async def test_a_transaction_sees_its_own_changes_which_outlast_a_restart(stores):
    def change(data):
        data.delete("c", "g", "c")
        data.put("c", "g", "b", b"new")
        data.delete("c", "h", "a")
        data.delete("c", "i")
        data.put("c", "i", "b", b"again")
        data.put("c", "j", "", b"")
        data.put("c", "k", "", b"")
        data.delete("c", "k")
        assert [data.get("c", *place) for place in ("ga", "gb", "gc", "ia", "j")] == [
            b"a",
            b"new",
            None,
            None,
            b"",
        ]
        assert data.saved_at("c", "h") == 0 < data.saved_at("c", "j")
        return everything(data)

    store, began = stores.open(), time.time()
    await store.write(fill)
    changed = {"g": [("a", b"a"), ("b", b"new")], "i": [("b", b"again")], "j": [("", b"")]}
    assert await store.write(change) == changed
    store = stores.open()
    assert await store.read(everything) == changed
    assert began <= await store.read(lambda data: data.saved_at("c", "g")) <= time.time()
    assert await store.read(lambda data: data.get("other", "g", "z")) == b"z"


@in_a_loop
async def test_a_failure_undoes_all_its_own_work_and_none_of_those_committed_with_it(stores):
    def add(data, group):
        data.put("c", group, "", b"")
        if group == "bad":
            data.delete("c", "first")
            raise KeyError(group)
        return group

    store = stores.open()
    writes = (store.write(add, group) for group in ("first", "bad", "last"))
    first, bad, last = await asyncio.gather(*writes, return_exceptions=True)
    assert (first, type(bad), last) == ("first", KeyError, "last")
    assert list(await store.read(everything)) == ["first", "last"]


@in_a_loop
async def test_writes_made_at_once_each_see_the_one_before(stores):
    def count(data):
        number = int(data.get("c", "n") or 0) + 1
        data.put("c", "n", "", b"%d" % number)
        return number

    store = stores.open()
    assert sorted(await asyncio.gather(*(store.write(count) for _ in range(50)))) == [*range(1, 51)]


@in_a_loop
async def test_any_text_is_an_address_any_bytes_a_value_and_keys_sort_by_code_point(stores):
    keys = sorted(["", " ", "B", "a", "10", "9", "é", "万", "🀄", "'); DROP TABLE entries; --", '"\\%s{}$1'])
    values = {key: bytes(range(256)) * 2_000 + key.encode() for key in keys}

    def put(data):
        for key in reversed(keys):
            data.put("c", keys[2], key, values[key])

    store = stores.open()
    await store.write(put)
    assert await store.read(everything) == {keys[2]: list(values.items())}
    assert await store.read(lambda data: (data.get("c", "\0"), data.values("c", "a\0"))) == (None, {})
