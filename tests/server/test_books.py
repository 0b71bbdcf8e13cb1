import json
import secrets
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import quote

import httpx
import pytest

from tests.server.running import PATIENCE, Running
from zhaniao.app.limits import Limits, Rate
from zhaniao.scorebook.file import LARGEST_FILE
from zhaniao.scorebook.fold import Folding
from zhaniao.server.store.database import FILE_NAME

CODE = "ABCD-EFGH-2345"
NEW = {
    "format": "zhaniao-book",
    "version": 1,
    "cover": {"title": '周末 "a/b"', "people": ["阿珍", "Bo", "陈姨", "Dan"]},
    "entries": [{"type": "rules", "id": "rules", "preset": "changsha", "options": {"birds": 0}}],
}
http = httpx.Client(timeout=PATIENCE, trust_env=False, verify=False)


class Phone:
    def __init__(self, server, book=None, code=CODE):
        self.server, self.book, self.code = server, book or secrets.token_hex(10), code

    def ask(self, method, path="", headers=(), **options):
        headers = {"Keeper-Code": quote(self.code), "Connection": "close", **dict(headers)}
        return http.request(
            method, f"{self.server.url}/api/books/{self.book}{path}", headers=headers, **options
        )

    def create(self):
        assert self.ask("PUT", json=NEW).status_code == 201
        return self

    def save(self, save, change):
        return self.ask("POST", "/saves", json={"id": save, "change": change})

    def state(self):
        return self.ask("GET").json()


def win(entry, **fields):
    told = {"type": "win", "id": entry, "winners": [{"person": 1}], "how": "discard", "giver": 2}
    return {"type": "add", "entry": told, **fields}


@pytest.fixture
def phone(server):
    return Phone(server).create()


def test_a_preview_prices_an_entry_and_writes_nothing(phone):
    preview = phone.ask("POST", "/preview", json=win("a")).json()
    assert (preview["row"]["points"], preview["table"]["dealer"]) == ([0, 1, -1, 0], 1)
    assert phone.state()["revision"] == 1


def test_a_save_is_written_once_however_and_whenever_it_is_repeated(phone):
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda _: phone.save("first", win("a", known=1)), range(6)))
    assert [(answer.status_code, answer.json()["revision"]) for answer in answers] == [(200, 2)] * 6
    undo = {"type": "edit", "entry": win("a")["entry"] | {"struck": True}}
    phone.save("undo", undo)
    phone.save("redo", {"type": "edit", "entry": win("a")["entry"]})
    again = phone.save("undo", undo).json()
    assert (again["revision"], again["sheet"]["totals"]) == (4, [0, 1, -1, 0])


def test_creating_a_book_again_leaves_it_as_it_is(phone):
    phone.save("first", win("a"))
    assert phone.ask("PUT", json=NEW).json()["revision"] == 2
    assert Phone(phone.server, phone.book, "OTHER-CODE-2345").ask("PUT", json=NEW).status_code == 403


def test_saves_from_several_phones_at_once_are_all_kept(phone):
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda number: phone.save(f"s{number}", win(f"e{number}")), range(6)))
    assert len(phone.state()["sheet"]["rows"]) == 7


def test_the_second_phone_to_write_the_same_hand_is_asked_first(phone):
    other = Phone(phone.server, phone.book, "ａｂｃｄ efgh 2345")
    assert phone.save("mine", win("a", known=1)).status_code == 200
    refused = other.save("theirs", win("b", known=1))
    assert (refused.status_code, refused.json()["key"]) == (409, "scorebook.conflict.added")
    assert other.save("theirs", win("b")).json()["revision"] == 3


@pytest.mark.parametrize("code", ["", "ABCD-EFGH-2346"])
def test_the_link_alone_reads_and_follows_but_never_writes(phone, code):
    follower = Phone(phone.server, phone.book, code)
    assert follower.ask("GET", "?known=1").status_code == 204
    phone.save("first", win("a"))
    assert follower.ask("GET", "?known=1").json()["sheet"]["totals"] == [0, 1, -1, 0]
    refused = [
        follower.save("first", win("a")),
        follower.save("second", win("b")),
        follower.ask("POST", "/preview", json=win("b")),
        follower.ask("GET", "/keeper"),
        follower.ask("DELETE"),
    ]
    assert [answer.status_code for answer in refused] == [403] * 5
    assert phone.state()["revision"] == 2
    assert follower.ask("GET", "/link").json()["url"].endswith(f"/#/book/{phone.book}")


def test_a_deleted_book_is_gone(phone):
    phone.save("first", win("a"))
    assert phone.ask("DELETE").status_code == 204
    assert [phone.ask("GET", path).status_code for path in ("", "/json", "/csv", "/link")] == [404] * 4


