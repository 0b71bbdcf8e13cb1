"""Hands and settings as they are said at the table."""

import pytest

import zhaniao
from zhaniao import queries
from zhaniao.errors import InputError
from zhaniao.notation import parse_hand, parse_meld, parse_tiles
from zhaniao.queries.house_rules import read_setting

READY = "123万 456万 789筒 22条 34条"


def score(**fields):
    return queries.score(queries.request_of(fields))


@pytest.mark.parametrize(
    ("said", "how", "source"),
    [
        *[
            (word, "discard", 2)
            for word in ("点炮", "接炮", "捉炮", "抓炮", "放炮:", "點砲", "ron ", "点炮胡")
        ],
        ("自摸", "self_draw", None),
        ("Self-draw ", "self_draw", None),
        ("海底捞月", "seabed", None),
        ("海底炮", "seabed_discard", 2),
        ("抢杠胡", "rob_kong", 2),
        ("搶槓", "rob_kong", 2),
        ("杠上炮", "kong_discard", 2),
    ],
)
def test_a_way_of_winning_may_stand_before_its_tile(said, how, source):
    plain = score(hand=READY, win="5s", how=how, **{"from": source})
    assert plain.win
    assert score(hand=f"{READY} {said}5条", **{"from": source}) == plain
    assert score(hand=READY, win=f"{said}5条", **{"from": source}) == plain
    assert zhaniao.score(f"{READY} 5条 {said}", source=source).payments == plain.payments


def test_a_kong_bloom_is_not_read_as_a_kong():
    hand = "杠1万 456万 789筒 22条 34条"
    plain = score(hand=hand, win="5s", how="kong_bloom")
    assert plain.win
    assert score(hand=f"{hand} 杠上开花5条") == score(hand=f"{hand} 自摸5条", how="kong_bloom") == plain


def test_two_ways_that_disagree_are_an_error():
    with pytest.raises(InputError, match="Keep one"):
        score(hand=f"{READY} 点炮5条", how="self_draw")


@pytest.mark.parametrize(
    ("typed", "tiles"),
    [
        ("二条一对", "22s"),
        ("123万 二条一对 五筒三个 9万", "123m22s555p9m"),
        ("二条一对五筒三个", "22s555p"),
        ("二条 一对 五筒 三张", "22s555p"),
        ("东风一对 三个五筒", "11z555p"),
        ("123万 一对 五筒", "123m55p"),
        ("一万一对五筒", "1m55p"),
    ],
)
def test_a_count_may_stand_on_either_side_of_its_tile(typed, tiles):
    assert parse_tiles(typed) == parse_tiles(tiles)


@pytest.mark.parametrize("typed", ["一二三万两个", "三个五筒一对", "一对", "二条一对一对"])
def test_a_count_of_no_one_tile_is_an_error(typed):
    with pytest.raises(InputError) as refused:
        parse_tiles(typed)
    assert refused.value.key == "notation.count"


def test_a_closed_kong_may_be_written_with_its_ends_face_down():
    assert parse_meld("0110m") == parse_meld("暗杠 0110m") == parse_meld("closed 1111m")
    assert parse_hand("234m0110m567p", 13) == parse_hand("234m 暗杠1万 567p", 13)


@pytest.mark.parametrize(
    ("said", "copies"),
    [("杠发财", 1), ("槓發", 1), ("杠发财 杠发财", 2), ("杠两个发财", 2), ("杠发财三张", 3), ("kong 6z", 1)],
)
def test_a_green_dragon_is_set_down_by_calling_it_a_kong(said, copies):
    hand = {"rules": "suanfan", "options": {"minimum_fan": 1}, "win": "5s"}
    plain = score(hand=READY, fa=copies, **hand)
    assert plain.win
    assert score(hand=f"{said} {READY}", **hand) == score(hand=READY, melds=[said], **hand) == plain
    with pytest.raises(InputError, match="Keep one"):
        score(hand=f"{READY} {said}", fa=4, **hand)


FOUR = ["four_alike", "no_258", "missing_suit", "two_triplets"]


@pytest.mark.parametrize(
    ("typed", "options"),
    [
        ("中鸟翻倍", {"bird_mode": "double"}),
        ("缺一门", {"two_suits": True}),
        ("不带缺一门", {"two_suits": False}),
        ("抓马=4", {"birds": 4}),
        ("抓4马", {"birds": 4}),
        ("抓两鸟", {"birds": 2}),
        ("跑=2", {"piao": 2}),
        ("飘2分", {"piao": 2}),
        ("不跑", {"piao": "off"}),
        ("底分5", {"base": 5}),
        ("1飘2", {"base": 1, "piao": 2}),
        ("二飄五", {"base": 2, "piao": 5}),
        ("双大胡", {"stack_big_hands": True}),
        ("夹大胡=否", {"stack_big_hands": False}),
        ("四项基本原则", {"opening_wins": FOUR}),
        ("起手胡=四项基本原则,节节高", {"opening_wins": [*FOUR, "stepped_pairs"]}),
    ],
)
def test_a_setting_is_read_as_it_is_said(typed, options):
    assert read_setting("changsha", typed) == options


@pytest.mark.parametrize("typed", ["4", "扎鸟", "飘-2", "甲飘乙"])
def test_a_setting_that_says_too_little_is_an_error(typed):
    with pytest.raises(InputError):
        read_setting("changsha", typed)
