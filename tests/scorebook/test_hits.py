"""Birds that are told by their hits. The conformance suite holds them to the table under random rules."""

import pytest

from tests.scorebook.evening import A, B, C, D, Evening, misfit
from tests.scorebook.test_files import cells


def test_hits_stay_where_ranks_move_with_the_dealer():
    evening = Evening()
    first = evening.win(B, C, hits={"count": 0})
    by_hits = evening.win(B, C, hits={"count": 2})
    assert by_hits.points == (0, 6, -6, 0) and by_hits.settlement.pointers == ()
    evening.edit(first, winners=[{"person": D}])
    assert evening.row(by_hits.entry.id).points == (0, 3, -3, 0)  # still ×3, without the dealer's point
    evening.edit(by_hits, hits=None, birds=[1, 2])
    assert evening.row(by_hits.entry.id).points == (0, 1, -1, 0)


def test_a_self_draw_says_whom_the_other_birds_hit():
    evening = Evening()
    row = evening.win(B, hits={"count": 1, "others": [C]})
    assert row.points == Evening().win(B, birds=[2, 7]).points == (-4, 9, -3, -2)
    assert cells(evening.book, "zh-Hans")[2][6] == "中1、一个中陈姨"


@pytest.mark.parametrize(
    ("reason", "rules", "count"),
    [
        ("never_miss", {}, 1),
        ("birds", {}, 3),
        ("needs_ranks", {"preset": "hongzhong", "bird_hits": "by_rank"}, 1),
    ],
)
def test_hits_that_do_not_settle_a_win_are_not_guessed_at(reason, rules, count):
    assert misfit(Evening(**rules).win(A, hits={"count": count})) == reason