def test_an_export_imports_as_a_new_book(phone):
    phone.save("first", win("a"))
    exported = phone.ask("GET", "/json")
    assert exported.headers["content-disposition"].endswith("%E5%91%A8%E6%9C%AB%20%22a%2Fb%22.json")
    assert Phone(phone.server).ask("PUT", content=exported.content).json()["sheet"] == phone.state()["sheet"]
    assert phone.ask("GET", "/csv?words=zh-Hans").content.startswith('\ufeff"局","庄家"'.encode())


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"\xff",
        b'{"id": "s", "change": {"type": "drop"}}',
        json.dumps({"id": "s", "change": win("a", before="nowhere")}).encode(),
        json.dumps({"id": "s", "change": {"type": "cover", "cover": {"people": ["Dan", "x"]}}}).encode(),
    ],
)
def test_a_bad_save_is_refused_and_changes_nothing(phone, body):
    answer = phone.ask("POST", "/saves", content=body)
    assert (answer.status_code, bool(answer.json()["error"]), phone.state()["revision"]) == (400, True, 1)


def test_a_new_book_needs_a_long_id_and_code_and_a_file_of_a_fair_size(server):
    assert Phone(server, "short").ask("PUT", json=NEW).json()["key"] == "scorebook.bad_address"
    assert Phone(server, code="1234").ask("PUT", json=NEW).json()["key"] == "scorebook.bad_address"
    padded = json.dumps(NEW).encode().ljust(LARGEST_FILE)
    assert Phone(server).ask("PUT", content=padded).status_code == 201
    assert Phone(server).ask("PUT", content=padded + b" ").status_code == 413


def test_a_book_outlives_the_server_whose_data_holds_neither_its_link_nor_its_code(tmp_path):
    with Running(tmp_path, bots={}) as server:
        phone = Phone(server).create()
        before = phone.save("first", win("a")).json()
        server.restart()
        assert phone.save("first", win("a")).json() == before
    data = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert "阿珍".encode() in data
    assert not any(secret.encode() in data for secret in (phone.book, CODE, CODE.replace("-", "")))


def test_a_full_server_refuses_a_new_book_and_keeps_the_old(tmp_path):
    with Running(tmp_path, bots={}, limits=Limits(stored_books=1)) as server:
        old = Phone(server).create()
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
            database.execute("UPDATE entries SET saved = 0")
        assert Phone(server).ask("PUT", json=NEW).json()["key"] == "server.store_full"
        assert old.ask("GET").status_code == 200


def test_the_servers_password_and_rates_cover_books(tmp_path):
    limits = Limits(messages=Rate(3, 1e-6))
    with Running(tmp_path, bots={}, password="口令", limits=limits) as server:
        phone = Phone(server)
        assert phone.ask("PUT", json=NEW).status_code == 403
        assert phone.ask("PUT", json=NEW, headers={"Server-Password": quote("口令")}).status_code == 201
        assert [phone.ask("POST", "/preview", json=win("a")).status_code for _ in range(3)] == [200, 200, 429]
        assert phone.ask("GET", "?known=1").status_code == 204


def test_an_address_that_has_had_its_share_of_work_has_to_wait(tmp_path, monkeypatch):
    monkeypatch.setattr("zhaniao.app.work_queue.SLICE", 1e-9)
    with Running(tmp_path, bots={}, limits=Limits(book_work=Rate(100, 1e-6))) as server:
        phone = Phone(server)
        assert phone.ask("PUT", json=NEW).status_code == 429
        assert phone.ask("GET").status_code == 404


def test_a_long_import_holds_up_no_other_book(phone, server, monkeypatch):
    """The import's rows are slow until the other book has been answered, which must be before the last."""
    begun, answered, seen = threading.Event(), threading.Event(), []
    enter = Folding._enter

    def slowly(folding, entry):
        if entry.id.startswith("long"):
            begun.set()
            end = time.thread_time() + (0 if answered.is_set() else 0.005)
            while time.thread_time() < end:
                pass
            seen.append(answered.is_set())
        return enter(folding, entry)

    monkeypatch.setattr(Folding, "_enter", slowly)
    long = NEW | {"entries": NEW["entries"] + [win(f"long{n}")["entry"] for n in range(1990)]}
    with ThreadPoolExecutor(1) as pool:
        imported = pool.submit(Phone(server).ask, "PUT", json=long)
        assert begun.wait(PATIENCE)
        assert phone.save("one", win("a")).json()["sheet"]["totals"] == [0, 1, -1, 0]
        answered.set()
        assert len(imported.result().json()["sheet"]["rows"]) == 1991
    assert seen[-1]


def test_one_draft_saved_from_two_tabs(phone):
    assert phone.save("tab1", win("a", known=1)).status_code == 200
    assert phone.save("tab2", win("a", known=1)).json()["sheet"]["totals"] == [0, 1, -1, 0]
    other = win("a", known=1)
    other["entry"]["giver"] = 3
    refused = phone.save("tab3", other)
    assert (refused.status_code, refused.json()["key"]) == (409, "scorebook.conflict.saved")
