import pytest

from zhaniao.locales import text
from zhaniao.manual.search import search


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("点炮", "discard"),
        ("抓鸟", "birds"),
        ("七小对", "seven_pairs"),
        ("小七對", "seven_pairs"),
        ("大四喜", "four_alike"),
        ("杠开", "kong_bloom"),
        ("槓上开花", "kong_bloom"),
        ("漏胡", "passed"),
        ("癞子", "wilds"),
        ("中鳥算法", "bird_mode"),
        ("门前清", "all_concealed"),
        ("什么是门清", "all_concealed"),
        ("杠上开花是什么意思？", "kong_bloom"),
        ("飘怎么算", "winner_stake"),
        ("what are seven pairs?", "seven_pairs"),
        ("黄庄", "next_dealer"),
        ("流局", "next_dealer"),
        ("點槓", "kong_points"),
        ("抓马", "birds"),
        ("中马", "birds"),
        ("跑", "winner_stake"),
        ("句", "turn"),
        ("款", "turn"),
        ("须", "runs"),
        ("夹大胡", "stack_big_hands"),
        ("四项基本原则", "opening"),
        ("捉炮", "discard"),
        ("胡都嘴", "claims"),
        ("快碰慢吃", "claims"),
        ("臭牌", "dead_wall"),
        ("荒牌", "dead_wall"),
        ("圈", "next_dealer"),
        (" SEVEN  pairs", "seven_pairs"),
    ],
)
def test_an_entry_is_found_first_by_any_of_its_names(typed, meant):
    assert search(typed)[0].id == meant


def test_what_is_nowhere_finds_nothing():
    assert search("立直一发") == search("？") == search("可以吗") == []


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("红中能碰吗", "red_game"),
        ("紅中可不可以槓？", "red_game"),
        ("红中 碰", "red_game"),
        ("转转能吃吗", "game"),
    ],
)
def test_a_question_that_names_no_entry_finds_those_with_all_its_words(typed, meant):
    assert search(typed)[0].id == meant


@pytest.mark.parametrize("language", ["zh-Hans", "zh-Hant"])
def test_the_manual_calls_the_birds_what_a_result_does(language):
    assert text(language, "manual_zhuanzhuan.term.birds.title") == text(language, "score.birds")
    assert text(language, "options.zhuanzhuan.birds.name") == text(language, "score.birds")
