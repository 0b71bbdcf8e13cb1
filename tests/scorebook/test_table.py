"""Seats, dealers and rules from hand to hand, and what an edit does to the rows after it."""

import pytest
from msgspec.structs import replace

from tests.scorebook.evening import A, B, C, D, E, Evening, F, misfit
from zhaniao.errors import InputError
from zhaniao.scorebook import AddEntry, Conflict, EditCover, EditEntry, changed, fold
from zhaniao.scorebook.entries import Cover, DrawnEntry, Winner
from zhaniao.scorebook.preview import preview


def rotating(rotation, people=5):
    evening = Evening(people=people, birds=0)
    places = {"chairs": [A, B, C, D], "waiting": [E, F][: people - 4], "rotation": rotation}
    evening.add("seats", places=places)
    return evening


def seating(evening):
    table = evening.sheet.table
    return table.chairs, table.waiting, table.dealer


def test_the_newcomer_takes_the_winners_chair_and_its_deal():
    evening = rotating("winner")
    evening.win(C, A)
    assert seating(evening) == ((A, B, E, D), (C,), E)
    assert evening.win(D).points == (-1, -1, 0, 4, -2)


def test_of_several_winners_the_nearest_after_the_giver_gets_up():
    evening = rotating("winner")
    evening.add("win", winners=[{"person": A}, {"person": D}], how="discard", giver=C)
    assert seating(evening) == ((A, B, C, E), (D,), C)


def test_the_giver_gets_up_and_after_a_self_draw_nobody_does():
    evening = rotating("giver")
    evening.win(B)
    assert seating(evening) == ((A, B, C, D), (E,), B)
    evening.win(C, D)
    assert seating(evening) == ((A, B, C, E), (D,), C)


def test_leaving_in_turn_gives_everyone_as_many_hands():
    evening = rotating("in_turn", people=6)
    seated = []
    for _ in range(6):
        table = evening.sheet.table
        seated += table.chairs
        evening.add("drawn", next_dealer=table.dealer)
    assert sorted(seated) == sorted([A, B, C, D, E, F] * 4)


def test_the_deal_follows_the_dealer_to_a_new_chair_or_stays_with_the_chair_they_leave():
    evening = Evening(people=5)
    evening.add("seats", places={"chairs": [D, C, A, B]})
    assert evening.sheet.table.dealer == A
    evening.add("seats", places={"chairs": [D, C, E, B]})
    assert evening.sheet.table.dealer == E
    assert misfit(evening.add("seats", dealer=A)) == "not_seated"
    assert misfit(evening.add("seats", places={"chairs": [A, B, C]})) == "chairs"
    assert misfit(evening.add("seats", places={"chairs": [A, B, C, D], "waiting": [A]})) == "twice"


def test_new_rules_price_only_later_hands_and_may_take_a_chair_away():
    evening = Evening(birds=0)
    first = evening.win(B, C)
    evening.add("rules", preset="changsha", options={"base": 10, "players": 3, "birds": 0})
    assert evening.win(A).points == (30, -20, -10, 0)
    assert evening.row(first.entry.id).points == (0, 1, -1, 0)
    evening.add("rules", preset="suanfan")
    assert seating(evening) == ((A, B, C, D), (), A)


def test_a_dealer_named_in_mid_hand_has_dealt_the_whole_hand():
    evening = Evening()
    opening = evening.add("declared", kind="opening", person=B, chips={"no_258": 1})
    evening.add("seats", dealer=B)
    assert evening.row(opening.entry.id).points == (-2, 6, -2, -2)


def test_an_edit_moves_the_deal_and_with_it_the_bonus_and_birds_of_the_next_hand():
    evening = Evening()
    first, second = evening.win(B, D, birds=[1, 1]), evening.win(C, A, birds=[1, 5])
    assert second.points == (-1, 0, 1, 0)
    change = EditEntry(entry=replace(first.entry, winners=(Winner(person=C),)))
    (knock_on,) = preview(evening.sheet, fold(changed(evening.book, change)), change.entry.id).knock_ons
    assert (knock_on.before.points, knock_on.after.points) == ((-1, 0, 1, 0), (-6, 0, 6, 0))
    evening.book = changed(evening.book, change)
    assert evening.sheet.totals == (-6, 0, 7, -1)


