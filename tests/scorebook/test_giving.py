"""Points that are simply given, books without rules, and the end of play."""

import pytest

from tests.scorebook.evening import A, B, C, D, E, Evening, misfit
from tests.scorebook.test_files import FORMAT_1, cells
from zhaniao.errors import InputError
from zhaniao.scorebook import EditCover, changed, file
from zhaniao.scorebook.entries import NO_RULES, Cover


def test_giving_moves_points_and_leaves_the_hand_and_the_deal_alone():
    evening = Evening()
    assert evening.add("give", payers=[A], payees=[B], points=6).points == (-6, 6, 0, 0)
    assert evening.add("give", payers=[B, C, D], payees=[A], points=2).points == (6, -2, -2, -2)
    assert evening.add("give", payers=[D], payees=[A, B], points=1).points == (1, 1, 0, -2)
    assert misfit(evening.add("give", payers=[A], payees=[A], points=1)) == "twice"
    assert misfit(evening.add("give", payers=[], payees=[A], points=1)) == "one_sided"
    assert (evening.sheet.table.hand, evening.sheet.table.dealer) == (1, A)


def test_a_book_without_rules_as_a_file_and_a_spreadsheet():
    evening = Evening(NO_RULES, people=3)
    evening.add("give", payers=[B, C], payees=[A], points=2, note="炸弹")
    evening.add("end")
    assert file.loads(file.export(evening.book)) == evening.book
    assert cells(evening.book, "zh-Hans")[2:] == [
        ["给分", "阿珍", "Bo、陈姨", "", "4", "-2", "-2", "炸弹"],
        ["散场", "", "", "", "0", "0", "0", ""],
        ["合计", "", "", "", "4", "-2", "-2", ""],
    ]


def test_a_late_arrival_joins_everyone_and_pays_for_no_earlier_row():
    evening = Evening(NO_RULES, people=2)
    evening.add("give", payers=[B], payees=[A], points=2)
    evening.book = changed(evening.book, EditCover(cover=Cover(people=("甲", "乙", "丙"))))
    assert (evening.sheet.totals, evening.sheet.table.chairs) == ((2, -2, 0), (A, B, C))


def test_rules_can_be_dropped_and_taken_up_again():
    evening = Evening(people=5, birds=0)
    evening.add("rules", preset=NO_RULES)
    assert misfit(evening.win(A, B)) == misfit(evening.stakes(1)) == "no_rules"
    evening.add("give", payers=[E], payees=[A], points=3)
    evening.add("rules", preset="changsha", options={"birds": 0})
    assert evening.win(B, C).totals == (3, 1, -1, 0, -3)


def test_one_name_is_no_book():
    with pytest.raises(InputError, match="at least two"):
        Evening(NO_RULES, people=1)


def test_a_file_has_the_oldest_version_that_holds_it():
    evening = Evening()
    evening.win(A, B, birds=[1, 2])
    assert evening.book.version == file.loads(FORMAT_1).version == 1
    evening.win(A, B, hits={"count": 1})
    assert evening.book.version == Evening(NO_RULES).book.version == 2
