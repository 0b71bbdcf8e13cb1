import csv
import io
import json
from pathlib import Path

import pytest

from tests.scorebook.evening import B, C, D, Evening
from zhaniao.errors import InputError
from zhaniao.locales import LANGUAGES, text
from zhaniao.rules import PRESETS, book_rules, get_rules
from zhaniao.scorebook import AddEntry, EditCover, changed, file, fold
from zhaniao.scorebook.entries import MOST_ENTRIES, Cover, DrawnEntry
from zhaniao.scorebook.spreadsheet import spreadsheet

FORMAT_1 = (Path(__file__).parent / "format_1.json").read_bytes()
"""A book with every kind of entry, as the first release wrote it. It is never to be rewritten."""


def cells(book, language="en"):
    data = spreadsheet(fold(book), language)
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def test_a_book_of_the_first_format_still_opens_with_its_totals():
    sheet = fold(file.loads(FORMAT_1))
    assert not any(row.misfit for row in sheet.rows)
    assert sheet.totals == (-12, 57, -8, -41, 4)


def test_an_export_imports_again_with_every_option_spelled_out():
    book = file.loads(FORMAT_1)
    assert file.loads(file.export(book)) == book
    assert json.loads(file.export(Evening().book))["entries"][0]["options"]["cap"] == 6


def test_a_file_as_notepad_saves_it():
    assert file.loads(b"\xef\xbb\xbf" + FORMAT_1.replace(b"\n", b"\r\n")) == file.loads(FORMAT_1)


def altered(**fields):
    return json.dumps(json.loads(FORMAT_1) | fields).encode()


@pytest.mark.parametrize(
    ("key", "data"),
    [
        ("file.not_json", b""),
        ("file.not_json", FORMAT_1[:-40]),
        ("file.not_json", b"[" * 100_000),
        ("file.not_utf8", FORMAT_1.decode().encode("gbk")),
        ("file.too_large", b" " * (file.LARGEST_FILE + 1)),
        ("file.not_a_book", b"[]"),
        ("file.not_a_book", b'{"hand": "123m"}'),
        ("file.newer", altered(version=3, pages=[])),
        ("file.damaged", altered(entries=[{"type": "win", "id": "x"}])),
        ("needs_rules", altered(entries=[])),
        ("full", altered(entries=[{"type": "drawn", "id": f"{n}"} for n in range(MOST_ENTRIES + 1)])),
        ("same_name", altered(cover={"people": ["Bo", "ＢＯ ", "c", "d", "e"]})),
        ("empty_name", altered(cover={"people": ["\u3164", "b", "c", "d", "e"]})),
        ("empty_name", altered(cover={"people": ["\u3000", "b", "c", "d", "e"]})),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(key, data):
    with pytest.raises(InputError) as refusal:
        file.loads(data)
    assert refusal.value.key == f"scorebook.{key}"
    assert all(refusal.value.message(language) for language in LANGUAGES)


def test_the_spreadsheet_tells_each_hand_and_its_columns_add_up():
    evening = Evening()
    evening.win(B, C, "one_suit", birds=[2, "4s"], note='他说 "好",\n再来')
    evening.edit(evening.win(C, birds=[1, 1]), struck=True)
    evening.win(C, birds=[1])
    head, _, win, unpriced, total = cells(evening.book, "zh-Hans")
    assert head[7:11] == ["阿珍", "Bo", "陈姨", "Dan"]
    assert win[:7] == ["1", "阿珍", "接炮", "Bo", "陈姨", "清一色 1", "2→Bo、四条→Dan"]
    assert win[7:] == ["0", "12", "-12", "0", '他说 "好",\n再来']
    assert unpriced[5].startswith("未计分") and unpriced[7:11] == ["0"] * 4
    assert total[7:11] == win[7:11]


def test_several_winners_and_their_hands_are_listed_in_the_same_order():
    evening = Evening(birds=0)
    winners = [{"person": B, "chips": {"one_suit": 1}}, {"person": D}]
    evening.add("win", winners=winners, how="discard", giver=C)
    assert cells(evening.book, "zh-Hans")[2][3:6] == ["Bo、Dan", "陈姨", "清一色 1 / 小胡"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_of_row_has_its_words(language):
    _, *rows, total = cells(file.loads(FORMAT_1), language)
    assert [sum(int(row[7 + person]) for row in rows) for person in range(5)] == list(map(int, total[7:12]))


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-2+3", "@SUM(A1)", "＝1+1", "007", "1-2"])
def test_names_and_notes_stay_text_in_a_spreadsheet(name):
    evening = Evening(birds=0)
    evening.book = changed(evening.book, EditCover(cover=Cover(people=("a", name, "c", "d"))))
    evening.win(B, note=f"\t{name}")
    head, _, win, _ = cells(evening.book)
    assert (head[8], win[3], win[-1]) == (f"'{name}", f"'{name}", f"'\t{name}")
    assert win[7] == "-2"


@pytest.mark.parametrize("preset", PRESETS)
def test_all_that_a_form_offers_has_a_name(preset):
    form = book_rules(get_rules(preset)).form
    chips = [*form.chips, *(chip for declarable in form.declarables for chip in declarable.chips)]
    keys = [f"terms.pattern.{form.family}.{chip.id}" for chip in chips]
    keys += [f"book.group.{chip.group}" for chip in form.chips]
    keys += [f"terms.how.{way.id}" for way in form.ways]
    keys += [f"scorebook.mistake.{mistake}.help" for mistake in form.mistakes]
    assert all(text(language, key) for key in keys for language in LANGUAGES)


def test_a_stored_book_keeps_a_name_that_is_no_longer_taken():
    book = file.load_stored(altered(cover={"people": ["\u3164", "b", "c", "d", "e"]}))
    longer = changed(book, AddEntry(entry=DrawnEntry(id="last", next_dealer=0)))
    assert (longer.cover.people[0], longer.entries[-1].id) == ("\u3164", "last")
