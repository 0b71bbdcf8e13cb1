import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.script import ScriptDirectory

from tests.server.clients import Client, get, play_hand
from tests.server.running import Running
from tests.server.scenes import in_a_claim
from zhaniao.errors import InputError
from zhaniao.record import loads, replay
from zhaniao.server.store import backups
from zhaniao.server.store.database import FILE_NAME, MIGRATIONS
from zhaniao.server.store.schema import REVISION
from zhaniao.server.store.sqlite import SqliteStore


@pytest.fixture
def store(tmp_path):
    with closing(SqliteStore(tmp_path)) as opened:
        yield opened


def refusal(work):
    with pytest.raises(InputError) as caught:
        work()
    return caught.value.key.removeprefix("host.data.")


def test_the_declared_revision_is_the_latest_migration():
    assert ScriptDirectory(MIGRATIONS).get_current_head() == REVISION


def test_commits_are_synced_to_the_disk(store):
    def settings(connection):
        return [
            connection.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("journal_mode", "synchronous", "fullfsync")
        ]

    assert asyncio.run(store.write(settings)) == ["wal", 2, 1]


def test_one_failure_in_a_group_commit_undoes_only_its_own_work(store):
    def add(code):
        def work(connection):
            connection.put("rooms", code, "", b"")
            if code == "bad":
                raise KeyError(code)
            return code

        return store.write(work)

    async def together():
        return await asyncio.gather(add("first"), add("bad"), add("last"), return_exceptions=True)

    first, bad, last = asyncio.run(together())
    assert (first, type(bad), last) == ("first", KeyError, "last")
    assert asyncio.run(store.read(lambda data: data.groups("rooms"))) == ["first", "last"]


def test_a_second_server_on_the_same_data_is_refused(store, tmp_path):
    assert refusal(lambda: SqliteStore(tmp_path)) == "in_use"


def test_data_of_a_newer_release_is_left_alone(tmp_path):
    SqliteStore(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    assert refusal(lambda: SqliteStore(tmp_path)) == refusal(lambda: SqliteStore(tmp_path)) == "newer"


def test_a_file_that_is_no_database_is_named(tmp_path):
    (tmp_path / FILE_NAME).write_text("not a database, but long enough to be taken for one" * 10)
    assert refusal(lambda: SqliteStore(tmp_path)) == "damaged"
    assert refusal(lambda: SqliteStore(tmp_path / FILE_NAME)) == "unusable"


def test_data_of_the_first_schema_opens_and_plays_on(tmp_path):
    """The dump holds a finished hand and one in the middle of a claim. It must never be made anew."""
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript((Path(__file__).parent / "first_schema.sql").read_text(encoding="utf-8"))
    with Running(tmp_path) as server:
        players = [Client(server, "123456", f"secret {number}") for number in range(4)]
        assert [player.prompt is not None for player in players] == [False, True, False, True]
        assert replay(loads(get(server, f"{players[0].hands}/1").content)).points[0] == players[0].me["total"]
        play_hand(players)


def test_a_backup_of_a_running_server_is_restored_elsewhere(own_server, tmp_path):
    server = own_server()
    player = in_a_claim(server)[2]
    backups.back_up(server.config.data, tmp_path / "copy")
    assert refusal(lambda: backups.back_up(server.config.data, tmp_path / "copy")) == "exists"
    assert refusal(lambda: backups.restore(tmp_path / "copy", server.config.data)) == "in_use"
    assert backups.restore(tmp_path / "copy", tmp_path / "new").kept is None
    with Running(tmp_path / "new") as restored:
        assert Client(restored, player.code, player.secret).me["name"] == player.me["name"]


def test_a_restore_keeps_what_it_replaces_and_takes_only_backups(tmp_path):
    data = tmp_path / "data"
    assert refusal(lambda: backups.back_up(data, tmp_path / "copy")) == "none"
    SqliteStore(data).close()
    backups.back_up(data, tmp_path / "copy")
    (tmp_path / "notes").write_text("mahjong on Friday")
    (tmp_path / "empty").touch()
    for name in ("notes", "empty"):
        assert refusal(lambda name=name: backups.restore(tmp_path / name, data)) == "not_a_backup"
    before = (data / FILE_NAME).read_bytes()
    assert backups.restore(tmp_path / "copy", data).kept.read_bytes() == before
