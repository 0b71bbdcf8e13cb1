"""Prices worked out by hand from the rules, for the ways of telling a win."""

import pytest

from tests.scorebook.evening import A, B, C, D, E, Evening, amounts, misfit


def test_a_plain_self_draw_with_birds_by_rank():
    row = Evening().win(B, birds=[2, 7])
    assert row.points == (-4, 9, -3, -2)
    assert [(bird.tile, bird.rank, bird.seat) for bird in row.settlement.pointers] == [
        (None, 2, 1),
        (None, 7, 2),
    ]


def test_birds_as_tiles_come_to_the_same_and_stay_tiles():
    row = Evening().win(B, birds=["2p", "7s"])
    assert row.points == (-4, 9, -3, -2)
    assert [repr(bird.tile) for bird in row.settlement.pointers] == ["2p", "7s"]


def test_an_honour_bird_misses():
    assert Evening(honours=True).win(A, B, birds=[0, "1z"]).points == (2, -2, 0, 0)


def test_the_seabed_tile_is_every_bird():
    assert Evening().win(C, B, how="seabed_discard", birds=[3], wall_short=True).points == (0, -18, 18, 0)


def test_tiles_are_read_as_people_type_them():
    tiles = {"hand": "一一一二二二三三三四四四六万", "win": "６万"}
    assert Evening().win(A, C, told={"tiles": tiles}, birds=[2, 4]).points == (14, 0, -14, 0)


@pytest.mark.parametrize(("mode", "each"), [("add", 24), ("double", 48)])
def test_several_winning_kong_tiles(mode, each):
    evening = Evening(birds=0, cap=None, dealer_bonus=0, kong_tiles_mode=mode)
    row = evening.win(B, None, "all_pungs", "one_suit", how="kong_bloom", told={"winning_tiles": 2})
    assert row.points == (-each, 3 * each, -each, -each)


def test_after_several_winners_the_giver_deals():
    evening = Evening(birds=0)
    winners = [{"person": A}, {"person": D, "chips": {"seven_pairs": 2}}]
    assert evening.add("win", winners=winners, how="discard", giver=C).points == (2, 0, -14, 12)
    assert evening.sheet.table.dealer == C


def test_where_lots_choose_among_the_winners_the_entry_has_to_say():
    evening = Evening("changsha-basic", birds=0)
    row = evening.add("win", winners=[{"person": B}, {"person": D}], how="discard", giver=C, next_dealer=C)
    assert misfit(row) == "next_dealer"
    assert evening.edit(row, next_dealer=D).points == (0, 1, -2, 1)
    assert evening.sheet.table.dealer == D


def test_an_opening_win_is_paid_without_stakes_and_the_hand_goes_on():
    evening = Evening(piao=5)
    row = evening.add("declared", kind="opening", person=C, chips={"missing_suit": 2, "no_258": 1})
    assert row.points == (-6, -3, 12, -3)
    assert (evening.sheet.table.hand, evening.sheet.table.dealer) == (1, A)


def test_stakes_are_kept_until_changed():
    evening = Evening(piao="free", birds=0)
    evening.stakes(0, 3, 2)
    assert evening.win(B, C).points == (0, 6, -6, 0)
    assert evening.win(B, C).points == (0, 7, -7, 0)
    evening.add("stakes", stakes=[{"person": C, "points": 0}])
    assert evening.win(B, C).points == (0, 5, -5, 0)


def test_a_fixed_stake_is_not_kept_when_stakes_become_free():
    evening = Evening(piao=2)
    evening.add("rules", preset="changsha", options={"piao": "free"})
    assert evening.sheet.table.stakes == (0, 0, 0, 0)


def test_outside_birds_win_a_plain_share_and_may_lose_one():
    evening = Evening(people=5, birds=0, outside_birds=2, outside_birds_lose=True)
    row = evening.win(B, C, "one_suit", "all_pungs", outsiders=[{"person": E, "birds": [2, 6]}])
    assert row.points == (0, 12, -24, 0, 12)
    assert evening.edit(row, outsiders=[{"person": E, "birds": [3, 4]}]).points == (0, 18, -12, 0, -6)


def test_an_adjustment_has_to_balance():
    evening = Evening()
    assert evening.add("adjust", amounts=amounts(5, -5)).points == (5, -5, 0, 0)
    assert misfit(evening.add("adjust", amounts=amounts(5, -4))) == "unbalanced"


