"""A whole hand in one text, as the calculator takes it."""

import pytest

from zhaniao.errors import InputError
from zhaniao.notation import write_meld, write_tiles
from zhaniao.queries import Request
from zhaniao.queries.typed import typed_hand


@pytest.mark.parametrize(
    ("text", "tiles", "melds"),
    [
        ("", "", []),
        ("55m 123m 4s", "55123m4s", []),
        ("12355m 23789s kong 9999p", "12355m23789s", ["kong 9999p"]),
        ("kong 9999p 12355m", "12355m", ["kong 9999p"]),
        ("CHOW 345P, Pung 222s 55m", "55m", ["chow 345p", "pung 222s"]),
        ("closed kong 1111p5m", "5m", ["closed 1111p"]),
        ("吃三四五筒碰二条暗杠九万 五万", "5m", ["chow 345p", "pung 222s", "closed 9999m"]),
        ("碰二条二条二条 五万", "5m", ["pung 222s"]),
        ("碰二条 二条", "2s", ["pung 222s"]),
        ("碰：东风\n杠 南南南南\n白板白板", "55z", ["pung 111z", "kong 2222z"]),
        ("ｐｕｎｇ　２２２ｓ　５ｍ", "5m", ["pung 222s"]),
        ("1p pung 222s 3p", "13p", ["pung 222s"]),
    ],
)
def test_melds_are_found_among_the_tiles(text, tiles, melds):
    hand = typed_hand(Request(rules="changsha-1980s", hand=text))
    assert (write_tiles(hand.tiles), [write_meld(meld) for meld in hand.melds]) == (tiles, melds)


@pytest.mark.parametrize(
    ("rules", "text", "message"),
    [
        ("changsha", "碰222条 5万 x", "“x” at position 10"),
        ("changsha", "5m chow 357p", "“chow 357p” is not a chow"),
        ("changsha", "pung 222s 22s", "5 of 2s"),
        ("changsha", "123m 东", "do not use 1z"),
        ("changsha", "碰东风", "do not use 1z"),
        ("suanfan", "碰红中", "is wild"),
        ("changsha", "123456789m 123p pung 555s", "15 tiles"),
        ("changsha", "碰" * 2001, "too long"),
    ],
)
def test_a_fault_is_named(rules, text, message):
    with pytest.raises(InputError, match=message):
        typed_hand(Request(rules=rules, hand=text))
