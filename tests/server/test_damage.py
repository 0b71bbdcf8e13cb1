"""Backups, restores and starts check what they vouch for, and say truly what is wrong."""

import gzip
import io
import shutil
import sqlite3
import stat
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.server.clients import Client, get, post
from tests.server.running import Running, rewrite
from tests.server.scenes import between_hands, in_a_claim
from tests.server.test_books import NEW, Phone
from tests.server.test_store import refusal
from zhaniao.app.refusals import Damaged
from zhaniao.cli import main
from zhaniao.server.store import backups, database
from zhaniao.server.store.database import FILE_NAME
from zhaniao.server.store.sqlite import SqliteStore, transaction

PAGE = 4096


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    """A finished hand, a hand in play and a score book: as a stop leaves them, as a kill does, and backed up."""
    folder = tmp_path_factory.mktemp("evening")
    with Running(folder / "stopped") as server:
        between_hands(server)
        player = in_a_claim(server)[2]
        assert Phone(server).ask("PUT", json=NEW).is_success
        backups.back_up(folder / "stopped", folder / "backup")
        shutil.copytree(
            folder / "stopped", folder / "killed", ignore=shutil.ignore_patterns("*.lock", "*-shm")
        )
    return SimpleNamespace(folder=folder, player=player)


@pytest.fixture
def here(evening, tmp_path):
    return shutil.copytree(evening.folder, tmp_path / "here")


def sql(file, statement, *values):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def zero_page(file, number):
    with file.open("r+b") as opened:
        opened.seek(number * PAGE)
        opened.write(bytes(PAGE))


def flip_bit(file, collection):
    [(row, value), *_] = sql(file, "SELECT rowid, value FROM entries WHERE collection = ?", collection)
    sql(file, "UPDATE entries SET value = ? WHERE rowid = ?", value[:-1] + bytes([value[-1] ^ 1]), row)


def files(folder):
    return {
        path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock"
    }