def test_undoing_a_row_and_bringing_it_back():
    evening = Evening(birds=0)
    first, _ = evening.win(B, D), evening.win(C, B)
    before = evening.sheet
    evening.edit(first, struck=True)
    assert (evening.sheet.totals, evening.sheet.table.hand) == ((0, -1, 1, 0), 2)
    evening.edit(first, struck=False)
    assert evening.sheet == before


def test_a_forgotten_hand_goes_in_where_it_belongs():
    evening = Evening(birds=0)
    later = evening.win(C, B)
    evening.win(B, D, before=later.entry.id)
    assert (evening.row(later.entry.id).table.hand, evening.sheet.totals) == (2, (0, -1, 2, -1))


def test_a_row_that_an_edit_makes_impossible_waits_unpriced_until_it_fits_again():
    evening = rotating("winner")
    first, second = evening.win(B, A), evening.win(C, D)
    before = evening.sheet
    evening.edit(first, winners=[{"person": C}])
    assert misfit(evening.row(second.entry.id)) == "not_seated"
    assert (evening.sheet.totals, evening.sheet.table.hand) == ((-2, 0, 2, 0, 0), 3)
    evening.edit(first, winners=[{"person": B}])
    assert evening.sheet == before


def test_the_deal_moves_on_from_a_hand_that_cannot_be_priced():
    evening = Evening()
    assert misfit(evening.win(C, birds=[1])) == "birds"
    assert evening.sheet.table.dealer == C


def test_birds_are_kept_while_the_rules_turn_none():
    evening = Evening()
    start, row = evening.row("start"), evening.win(B, C, birds=[2, 2])
    evening.edit(start, options={"birds": 0})
    assert evening.row(row.entry.id).points == (0, 1, -1, 0)
    evening.edit(start, options={"birds": 2})
    assert evening.row(row.entry.id).points == (0, 3, -3, 0)


def test_a_writer_who_has_not_seen_the_latest_is_stopped():
    evening = Evening(birds=0)
    cover, row = evening.book.cover, evening.win(B)
    evening.edit(row, note="theirs")
    evening.book = changed(evening.book, EditCover(cover=Cover(people=(*cover.people, "Eve")), was=cover))
    for change in (
        AddEntry(entry=DrawnEntry(id="mine"), known=1),
        EditEntry(entry=replace(row.entry, note="mine"), was=row.entry),
        EditCover(cover=replace(cover, title="mine"), was=cover),
    ):
        with pytest.raises(Conflict):
            changed(evening.book, change)
    assert changed(evening.book, EditCover(cover=cover)).cover.people == (*cover.people, "Eve")


@pytest.mark.parametrize(
    ("key", "act"),
    [
        ("scorebook.needs_rules", lambda evening: evening.edit(evening.row("start"), struck=True)),
        ("scorebook.needs_rules", lambda evening: evening.add("drawn", before="start")),
        ("scorebook.no_such_row", lambda evening: evening.add("drawn", before="gone")),
        ("scorebook.conflict.saved", lambda evening: evening.add("drawn", id="start")),
        ("scorebook.no_winner", lambda evening: evening.add("win", winners=[], how="self_draw")),
        ("scorebook.unknown_person", lambda evening: evening.win(F)),
        ("scorebook.too_few_people", lambda evening: evening.add("rules", preset="suanfan")),
        (
            "rules.unknown_option",
            lambda evening: evening.add("rules", preset="changsha", options={"bird": 2}),
        ),
    ],
)
def test_a_change_that_would_break_the_book_is_refused(key, act):
    with pytest.raises(InputError) as refusal:
        act(Evening(people=3, players=3))
    assert refusal.value.key == key
