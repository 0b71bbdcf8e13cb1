from collections import Counter
from random import Random

import pytest

from tests.support.changsha import FAR, READY
from tests.support.script import Script, scripted_wall
from zhaniao.engine.actions import WIN
from zhaniao.engine.deal import Deal
from zhaniao.engine.match import Match, draw_lots
from zhaniao.engine.wall import Wall, break_point, side_lengths
from zhaniao.rules import get_rules


def test_the_sides_of_the_wall():
    assert (side_lengths(108), side_lengths(136)) == ((14, 13, 14, 13), (17, 17, 17, 17))


@pytest.mark.parametrize(
    ("dice", "stacks"), [((2, 3), 5), ((2, 2), 14 + 4), ((1, 2), 27 + 3), ((6, 4), 41 + 10)]
)
def test_the_dice_pick_a_side_anticlockwise_and_skip_as_many_stacks(dice, stacks):
    assert break_point(108, dice) == 2 * stacks


def test_the_dealer_jumps_to_the_top_tiles_of_the_first_and_third_stacks():
    rules = get_rules("suanfan")
    tiles = Wall.shuffled(get_rules("suanfan").forms.kinds, Random(1)).tiles
    hands = Deal(rules, Wall.in_order(tiles, [(5, 6)])).table.hands
    assert hands[0] == sorted([*tiles[0:4], *tiles[16:20], *tiles[32:36], tiles[48], tiles[52]])
    assert hands[3] == sorted([*tiles[12:16], *tiles[28:32], *tiles[44:48], tiles[51]])


def test_a_match_moves_the_deal_to_the_winners_chair_and_ends_on_time():
    match = Match((0, 0, 0, 0), length=5, dealer=2)
    script = Script([], options={"birds": 0, "opening_wins": []})
    standings = []
    while not match.over:
        script.deal = match.deal(script.rules, scripted_wall(script.rules, [FAR, READY], "9s5s"))
        script.table = script.deal.table
        match = match.after(script.to_turn(1).act(1, WIN).deal)
        standings.append((match.dealer, match.round_wind))
    assert standings == [(3, 0), (0, 0), (1, 0), (2, 1), (3, 1)]
    assert match.totals == (-1, -1, -2, 4)
    assert not Match((0, 0), played=1000).over


def test_lots_give_everyone_a_chair_with_equal_chances():
    lots = [draw_lots(4, Random(seed)) for seed in range(2000)]
    assert all(sorted(lot.winds) == [0, 1, 2, 3] and lot.first == (sum(lot.dice) - 1) % 4 for lot in lots)
    assert all(430 < times < 570 for times in Counter(lot.winds.index(0) for lot in lots).values())
