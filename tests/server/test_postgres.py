"""The store on PostgreSQL, as several servers use it, and the commands that keep its data."""

import asyncio
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.script import ScriptDirectory

from tests.offline.device import in_a_loop
from tests.server.clients import Client
from tests.server.running import Running
from tests.server.scenes import between_hands, in_a_claim
from tests.server.several import Relay
from zhaniao.app.refusals import Damaged, NotSaved
from zhaniao.cli import main
from zhaniao.server.store.database import FILE_NAME, MIGRATIONS

pytest.importorskip("psycopg", reason="Tests of several servers need the postgres extra.")

from zhaniao.server.store.postgres import schema
from zhaniao.server.store.postgres.store import MaybeSaved, PostgresStore, Superseded


@pytest.fixture
def pair(database):
    with closing(PostgresStore(database)) as one, closing(PostgresStore(database)) as other:
        yield one, other


@pytest.fixture
def run(tmp_path, capsys):
    """Runs a command, and gives its status and all that it printed."""

    def ran(*arguments, data=tmp_path / "data"):
        status = main([*map(str, arguments), "--lang", "en", "--data", str(data)])
        return status, "".join(capsys.readouterr())

    return ran


def put(data, group, value=b""):
    data.put("c", group, "", value)


def entries(file):
    with closing(sqlite3.connect(file)) as connection:
        return sorted(connection.execute("SELECT * FROM entries"))


def test_the_declared_revision_is_the_latest_migration():
    assert ScriptDirectory(MIGRATIONS, version_locations=[schema.MIGRATIONS]).get_heads() == [schema.REVISION]


def test_of_servers_that_start_together_one_migrates_and_none_fails(postgres, database):
    """The first is played by a connection, since Alembic is not made for threads."""
    with postgres.connect() as first, ThreadPoolExecutor(1) as threads:
        with first.transaction():
            first.execute("SELECT pg_advisory_xact_lock(%s)", [schema.IN_USE + 1])
            second = threads.submit(schema.prepare, database)
            while not first.execute("SELECT FROM pg_locks WHERE NOT granted").rowcount:
                assert not second.done()
            first.execute(f"CREATE TABLE alembic_version AS SELECT '{schema.REVISION}' AS version_num")
        second.result()
        assert first.execute("SELECT to_regclass('entries')").fetchone() == (None,)


@in_a_loop
async def test_no_increment_is_lost_between_two_servers(pair):
    def count(data):
        put(data, "n", b"%d" % (int(data.get("c", "n") or 0) + 1))

    async def counting(store):
        for _ in range(40):
            await store.write(count)

    await asyncio.gather(*map(counting, pair * 2))
    assert await pair[0].read(lambda data: data.get("c", "n")) == b"160"


@in_a_loop
async def test_two_servers_cannot_both_take_the_last_place(pair):
    both_have_looked, looked = threading.Barrier(2), set()

    def add(data, group):
        free = data.count("c") == 0
        if group not in looked:
            looked.add(group)
            both_have_looked.wait()
        if free:
            put(data, group)
        return free

    assert sorted(await asyncio.gather(pair[0].write(add, "a"), pair[1].write(add, "b"))) == [False, True]


@in_a_loop
async def test_a_write_that_is_always_overtaken_gets_its_turn_and_stalls_nobody_for_long_if_it_freezes(pair):
    loop, attempts, overtaking = asyncio.get_running_loop(), [], []

    def slow(data):
        put(data, "n", (data.get("c", "n") or b"") + b"slow")
        attempts.append(None)
        # Up to its first attempt under the lock, it stands still for as long as the other server takes.
        if len(attempts) <= 5:
            began = time.monotonic()
            asyncio.run_coroutine_threadsafe(pair[1].write(put, "n", b"quick "), loop).result()
            overtaking.append(time.monotonic() - began)

    await pair[0].write(slow)
    assert await pair[1].read(lambda data: data.get("c", "n")) == b"quick slow"
    assert len(attempts) == 6 and overtaking[-1] > 1


@in_a_loop
async def test_a_server_that_freezes_in_a_write_holds_up_no_takeover_and_writes_nothing_when_it_wakes(pair):
    frozen, thawed = threading.Event(), threading.Event()

    def move(data):
        put(data, "move", b"old")
        data.values("c", "move")
        frozen.set()
        thawed.wait()

    old = asyncio.create_task(pair[0].write_in(await pair[0].raise_epoch("1"), move))
    await asyncio.to_thread(frozen.wait)
    await pair[1].write_in(await pair[1].raise_epoch("1"), lambda data: put(data, "move", b"new"))
    thawed.set()
    with pytest.raises(Superseded):
        await old
    assert await pair[0].read(lambda data: data.get("c", "move")) == b"new"


@in_a_loop
async def test_a_lost_table_fails_alone_in_its_batch_and_so_does_one_that_was_deleted(pair):
    one, other = pair
    epochs = [await one.raise_epoch(code) for code in "123"]
    await other.raise_epoch("1")
    await other.write(lambda data: data.delete("rooms", "3"))
    writes = (one.write_in(epoch, lambda data, code=epoch.code: put(data, code)) for epoch in epochs)
    lost, kept, deleted = await asyncio.gather(*writes, return_exceptions=True)
    assert (type(lost), kept, type(deleted)) == (Superseded, None, Superseded)
    assert await other.read(lambda data: data.groups("c")) == ["2"]


