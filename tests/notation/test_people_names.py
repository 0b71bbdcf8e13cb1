"""People's names, and text in a spreadsheet."""

import csv

import pytest

from zhaniao.csv_cells import csv_file
from zhaniao.people_names import clean_name, name_key

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "typed",
    ["\u3164", "\u2800", "\uffa0\u115f\u1160", "\ufe0f", "\u0301", "\u200d \u200b", "\U000e0041", "\u034f"],
)
def test_a_name_that_would_look_blank_is_empty(typed):
    assert clean_name(typed) == ""


@pytest.mark.parametrize("name", ["老王", "Zoë O'Neil", "❤️", "👨\u200d👩\u200d👧", SCOTLAND, "किरण", "?"])
def test_a_name_that_shows_is_kept(name):
    assert clean_name(f"\u3164 {name}\u202e\n") == name


def test_names_that_look_alike_have_one_key():
    assert {name_key(name) for name in ["Ann", "ＡＮＮ", "ann\u2800", "An\u200dn", "Ann\ufe0f"]} == {"ann"}
    assert name_key("Ann B") != name_key("Ann C")


def cells(*row):
    return next(csv.reader([csv_file([row]).decode("utf-8-sig")]))


@pytest.mark.parametrize(
    "text",
    [
        *["3月5日", "三月五日", "2024年3月", "Mar 5", "5-Sept", "9 PM", "上午9时", "1/2", "12:30"],
        *["(5)", "¥5", "5%", "1e5", "007", "１２", "TRUE", " false", "#N/A", "=1+1", "＝A1", "-x", "@a"],
    ],
)
def test_what_a_spreadsheet_would_retype_is_marked_as_text(text):
    assert cells(text) == [f"'{text}"]


def test_other_text_and_numbers_are_written_as_they_are():
    row = ["老王", "May", "王3", "清一色 6", "三三", "True Blue", "#1 fan", "", "?"]
    assert cells(*row, -7) == [*row, "-7"]
