import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zhaniao.errors import InputError
from zhaniao.locales import LANGUAGES
from zhaniao.notation import parse_meld, parse_tiles, write_meld, write_tiles
from zhaniao.tiles import TILES

quick = settings(derandomize=True, max_examples=200, deadline=None, database=None)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("", ""),
        ("123m456P789S1234567Z", "123m456p789s1234567z"),
        ("123万 456筒 789条", "123m456p789s"),
        ("一二三万", "123m"),
        ("一万二万三万", "123m"),
        ("一、二、三万，4 5 6 p", "123m456p"),
        ("四伍六萬 1饼2餅 3索4條", "456m12p34s"),
        ("幺鸡二条幺雞么鷄 幺筒 两万", "1211s1p2m"),
        ("东东东", "111z"),
        ("东风东风 東風南風西风北", "111234z"),
        ("中发白", "765z"),
        ("红中发财白板 紅中發財 發", "765766z"),
        ("１２３ｍ　４５６Ｐ，７ｚ", "123m456p7z"),
        ("🀇🀏🀙🀡🀐🀘", "19m19p19s"),
        ("🀀🀁🀂🀃🀆🀅🀄", "1234567z"),
        ("🀄\ufe0f🀄\ufe0e 🀅", "776z"),
        ("\ufeff9s\u00a0东\t1二3m🀝\u200b白\r\n", "9s1z123m5p5z"),
    ],
)
def test_tiles_as_people_type_them(typed, meant):
    assert write_tiles(parse_tiles(typed)) == meant


def test_each_picture_is_the_tile_that_unicode_names():
    ranks = ["ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE"]
    names = [f"{rank} OF {suit}" for suit in ("CHARACTERS", "CIRCLES", "BAMBOOS") for rank in ranks]
    names += [f"{wind} WIND" for wind in ("EAST", "SOUTH", "WEST", "NORTH")]
    names += [f"{colour} DRAGON" for colour in ("WHITE", "GREEN", "RED")]
    assert parse_tiles("".join(unicodedata.lookup(f"MAHJONG TILE {name}") for name in names)) == TILES


@pytest.mark.parametrize(
    ("typed", "key", "piece", "position"),
    [
        ("123x", "unknown", "x", 4),
        ("123万 梅兰 4p", "unknown", "梅兰", 6),
        ("１２ｍ？", "unknown", "？", 4),
        ("🀇🀢", "unknown", "🀢", 2),
        ("十万", "unknown", "十", 1),
        ("1m²m", "unknown", "²", 3),
        ("红1m", "unknown", "红", 1),
        ("1m\x1b", "unknown", "<U+001B>", 3),
        ("1m\udcff", "unknown", "<U+DCFF>", 3),
        ("123m 456", "no_suit", "456", 6),
        ("三东4m", "no_suit", "三", 1),
        ("1万万", "no_rank", "万", 3),
        ("405m", "no_such_rank", "0m", 2),
        ("1m 78Z", "no_such_rank", "8Z", 5),
    ],
)
def test_a_fault_names_the_piece_and_its_position(typed, key, piece, position):
    with pytest.raises(InputError) as caught:
        parse_tiles(typed)
    assert caught.value.key == f"notation.{key}"
    for language in LANGUAGES:
        assert piece in caught.value.message(language)
        assert f" {position} " in caught.value.message(language)


def test_very_long_text_is_refused():
    with pytest.raises(InputError, match="2000"):
        parse_tiles("1m" * 1001)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("chow 345p", "chow 345p"),
        (" CHOW：5p3p4p", "chow 345p"),
        ("ｐｕｎｇ　２２２ｓ", "pung 222s"),
        ("碰 222条", "pung 222s"),
        ("碰二条", "pung 222s"),
        ("碰东风", "pung 111z"),
        ("吃三四五筒", "chow 345p"),
        ("kong9999m", "kong 9999m"),
        ("明槓 九萬", "kong 9999m"),
        ("closed 1111p", "closed 1111p"),
        ("closed kong 1111p", "closed 1111p"),
        ("暗杠 🀙🀙🀙🀙", "closed 1111p"),
        ("789s", "chow 789s"),
        ("白白白", "pung 555z"),
    ],
)
def test_melds_as_people_type_them(typed, meant):
    assert write_meld(parse_meld(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("chow 135m", "not_a.chow"),
        ("chow 89m1p", "not_a.chow"),
        ("chow 123z", "not_a.chow"),
        ("chow 67z", "not_a.chow"),
        ("吃 3筒", "not_a.chow"),
        ("pung 123m", "not_a.pung"),
        ("pung 2s", "not_a.pung"),
        ("pung", "not_a.pung"),
        ("kong 999m", "not_a.kong"),
        ("closed 11111p", "not_a.closed"),
        ("", "not_a.meld"),
        ("12m", "not_a.meld"),
        ("9999m", "which_kong"),
        ("run 123m", "unknown_call"),
        ("pung 22xs", "unknown"),
    ],
)
def test_bad_melds(typed, key):
    with pytest.raises(InputError) as caught:
        parse_meld(typed)
    assert caught.value.key == f"notation.{key}"


@quick
@given(st.lists(st.sampled_from(TILES), max_size=20))
def test_written_tiles_read_back(tiles):
    assert list(parse_tiles(write_tiles(tiles))) == tiles


@quick
@given(
    st.text("0189mzｚ万东风中红幺鸡碰吃 ,x🀄\ufe0f", max_size=8), st.sampled_from([parse_tiles, parse_meld])
)
def test_any_text_is_read_or_explained(typed, parse):
    try:
        parse(typed)
    except InputError as error:
        assert all(error.message(language) for language in LANGUAGES)