@pytest.mark.parametrize(
    ("chips", "how", "fan"),
    [
        ({"seven_pairs": 1}, "self_draw", 40),
        ({"seven_pairs": 1, "wilds": 1}, "self_draw", 20),
        ({"scattered": 1, "wilds": 1}, "self_draw", 40),
        ({"seven_honours": 1, "wilds": 2}, "self_draw", 40),
        ({"half_suit": 1, "void": 2}, "self_draw", 13),
        ({"dragon": 1, "all_runs": 1, "no_wilds": 1}, "self_draw", 10),
        ({"dragon": 1, "no_wilds": 1, "fa": 1}, "kong_bloom", 20),
    ],
)
def test_suanfan_by_chips(chips, how, fan):
    assert Evening("suanfan").win(B, how=how, told={"chips": chips}).points == (-fan, 3 * fan, -fan, -fan)


def test_a_count_has_to_reach_the_minimum_before_it_is_doubled():
    row = Evening("suanfan").win(B, how="kong_bloom", told={"worth": 8})
    assert misfit(row) == "refused"
    assert row.misfit.words["zh-Hans"] == "Bo胡不了：只有 8 番，要 10 番才能胡"


def test_a_turtle_for_every_hundred_down():
    evening = Evening("suanfan")
    for _ in range(5):
        evening.win(A, B, told={"worth": 40})
    evening.win(B, told={"worth": 10})
    assert evening.sheet.totals == (590, -170, -210, -210)
    assert evening.sheet.turtles == (0, 1, 2, 2)


@pytest.mark.parametrize(
    ("reason", "fields"),
    [
        ("birds", {"birds": [1]}),
        ("birds", {"birds": [], "wall_short": True}),
        ("birds", {"birds": [1, 2, 3]}),
        ("honour_bird", {"birds": [0, 1]}),
        ("twice", {"giver": B}),
        ("not_seated", {"giver": E}),
        ("needs_giver", {"giver": None}),
        ("own_tile", {"how": "seabed"}),
        ("not_played", {"how": "luck"}),
        ("wrong_seat", {"how": "earthly"}),
        ("wrong_seat", {"how": "heavenly", "giver": None}),
        ("one_winner", {"how": "self_draw", "giver": None, "winners": [{"person": A}, {"person": B}]}),
        ("not_counted", {"winners": [{"person": B, "chips": {"dragon": 1}}]}),
        ("too_often", {"winners": [{"person": B, "chips": {"one_suit": 2}}]}),
        ("apart", {"winners": [{"person": B, "chips": {"seven_pairs": 1, "all_pungs": 1}}]}),
        ("winning_tiles", {"winners": [{"person": B, "winning_tiles": 2}]}),
        ("not_by_worth", {"winners": [{"person": B, "worth": 12}]}),
        ("refused", {"winners": [{"person": B, "tiles": {"hand": "123m456m789p123s1s", "win": "1s"}}]}),
        (
            "queries.fifth_copy",
            {"winners": [{"person": B, "tiles": {"hand": "1111m23m789p123s5s", "win": "1m"}}]},
        ),
        ("not_outside", {"outsiders": [{"person": D, "birds": [1]}]}),
        ("outside_birds", {"outsiders": [{"person": E, "birds": [1, 2]}]}),
    ],
)
def test_what_cannot_have_happened_is_kept_and_not_priced(reason, fields):
    plain = {"winners": [{"person": B}], "how": "discard", "giver": C, "birds": [1, 2]}
    row = Evening("changsha-full", people=5, outside_birds=1).add("win", **plain | fields)
    assert misfit(row) == reason
    assert all(words and "{" not in words for words in row.misfit.words.values())


def test_a_seabed_tile_that_is_told_is_every_bird():
    tiles = {"hand": "3335577m", "melds": ["pung 111m", "kong 9999m"], "win": "7m"}
    by_tiles = Evening().win(B, how="seabed", told={"tiles": tiles})
    by_chips = Evening().win(B, None, "all_pungs", "one_suit", how="seabed", birds=[7])
    assert by_tiles.points == by_chips.points == (-21, 75, -36, -18)


def test_a_row_left_out_never_names_a_field_of_the_api():
    row = Evening(birds=0).win(B, told={"tiles": {"hand": "1112223334446m", "win": "6m7m"}})
    assert row.misfit.words["en"].startswith("There are 2 tiles")


def test_a_drawn_hand_pays_its_own_kongs_back_to_those_who_paid():
    evening = Evening("hongzhong", people=5)
    evening.add("kong", kind="closed_kong", person=A)
    evening.win(A, birds=[2, 3])
    before = evening.sheet.totals
    evening.add("kong", kind="claimed_kong", person=B, giver=D)
    drawn = evening.add("drawn", next_dealer=C)
    assert (before, drawn.points, drawn.totals) == ((12, -4, -4, -4, 0), (0, -3, 0, 3, 0), before)
    evening.add("seats", before=drawn.entry.id, places={"chairs": [C, B, A, 4], "waiting": [D]})
    assert evening.sheet.totals == before
