import pytest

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
        ("癞子", "wild"),
        ("中鳥算法", "bird_mode"),
        (" SEVEN  pairs", "seven_pairs"),
    ],
)
def test_an_entry_is_found_first_by_any_of_its_names(typed, meant):
    assert search(typed)[0].id == meant


def test_what_is_nowhere_finds_nothing():
    assert search("立直一发") == search("？") == []