def test_with_any_page_zeroed_no_backup_is_written_and_no_start_is_silent(here):
    file = here / "stopped" / FILE_NAME
    sql(file, "VACUUM")
    whole = file.read_bytes()
    for number in range(len(whole) // PAGE):
        file.write_bytes(whole)
        zero_page(file, number)
        found = refusal(lambda: backups.back_up(file.parent, here / "copy"))
        assert sorted(path.name for path in here.iterdir()) == ["backup", "killed", "stopped"]
        if found == "damaged_values":
            with closing(SqliteStore(file.parent)) as store:
                assert store.damaged_at_start
        else:
            assert found == refusal(lambda: SqliteStore(file.parent)) == "damaged"


def test_an_empty_database_says_to_restore_and_can_be_restored(here, capsys):
    (here / "killed" / FILE_NAME).write_bytes(b"")
    before, data = files(here), ["--lang", "en", "--data", str(here / "killed")]
    assert main(["serve", "--no-browser", "--port", "0", *data]) == 1
    assert "zhaniao restore" in capsys.readouterr().err and files(here) == before
    assert main(["restore", str(here / "backup"), *data]) == 0
    assert "void, and will be dealt anew: 1" in capsys.readouterr().out
    SqliteStore(here / "killed").close()


@pytest.mark.parametrize("lost", [1, 2000, PAGE, 3 * PAGE + 7])
def test_a_backup_cut_short_changes_nothing(here, lost):
    (here / "backup").write_bytes((here / "backup").read_bytes()[:-lost])
    before = files(here)
    assert refusal(lambda: backups.restore(here / "backup", here / "stopped")) == "not_a_backup"
    assert files(here) == before


@pytest.mark.parametrize("collection", ["books", "rooms", "moves"])
def test_a_backup_with_one_bit_flipped_is_restored_only_if_that_is_accepted(here, collection):
    flip_bit(here / "backup", collection)
    assert refusal(lambda: backups.restore(here / "backup", here / "new")) == "damaged_values"
    assert not (here / "new" / FILE_NAME).exists()
    backups.restore(here / "backup", here / "new", accept_damage=True)
    SqliteStore(here / "new").close()


def test_a_book_that_will_not_open_is_found_though_its_checksum_is_true(here):
    rewrite(here / "stopped", "books", lambda value: value.replace(b'"cover"', b'"cower"'))
    assert refusal(lambda: backups.restore(here / "stopped" / FILE_NAME, here / "new")) == "damaged_values"


def test_a_damaged_value_is_refused_alone_and_can_be_replaced(tmp_path):
    SqliteStore(tmp_path).close()
    with closing(database.connect(tmp_path / FILE_NAME)) as connection, transaction(connection) as data:
        for key in "abc":
            data.put("things", "桌", key, b"five")
        data.execute("UPDATE entries SET value = 'fiwe' WHERE key = 'a'")
        data.execute("UPDATE entries SET key = 'd' WHERE key = 'b'")
        for key in "ad":
            with pytest.raises(Damaged):
                data.get("things", "桌", key)
        assert data.get("things", "桌", "c") == b"five"
        data.put("things", "桌", "a", b"six")
        data.delete("things", "桌", "d")
        assert data.values("things", "桌") == {"a": b"six", "c": b"five"}


def test_a_hand_that_was_in_play_is_not_played_again_after_a_restore(here, evening):
    assert backups.restore(here / "backup", here / "stopped").voided == 1
    with Running(here / "stopped") as server:
        player = Client(server, evening.player.code, evening.player.secret)
        assert player.next("notice")["kind"].startswith("void")
        assert player.prompt != evening.player.prompt and not player.saw("discarded")


def test_a_backup_has_its_name_only_once_it_is_whole(here, monkeypatch):
    seen, copy = [], database.copy
    monkeypatch.setattr(
        database, "copy", lambda *paths: (copy(*paths), seen.append((here / "copy").exists()))
    )
    backups.back_up(here / "stopped", here / "copy")
    assert seen and not any(seen) and (here / "copy").exists()


def test_what_a_killed_server_left_is_kept_as_one_whole_file(here):
    assert (here / "killed" / f"{FILE_NAME}-wal").stat().st_size
    kept = backups.restore(here / "backup", here / "killed").kept
    assert list(kept.parent.glob("before-restore*")) == [kept]
    everything = (
        "SELECT collection, grp, key, value FROM entries WHERE collection != 'rooms' ORDER BY 1, 2, 3"
    )
    assert sql(kept, everything) == sql(here / "backup", everything) != []


def test_a_full_disk_is_not_called_a_damaged_backup(here, monkeypatch):
    connect, before = database.connect, files(here)

    def cramped(path):
        connection = connect(path)
        connection.execute("PRAGMA max_page_count = 1")
        return connection

    monkeypatch.setattr(database, "connect", cramped)
    assert refusal(lambda: backups.restore(here / "backup", here / "stopped")) == "disk_full"
    assert refusal(lambda: backups.back_up(here / "stopped", here / "copy")) == "disk_full"
    assert files(here) == before


def test_the_health_check_fails_while_no_table_can_be_stored(own_server):
    server = own_server()

    def allow(pages):
        server.call(
            server.services.store.write(lambda data: data.execute(f"PRAGMA max_page_count = {pages}").close())
        )

    assert get(server, "/healthz").status_code == 200
    allow(1)
    assert any(post(server, "/api/tables", {"name": "Ann"}).status_code == 503 for _ in range(200))
    assert get(server, "/healthz").status_code == 503
    allow(10_000)
    assert get(server, "/healthz").status_code == 200


@pytest.fixture
def old(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript((Path(__file__).parent / "first_schema.sql").read_text(encoding="utf-8"))
    return tmp_path / FILE_NAME


def test_old_data_is_kept_as_it_was_by_an_upgrade_and_by_a_backup(old):
    hands = sql(old, "SELECT * FROM hands")
    backups.back_up(old.parent, old.with_name("copy"))
    SqliteStore(old.parent).close()
    for name in ("copy", "before-upgrade-0001.sqlite3"):
        assert sql(old.with_name(name), "SELECT * FROM hands") == hands
        assert backups.restore(old.with_name(name), old.parent / "new").voided == 1


def test_damage_from_before_there_were_checksums_is_found(old):
    sql(old, "UPDATE hands SET record = ? WHERE id = 1", gzip.compress(b"{}"))
    assert refusal(lambda: backups.restore(old, old.parent / "new")) == "damaged_values"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_no_other_user_can_read_a_wall(old):
    old.chmod(0o644)
    with closing(SqliteStore(old.parent)) as store:
        store._connection.execute("UPDATE entries SET saved = 0")
        backups.back_up(old.parent, old.with_name("copy.sqlite3"))
        modes = [stat.S_IMODE(file.stat().st_mode) for file in old.parent.glob("*.sqlite3*")]
    assert modes == [0o600] * 5


def test_clear_lists_what_is_old_and_deletes_only_on_a_yes(here, capsys, monkeypatch):
    def clear(typed, *arguments):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        assert main(["clear", "--lang", "en", "--data", str(here / "stopped"), *arguments]) == 0
        return capsys.readouterr().out

    def counts():
        return [line.split()[-1] for line in clear("", "--older-than", "0").splitlines() if " days" in line]

    tables, matches, books = counts()
    assert (tables, books) == ("2", "1") and matches != "0"
    assert "Nothing was deleted" in clear("yes\n")
    assert "Ann / Bo / Chen / Di" in clear("no\n", "--older-than", "0") and counts() == [
        tables,
        matches,
        books,
    ]
    assert "Nothing was deleted" in clear("yes\n", "--older-than", "0", "--only", "matches"), (
        "it is played on"
    )
    assert "Deleted: 2." in clear("ＹＥＳ\n", "--older-than", "0", "--only", "tables")
    assert counts() == ["0", matches, books]
    clear("", "--older-than", "0", "--yes")
    assert sql(here / "stopped" / FILE_NAME, "SELECT DISTINCT collection FROM entries") == []
