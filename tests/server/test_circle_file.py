"""A circle's file, which goes out whole and comes in whole or not at all."""

import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from benchmarks.made_circles import circle_file, made_match
from tests.server.circles import NAMES, Phone, book, four, paid, played
from tests.server.running import Running
from zhaniao.app.limits import Limits
from zhaniao.cli import main
from zhaniao.server.store.database import FILE_NAME


def made(**more):
    return circle_file(NAMES, [made_match(Random(), range(4), 1.7e9, 1)], **more)


def entries(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        return database.execute("SELECT collection FROM entries").fetchall()


def test_a_circle_moves_to_another_server_whole_or_not_at_all(server, tmp_path):
    phones = four(server)
    ann, match_id, code = phones[0], played(phones)[0].room["match_id"], phones[1].code_for(1)
    book_id, _ = ann.add_book(book(paid("1", 0, 1, 5)))
    ann.change("leave_out", game=f"b{ann.add_book(book(paid('1', 2, 3, 1)))[0]}", out=True)
    file, replay = ann.export(), f"/api/matches/{match_id}/hands/1"
    lines = file.splitlines(keepends=True)
    assert b'"phone"' not in file
    assert Phone(server).refusal("/api/circle-files", file) == "already_here"
    with Running(tmp_path) as other:
        keeper = Phone(other)
        for lost in range(1, len(lines) - 1):
            lacking = b"".join(lines[:lost] + lines[lost + 1 :])
            assert keeper.refusal("/api/circle-files", lacking) == "incomplete"
        for short in (file[:-40], b"".join(lines[:-1]), lines[0]):
            assert keeper.refusal("/api/circle-files", short) == "cut_short"
        assert keeper.refusal("/api/circle-files", file + file) == "damaged"
        assert entries(tmp_path) == []
        keeper.imports(file)
        bo = Phone(other).use(code)
        assert (keeper.state["you"], bo.state["you"]) == (0, 1)
        for request in [("/standings", {}), ("/games", {}), ("/person", {"row": "p0"}), (replay,)]:
            assert bo.ask(*request) == ann.ask(*request)
        keeper.save(book_id, "edit", entry=paid("1", 0, 1, 6))
        assert bo.points()["changsha"]["Ann"] == ann.points()["changsha"]["Ann"] + 1
    clear = ["clear", "--data", str(tmp_path), "--older-than", "0", "--yes"]
    before = entries(tmp_path)
    assert (main(clear), entries(tmp_path)) == (0, before)
    assert (main([*clear, "--only", "circles"]), entries(tmp_path)) == (0, [])


@pytest.mark.parametrize(
    "saved",
    [
        lambda file: b"\xef\xbb\xbf" + file.replace(b"\n", b"\r\n"),
        lambda file: b"\n" + file.replace(b"\n", b"\n\n").rstrip(),
        lambda file: "\n".join(json.dumps(json.loads(line), indent=2) for line in file.splitlines()).encode(),
    ],
    ids=["notepad", "blank lines", "indented"],
)
def test_a_file_reads_the_same_however_an_editor_saved_it(server, saved):
    file = made(books={f"{Random().getrandbits(80):020x}": (range(4), [paid("1", 0, 1, 5)])})
    assert len(Phone(server).imports(saved(file)).ask("/games", {})["games"]) == 2


@pytest.mark.parametrize(
    ("sent", "key"),
    [(b"", "not_a_circle"), (b"[1]", "not_a_circle"), (b"a,b\n", "not_json"), (book(), "is_a_book")],
)
def test_another_kind_of_file_is_told_for_what_it_is(server, sent, key):
    assert Phone(server).refusal("/api/circle-files", sent) == key


@pytest.mark.parametrize(
    ("place", "path", "value", "key"),
    [
        (0, ["version"], 3, "newer"),
        (0, ["exported_by"], 1, "damaged"),
        (0, ["circle", "people", 1, "merged_into"], 1, "damaged"),
        (1, ["match", "hands", 0, "points", 0], 10**6, "damaged"),
        (1, ["match", "people", 0, "person"], 99, "damaged"),
        (1, ["match", "started"], 1e300, "damaged"),
        (1, ["match", "rules"], [], "damaged"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(server, place, path, value, key):
    lines = [*map(json.loads, made().splitlines())]
    part = lines[place]
    for step in path[:-1]:
        part = part[step]
    part[path[-1]] = value
    phone = Phone(server)
    assert phone.refusal("/api/circle-files", "\n".join(map(json.dumps, lines)).encode()) == key
    assert phone.ask("/api/circles") == []


def test_a_file_cannot_take_over_another_circles_match(server):
    match = made_match(Random(1), range(4), 1.7e9, 1)
    ann, eve = Phone(server).imports(circle_file(NAMES, [match])), Phone(server)
    assert eve.refusal("/api/circle-files", circle_file(NAMES, [match])) == "damaged"
    assert (ann.ask(f"/api/matches/{match.id}")["circle"], eve.ask("/api/circles")) == (ann.circle, [])


def test_a_hundred_books_and_no_records_come_in_within_the_usual_limits_and_back_up(own_server, tmp_path):
    server = own_server(limits=Limits())
    books = {f"{number:016}": (range(4), [paid("1", 0, 1, number)]) for number in range(100)}
    assert Phone(server).imports(made(books=books)).ask("/games", {})["total"] == 101
    assert main(["backup", str(tmp_path / "copy"), "--data", str(server.config.data)]) == 0


def test_an_export_leaves_out_what_is_damaged_only_when_asked_to(own_server):
    server = own_server()
    ann = Phone(server).imports(made())
    spoil = "UPDATE entries SET checksum = 0 WHERE collection = 'matches'"
    server.call(server.services.store.write(lambda data: data.execute(spoil).rowcount))
    assert (ann.refusal("/file"), ann.ask("/damage")) == ("has_damage", 1)
    assert len(ann.send("/file", params={"without_damaged": True}).content.splitlines()) == 2