@in_a_loop
async def test_only_a_commit_that_was_sent_is_in_doubt(postgres, database):
    with Relay(database) as relay, closing(PostgresStore(relay.url)) as store:
        relay.break_at = b"EXECUTE get_value"
        await store.write(lambda data: put(data, "read", data.get("c", "read") or b"once"))
        with postgres.connect() as connection:
            connection.execute(
                "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity "
                "WHERE datname = current_database() AND application_name = 'zhaniao'"
            )
        time.sleep(0.1)
        await store.write(put, "idle")
        relay.break_at = b"EXECUTE put_values"
        with pytest.raises(MaybeSaved):
            await store.write(put, "doubtful")
        relay.deliver()
        assert await store.read(lambda data: data.groups("c")) == ["doubtful", "idle", "read"]


@in_a_loop
async def test_damage_is_found_and_a_database_that_takes_no_writes_fails_the_health_check(
    postgres, database, pair
):
    store = pair[0]
    await store.write(put, "a", b"true")
    await store.check_writable()
    with postgres.connect() as connection:
        connection.execute(
            "UPDATE entries SET value = 'false'; ALTER TABLE entries ADD CHECK (false) NOT VALID"
        )
    with pytest.raises(Damaged):
        await store.read(lambda data: data.get("c", "a"))
    for refused in (store.write(put, "b"), store.check_writable(), pair[1].check_writable()):
        with pytest.raises(NotSaved):
            await refused


def test_a_backup_moves_games_from_sqlite_to_postgres_and_back(database, tmp_path, run):
    with Running(tmp_path / "data") as server:
        player, waiting = between_hands(server)[0], in_a_claim(server)[1]
        assert run("backup", tmp_path / "first")[0] == 0
    assert "no saved data" in run("backup", tmp_path / "none", "--database", database)[1]
    status, said = run("restore", tmp_path / "first", "--database", database)
    assert status == 0 and "dealt anew: 1" in said and "kept as" not in said
    with Running(tmp_path / "unused", database=database) as server:
        assert Client(server, **player.key).do("rename", name="Anna").me["total"] == player.me["total"]
        assert Client(server, **waiting.key).next("notice")["kind"] == "void_restored"
        assert run("backup", tmp_path / "second", "--database", database)[0] == 0
        for command in (["restore", tmp_path / "first"], ["clear", "--yes"]):
            assert "Stop them all first" in run(*command, "--database", database)[1]
    assert run("restore", tmp_path / "second", data=tmp_path / "back")[0] == 0
    with Running(tmp_path / "back") as server:
        assert Client(server, **player.key).me["name"] == "Anna"

    assert run("restore", tmp_path / "first", "--database", database)[0] == 0
    [kept] = (tmp_path / "data").glob("before-restore-*")
    assert b"Anna" in kept.read_bytes() and not (tmp_path / "unused").exists()
    assert "Deleted: 3." in run("clear", "--older-than", "0", "--yes", "--database", database)[1]
    assert run("backup", tmp_path / "third", "--database", database)[0] == 0
    assert not {"rooms", "matches", "moves"} & {row[0] for row in entries(tmp_path / "third")}


@pytest.mark.parametrize(
    "dump", sorted(Path(__file__).parent.glob("release_*/database.sql")), ids=lambda d: d.parent.name
)
def test_the_backup_of_a_release_opens_as_whole_as_on_sqlite(dump, database, tmp_path, run):
    with closing(sqlite3.connect(tmp_path / "old")) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    assert (
        run("restore", tmp_path / "old")[0]
        == run("restore", tmp_path / "old", "--database", database)[0]
        == 0
    )
    assert run("backup", tmp_path / "new", "--database", database)[0] == 0
    # The matches of release 0.1 get random ids as they are stored.
    found = [
        sorted((row[0], len(row[4])) for row in entries(file))
        for file in (tmp_path / "data" / FILE_NAME, tmp_path / "new")
    ]
    assert found[0] == found[1] != []


def test_a_table_of_the_first_schema_knows_its_seats(database, tmp_path, run):
    with closing(sqlite3.connect(tmp_path / "old")) as connection:
        connection.executescript((Path(__file__).parent / "first_schema.sql").read_text(encoding="utf-8"))
    assert run("restore", tmp_path / "old", "--database", database)[0] == 0
    with Running(tmp_path, database=database) as server:
        players = [Client(server, "123456", f"secret {number}") for number in range(4)]
        assert [player.me["total"] for player in players] == [14, -6, -4, -4]


def test_a_database_that_cannot_be_used_is_named_without_its_password(postgres, database, run, monkeypatch):
    secret = database.replace("zhaniao@", "zhaniao:sesame@")
    schema.prepare(database)
    with postgres.connect() as connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    for url, words in (
        (secret, "newer Zhaniao"),
        (secret + "_missing", "does not exist"),
        (secret.replace("postgresql", "mysql"), "takes a URL"),
        (secret + "?unheard=of", "takes a URL"),
    ):
        monkeypatch.setenv("ZHANIAO_DATABASE", url)
        status, said = run("serve", "--port", "0", "--no-browser")
        assert status != 0 and words in said and "sesame" not in said
