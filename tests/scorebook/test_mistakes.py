import pytest

from tests.scorebook.evening import A, B, C, D, Evening, misfit

NOTHING = (0, 0, 0, 0)
COUNTED = {"worth": 12}


@pytest.mark.parametrize(
    ("false_win", "points", "barred"),
    [("forgive", NOTHING, 0), ("pay", (6, -12, 3, 3), 0), ("pay_and_bar", (6, -12, 3, 3), 1)],
)
def test_a_false_win_is_dealt_with_as_the_table_agreed_and_without_stakes(false_win, points, barred):
    evening = Evening(false_win=false_win, piao=2)
    row = evening.mistake(B, "false_win")
    assert (row.points, row.barred) == (points, barred)
    assert (evening.sheet.table.hand, evening.sheet.table.bars) == (1, (0, barred, 0, 0))


def test_a_second_false_call_in_a_hand_ends_the_players_wins():
    evening = Evening(birds=0)
    assert [evening.mistake(person, "false_win").barred for person in (B, C, B)] == [0, 0, 1]
    evening.win(A)
    assert evening.mistake(C, "false_win").barred == 0


def test_a_wrong_meld_bars_every_kind_of_win_for_one_hand():
    evening = Evening("changsha-full", birds=0)
    assert evening.mistake(C, "wrong_meld").points == NOTHING
    assert misfit(evening.add("declared", kind="mid", person=C, chips={"four_alike": 1})) == "barred"
    assert misfit(evening.win(C, D)) == "barred"
    assert evening.win(C, D).misfit is None


def test_wrong_kong_tiles_are_fined_with_both_stakes():
    evening = Evening(piao="free")
    evening.stakes(0, 2, 1, 5)
    row = evening.mistake(B, "wrong_kong_tiles")
    assert (row.points, row.barred) == ((8, -24, 6, 10), 1)


def test_a_misdeal_starts_the_same_hand_afresh():
    evening = Evening()
    evening.mistake(B, "wrong_meld")
    assert evening.mistake(D, "wrong_deal").points == NOTHING
    table = evening.sheet.table
    assert (table.hand, table.dealer, table.bars) == (1, A, NOTHING)


def test_a_false_suanfan_win_bars_this_hand_and_the_next():
    evening = Evening("suanfan")
    assert evening.mistake(B, "false_count").points == NOTHING
    assert evening.win(C, told=COUNTED).misfit is None
    assert misfit(evening.win(B, told=COUNTED)) == "barred"
    assert evening.win(B, told=COUNTED).misfit is None


def test_the_wrong_number_of_tiles_bars_only_this_hand_and_shortens_no_other_bar():
    evening = Evening("suanfan")
    evening.mistake(B, "wrong_size")
    evening.mistake(C, "false_count")
    evening.mistake(C, "wrong_size")
    assert evening.sheet.table.bars == (0, 1, 2, 0)
    evening.add("drawn")
    assert (evening.sheet.table.bars, evening.sheet.table.dealer) == ((0, 0, 1, 0), A)


@pytest.mark.parametrize(("declared", "paid"), [(12, 12), (3, 10), (30, 15)])
def test_overlooked_fan_are_lost(declared, paid):
    row = Evening("suanfan").win(D, A, told={"worth": 15, "declared": declared})
    assert row.points == (-paid, -paid, -paid, 3 * paid)


def test_one_familys_mistake_is_none_in_the_other():
    assert misfit(Evening("suanfan").mistake(A, "wrong_kong_tiles")) == "not_played"
